//! From three coins to the twelve.

use super::{EITHER_WAY, KNOWN_WAY, level, shown};
use crate::teaching::lesson::{Beat, Part, Task, right, wrong};
use crate::words::word;

pub const PARTS: &[Part] = &[
    Part { title: word!(balance_lesson.part_three), beats: &[THREE] },
    Part { title: word!(balance_lesson.part_nine), beats: &[NINE, TREE] },
    Part { title: word!(balance_lesson.part_sizes), beats: &[EIGHT, TWENTY_SEVEN] },
    Part { title: word!(balance_lesson.part_either), beats: &[WHICH_WAY, THREE_EITHER, FOUR] },
    Part { title: word!(balance_lesson.part_twelve), beats: &[TWELVE, LIMIT] },
];

/// Its seed settles the balance's tie, so that coin 1 against coin 2 stays level.
const THREE: Beat = Beat {
    id: "three",
    given: KNOWN_WAY,
    prompt: word!(balance_lesson.three),
    task: level!("coins=3&fake=heavier&seed=2", "3", 1, word!(balance_lesson.three_moral)),
};

const NINE: Beat = Beat {
    id: "nine",
    given: KNOWN_WAY,
    prompt: word!(balance_lesson.nine),
    task: level!("coins=9&fake=heavier", "8", 2, word!(balance_lesson.nine_moral)),
};

const TREE: Beat = Beat {
    id: "tree",
    given: &[word!(balance_lesson.given_nine)],
    prompt: word!(balance_lesson.tree),
    task: Task::Ask {
        query: "coins=9&fake=heavier&fake-coin=8&step=8",
        answers: &[
            wrong(
                word!(balance_lesson.tree_three),
                "coins=10&fake-coin=10&weigh=1-3 v 4-6;7 v 8&from=1&to=6&speed=4",
                word!(balance_lesson.tree_three_reply),
            ),
            wrong(
                word!(balance_lesson.tree_four),
                "coins=10&fake-coin=4&weigh=1-4 v 5-8;1 v 2&from=1&to=6&speed=4",
                word!(balance_lesson.tree_four_reply),
            ),
            right(word!(balance_lesson.tree_no), "coins=10&fake-coin=10&from=end", word!(balance_lesson.tree_no_reply)),
        ],
    },
};

const EIGHT: Beat = Beat {
    id: "eight",
    given: KNOWN_WAY,
    prompt: word!(balance_lesson.eight),
    task: level!("coins=8&fake=lighter", "5", 2, word!(balance_lesson.eight_moral)),
};

const TWENTY_SEVEN: Beat = Beat {
    id: "twenty-seven",
    given: KNOWN_WAY,
    prompt: word!(balance_lesson.twenty_seven),
    task: level!("coins=27&fake=heavier", "16", 3, word!(balance_lesson.twenty_seven_moral)),
};

const WHICH_WAY: Beat = Beat {
    id: "which-way",
    given: KNOWN_WAY,
    prompt: word!(balance_lesson.which_way),
    task: Task::Ask {
        query: "coins=3&fake-coin=1 heavier&step=2",
        answers: &[
            wrong(
                word!(balance_lesson.which_way_first),
                "fake-coin=2 lighter&view=all&from=2&to=2",
                word!(balance_lesson.which_way_first_reply),
            ),
            right(word!(balance_lesson.which_way_either), "from=3&to=3", word!(balance_lesson.which_way_either_reply)),
            wrong(
                word!(balance_lesson.which_way_any),
                "fake-coin=3 heavier&view=all&from=2&to=2",
                word!(balance_lesson.which_way_any_reply),
            ),
        ],
    },
};

const THREE_EITHER: Beat = Beat {
    id: "three-either",
    given: EITHER_WAY,
    prompt: word!(balance_lesson.three_either),
    task: level!("coins=3", "2 lighter", 2, word!(balance_lesson.three_either_moral)),
};

/// This is what is left of the twelve when the first weighing stays level.
const FOUR: Beat = Beat {
    id: "four",
    given: EITHER_WAY,
    prompt: word!(balance_lesson.four),
    task: level!("coins=4&spare=true", "2 heavier", 2, word!(balance_lesson.four_moral)),
};

const TWELVE: Beat = Beat {
    id: "twelve",
    given: EITHER_WAY,
    prompt: word!(balance_lesson.twelve),
    task: level!("coins=12", "6 lighter", 3, word!(balance_lesson.twelve_moral)),
};

const LIMIT: Beat = Beat {
    id: "limit",
    given: EITHER_WAY,
    prompt: word!(balance_lesson.limit),
    task: Task::Ask {
        query: "coins=14",
        answers: &[
            wrong(
                word!(balance_lesson.limit_split),
                "coins=11&from=1&to=10&speed=6",
                word!(balance_lesson.limit_split_reply),
            ),
            right(word!(balance_lesson.limit_ways), "from=end", word!(balance_lesson.limit_ways_reply)),
            wrong(
                word!(balance_lesson.limit_clever),
                "weigh=1-5 v 6-10&fake-coin=1 heavier&from=1&to=3&speed=2",
                word!(balance_lesson.limit_clever_reply),
            ),
        ],
    },
};
