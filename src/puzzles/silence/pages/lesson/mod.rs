//! The silence lesson.

mod crossing;
mod extras;
mod main_path;

use crate::teaching::lesson::{Beat, Lesson, Task};
use crate::words::word;

pub const LESSON: Lesson = Lesson {
    title: word!(silence_lesson.title),
    page_title: word!(silence_lesson.page_title),
    description: word!(silence_lesson.description),
    teaser: word!(silence_lesson.teaser),
    opening: Beat {
        id: "start",
        given: &[],
        prompt: word!(silence_lesson.start),
        task: Task::Open {
            query: "to=2&speed=2",
            question: word!(silence_lesson.start_question),
            hint: word!(silence_lesson.start_hint),
        },
    },
    core: main_path::PARTS,
    ending: Beat {
        id: "end",
        given: &[],
        prompt: word!(silence_lesson.end),
        task: Task::End { query: "from=3&to=3&speed=2" },
    },
    extras: extras::PARTS,
};
