//! The coins lesson.

mod extras;
mod main_path;

use crate::teaching::lesson::{Beat, Lesson, Task};
use crate::words::{Word, word};

const WEIGHTS: &[Word] = &[word!(coins_lesson.given_weights)];
const ONE_FAKE: &[Word] = &[word!(coins_lesson.given_one_fake), word!(coins_lesson.given_weights)];
const RISING: &[Word] =
    &[word!(coins_lesson.given_one_fake), word!(coins_lesson.given_weights), word!(coins_lesson.given_rising)];

pub const LESSON: Lesson = Lesson {
    title: word!(coins_lesson.title),
    page_title: word!(coins_lesson.page_title),
    description: word!(coins_lesson.description),
    teaser: word!(coins_lesson.teaser),
    opening: Beat {
        id: "start",
        given: &[],
        prompt: word!(coins_lesson.start),
        task: Task::Open {
            query: "plan=one-by-one&fake-stacks=10&reasoning=hidden&from=1&to=9&step=2&speed=2",
            question: word!(coins_lesson.start_question),
            hint: word!(coins_lesson.start_hint),
        },
    },
    core: main_path::PARTS,
    ending: Beat {
        id: "end",
        given: &[],
        prompt: word!(coins_lesson.end),
        task: Task::End { query: "fake-stacks=7&from=3&to=3" },
    },
    extras: extras::PARTS,
};
