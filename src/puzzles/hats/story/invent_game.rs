//! The words of `mode=invent`.

use super::goals::Goal;
use super::who;
use crate::figure::options::Choice;
use crate::figure::words::{counted, number, rounded};
use crate::puzzles::hats::options::Color;
use crate::solver::hats::Analysis;

pub const GOALS: &str = "Goals";
pub const REACHED: &str = "Reached";
pub const YOUR_RULE: &str = "Your rule";
pub const BRIEF: &str = "Every prisoner follows it. The first line that applies decides the call.";
pub const TYPE_IT: &str = "Or type it";
pub const WATCH_WORST: &str = "Watch its worst case";
pub const REVERT: &str = "Go back to the last rule that worked";
pub const TOO_LONG: &str = "This rule is too long for the menus, but you can go on typing it.";
pub const FAULTY: &str = "The rule needs mending before it can be tested.";
pub const TESTING: &str = "Testing the rule on every line of hats…";

pub fn title(prisoners: usize) -> String {
    format!("The hat puzzle: invent a plan for {}", counted(prisoners, "prisoner"))
}

/// Over the chart.
pub fn headline(analysis: &Analysis) -> [String; 2] {
    let (guaranteed, prisoners) = (number(analysis.guaranteed), number(analysis.worst_deal.len()));
    [
        format!("Sure to free {guaranteed} of {prisoners}"),
        format!("{} on average (▲). Taller is likelier.", rounded(analysis.mean, 2)),
    ]
}

/// What can be typed.
pub fn vocabulary(colors: &[Color]) -> String {
    let color = colors[0].word();
    format!(
        "Words: if, and, say, opposite, first, last, next, me, seen {color}, heard {color}, is {color}, is even, is \
         odd, + − = < >"
    )
}

/// How a rule fares, and what is left to do once `won` goals have been reached.
pub fn verdict(analysis: &Analysis, won: usize) -> String {
    let (prisoners, reached) = (analysis.worst_deal.len(), Goal::reached(analysis));
    let worst = if analysis.guaranteed == 0 { "nobody".into() } else { number(analysis.guaranteed) };
    let praise = if reached > 0 { "Goal reached! " } else { "" };
    let next = match Goal::ALL.get(won) {
        Some(goal) => {
            format!("{}: free {}.", if won == 0 { "First goal" } else { "Next goal" }, goal.demand(prisoners))
        }
        None if reached == won => "No plan can promise more, since nobody sees No.\u{a0}1’s hat.".into(),
        None => String::new(),
    };
    let mean = rounded(analysis.mean, 2);
    format!("{praise}This rule frees {worst} at worst and {mean} on average. {next}")
}

/// Beside the editor, where the chart may be out of sight.
pub fn score(analysis: &Analysis) -> String {
    format!("{}, and {} on average", headline(analysis)[0], rounded(analysis.mean, 2))
}

/// What holds back a rule that is `spelt` so. On its worst deal, those at `wrong` call wrongly.
pub fn diagnosis(spelt: &str, wrong: &[usize]) -> String {
    let uses = |words: &[&str]| spelt.split([' ', '\n']).any(|word| words.contains(&word));
    let Some(&loser) = wrong.iter().find(|&&position| position > 1) else { return String::new() };
    match (uses(&["seen", "next"]), uses(&["heard", "first", "last"])) {
        (false, false) => "Nobody looks or listens, so every call is a guess.".into(),
        (true, false) => "The rule looks at the hats, but nobody listens to the calls, so they help no one.".into(),
        (false, true) => "The rule listens, but nobody looks at the hats, so the calls carry no news.".into(),
        (true, true) => format!("Leaving No.\u{a0}1 aside, the first to be wrong in its worst case is {}.", who(loser)),
    }
}
