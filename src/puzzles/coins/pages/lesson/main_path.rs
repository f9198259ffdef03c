//! The ten minutes from the puzzle to its solution.

use super::{ONE_FAKE, RISING};
use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::word;

pub const PARTS: &[Part] = &[
    Part { title: word!(coins_lesson.part_find), beats: &[TRY] },
    Part { title: word!(coins_lesson.part_patient), beats: &[ONE_BY_ONE, HALVING] },
    Part { title: word!(coins_lesson.part_listen), beats: &[READING] },
    Part { title: word!(coins_lesson.part_on_purpose), beats: &[ONE_WEIGHING, PLAN] },
    Part { title: word!(coins_lesson.part_eleven), beats: &[ELEVEN] },
];

const TRY: Beat = Beat {
    id: "try",
    given: ONE_FAKE,
    prompt: word!(coins_lesson.first_game),
    task: Task::Play {
        query: "mode=try",
        shown: &["plan=halving&fake-stacks=2&from=1&to=3&speed=2"],
        moral: word!(coins_lesson.first_game_moral),
    },
};

const ONE_BY_ONE: Beat = Beat {
    id: "one-by-one",
    given: ONE_FAKE,
    prompt: word!(coins_lesson.one_by_one),
    task: Task::Ask {
        query: "plan=one-by-one&fake-stacks=10&reasoning=hidden&step=2",
        answers: &[
            wrong(
                word!(coins_lesson.one_by_one_five),
                "from=3&to=15&speed=8",
                word!(coins_lesson.one_by_one_five_reply),
            ),
            right(
                word!(coins_lesson.one_by_one_nine),
                "from=3&to=27&speed=12",
                word!(coins_lesson.one_by_one_nine_reply),
            ),
            wrong(
                word!(coins_lesson.one_by_one_ten),
                "from=3&to=27&speed=12",
                word!(coins_lesson.one_by_one_ten_reply),
            ),
        ],
    },
};

const HALVING: Beat = Beat {
    id: "halving",
    given: ONE_FAKE,
    prompt: word!(coins_lesson.halving),
    task: Task::Ask {
        query: "plan=halving&fake-stacks=3&reasoning=hidden&step=2",
        answers: &[
            wrong(word!(coins_lesson.halving_two), "from=3&to=6&speed=4", word!(coins_lesson.halving_two_reply)),
            wrong(word!(coins_lesson.halving_three), "from=3&to=9&speed=6", word!(coins_lesson.halving_three_reply)),
            right(word!(coins_lesson.halving_four), "from=3&to=12&speed=8", word!(coins_lesson.halving_four_reply)),
        ],
    },
};

const READING: Beat = Beat {
    id: "reading",
    given: ONE_FAKE,
    prompt: word!(coins_lesson.reading),
    task: Task::Ask {
        query: "stacks=3&take=2,5,3&fake-stacks=2&reasoning=hidden&step=2",
        answers: &[
            wrong(
                word!(coins_lesson.reading_first),
                "fake-stacks=1&reasoning=hidden&view=all&from=2&to=2",
                word!(coins_lesson.reading_first_reply),
            ),
            right(word!(coins_lesson.reading_second), "from=2&to=3&speed=2", word!(coins_lesson.reading_second_reply)),
            wrong(
                word!(coins_lesson.reading_third),
                "fake-stacks=3&reasoning=hidden&view=all&from=2&to=2",
                word!(coins_lesson.reading_third_reply),
            ),
        ],
    },
};

const ONE_WEIGHING: Beat = Beat {
    id: "one-weighing",
    given: ONE_FAKE,
    prompt: word!(coins_lesson.one_weighing),
    task: Task::Play {
        query: "mode=invent&stacks=5&hide=overview",
        shown: &["stacks=5&fake-stacks=4&from=1&to=3&speed=2"],
        moral: word!(coins_lesson.one_weighing_moral),
    },
};

const PLAN: Beat = Beat {
    id: "plan",
    given: ONE_FAKE,
    prompt: word!(coins_lesson.plan),
    task: Task::Ask {
        query: "fake-stacks=7&reasoning=hidden&step=2",
        answers: &[
            right(word!(coins_lesson.plan_seven), "from=2&to=3&speed=2", word!(coins_lesson.plan_seven_reply)),
            wrong(
                word!(coins_lesson.plan_five),
                "fake-stacks=5&reasoning=hidden&view=all&from=2&to=2",
                word!(coins_lesson.plan_five_reply),
            ),
            wrong(
                word!(coins_lesson.plan_ten),
                "fake-stacks=10&reasoning=hidden&view=all&from=2&to=2",
                word!(coins_lesson.plan_ten_reply),
            ),
        ],
    },
};

const ELEVEN: Beat = Beat {
    id: "eleven",
    given: RISING,
    prompt: word!(coins_lesson.eleven),
    task: Task::Ask {
        query: "stacks=11&fake-stacks=11",
        answers: &[
            wrong(
                word!(coins_lesson.eleven_one),
                "take=1,2,3,4,5,6,7,8,9,10,1&from=1&to=3&speed=3",
                word!(coins_lesson.eleven_one_reply),
            ),
            wrong(
                word!(coins_lesson.eleven_ten),
                "take=1,2,3,4,5,6,7,8,9,10,10&from=1&to=3&speed=3",
                word!(coins_lesson.eleven_ten_reply),
            ),
            right(word!(coins_lesson.eleven_none), "from=1&to=3&speed=3", word!(coins_lesson.eleven_none_reply)),
        ],
    },
};
