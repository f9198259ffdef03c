//! The balance's lesson. Its levels are `strict` games, whose Show me takes one press for each weighing.

mod extras;
mod main_path;

use crate::teaching::lesson::{Beat, Lesson, Task};
use crate::words::{Word, word};

const KNOWN_WAY: &[Word] = &[word!(balance_lesson.given_balance)];
const EITHER_WAY: &[Word] = &[word!(balance_lesson.given_either)];

pub const LESSON: Lesson = Lesson {
    title: word!(balance_lesson.title),
    page_title: word!(balance_lesson.page_title),
    description: word!(balance_lesson.description),
    teaser: word!(balance_lesson.teaser),
    opening: Beat {
        id: "start",
        given: &[],
        prompt: word!(balance_lesson.start),
        task: Task::Open {
            query: "weigh=1,2 v 3,4;5,6 v 7,8&fake-coin=7 lighter&from=1&to=6&step=5&speed=2",
            question: word!(balance_lesson.start_question),
            hint: word!(balance_lesson.start_hint),
        },
    },
    core: main_path::PARTS,
    ending: Beat {
        id: "end",
        given: &[],
        prompt: word!(balance_lesson.end),
        task: Task::End { query: "from=10&to=10" },
    },
    extras: extras::PARTS,
};

/// A puzzle as a game, and its best plan a weighing at a time. `shown` picks the fake that the plan is played against.
macro_rules! level {
    ($game:literal, $shown:literal, $($steps:literal)+, $moral:expr) => {
        Task::Play {
            query: concat!("mode=try&strict=true&", $game),
            shown: &[$(concat!($game, "&fake-coin=", $shown, "&hide=overview&speed=2&", $steps)),+],
            moral: $moral,
        }
    };
}
use level;
