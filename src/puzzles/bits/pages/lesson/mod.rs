//! The bits lesson: a card trick, and then Hamming's code.

mod circles;
mod extras;
mod main_path;
mod toy;
mod trick;

use crate::teaching::lesson::{Beat, Lesson, Task};
use crate::words::{Word, word};

const CARDS: &[Word] = &[word!(bits_lesson.given_cards)];
const EVEN_LINES: &[Word] = &[word!(bits_lesson.given_lines)];
const EVEN_CIRCLES: &[Word] = &[word!(bits_lesson.given_circles)];

pub const LESSON: Lesson = Lesson {
    title: word!(bits_lesson.title),
    page_title: word!(bits_lesson.page_title),
    description: word!(bits_lesson.description),
    teaser: word!(bits_lesson.teaser),
    opening: Beat {
        id: "start",
        given: &[],
        prompt: word!(bits_lesson.start),
        task: Task::Open {
            query: "plan=grid&bits=1011001011100101&flips=13&reasoning=hidden&from=3&to=6&step=6&speed=2.5",
            question: word!(bits_lesson.start_question),
            hint: word!(bits_lesson.start_hint),
        },
    },
    core: main_path::PARTS,
    ending: Beat {
        id: "end",
        given: &[],
        prompt: word!(bits_lesson.end),
        task: Task::End { query: "plan=grid&bits=1011001011100101&flips=13&reasoning=hidden&from=6&to=6" },
    },
    extras: extras::PARTS,
};
