//! The ten minutes from the puzzle to its solution.

use super::{PLAN_KNOWN, RULES, codebook, twins};
use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::word;

pub const PARTS: &[Part] = &[
    Part { title: word!(hats_lesson.part_luck), beats: &[TRY] },
    Part { title: word!(hats_lesson.part_friend), beats: &[PAIRS] },
    Part { title: word!(hats_lesson.part_three), beats: &[THREE, EVEN] },
    Part { title: word!(hats_lesson.part_your_place), beats: &[PLAN, BE_A_PRISONER] },
    Part { title: word!(hats_lesson.part_whole_line), beats: &[HUNDRED] },
    Part { title: word!(hats_lesson.part_limit), beats: &[LIMIT] },
];

const TRY: Beat = Beat {
    id: "try",
    given: RULES,
    prompt: word!(hats_lesson.first_game),
    task: Task::Play {
        query: "mode=try&plan=guess&prisoners=3&seed=3&from=2&to=2",
        shown: &["plan=guess&prisoners=3&seed=3&from=2&to=2"],
        moral: word!(hats_lesson.first_game_moral),
    },
};

const PAIRS: Beat = Beat {
    id: "pairs",
    given: RULES,
    prompt: word!(hats_lesson.pairs),
    task: Task::Ask {
        query: "hats=RB",
        answers: &[
            wrong(
                word!(hats_lesson.pairs_guess),
                "plan=guess&from=1&to=2&speed=3",
                word!(hats_lesson.pairs_guess_reply),
            ),
            right(
                word!(hats_lesson.pairs_color),
                "plan=pairs&from=1&to=2&speed=3",
                word!(hats_lesson.pairs_color_reply),
            ),
            wrong(word!(hats_lesson.pairs_red), "plan=guess&from=2&to=2&speed=2", word!(hats_lesson.pairs_red_reply)),
        ],
    },
};

const THREE: Beat = Beat {
    id: "three",
    given: RULES,
    prompt: word!(hats_lesson.three),
    task: Task::Toy { toy: &codebook::TOY, moral: word!(hats_lesson.three_moral) },
};

const EVEN: Beat = Beat {
    id: "even",
    given: RULES,
    prompt: word!(hats_lesson.even),
    task: Task::AskDrawn {
        draw: codebook::compared,
        answers: &[
            wrong(word!(hats_lesson.even_second), "", word!(hats_lesson.even_second_reply)),
            wrong(word!(hats_lesson.even_many), "", word!(hats_lesson.even_many_reply)),
            right(word!(hats_lesson.even_count), "", word!(hats_lesson.even_count_reply)),
        ],
    },
};

const PLAN: Beat = Beat {
    id: "plan",
    given: RULES,
    prompt: word!(hats_lesson.plan),
    task: Task::Step { query: "hats=RBBRB&from=1&to=2", moral: word!(hats_lesson.plan_moral) },
};

const BE_A_PRISONER: Beat = Beat {
    id: "be-a-prisoner",
    given: RULES,
    prompt: word!(hats_lesson.be_a_prisoner),
    task: Task::Ask {
        query: "hats=BBRB&reasoning=ask&step=3-question",
        answers: &[
            right(
                word!(hats_lesson.be_a_prisoner_red),
                "from=3&to=3&speed=2",
                word!(hats_lesson.be_a_prisoner_red_reply),
            ),
            wrong(
                word!(hats_lesson.be_a_prisoner_blue),
                "slips=3&reasoning=hidden&from=3&to=3&speed=2",
                word!(hats_lesson.be_a_prisoner_blue_reply),
            ),
        ],
    },
};

const HUNDRED: Beat = Beat {
    id: "hundred",
    given: PLAN_KNOWN,
    prompt: word!(hats_lesson.hundred),
    task: Task::Watch { query: "hide=caption,working&from=2&speed=4", moral: word!(hats_lesson.hundred_moral) },
};

const LIMIT: Beat = Beat {
    id: "limit",
    given: RULES,
    prompt: word!(hats_lesson.limit),
    task: Task::AskDrawn {
        draw: twins::draw,
        answers: &[
            right(word!(hats_lesson.limit_red), "", word!(hats_lesson.limit_reply)),
            right(word!(hats_lesson.limit_blue), "", word!(hats_lesson.limit_reply)),
        ],
    },
};
