//! The parts that are offered at the end.

use super::{ONE_FAKE, RISING, WEIGHTS};
use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::word;

pub const PARTS: &[Part] = &[
    Part { title: word!(coins_lesson.part_heavier), beats: &[HEAVIER] },
    Part { title: word!(coins_lesson.part_twelve), beats: &[TWELVE, TWO_WEIGHINGS] },
    Part { title: word!(coins_lesson.part_any_fakes), beats: &[ANY_FAKES, DOUBLING] },
    Part { title: word!(coins_lesson.part_invent), beats: &[INVENT, COMPARE] },
];

const HEAVIER: Beat = Beat {
    id: "heavier",
    given: &[word!(coins_lesson.given_one_fake), word!(coins_lesson.given_real), word!(coins_lesson.given_rising)],
    prompt: word!(coins_lesson.heavier),
    task: Task::Ask {
        query: "fake-weight=12&fake-stacks=3&reasoning=hidden&step=2",
        answers: &[
            wrong(
                word!(coins_lesson.heavier_two),
                "fake-stacks=2&reasoning=hidden&view=all&from=2&to=2",
                word!(coins_lesson.heavier_two_reply),
            ),
            right(word!(coins_lesson.heavier_three), "from=2&to=3&speed=2", word!(coins_lesson.heavier_three_reply)),
            wrong(
                word!(coins_lesson.heavier_six),
                "fake-stacks=6&reasoning=hidden&view=all&from=2&to=2",
                word!(coins_lesson.heavier_six_reply),
            ),
        ],
    },
};

const TWELVE: Beat = Beat {
    id: "twelve",
    given: RISING,
    prompt: word!(coins_lesson.twelve),
    task: Task::Ask {
        query: "stacks=12&fake-stacks=12",
        answers: &[
            right(word!(coins_lesson.twelve_never), "from=1&to=3&speed=3", word!(coins_lesson.twelve_never_reply)),
            wrong(
                word!(coins_lesson.twelve_out),
                "take=1,2,3,4,5,6,7,8,9,10,0,0&from=1&to=3&speed=3",
                word!(coins_lesson.twelve_out_reply),
            ),
            wrong(
                word!(coins_lesson.twelve_again),
                "take=1,2,3,4,5,6,7,8,9,10,1,2&from=1&to=3&speed=3",
                word!(coins_lesson.twelve_again_reply),
            ),
        ],
    },
};

const TWO_WEIGHINGS: Beat = Beat {
    id: "two-weighings",
    given: RISING,
    prompt: word!(coins_lesson.two_weighings),
    task: Task::Step {
        query: "stacks=12&take=1,2,3,4,5,6,7,8,9,10,0,0;0,0,0,0,0,0,0,0,0,0,1,0&fake-stacks=12&from=3&to=6",
        moral: word!(coins_lesson.two_weighings_moral),
    },
};

const ANY_FAKES: Beat = Beat {
    id: "any-fakes",
    given: &[word!(coins_lesson.given_real)],
    prompt: word!(coins_lesson.any_fakes),
    task: Task::Ask {
        query: "stacks=4&take=1,2,3,4&fake-count=any&fake-stacks=3&reasoning=hidden&step=2",
        answers: &[
            wrong(
                word!(coins_lesson.any_fakes_third),
                "from=2&to=3&speed=2",
                word!(coins_lesson.any_fakes_third_reply),
            ),
            wrong(
                word!(coins_lesson.any_fakes_first_two),
                "fake-stacks=1,2&from=2&to=3&speed=2",
                word!(coins_lesson.any_fakes_first_two_reply),
            ),
            right(word!(coins_lesson.any_fakes_either), "from=3&speed=2", word!(coins_lesson.any_fakes_either_reply)),
        ],
    },
};

const DOUBLING: Beat = Beat {
    id: "doubling",
    given: WEIGHTS,
    prompt: word!(coins_lesson.doubling),
    task: Task::Ask {
        query: "stacks=5&coins=16&fake-count=any&fake-stacks=5",
        answers: &[
            wrong(
                word!(coins_lesson.doubling_thirteen),
                "take=1,2,4,8,13&from=1&speed=4",
                word!(coins_lesson.doubling_thirteen_reply),
            ),
            wrong(
                word!(coins_lesson.doubling_fifteen),
                "take=1,2,4,8,15&from=1&speed=4",
                word!(coins_lesson.doubling_fifteen_reply),
            ),
            right(
                word!(coins_lesson.doubling_sixteen),
                "take=1,2,4,8,16&fake-stacks=1,3,5&from=1&to=3&speed=3",
                word!(coins_lesson.doubling_sixteen_reply),
            ),
        ],
    },
};

const INVENT: Beat = Beat {
    id: "invent",
    given: WEIGHTS,
    prompt: word!(coins_lesson.invent),
    task: Task::Play {
        query: "mode=invent&fake-count=0-1&hide=overview",
        shown: &["fake-count=0-1&fake-stacks=none&from=1&to=3&speed=2"],
        moral: word!(coins_lesson.invent_moral),
    },
};

const COMPARE: Beat = Beat {
    id: "compare",
    given: ONE_FAKE,
    prompt: word!(coins_lesson.compare),
    task: Task::Look { query: "mode=compare" },
};
