//! The sheet that leads to the plan without printing it: two prisoners, then three, then a line.

use super::picture::{self, ROW, Shown, Spot};
use super::turn::Turn;
use crate::figure::Story;
use crate::figure::words::{listed, sentences};
use crate::puzzles::hats::story::HatsStory;
use crate::solver::hats::{Hat, Plan, Setup};
use crate::teaching::worksheet::Question;
use crate::words::say;

/// With fewer there is nothing to discover.
pub const FEWEST_PRISONERS: usize = 3;

/// `story` has the best plan. Until the last questions, only its first two colours are used.
pub fn questions(story: &HatsStory, guaranteed: usize, salt: u64) -> Vec<Question> {
    let [other, color] = [0, 1].map(|hat| story.color(hat));
    let mut questions = vec![
        Question::new(say!(hats.discover_two, color, other), 1, say!(hats.discover_two_answer)),
        cards(story),
        Question::new(say!(hats.discover_pattern, color), 1, say!(hats.discover_pattern_answer, color, other)),
    ];
    questions.extend(Turn::deal(&line(story, vec![0; ROW]), salt).map(|turn| Question {
        prompt: say!(hats.discover_line, position = turn.position),
        picture: Some(turn.picture()),
        lines: 1,
        answer: turn.working(),
    }));
    let colors = story.colors.len();
    let tip = if colors > 2 { say!(hats.discover_colors, colors) } else { String::new() };
    let prompt = sentences(&[&say!(hats.discover_plan, prisoners = story.prisoners()), &tip]);
    questions.push(Question::new(prompt, 3, sentences(&[&story.plan(), &say!(hats.sheet_sure, count = guaranteed)])));
    questions
}

/// A line in two colours, under the best plan.
fn line(story: &HatsStory, hats: Vec<Hat>) -> HatsStory {
    let setup = Setup::new(hats, 2, Plan::default()).expect("the hats have two colours");
    HatsStory { run: setup.run(), colors: story.colors[..2].into(), ..story.clone() }
}

/// All that No. 1 of three might see. The first call is given, which leaves only one code that works.
fn cards(story: &HatsStory) -> Question {
    let (mut cards, mut calls) = (Vec::new(), Vec::new());
    for [second, third] in [[0, 0], [0, 1], [1, 0], [1, 1]] {
        let call = story.color(line(story, vec![0, second, third]).run.call(1));
        let seen = |position, hat| Spot { position, hat: Shown::As(story.color(hat)), call: Shown::Hidden };
        let given = if cards.is_empty() { Shown::As(call) } else { Shown::Asked };
        cards.push([Spot { position: 1, hat: Shown::Asked, call: given }, seen(2, second), seen(3, third)]);
        calls.push(call);
    }
    Question {
        prompt: say!(hats.discover_cards),
        picture: Some(picture::cards(story.telling, &cards)),
        lines: 0,
        answer: say!(
            hats.discover_cards_answer,
            calls = listed(&calls.iter().map(|call| call.name()).collect::<Vec<_>>())
        ),
    }
}
