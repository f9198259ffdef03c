//! What the sandbox calls each option and each of its values.

use crate::options::{Choice, Name, Reasoning, View};
use crate::story::{chrome, words};

pub struct Wording {
    pub label: &'static str,
    /// What an empty field stands for.
    pub unset: &'static str,
    pub hint: &'static str,
}

pub fn wording(name: Name) -> Wording {
    let (label, unset, hint) = match name {
        Name::Puzzle => ("Puzzle", "", ""),
        Name::Mode => ("Mode", "", ""),
        Name::Plan => ("Plan", "", ""),
        Name::Prisoners => ("Prisoners", "100", ""),
        Name::Colors => ("Hat colours", "", "Pick from 2 to 10."),
        Name::Hats => ("The hats", "dealt at random", "From the back of the line: names, initials or colour numbers."),
        Name::Counted => ("Colour to count", "", ""),
        Name::Even => ("Call that means even", "", ""),
        Name::Slips => ("Who slips", "nobody", "Positions that call the wrong word, such as 3, 7."),
        Name::Listeners => ("After a wrong call, the others", "", ""),
        Name::Rule => ("Your own rule", "", "In place of a plan. For example: if me is odd say next; say last"),
        Name::Stacks => ("Stacks", "10", ""),
        Name::Coins => ("Coins in each", "10", "A number, or plenty."),
        Name::GenuineWeight => ("Real coin weighs", "10", ""),
        Name::FakeWeight => ("Fake weighs", "11", "Or “9 or 11”, or “1 g lighter”."),
        Name::Unit => ("Unit", "g", ""),
        Name::FakeCount => ("How many are fake", "1", "A number, a range such as 0-1, or any."),
        Name::FakeStacks => ("Which are fake", "chosen at random", "Stack numbers, or none. 3:9 fixes a weight too."),
        Name::Take => {
            ("Your own weighings", "", "In place of a plan. A count for each stack, with ; between weighings.")
        }
        Name::Seed => ("Seed", "1", "Decides the deal."),
        Name::Label => ("Title", "none", ""),
        Name::View => ("The picture shows", "", ""),
        Name::Reasoning => (chrome::REASONING, "", ""),
        Name::Controls => ("Controls", "", ""),
        Name::Theme => ("Theme", "", ""),
        Name::Tone => ("Wording", "", ""),
        Name::Speed => ("Playing speed", "1", "From 0.25 to 16."),
        Name::Autoplay => ("Play at once", "", ""),
        Name::Loop => ("Start again at the end", "", ""),
        Name::From => ("First step", "0", ""),
        Name::To => ("Last step", "end", ""),
        Name::Step => ("Open at step", "the first", ""),
    };
    Wording { label, unset, hint }
}

/// The words on the button for one of an option's values.
pub fn choice(name: Name, word: &str) -> String {
    let view = View::ALL.iter().find(|view| view.word() == word);
    let reasoning = Reasoning::ALL.iter().find(|reasoning| reasoning.word() == word);
    let text = match (name, word, view, reasoning) {
        (Name::View, _, Some(&view), _) => chrome::view(view),
        (Name::Reasoning, _, _, Some(&reasoning)) => chrome::reasoning(reasoning),
        (_, "one-by-one", ..) => "One by one",
        (_, "careful", ..) => "Correct it with care",
        (_, "unaware", ..) => "Never know",
        (_, "naive", ..) => "Always correct it",
        (_, "full", ..) => "All",
        (_, "steps", ..) => "Steps only",
        (_, "auto", ..) => "Match the page",
        (_, "true", ..) => "Yes",
        (_, "false", ..) => "No",
        _ => word,
    };
    words::capital(text)
}

/// A named plan in a line.
pub fn plan_hint(word: &str) -> &'static str {
    match word {
        "guess" => "Everyone calls at random.",
        "majority" => "The first calls the commoner colour, and all repeat it.",
        "pairs" => "Every other prisoner names the hat just ahead.",
        "count" => "The first few spell out a count in binary.",
        "parity" => "The first call sums up all the hats ahead.",
        "one-by-one" => "Weigh a coin from each stack in turn.",
        "halving" => "Weigh half of the suspects at a time.",
        _ => "The fewest weighings that the solver can find.",
    }
}
