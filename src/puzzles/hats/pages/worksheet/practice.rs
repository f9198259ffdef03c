//! The sheet that gives the plan: follow it, be a prisoner, and say why it works.

use super::picture::{self, ROW, Shown, Spot};
use super::turn::Turn;
use crate::figure::words::{and, listed, sentences};
use crate::puzzles::hats::story::{HatsStory, who};
use crate::solver::hats::Plan;
use crate::teaching::worksheet::Question;
use crate::words::say;

pub fn plan(story: &HatsStory) -> String {
    let glossary = match story.run.setup().plan() {
        Plan::Rule(_) => ["\n", &say!(hats.sheet_rule_words, color = story.color(0))].concat(),
        _ => String::new(),
    };
    sentences(&[&story.agreement(), &story.plan_in_detail()]) + &glossary
}

/// `salt` deals the question that needs new hats, since the first picture shows them all.
pub fn questions(story: &HatsStory, guaranteed: usize, salt: u64) -> Vec<Question> {
    let drawn = drawn(story);
    let mut questions = vec![calls(story, drawn), mistakes(story, drawn)];
    questions.extend(Turn::deal(story, salt).map(|turn| Question {
        prompt: sentences(&[&say!(hats.sheet_turn, position = turn.position), &those_ahead(&turn.story, ROW)]),
        picture: Some(turn.picture()),
        lines: 1,
        answer: turn.working(),
    }));
    questions.push(guarantee(story, guaranteed));
    questions
}

/// How many call in the first question: all of a short line, or one row of a long one.
fn drawn(story: &HatsStory) -> usize {
    if story.prisoners() <= 2 * ROW { story.prisoners() } else { ROW }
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
            sentences(&[&say!(hats.sheet_write_calls), &those_ahead(story, drawn), &slips(story)]),
            say!(hats.sheet_calls, calls),
        )
    };
    Question { prompt, picture: Some(picture::line_of(story, drawn, spot)), lines: 0, answer }
}

/// The counts of the small hats, which a pupil may trust or check.
fn those_ahead(story: &HatsStory, drawn: usize) -> String {
    let Some(rest @ [_, ..]) = story.run.setup().hats().get(drawn..) else { return String::new() };
    let amount = |color| story.amount(rest.iter().filter(|&&hat| hat == color).count(), color);
    say!(hats.sheet_hats_ahead, amounts = and(&(0..story.colors.len() as u8).map(amount).collect::<Vec<_>>()))
}

/// How many of these `positions` are drawn, and their names.
fn among_drawn(positions: &[usize], drawn: usize) -> (usize, String) {
    let names: Vec<String> = positions.iter().filter(|&&at| at <= drawn).map(|&at| who(at)).collect();
    (names.len(), and(&names))
}

pub fn slips(story: &HatsStory) -> String {
    match among_drawn(story.run.setup().slips(), drawn(story)) {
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
