//! The parts that are offered at the end.

use super::EVEN_LINES;
use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::word;

pub const PARTS: &[Part] = &[
    Part { title: word!(bits_lesson.part_two_flips), beats: &[TWO_FLIPS] },
    Part { title: word!(bits_lesson.part_lost), beats: &[LOST_BIT] },
    Part { title: word!(bits_lesson.part_numbers), beats: &[NUMBERS, REPAIR] },
    Part { title: word!(bits_lesson.part_longer), beats: &[LONGER] },
];

const COUNTING: &str = "from=4&to=6&speed=3";

const TWO_FLIPS: Beat = Beat {
    id: "two-flips",
    given: EVEN_LINES,
    prompt: word!(bits_lesson.two_flips),
    task: Task::Ask {
        query: "plan=grid&bits=1011001011100101&flips=7,19&reasoning=hidden&view=all&step=3",
        answers: &[
            wrong(word!(bits_lesson.two_flips_both), COUNTING, word!(bits_lesson.two_flips_both_reply)),
            wrong(word!(bits_lesson.two_flips_nothing), COUNTING, word!(bits_lesson.two_flips_nothing_reply)),
            right(word!(bits_lesson.two_flips_change), COUNTING, word!(bits_lesson.two_flips_change_reply)),
        ],
    },
};

const LOST_BIT: Beat = Beat {
    id: "lost-bit",
    given: &[],
    prompt: word!(bits_lesson.lost_bit),
    task: Task::Ask {
        query: "plan=parity&bits=1011&erased=3&reasoning=hidden&step=2",
        answers: &[
            wrong(
                word!(bits_lesson.lost_bit_zero),
                "erased=&flips=3&from=3&to=3",
                word!(bits_lesson.lost_bit_zero_reply),
            ),
            right(word!(bits_lesson.lost_bit_one), "from=3&speed=2", word!(bits_lesson.lost_bit_one_reply)),
        ],
    },
};

const NUMBERS: Beat = Beat {
    id: "numbers",
    given: &[word!(bits_lesson.given_checks)],
    prompt: word!(bits_lesson.numbers),
    task: Task::Step { query: "bits=1011&flips=5&from=5&to=8", moral: word!(bits_lesson.numbers_moral) },
};

const REPAIR: Beat = Beat {
    id: "repair",
    given: &[word!(bits_lesson.given_checks)],
    prompt: word!(bits_lesson.repair),
    task: Task::Ask {
        query: "bits=0110&flips=6&reasoning=hidden&step=7",
        answers: &[
            wrong(word!(bits_lesson.repair_two), "flips=2&from=5&to=7&speed=5", word!(bits_lesson.repair_two_reply)),
            wrong(word!(bits_lesson.repair_four), "flips=4&from=5&to=7&speed=5", word!(bits_lesson.repair_four_reply)),
            right(word!(bits_lesson.repair_six), "from=8&to=8", word!(bits_lesson.repair_six_reply)),
        ],
    },
};

const LONGER: Beat = Beat {
    id: "longer",
    given: &[word!(bits_lesson.given_sum)],
    prompt: word!(bits_lesson.longer),
    task: Task::Play {
        query: "mode=try&bits=10110011101&received=any&seed=3",
        shown: &["bits=10110011101&received=any&seed=3&from=1&to=5&speed=4"],
        moral: word!(bits_lesson.longer_moral),
    },
};
