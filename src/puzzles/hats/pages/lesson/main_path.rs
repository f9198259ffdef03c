//! The ten minutes from the puzzle to its solution.

use super::{codebook, twins};
use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::word;

pub const PARTS: &[Part] = &[
    Part { title: word!(hats_lesson.part_luck), beats: &[TRY, GUESSING] },
    Part { title: word!(hats_lesson.part_friend), beats: &[PAIRS, PAIRS_GUARANTEE] },
    Part { title: word!(hats_lesson.part_three), beats: &[ONE_WORD, THREE, EVEN] },
    Part { title: word!(hats_lesson.part_your_place), beats: &[PLAN, BE_A_PRISONER] },
    Part { title: word!(hats_lesson.part_whole_line), beats: &[HUNDRED] },
    Part { title: word!(hats_lesson.part_limit), beats: &[LIMIT] },
    Part { title: word!(hats_lesson.part_bits), beats: &[PARITY_BIT] },
];

const TRY: Beat = Beat {
    id: "try",
    prompt: word!(hats_lesson.first_game),
    task: Task::Play {
        query: "mode=try&plan=guess&prisoners=3&seed=3",
        shown: "plan=guess&prisoners=3&seed=3&from=2&to=2",
        moral: word!(hats_lesson.first_game_moral),
    },
};

const GUESSING: Beat = Beat {
    id: "guessing",
    prompt: word!(hats_lesson.guessing),
    task: Task::Ask {
        query: "plan=guess&hats=BBRR",
        answers: &[
            wrong(word!(hats_lesson.guessing_two), "from=2&speed=5", word!(hats_lesson.guessing_two_reply)),
            wrong(word!(hats_lesson.guessing_one), "from=2&speed=5", word!(hats_lesson.guessing_one_reply)),
            right(word!(hats_lesson.guessing_nobody), "from=2&speed=5", word!(hats_lesson.guessing_nobody_reply)),
        ],
    },
};

const PAIRS: Beat = Beat {
    id: "pairs",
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

const PAIRS_GUARANTEE: Beat = Beat {
    id: "pairs-guarantee",
    prompt: word!(hats_lesson.pairs_guarantee),
    task: Task::Ask {
        query: "plan=pairs&hats=RBBR",
        answers: &[
            right(
                word!(hats_lesson.pairs_guarantee_two),
                "from=2&speed=4",
                word!(hats_lesson.pairs_guarantee_two_reply),
            ),
            wrong(
                word!(hats_lesson.pairs_guarantee_three),
                "from=2&speed=4",
                word!(hats_lesson.pairs_guarantee_three_reply),
            ),
            wrong(
                word!(hats_lesson.pairs_guarantee_four),
                "from=2&speed=4",
                word!(hats_lesson.pairs_guarantee_four_reply),
            ),
        ],
    },
};

const ONE_WORD: Beat = Beat {
    id: "one-word",
    prompt: word!(hats_lesson.one_word),
    task: Task::Ask {
        query: "hats=BRBBRB",
        answers: &[
            wrong(
                word!(hats_lesson.one_word_count),
                "plan=count&from=2&speed=6",
                word!(hats_lesson.one_word_count_reply),
            ),
            wrong(
                word!(hats_lesson.one_word_colors),
                "plan=majority&from=2&speed=6",
                word!(hats_lesson.one_word_colors_reply),
            ),
            right(
                word!(hats_lesson.one_word_bit),
                "plan=majority&from=1&to=1&speed=2",
                word!(hats_lesson.one_word_bit_reply),
            ),
        ],
    },
};

const THREE: Beat = Beat {
    id: "three",
    prompt: word!(hats_lesson.three),
    task: Task::Toy { toy: &codebook::TOY, moral: word!(hats_lesson.three_moral) },
};

const EVEN: Beat = Beat {
    id: "even",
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
    prompt: word!(hats_lesson.plan),
    task: Task::Step { query: "hats=RBBRB&from=1&to=2", moral: word!(hats_lesson.plan_moral) },
};

const BE_A_PRISONER: Beat = Beat {
    id: "be-a-prisoner",
    prompt: word!(hats_lesson.be_a_prisoner),
    task: Task::Step {
        query: "hats=BBRB&reasoning=ask&from=2&to=4&step=2-question",
        moral: word!(hats_lesson.be_a_prisoner_moral),
    },
};

const HUNDRED: Beat = Beat {
    id: "hundred",
    prompt: word!(hats_lesson.hundred),
    task: Task::Watch { query: "hide=caption,working&from=2&speed=4", moral: word!(hats_lesson.hundred_moral) },
};

const LIMIT: Beat = Beat {
    id: "limit",
    prompt: word!(hats_lesson.limit),
    task: Task::AskDrawn {
        draw: twins::draw,
        answers: &[
            right(word!(hats_lesson.limit_red), "", word!(hats_lesson.limit_reply)),
            right(word!(hats_lesson.limit_blue), "", word!(hats_lesson.limit_reply)),
        ],
    },
};

const PARITY_BIT: Beat = Beat {
    id: "parity-bit",
    prompt: word!(hats_lesson.parity_bit),
    task: Task::Ask {
        query: "puzzle=bits&plan=parity&bits=1011&erased=3&reasoning=hidden&step=2",
        answers: &[
            wrong(
                word!(hats_lesson.parity_bit_zero),
                "erased=&flips=3&from=3&to=3",
                word!(hats_lesson.parity_bit_zero_reply),
            ),
            right(word!(hats_lesson.parity_bit_one), "from=3&speed=2", word!(hats_lesson.parity_bit_one_reply)),
        ],
    },
};
