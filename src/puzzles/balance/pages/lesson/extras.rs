//! The parts that are offered at the end.

use super::{EITHER_WAY, KNOWN_WAY, level, shown};
use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::word;

pub const PARTS: &[Part] = &[
    Part { title: word!(balance_lesson.part_thirteen), beats: &[THIRTEEN, SPARE] },
    Part { title: word!(balance_lesson.part_advance), beats: &[PLAN_NINE, PLAN_TWELVE] },
];

const THIRTEEN: Beat = Beat {
    id: "thirteen",
    given: EITHER_WAY,
    prompt: word!(balance_lesson.thirteen),
    task: Task::Ask {
        query: "coins=13",
        answers: &[
            wrong(
                word!(balance_lesson.thirteen_four),
                "weigh=1-4 v 5-8&fake-coin=13 heavier&from=1&to=3&speed=2",
                word!(balance_lesson.thirteen_four_reply),
            ),
            wrong(
                word!(balance_lesson.thirteen_five),
                "weigh=1-5 v 6-10&fake-coin=1 heavier&from=1&to=3&speed=2",
                word!(balance_lesson.thirteen_five_reply),
            ),
            right(
                word!(balance_lesson.thirteen_none),
                "fake-coin=13 heavier&from=end",
                word!(balance_lesson.thirteen_none_reply),
            ),
        ],
    },
};

const SPARE: Beat = Beat {
    id: "spare",
    given: EITHER_WAY,
    prompt: word!(balance_lesson.spare),
    task: level!("coins=13&spare=true", "7 lighter", 3, word!(balance_lesson.spare_moral)),
};

const PLAN_NINE: Beat = Beat {
    id: "plan-nine",
    given: KNOWN_WAY,
    prompt: word!(balance_lesson.plan_nine),
    task: Task::Play {
        query: "mode=invent&coins=9&fake=heavier",
        shown: shown!("coins=9&fake=heavier&weigh=1-3 v 4-6;1,4,7 v 2,5,8&fake-coin=5", 2),
        moral: word!(balance_lesson.plan_nine_moral),
    },
};

const PLAN_TWELVE: Beat = Beat {
    id: "plan-twelve",
    given: EITHER_WAY,
    prompt: word!(balance_lesson.plan_twelve),
    task: Task::Play {
        query: "mode=invent",
        shown: shown!("weigh=1-4 v 5-8;1-3,5 v 4,9-11;1,6,9,12 v 2,5,7,10&fake-coin=7 lighter", 3),
        moral: word!(balance_lesson.plan_twelve_moral),
    },
};
