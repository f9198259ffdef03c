//! The parts that are offered at the end.

use super::{PLAN_KNOWN, RULES};
use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::word;

pub const PARTS: &[Part] = &[
    Part { title: word!(hats_lesson.part_sure), beats: &[GUESSING, PAIRS_GUARANTEE, ONE_WORD] },
    Part { title: word!(hats_lesson.part_slips), beats: &[SLIPS, UNNOTICED] },
    Part { title: word!(hats_lesson.part_colors), beats: &[COLOURS, CLOCK] },
    Part { title: word!(hats_lesson.part_invent), beats: &[INVENT, COMPARE] },
];

const GUESSING: Beat = Beat {
    id: "guessing",
    given: RULES,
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

const PAIRS_GUARANTEE: Beat = Beat {
    id: "pairs-guarantee",
    given: RULES,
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
    given: RULES,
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

const SLIPS: Beat = Beat {
    id: "slips",
    given: PLAN_KNOWN,
    prompt: word!(hats_lesson.slips),
    task: Task::Ask {
        query: "hats=RRBBRB&slips=3&step=3",
        answers: &[
            wrong(word!(hats_lesson.slips_wrong), "from=4&speed=4", word!(hats_lesson.slips_wrong_reply)),
            wrong(word!(hats_lesson.slips_guess), "from=4&speed=4", word!(hats_lesson.slips_guess_reply)),
            right(word!(hats_lesson.slips_free), "from=4&speed=4", word!(hats_lesson.slips_free_reply)),
        ],
    },
};

const UNNOTICED: Beat = Beat {
    id: "unnoticed",
    given: PLAN_KNOWN,
    prompt: word!(hats_lesson.unnoticed),
    task: Task::Ask {
        query: "hats=RRBBRB&slips=3&listeners=unaware&step=3",
        answers: &[
            wrong(
                word!(hats_lesson.unnoticed_nobody),
                "from=4&to=4&speed=2",
                word!(hats_lesson.unnoticed_nobody_reply),
            ),
            right(word!(hats_lesson.unnoticed_next), "from=4&speed=4", word!(hats_lesson.unnoticed_next_reply)),
            wrong(word!(hats_lesson.unnoticed_all), "from=4&speed=4", word!(hats_lesson.unnoticed_all_reply)),
        ],
    },
};

const COLOURS: Beat = Beat {
    id: "colours",
    given: RULES,
    prompt: word!(hats_lesson.colours),
    task: Task::Step {
        query: "colors=red,blue,yellow&hats=RYBYR&from=1&to=4",
        moral: word!(hats_lesson.colours_moral),
    },
};

const CLOCK: Beat = Beat {
    id: "clock",
    given: RULES,
    prompt: word!(hats_lesson.clock),
    task: Task::Ask {
        query: "colors=red,blue,yellow,purple,orange,pink,brown,black,white,grey",
        answers: &[
            wrong(word!(hats_lesson.clock_tenth), "from=100&speed=3", word!(hats_lesson.clock_tenth_reply)),
            wrong(word!(hats_lesson.clock_most), "from=100&speed=3", word!(hats_lesson.clock_most_reply)),
            right(word!(hats_lesson.clock_all_but_one), "from=100&speed=3", word!(hats_lesson.clock_all_but_one_reply)),
        ],
    },
};

const INVENT: Beat = Beat {
    id: "invent",
    given: RULES,
    prompt: word!(hats_lesson.invent),
    task: Task::Play {
        query: "mode=invent",
        shown: &["mode=invent&rule=say last", "mode=invent&rule=if me is odd say next; say last"],
        moral: word!(hats_lesson.invent_moral),
    },
};

const COMPARE: Beat = Beat {
    id: "compare",
    given: RULES,
    prompt: word!(hats_lesson.compare),
    task: Task::Look { query: "mode=compare" },
};
