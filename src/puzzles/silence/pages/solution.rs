//! The page of the three wise men's solution.

use crate::teaching::article::Block::{Figure, Link, Text};
use crate::teaching::article::{FollowUp, Headings, Solution};
use crate::words::word;

pub const SOLUTION: Solution = Solution {
    title: word!(silence_solution.title),
    description: word!(silence_solution.description),
    statement: word!(silence_solution.statement),
    question: word!(silence_solution.question),
    hint: word!(silence_solution.hint),
    answer: [word!(silence_solution.answer_1), word!(silence_solution.answer_2), word!(silence_solution.answer_3)],
    demonstration: &[Figure("step=1")],
    headings: Headings {
        reasons: word!(silence_solution.works_heading),
        proof: word!(silence_solution.proof_heading),
        code: word!(silence_solution.code_heading),
    },
    reasons: &[word!(silence_solution.works_1), word!(silence_solution.works_2)],
    proof: word!(silence_solution.proof),
    about_code: word!(silence_solution.about_code),
    code: include_str!("solution.py"),
    follow_ups: &[
        FollowUp {
            id: "two",
            question: word!(silence_solution.two_question),
            answer: &[Text(word!(silence_solution.two_answer)), Figure("people=2&step=1")],
        },
        FollowUp {
            id: "line",
            question: word!(silence_solution.line_question),
            answer: &[Text(word!(silence_solution.line_answer)), Figure("sight=line&step=2")],
        },
        FollowUp {
            id: "wall",
            question: word!(silence_solution.wall_question),
            answer: &[
                Text(word!(silence_solution.wall_answer)),
                Figure("sight=wall&supply=2 red, 2 blue&hats=RBRB&view=all&step=2"),
            ],
        },
        FollowUp {
            id: "together",
            question: word!(silence_solution.together_question),
            answer: &[Text(word!(silence_solution.together_answer)), Figure("turns=together&step=2")],
        },
        FollowUp {
            id: "muddy-children",
            question: word!(silence_solution.muddy_question),
            answer: &[
                Text(word!(silence_solution.muddy_answer)),
                Figure("turns=together&colors=white,brown&supply=at least 1 brown&hats=10110&view=all&step=3"),
            ],
        },
        FollowUp {
            id: "untold",
            question: word!(silence_solution.untold_question),
            answer: &[
                Text(word!(silence_solution.untold_answer)),
                Figure("turns=together&colors=white,brown&supply=any&hats=10110&view=all&step=1"),
            ],
        },
        FollowUp {
            id: "prisoners",
            question: word!(silence_solution.prisoners_question),
            answer: &[
                Text(word!(silence_solution.prisoners_answer)),
                Link(word!(silence_solution.prisoners_link), "hats-solution.html"),
            ],
        },
    ],
};
