//! From two people to three who answer together.

use super::crossing;
use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::{Word, word};

pub const PARTS: &[Part] = &[
    Part { title: word!(silence_lesson.part_two), beats: &[SEEING, TWO] },
    Part { title: word!(silence_lesson.part_line), beats: &[FIRST_ANSWER, SECOND_ANSWER, LINE] },
    Part { title: word!(silence_lesson.part_wise_men), beats: &[WISE_MEN] },
    Part { title: word!(silence_lesson.part_wall), beats: &[WALL] },
    Part { title: word!(silence_lesson.part_together), beats: &[TOGETHER] },
];

const RULES: &[Word] = &[word!(silence_lesson.given_rules)];
const IN_LINE: &[Word] = &[word!(silence_lesson.given_rules), word!(silence_lesson.given_line)];

const SEEING: Beat = Beat {
    id: "seeing",
    given: RULES,
    prompt: word!(silence_lesson.seeing),
    task: Task::Play {
        query: "mode=try&hats=RB",
        shown: &["hats=RB&hide=caption,working&from=1&to=1"],
        moral: word!(silence_lesson.seeing_moral),
    },
};

const TWO: Beat = Beat {
    id: "two",
    given: RULES,
    prompt: word!(silence_lesson.two),
    task: Task::Play {
        query: "mode=try&hats=RR",
        shown: &["hats=RR&hide=caption,working&from=1&to=1", "hats=RR&hide=caption,working&from=2&to=2"],
        moral: word!(silence_lesson.two_moral),
    },
};

const FIRST_ANSWER: Beat = Beat {
    id: "first-answer",
    given: RULES,
    prompt: word!(silence_lesson.first_answer),
    task: Task::Toy { toy: &crossing::FIRST, moral: word!(silence_lesson.first_answer_moral) },
};

const SECOND_ANSWER: Beat = Beat {
    id: "second-answer",
    given: IN_LINE,
    prompt: word!(silence_lesson.second_answer),
    task: Task::Toy { toy: &crossing::SECOND, moral: word!(silence_lesson.second_answer_moral) },
};

const LINE: Beat = Beat {
    id: "line",
    given: IN_LINE,
    prompt: word!(silence_lesson.line),
    task: Task::Ask {
        query: "sight=line&hide=caption,working&reasoning=ask&step=3-question",
        answers: &[
            right(word!(silence_lesson.line_red), "from=3&to=3&speed=1.5", word!(silence_lesson.line_red_reply)),
            wrong(
                word!(silence_lesson.line_blue),
                "hats=RRB&view=all&from=2&to=2&speed=1.5",
                word!(silence_lesson.line_blue_reply),
            ),
            wrong(word!(silence_lesson.line_unknown), "from=2&to=2&speed=2", word!(silence_lesson.line_unknown_reply)),
        ],
    },
};

const WISE_MEN: Beat = Beat {
    id: "wise-men",
    given: RULES,
    prompt: word!(silence_lesson.wise_men),
    task: Task::Play {
        query: "mode=try",
        shown: &[
            "hide=caption,working&from=1&to=1",
            "hide=caption,working&from=2&to=2",
            "hide=caption,working&from=3&to=3",
        ],
        moral: word!(silence_lesson.wise_men_moral),
    },
};

const WALL: Beat = Beat {
    id: "wall",
    given: RULES,
    prompt: word!(silence_lesson.wall),
    task: Task::Play {
        query: "mode=try&sight=wall&supply=2 red, 2 blue&hats=RBRB",
        shown: &[
            "sight=wall&supply=2 red, 2 blue&hats=RBRB&hide=caption,working&from=1&to=1",
            "sight=wall&supply=2 red, 2 blue&hats=RBRB&hide=caption,working&from=2&to=2",
        ],
        moral: word!(silence_lesson.wall_moral),
    },
};

const TOGETHER: Beat = Beat {
    id: "together",
    given: RULES,
    prompt: word!(silence_lesson.together),
    task: Task::Play {
        query: "mode=try&turns=together",
        shown: &[
            "turns=together&hide=caption,working&from=1&to=1",
            "turns=together&hide=caption,working&from=2&to=2",
            "turns=together&hide=caption,working&from=3&to=3",
        ],
        moral: word!(silence_lesson.together_moral),
    },
};
