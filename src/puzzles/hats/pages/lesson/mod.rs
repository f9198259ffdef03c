//! The hats lesson. Its words suit either tone. It has no green hat, which is an insult in Chinese.

pub mod codebook;
mod extras;
mod main_path;
mod twins;

use crate::teaching::lesson::{Beat, Lesson, Task};
use crate::words::{Word, word};

const RULES: &[Word] = &[word!(hats_lesson.given_rules)];
const PLAN_KNOWN: &[Word] = &[word!(hats_lesson.given_rules), word!(hats_lesson.given_plan)];

pub const LESSON: Lesson = Lesson {
    title: word!(hats_lesson.title),
    page_title: word!(hats_lesson.page_title),
    description: word!(hats_lesson.description),
    teaser: word!(hats_lesson.teaser),
    opening: Beat {
        id: "start",
        given: &[],
        prompt: word!(hats_lesson.start),
        task: Task::Open {
            query: "plan=guess&from=2&to=6&step=3&speed=1.5",
            question: word!(hats_lesson.start_question),
            hint: word!(hats_lesson.start_hint),
        },
    },
    core: main_path::PARTS,
    ending: Beat { id: "end", given: &[], prompt: word!(hats_lesson.end), task: Task::End { query: "from=101" } },
    extras: extras::PARTS,
};
