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

/// A story of so many weighings, as one figure for each.
macro_rules! shown {
    ($story:expr, 1) => { shown!($story; "from=1&to=3") };
    ($story:expr, 2) => { shown!($story; "from=1&to=3" "from=4&to=6") };
    ($story:expr, 3) => { shown!($story; "from=1&to=3" "from=4&to=6" "from=7&to=9") };
    ($story:expr; $($steps:literal)+) => { &[$(concat!($story, "&hide=overview&speed=2&", $steps)),+] };
}

/// A puzzle as a game. Its Show me plays the best plan against one `fake`.
macro_rules! level {
    ($puzzle:literal, $fake:literal, $weighings:tt, $moral:expr) => {
        Task::Play {
            query: concat!("mode=try&strict=true&", $puzzle),
            shown: shown!(concat!($puzzle, "&fake-coin=", $fake), $weighings),
            moral: $moral,
        }
    };
}
use {level, shown};
