//! The hats worksheet: follow the plan, be a prisoner, and say why it works.

use super::worksheet_picture::{self, Shown, Spot};
use crate::figure::Changes;
use crate::figure::Story;
use crate::figure::options::{OptionError, Options, Settings};
use crate::figure::words::{and, listed, sentences};
use crate::puzzles::Puzzle;
use crate::puzzles::hats::HatsPuzzle;
use crate::puzzles::hats::story::{HatsStory, who};
use crate::solver::hats::{Plan, deal};
use crate::solver::{Dice, Purpose};
use crate::solver::{Meter, Work};
use crate::teaching::worksheet::{Printer, Worksheets, pack};
use crate::teaching::worksheet::{Question, Sheet};
use crate::words::say;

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
        let _speaking = puzzle.voice().speak();
        Ok(sheet(&HatsStory::new(puzzle, settings.tone), guaranteed, salt))
    }
}

/// How many prisoners fit in a row across the page.
const ROW: usize = 10;

/// `guaranteed` is the plan's, and the same for every deal. `salt` deals the question that needs a second deal.
fn sheet(story: &HatsStory, guaranteed: usize, salt: u64) -> Sheet {
    let (prisoners, plan) = (story.prisoners(), story.run.setup().plan());
    // A short line is drawn whole. Of a long one, all who spell out a count must be.
    let drawn = if prisoners <= 2 * ROW { prisoners } else { story.signallers().max(1).next_multiple_of(ROW) };
    let mut questions = vec![calls(story, drawn), mistakes(story, drawn)];
    questions.extend(one_prisoner(story, salt));
    questions.extend([guarantee(story, guaranteed), limit()]);
    let glossary = match plan {
        Plan::Rule(_) => ["\n", &say!(hats.sheet_rule_words, color = story.color(0))].concat(),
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
        (say!(hats.sheet_tick), say!(hats.sheet_ticks, count = run.right_among(drawn)))
    } else {
        let call = |position| say!(hats.sheet_call, position, color = story.color(run.call(position)));
        let calls = listed(&(1..=drawn).map(call).collect::<Vec<_>>());
        (
            sentences(&[&say!(hats.sheet_write_calls), &those_ahead(story, drawn), &slips(story, drawn)]),
            say!(hats.sheet_calls, calls),
        )
    };
    Question {
        prompt,
        picture: Some(worksheet_picture::draw(story.telling, &(1..=drawn).map(spot).collect::<Vec<_>>())),
        lines: 0,
        answer,
    }
}

/// All that the drawn prisoners need to know about the rest.
fn those_ahead(story: &HatsStory, drawn: usize) -> String {
    let rest = &story.run.setup().hats()[drawn..];
    let Some(&next) = rest.first() else { return String::new() };
    let amount = |color| story.amount(rest.iter().filter(|&&hat| hat == color).count(), color);
    let amounts = and(&(0..story.colors.len() as u8).map(amount).collect::<Vec<_>>());
    let next = match story.run.setup().plan() {
        Plan::Rule(_) => say!(hats.sheet_next_hat, position = drawn + 1, color = story.color(next)),
        _ => String::new(),
    };
    sentences(&[&say!(hats.sheet_hats_ahead, count = rest.len(), amounts), &next])
}

/// How many of these `positions` are drawn, and their names.
fn among_drawn(positions: &[usize], drawn: usize) -> (usize, String) {
    let names: Vec<String> = positions.iter().filter(|&&at| at <= drawn).map(|&at| who(at)).collect();
    (names.len(), and(&names))
}

fn slips(story: &HatsStory, drawn: usize) -> String {
    match among_drawn(story.run.setup().slips(), drawn) {
        (0, _) => String::new(),
        (count, who) if story.colors.len() == 2 => say!(hats.sheet_slips, count, who),
        (count, who) => {
            let order: Vec<String> = story.colors.iter().chain(&story.colors[..1]).map(|color| color.name()).collect();
            say!(hats.sheet_slips_in_order, count, who, colors = listed(&order))
        }
    }
}

fn mistakes(story: &HatsStory, drawn: usize) -> Question {
    let (count, who) = among_drawn(story.run.wrong(), drawn);
    Question::new(
        say!(hats.sheet_who_is_wrong),
        1,
        say!(hats.sheet_wrong, count, who, free = drawn - count, prisoners = drawn),
    )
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
    let sum: Vec<String> =
        passage.quantities.iter().map(|it| say!(hats.outlook_item, label = it.label, value = it.value)).collect();
    let working = sentences(&[&sum.join(" "), &passage.facts]);
    // When the whole line is in the picture, the counting is the pupil's to do.
    let (prompt, working) = match prisoners <= ROW {
        true => (say!(hats.sheet_whole_line, position), &*working),
        false => (sentences(&[&say!(hats.sheet_part_of_line), &working, &passage.question]), ""),
    };
    Some(Question {
        prompt: sentences(&[&say!(hats.sheet_new_hats), &prompt, &say!(hats.sheet_show_reasoning)]),
        picture: Some(worksheet_picture::draw(
            story.telling,
            &(first..=prisoners).take(ROW).map(spot).collect::<Vec<_>>(),
        )),
        lines: 1,
        answer: sentences(&[working, &passage.inference]),
    })
}

fn guarantee(story: &HatsStory, guaranteed: usize) -> Question {
    let reason = match story.run.setup().plan() {
        _ if story.prisoners() == 1 => say!(hats.sheet_why_alone),
        Plan::Guess => say!(hats.sheet_why_guess),
        Plan::Majority => say!(hats.sheet_why_majority),
        Plan::Pairs => say!(hats.sheet_why_pairs),
        Plan::Count => say!(hats.sheet_why_count),
        Plan::Parity(_) => say!(hats.sheet_why_parity),
        Plan::Rule(_) => say!(hats.sheet_why_rule),
    };
    Question::new(say!(hats.sheet_how_many), 2, sentences(&[&say!(hats.sheet_sure, count = guaranteed), &reason]))
}

fn limit() -> Question {
    Question::new(say!(hats.sheet_why_not_all), 2, say!(hats.sheet_not_all))
}
