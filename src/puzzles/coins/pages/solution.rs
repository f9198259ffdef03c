//! The page of the coins' solution.

use crate::teaching::article::Block::{Figure, Text};
use crate::teaching::article::{FollowUp, Headings, Solution};
use crate::words::word;

pub const SOLUTION: Solution = Solution {
    title: word!(coins_solution.title),
    description: word!(coins_solution.description),
    statement: word!(coins_solution.statement),
    question: word!(coins_solution.question),
    hint: word!(coins_solution.hint),
    answer: [word!(coins_solution.answer_1), word!(coins_solution.answer_2), word!(coins_solution.answer_3)],
    demonstration: &[Figure("fake-stacks=7&step=1")],
    headings: Headings::OF_A_PLAN,
    reasons: &[word!(coins_solution.works)],
    proof: word!(coins_solution.proof),
    about_code: word!(coins_solution.about_code),
    code: include_str!("solution.py"),
    follow_ups: &[
        FollowUp {
            id: "lighter",
            question: word!(coins_solution.lighter_question),
            answer: &[Text(word!(coins_solution.lighter_answer)), Figure("fake-weight=9&fake-stacks=7&step=3")],
        },
        FollowUp {
            id: "eleven",
            question: word!(coins_solution.eleven_question),
            answer: &[Text(word!(coins_solution.eleven_answer)), Figure("stacks=11&fake-stacks=11&step=3")],
        },
        FollowUp {
            id: "twelve",
            question: word!(coins_solution.twelve_question),
            answer: &[Text(word!(coins_solution.twelve_answer)), Figure("stacks=12&fake-stacks=12&step=3")],
        },
        FollowUp {
            id: "any",
            question: word!(coins_solution.any_question),
            answer: &[Text(word!(coins_solution.any_answer)), Figure("stacks=4&fake-count=any&fake-stacks=1,3&step=3")],
        },
        FollowUp {
            id: "bags",
            question: word!(coins_solution.bags_question),
            answer: &[
                Text(word!(coins_solution.bags_answer)),
                Text(word!(coins_solution.bags_example)),
                Figure(
                    "telling=bags&stacks=5&coins=plenty&fake-count=any&fake-weight=9+or+11&fake-stacks=1:9,2:9,3:11&step=3",
                ),
            ],
        },
        FollowUp {
            id: "poison",
            question: word!(coins_solution.poison_question),
            answer: &[
                Text(word!(coins_solution.poison_answer)),
                Text(word!(coins_solution.poison_limit)),
                Figure("telling=pills&stacks=1000&coins=1&fake-stacks=21&step=1"),
            ],
        },
    ],
};
