//! The hats worksheet: follow the plan, be a prisoner, and say why it works.

use super::worksheet_picture::{self, Shown, Spot};
use crate::figure::Changes;
use crate::figure::Story;
use crate::figure::options::Choice;
use crate::figure::options::{OptionError, Options, Settings};
use crate::figure::words::and;
use crate::figure::words::{number, sentences};
use crate::puzzles::Puzzle;
use crate::puzzles::hats::HatsPuzzle;
use crate::puzzles::hats::story::{HatsStory, who};
use crate::solver::hats::{Plan, deal};
use crate::solver::{Dice, Purpose};
use crate::solver::{Meter, Work};
use crate::teaching::english::counted;
use crate::teaching::worksheet::{Printer, Worksheets, pack};
use crate::teaching::worksheet::{Question, Sheet};

pub const WORKSHEETS: Worksheets = Worksheets {
    // A line that fits a row.
    default_query: "prisoners=10",
    pack: |options, count| Work::new(|meter| async move { pack(HatsPrinter(None), &options, count, &meter).await }),
};

/// It keeps the plan's guarantee, which is the same for every version.
struct HatsPrinter(Option<usize>);

impl Printer for HatsPrinter {
    type Puzzle = HatsPuzzle;

    fn read(options: &Options) -> Result<(HatsPuzzle, Settings), OptionError> {
        HatsPuzzle::from_options(options)
    }

    fn forget_deal(puzzle: &HatsPuzzle) -> Changes {
        puzzle.forget_deal()
    }

    fn is_same_deal(one: &HatsPuzzle, other: &HatsPuzzle) -> bool {
        one.setup.hats() == other.setup.hats()
    }

    fn size(puzzle: &HatsPuzzle) -> usize {
        puzzle.setup.prisoners()
    }

    async fn sheet(
        &mut self,
        puzzle: &HatsPuzzle,
        settings: &Settings,
        salt: u64,
        meter: &Meter,
    ) -> Result<Sheet, String> {
        let guaranteed = match self.0 {
            Some(known) => known,
            None => *self.0.insert(puzzle.setup.analyse(meter).await.guaranteed),
        };
        Ok(sheet(&HatsStory::new(puzzle, settings.tone), guaranteed, salt))
    }
}

/// How many prisoners fit in a row across the page.
const ROW: usize = 10;

const RULE_WORDS: &str = "Here “me” is his position, “seen” counts hats ahead and “heard” counts earlier calls. “First” \
                          and “last” are the first and latest calls, and “next” is the hat just ahead.";

/// `guaranteed` is the plan's, and the same for every deal. `salt` deals the question that needs a second deal.
fn sheet(story: &HatsStory, guaranteed: usize, salt: u64) -> Sheet {
    let (prisoners, plan) = (story.prisoners(), story.run.setup().plan());
    // A short line is drawn whole. Of a long one, all who spell out a count must be.
    let drawn = if prisoners <= 2 * ROW { prisoners } else { story.signallers().max(1).next_multiple_of(ROW) };
    let mut questions = vec![calls(story, drawn), mistakes(story, drawn)];
    questions.extend(one_prisoner(story, salt));
    questions.extend([guarantee(story, guaranteed), limit()]);
    let glossary = match plan {
        Plan::Rule(_) => format!("\n{RULE_WORDS} Where there is none, it counts as {}.", story.name(0)),
        _ => String::new(),
    };
    Sheet { title: story.title(), puzzle: story.passage(0).facts, plan: story.plan() + &glossary, questions }
}

fn calls(story: &HatsStory, drawn: usize) -> Question {
    let run = &story.run;
    let guessing = *run.setup().plan() == Plan::Guess;
    let spot = |position| Spot {
        position,
        hat: Shown::As(story.color(run.hat(position))),
        call: if guessing { Shown::As(story.color(run.call(position))) } else { Shown::Asked },
    };
    let (prompt, answer) = if guessing {
        let right = counted(run.right_among(drawn), "tick");
        ("Each prisoner’s guess is under him. Tick those that are right.".into(), format!("There are {right}."))
    } else {
        let task = "Follow the plan, and write each prisoner’s call in the box under him.";
        let calls: Vec<String> =
            (1..=drawn).map(|at| format!("{}\u{a0}{}", who(at), story.name(run.call(at)))).collect();
        (sentences(&[task, &those_ahead(story, drawn), &slips(story, drawn)]), calls.join(", ") + ".")
    };
    Question {
        prompt,
        picture: Some(worksheet_picture::draw(&(1..=drawn).map(spot).collect::<Vec<_>>())),
        lines: 0,
        answer,
    }
}

/// All that the drawn prisoners need to know about the rest.
fn those_ahead(story: &HatsStory, drawn: usize) -> String {
    let rest = &story.run.setup().hats()[drawn..];
    let Some(&next) = rest.first() else { return String::new() };
    let amount = |color| format!("{} {}", number(rest.iter().filter(|&&hat| hat == color).count()), story.name(color));
    let amounts: Vec<String> = (0..story.colors.len() as u8).map(amount).collect();
    let next = match story.run.setup().plan() {
        Plan::Rule(_) => format!("{}’s is {}.", who(drawn + 1), story.name(next)),
        _ => String::new(),
    };
    sentences(&[&format!("The {} hats ahead of the picture are {}.", number(rest.len()), and(&amounts)), &next])
}

fn slips(story: &HatsStory, drawn: usize) -> String {
    let slipping: Vec<String> =
        story.run.setup().slips().iter().filter(|&&at| at <= drawn).map(|&at| who(at)).collect();
    let verb = match slipping.len() {
        0 => return String::new(),
        1 => "slips, and calls",
        _ => "slip, and each calls",
    };
    let word = if story.colors.len() > 2 {
        let order: Vec<&str> = story.colors.iter().chain(&story.colors[..1]).map(|color| color.word()).collect();
        format!("the colour after the one he means ({})", order.join(", "))
    } else {
        "the opposite of what he means".into()
    };
    format!("{} {verb} {word}.", and(&slipping))
}

fn mistakes(story: &HatsStory, drawn: usize) -> Question {
    let wrong: Vec<String> = story.run.wrong().iter().filter(|&&at| at <= drawn).map(|&at| who(at)).collect();
    let culprits = if wrong.is_empty() { "Nobody".into() } else { and(&wrong) };
    let answer = format!("{culprits}, so {} of {drawn} go free.", drawn - wrong.len());
    Question::new("Who in the picture calls wrongly, if anyone? How many of them go free?".into(), 1, answer)
}

/// A turn from another deal, since the first picture shows every hat.
fn one_prisoner(story: &HatsStory, salt: u64) -> Option<Question> {
    let setup = story.run.setup().without_slips();
    let setup = setup.with_hats(deal(setup.prisoners(), setup.colors(), salt)).ok()?;
    let other = HatsStory { run: setup.run(), ..story.clone() };
    let (run, prisoners) = (&other.run, other.prisoners());
    let middle = (prisoners / 3 + 1..=prisoners - prisoners / 4).take(ROW * ROW);
    let deducing: Vec<usize> = middle.filter(|&at| run.turn(at).thought.is_deduction()).collect();
    let position = *deducing.get(Dice::new(salt, Purpose::Trial).roll(deducing.len() as u32) as usize)?;

    let first = position.saturating_sub(ROW / 2).min(prisoners.saturating_sub(ROW)) + 1;
    let spot = |at: usize| {
        let (hat, call) = match at.cmp(&position) {
            std::cmp::Ordering::Less => (Shown::Hidden, Shown::As(other.color(run.call(at)))),
            std::cmp::Ordering::Equal => (Shown::Asked, Shown::Asked),
            std::cmp::Ordering::Greater => (Shown::As(other.color(run.hat(at))), Shown::Hidden),
        };
        Spot { position: at, hat, call }
    };
    let passage = other.passage(position);
    // When the whole line is in the picture, the counting is the pupil's to do.
    let (prompt, working) = match prisoners <= ROW {
        true => (
            format!("The picture shows all that {} knows. What colour is that prisoner’s hat?", who(position)),
            &*passage.facts,
        ),
        false => (sentences(&["The picture shows only part of the line.", &passage.facts, &passage.question]), ""),
    };
    Some(Question {
        prompt: sentences(&["The hats are dealt again, and nobody slips.", &prompt, "Show your reasoning."]),
        picture: Some(worksheet_picture::draw(&(first..=prisoners).take(ROW).map(spot).collect::<Vec<_>>())),
        lines: 1,
        answer: sentences(&[working, &passage.inference]),
    })
}

fn guarantee(story: &HatsStory, guaranteed: usize) -> Question {
    let reason = match story.run.setup().plan() {
        _ if story.prisoners() == 1 => "He has nothing to go on.",
        Plan::Guess => "Every guess could be wrong.",
        Plan::Majority => "At least half of those ahead of the first wear the colour that he calls.",
        Plan::Pairs => "The second of each pair is told his hat. The others can all be unlucky.",
        Plan::Count => "All but the signallers can work out their hats from the count. The signallers may be unlucky.",
        Plan::Parity(_) => "Each after the first knows every hat in the signal but his own, so only one colour fits.",
        Plan::Rule(_) => "That is the fewest who go free on any deal.",
    };
    let prompt = "If nobody slips, how many is this plan sure to free, whatever the hats? Why?";
    Question::new(prompt.into(), 2, format!("It is sure to free {}. {reason}", number(guaranteed)))
}

fn limit() -> Question {
    let answer = "Nothing that No.\u{a0}1 sees or hears depends on his own hat. Change only that hat and he makes the \
                  same call, so on some deal he is wrong.";
    Question::new("Explain why no plan can be sure to free everyone.".into(), 2, answer.into())
}
