//! The ten minutes from the puzzle to its solution.

use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::word;

pub const PARTS: &[Part] = &[
    Part { title: word!(coins_lesson.part_find), beats: &[TRY] },
    Part { title: word!(coins_lesson.part_patient), beats: &[ONE_BY_ONE, HALVING] },
    Part { title: word!(coins_lesson.part_listen), beats: &[READING] },
    Part { title: word!(coins_lesson.part_on_purpose), beats: &[ONE_WEIGHING, PLAN, HEAVIER] },
    Part { title: word!(coins_lesson.part_bits), beats: &[PARITY_BIT, REPAIR] },
];

const TRY: Beat = Beat {
    id: "try",
    prompt: word!(coins_lesson.first_game),
    task: Task::Play {
        query: "mode=try",
        shown: "plan=halving&fake-stacks=2&from=1&to=3&speed=2",
        moral: word!(coins_lesson.first_game_moral),
    },
};

const ONE_BY_ONE: Beat = Beat {
    id: "one-by-one",
    prompt: word!(coins_lesson.one_by_one),
    task: Task::Ask {
        query: "plan=one-by-one&fake-stacks=10",
        answers: &[
            wrong(
                word!(coins_lesson.one_by_one_five),
                "from=1&to=15&speed=8",
                word!(coins_lesson.one_by_one_five_reply),
            ),
            right(
                word!(coins_lesson.one_by_one_nine),
                "from=1&to=27&speed=12",
                word!(coins_lesson.one_by_one_nine_reply),
            ),
            wrong(
                word!(coins_lesson.one_by_one_ten),
                "from=1&to=27&speed=12",
                word!(coins_lesson.one_by_one_ten_reply),
            ),
        ],
    },
};

const HALVING: Beat = Beat {
    id: "halving",
    prompt: word!(coins_lesson.halving),
    task: Task::Ask {
        query: "plan=halving&fake-stacks=3",
        answers: &[
            wrong(word!(coins_lesson.halving_three), "from=1&to=9&speed=6", word!(coins_lesson.halving_three_reply)),
            right(word!(coins_lesson.halving_four), "from=1&to=12&speed=8", word!(coins_lesson.halving_four_reply)),
            wrong(word!(coins_lesson.halving_five), "from=1&to=12&speed=8", word!(coins_lesson.halving_five_reply)),
        ],
    },
};

const READING: Beat = Beat {
    id: "reading",
    prompt: word!(coins_lesson.reading),
    task: Task::Ask {
        query: "stacks=3&take=2,5,3&fake-stacks=2&reasoning=ask&step=2",
        answers: &[
            wrong(
                word!(coins_lesson.reading_first),
                "fake-stacks=1&from=2&to=3&speed=2",
                word!(coins_lesson.reading_first_reply),
            ),
            right(word!(coins_lesson.reading_second), "from=2&to=3&speed=2", word!(coins_lesson.reading_second_reply)),
            wrong(
                word!(coins_lesson.reading_third),
                "fake-stacks=3&from=2&to=3&speed=2",
                word!(coins_lesson.reading_third_reply),
            ),
        ],
    },
};

const ONE_WEIGHING: Beat = Beat {
    id: "one-weighing",
    prompt: word!(coins_lesson.one_weighing),
    task: Task::Play {
        query: "mode=invent",
        shown: "fake-stacks=4&from=1&to=3&speed=2",
        moral: word!(coins_lesson.one_weighing_moral),
    },
};

const PLAN: Beat = Beat {
    id: "plan",
    prompt: word!(coins_lesson.plan),
    task: Task::Step { query: "fake-stacks=7&from=1&to=3", moral: word!(coins_lesson.plan_moral) },
};

const HEAVIER: Beat = Beat {
    id: "heavier",
    prompt: word!(coins_lesson.heavier),
    task: Task::Ask {
        query: "fake-weight=12&fake-stacks=3&reasoning=ask&step=2",
        answers: &[
            wrong(
                word!(coins_lesson.heavier_two),
                "fake-stacks=2&from=2&to=3&speed=2",
                word!(coins_lesson.heavier_two_reply),
            ),
            right(word!(coins_lesson.heavier_three), "from=2&to=3&speed=2", word!(coins_lesson.heavier_three_reply)),
            wrong(
                word!(coins_lesson.heavier_six),
                "fake-stacks=6&from=2&to=3&speed=2",
                word!(coins_lesson.heavier_six_reply),
            ),
        ],
    },
};

const PARITY_BIT: Beat = Beat {
    id: "parity-bit",
    prompt: word!(coins_lesson.parity_bit),
    task: Task::Step { query: "puzzle=bits&bits=1011&flips=5&from=4", moral: word!(coins_lesson.parity_bit_moral) },
};

const REPAIR: Beat = Beat {
    id: "repair",
    prompt: word!(coins_lesson.repair),
    task: Task::Ask {
        query: "puzzle=bits&bits=0110&flips=6&step=7",
        answers: &[
            wrong(word!(coins_lesson.repair_two), "flips=2&from=5&to=8&speed=5", word!(coins_lesson.repair_two_reply)),
            wrong(
                word!(coins_lesson.repair_four),
                "flips=4&from=5&to=8&speed=5",
                word!(coins_lesson.repair_four_reply),
            ),
            right(word!(coins_lesson.repair_six), "from=8&speed=2", word!(coins_lesson.repair_six_reply)),
        ],
    },
};
