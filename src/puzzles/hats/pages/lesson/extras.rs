//! The parts that are offered at the end.

use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::word;

pub const PARTS: &[Part] = &[
    Part { title: word!(hats_lesson.part_slips), beats: &[SLIPS, UNNOTICED] },
    Part { title: word!(hats_lesson.part_colors), beats: &[COLOURS, CLOCK] },
    Part { title: word!(hats_lesson.part_invent), beats: &[INVENT, COMPARE] },
];

const SLIPS: Beat = Beat {
    id: "slips",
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
    prompt: word!(hats_lesson.colours),
    task: Task::Step { query: "colors=3&hats=RGBGR&from=1&to=4", moral: word!(hats_lesson.colours_moral) },
};

const CLOCK: Beat = Beat {
    id: "clock",
    prompt: word!(hats_lesson.clock),
    task: Task::Ask {
        query: "colors=10",
        answers: &[
            wrong(word!(hats_lesson.clock_tenth), "from=100&speed=3", word!(hats_lesson.clock_tenth_reply)),
            wrong(word!(hats_lesson.clock_most), "from=100&speed=3", word!(hats_lesson.clock_most_reply)),
            right(word!(hats_lesson.clock_all_but_one), "from=100&speed=3", word!(hats_lesson.clock_all_but_one_reply)),
        ],
    },
};

const INVENT: Beat = Beat {
    id: "invent",
    prompt: word!(hats_lesson.invent),
    task: Task::Play {
        query: "mode=invent",
        shown: "rule=if me is odd say next; say last&prisoners=4&from=2&speed=3",
        moral: word!(hats_lesson.invent_moral),
    },
};

const COMPARE: Beat =
    Beat { id: "compare", prompt: word!(hats_lesson.compare), task: Task::Look { query: "mode=compare" } };
