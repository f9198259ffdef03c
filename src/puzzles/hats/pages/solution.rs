//! The page of the hats' solution.

use crate::teaching::article::Block::{Figure, Link, Text};
use crate::teaching::article::{FollowUp, Headings, Solution};
use crate::words::word;

pub const SOLUTION: Solution = Solution {
    title: word!(hats_solution.title),
    description: word!(hats_solution.description),
    statement: word!(hats_solution.statement),
    question: word!(hats_solution.question),
    hint: word!(hats_solution.hint),
    answer: [word!(hats_solution.answer_1), word!(hats_solution.answer_2), word!(hats_solution.answer_3)],
    demonstration: &[Figure("seed=2&step=1")],
    headings: Headings::OF_A_PLAN,
    reasons: &[word!(hats_solution.works_1), word!(hats_solution.works_2), word!(hats_solution.works_3)],
    proof: word!(hats_solution.proof),
    about_code: word!(hats_solution.about_code),
    code: include_str!("solution.py"),
    follow_ups: &[
        FollowUp {
            id: "usual",
            question: word!(hats_solution.usual_question),
            answer: &[
                Text(word!(hats_solution.usual_answer)),
                Link(word!(hats_solution.usual_link), "index.html?puzzle=hats&tone=classic"),
            ],
        },
        FollowUp {
            id: "size",
            question: word!(hats_solution.size_question),
            answer: &[Text(word!(hats_solution.size_answer)), Figure("prisoners=1000&seed=2&step=1001")],
        },
        FollowUp {
            id: "memory",
            question: word!(hats_solution.memory_question),
            answer: &[Text(word!(hats_solution.memory_answer)), Figure("prisoners=10&seed=2&step=4")],
        },
        FollowUp {
            id: "colours",
            question: word!(hats_solution.colors_question),
            answer: &[
                Text(word!(hats_solution.colors_answer)),
                Figure("prisoners=10&colors=red,blue,yellow&seed=2&step=1"),
            ],
        },
        FollowUp {
            id: "slip",
            question: word!(hats_solution.slip_question),
            answer: &[Text(word!(hats_solution.slip_answer)), Figure("prisoners=10&slips=4&listeners=unaware&step=5")],
        },
        FollowUp {
            id: "pairs",
            question: word!(hats_solution.pairs_question),
            answer: &[Text(word!(hats_solution.pairs_answer)), Figure("plan=pairs&step=1")],
        },
        FollowUp {
            id: "wise-men",
            question: word!(hats_solution.wise_men_question),
            answer: &[
                Text(word!(hats_solution.wise_men_answer)),
                Link(word!(hats_solution.wise_men_link), "silence-solution.html"),
            ],
        },
    ],
};
