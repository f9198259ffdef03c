//! The page of the bits' solution.

use crate::teaching::article::Block::{Figure, Link, Text};
use crate::teaching::article::{FollowUp, Headings, Solution};
use crate::words::word;

pub const SOLUTION: Solution = Solution {
    title: word!(bits_solution.title),
    description: word!(bits_solution.description),
    statement: word!(bits_solution.statement),
    question: word!(bits_solution.question),
    hint: word!(bits_solution.hint),
    answer: [word!(bits_solution.answer_1), word!(bits_solution.answer_2), word!(bits_solution.answer_3)],
    demonstration: &[
        Figure("plan=grid&bits=1011001011100101&flips=13&step=5"),
        Text(word!(bits_solution.hamming)),
        Figure("bits=1011&flips=5&step=7"),
    ],
    headings: Headings::OF_A_PLAN,
    reasons: &[word!(bits_solution.works_grid), word!(bits_solution.works_hamming)],
    proof: word!(bits_solution.proof),
    about_code: word!(bits_solution.about_code),
    code: include_str!("solution.py"),
    follow_ups: &[
        FollowUp {
            id: "two-flips",
            question: word!(bits_solution.two_question),
            answer: &[
                Text(word!(bits_solution.two_answer)),
                Figure("plan=grid&bits=1011001011100101&flips=7,19&view=all&step=6"),
            ],
        },
        FollowUp {
            id: "longer",
            question: word!(bits_solution.longer_question),
            answer: &[Text(word!(bits_solution.longer_answer)), Figure("bits=10110011101&flips=13&step=10")],
        },
        FollowUp {
            id: "lost",
            question: word!(bits_solution.lost_question),
            answer: &[Text(word!(bits_solution.lost_answer)), Figure("plan=parity&erased=3&step=3")],
        },
        FollowUp {
            id: "textbook",
            question: word!(bits_solution.book_question),
            answer: &[Text(word!(bits_solution.book_answer)), Figure("received=1100010&order=right-to-left&step=4")],
        },
        FollowUp {
            id: "uses",
            question: word!(bits_solution.uses_question),
            answer: &[Text(word!(bits_solution.uses_answer)), Link(word!(bits_solution.uses_link), "bits.html#mend")],
        },
    ],
};
