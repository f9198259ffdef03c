//! The muddy children, and what it changes to be told what everyone can see.

use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::{Word, word};

pub const PARTS: &[Part] = &[Part { title: word!(silence_lesson.part_muddy), beats: &[MUDDY, MORE_MUD, UNTOLD] }];

const CHILDREN: &[Word] = &[word!(silence_lesson.given_children)];

const MUDDY: Beat = Beat {
    id: "muddy",
    given: &[],
    prompt: word!(silence_lesson.muddy),
    task: Task::Play {
        query: "mode=try&turns=together&colors=white,brown&supply=at least 1 brown&hats=110",
        shown: &[
            "turns=together&colors=white,brown&supply=at least 1 brown&hats=110&hide=caption,working&from=1&to=1",
            "turns=together&colors=white,brown&supply=at least 1 brown&hats=110&hide=caption,working&from=2&to=2",
        ],
        moral: word!(silence_lesson.muddy_moral),
    },
};

const MORE_MUD: Beat = Beat {
    id: "more-mud",
    given: CHILDREN,
    prompt: word!(silence_lesson.more_mud),
    task: Task::Ask {
        query: "turns=together&colors=white,brown&supply=at least 1 brown&hats=10110&view=all&hide=caption,working",
        answers: &[
            wrong(word!(silence_lesson.round_two), "from=1&to=2&speed=2.5", word!(silence_lesson.more_mud_early)),
            right(word!(silence_lesson.round_three), "from=1&to=3&speed=2.5", word!(silence_lesson.more_mud_reply)),
            wrong(word!(silence_lesson.round_five), "from=3&to=3&speed=1.5", word!(silence_lesson.more_mud_late)),
        ],
    },
};

const UNTOLD: Beat = Beat {
    id: "untold",
    given: CHILDREN,
    prompt: word!(silence_lesson.untold),
    task: Task::Ask {
        query: "turns=together&colors=white,brown&supply=any&hats=10110&view=all&hide=caption,working",
        answers: &[
            wrong(word!(silence_lesson.round_three), "from=1&to=1&speed=1.5", word!(silence_lesson.untold_same)),
            wrong(
                word!(silence_lesson.untold_later),
                "from=1&to=1&speed=1.5",
                word!(silence_lesson.untold_later_reply),
            ),
            right(word!(silence_lesson.untold_never), "from=1&to=1&speed=1.5", word!(silence_lesson.untold_reply)),
        ],
    },
};
