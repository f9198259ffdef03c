//! The sheet that leads to the card trick without printing it: find the pattern, find the flip, then lay your own.

use super::{picture, practice};
use crate::figure::scene::Node;
use crate::figure::widgets::div;
use crate::puzzles::bits::story::BitsStory;
use crate::solver::bits::{Plan, readable};
use crate::teaching::worksheet::Question;
use crate::words::say;

/// `story` is a grid with one flip.
pub fn questions(story: &BitsStory, [shown, own]: &[BitsStory; 2]) -> Vec<Question> {
    let pictured = |picture, question| Question { picture: Some(picture), ..question };
    let before_and_after =
        [readable(&shown.run.sent), shown.run.received.clone()].map(|word| picture::word(shown, &word));
    let pattern = Question::new(
        say!(bits_worksheet.pattern),
        2,
        say!(bits_worksheet.pattern_answer, after = practice::working(shown)),
    );
    vec![
        pictured(before_and_after.into_iter().fold(div("paper-squares"), Node::child), pattern),
        pictured(
            picture::word(story, &story.run.received),
            Question::new(say!(bits_worksheet.find), 1, practice::working(story)),
        ),
        Question { prompt: say!(bits_worksheet.lay), ..practice::sending(own) },
        Question { prompt: say!(bits_worksheet.cheat), ..practice::two_flips(Plan::Grid) },
    ]
}
