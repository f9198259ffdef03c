//! The ten minutes from the trick to the code.

use super::{CARDS, EVEN_CIRCLES, EVEN_LINES, circles, trick};
use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::word;

pub const PARTS: &[Part] = &[
    Part { title: word!(bits_lesson.part_trick), beats: &[TRICK] },
    Part { title: word!(bits_lesson.part_secret), beats: &[SECRET, CROSS] },
    Part { title: word!(bits_lesson.part_practise), beats: &[LAY, FIND] },
    Part { title: word!(bits_lesson.part_perform), beats: &[PERFORM] },
    Part { title: word!(bits_lesson.part_fewer), beats: &[WIRE, ONE_CHECK, TWO_CHECKS, THREE_CHECKS] },
    Part { title: word!(bits_lesson.part_code), beats: &[ENCODE, MEND] },
];

const TRICK: Beat = Beat {
    id: "trick",
    given: CARDS,
    prompt: word!(bits_lesson.trick),
    task: Task::Toy { toy: &trick::WATCHED, moral: word!(bits_lesson.trick_moral) },
};

const SECRET: Beat = Beat {
    id: "secret",
    given: CARDS,
    prompt: word!(bits_lesson.secret),
    task: Task::AskDrawn {
        draw: trick::unflipped,
        answers: &[
            wrong(word!(bits_lesson.secret_same), "", word!(bits_lesson.secret_same_reply)),
            right(word!(bits_lesson.secret_even), "", word!(bits_lesson.secret_even_reply)),
            wrong(word!(bits_lesson.secret_more), "", word!(bits_lesson.secret_more_reply)),
        ],
    },
};

const CROSS: Beat = Beat {
    id: "cross",
    given: CARDS,
    prompt: word!(bits_lesson.cross),
    task: Task::Toy { toy: &trick::COUNTED, moral: word!(bits_lesson.cross_moral) },
};

const LAY: Beat = Beat {
    id: "lay",
    given: CARDS,
    prompt: word!(bits_lesson.lay),
    task: Task::Toy { toy: &trick::LAID, moral: word!(bits_lesson.lay_moral) },
};

const FIND: Beat = Beat {
    id: "find",
    given: EVEN_LINES,
    prompt: word!(bits_lesson.find),
    task: Task::Toy { toy: &trick::SOUGHT, moral: word!(bits_lesson.find_moral) },
};

const PERFORM: Beat = Beat {
    id: "perform",
    given: EVEN_LINES,
    prompt: word!(bits_lesson.perform),
    task: Task::Toy { toy: &trick::PERFORMED, moral: word!(bits_lesson.perform_moral) },
};

const WIRE: Beat = Beat {
    id: "wire",
    given: EVEN_LINES,
    prompt: word!(bits_lesson.wire),
    task: Task::Watch { query: "plan=grid&bits=1011&flips=4&speed=2.5", moral: word!(bits_lesson.wire_moral) },
};

const ONE_CHECK: Beat = Beat {
    id: "one-check",
    given: &[word!(bits_lesson.given_bits)],
    prompt: word!(bits_lesson.one_check),
    task: Task::Toy { toy: &circles::ONE, moral: word!(bits_lesson.one_check_moral) },
};

const TWO_CHECKS: Beat = Beat {
    id: "two-checks",
    given: EVEN_CIRCLES,
    prompt: word!(bits_lesson.two_checks),
    task: Task::Toy { toy: &circles::TWO, moral: word!(bits_lesson.two_checks_moral) },
};

const THREE_CHECKS: Beat = Beat {
    id: "three-checks",
    given: EVEN_CIRCLES,
    prompt: word!(bits_lesson.three_checks),
    task: Task::Toy { toy: &circles::THREE, moral: word!(bits_lesson.three_checks_moral) },
};

const ENCODE: Beat = Beat {
    id: "encode",
    given: &[word!(bits_lesson.given_bits)],
    prompt: word!(bits_lesson.encode),
    task: Task::Toy { toy: &circles::LAID, moral: word!(bits_lesson.encode_moral) },
};

const MEND: Beat = Beat {
    id: "mend",
    given: EVEN_CIRCLES,
    prompt: word!(bits_lesson.mend),
    task: Task::Toy { toy: &circles::SOUGHT, moral: word!(bits_lesson.mend_moral) },
};
