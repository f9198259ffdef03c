//! The page of the balance's solution.

use crate::figure::words::{and, number};
use crate::solver::balance::{Place, Setup, Suspects, Way};
use crate::teaching::article::Block::{Figure, Tables, Text};
use crate::teaching::article::{FollowUp, Headings, Solution, Table};
use crate::words::{say, word};

pub const SOLUTION: Solution = Solution {
    title: word!(balance_solution.title),
    description: word!(balance_solution.description),
    statement: word!(balance_solution.statement),
    question: word!(balance_solution.question),
    hint: word!(balance_solution.hint),
    answer: [word!(balance_solution.answer_1), word!(balance_solution.answer_2), word!(balance_solution.answer_3)],
    demonstration: &[Figure("step=1"), Text(word!(balance_solution.tables)), Tables(every_case)],
    headings: Headings::OF_A_PLAN,
    reasons: &[word!(balance_solution.works)],
    proof: word!(balance_solution.proof),
    about_code: word!(balance_solution.about_code),
    code: include_str!("solution.py"),
    follow_ups: &[
        FollowUp {
            id: "known",
            question: word!(balance_solution.known_question),
            answer: &[Text(word!(balance_solution.known_answer)), Figure("coins=9&fake=lighter&step=1")],
        },
        FollowUp {
            id: "eight",
            question: word!(balance_solution.eight_question),
            answer: &[Text(word!(balance_solution.eight_answer)), Figure("coins=8&fake=heavier&step=1")],
        },
        FollowUp {
            id: "thirteen",
            question: word!(balance_solution.thirteen_question),
            answer: &[Text(word!(balance_solution.thirteen_answer)), Figure("coins=13&spare=true&step=1")],
        },
        FollowUp {
            id: "in-advance",
            question: word!(balance_solution.advance_question),
            answer: &[
                Text(word!(balance_solution.advance_answer)),
                Figure("weigh=1-4 v 5-8;1-3,5 v 4,9-11;1,6,9,12 v 2,5,7,10&step=4"),
            ],
        },
        FollowUp {
            id: "more",
            question: word!(balance_solution.more_question),
            answer: &[Text(word!(balance_solution.more_answer)), Figure("coins=39&step=1")],
        },
    ],
};

/// The solver's own plan, as a table for each result of its first weighing.
fn every_case() -> Vec<Table> {
    let results = [say!(balance_solution.left_sinks), say!(balance_solution.level), say!(balance_solution.right_sinks)];
    let table = |(first, suspects): (usize, &Suspects)| {
        let ([left, right], outcomes) = weigh(suspects);
        Table {
            caption: match first {
                0 => say!(balance_solution.after_left, left, right),
                1 => say!(balance_solution.after_level, left, right),
                _ => say!(balance_solution.after_right, left, right),
            },
            columns: [say!(balance_solution.second_and_third)].into_iter().chain(results.clone()).collect(),
            rows: results.iter().zip(&outcomes).map(|(result, suspects)| last_weighing(result, suspects)).collect(),
        }
    };
    weigh(&Setup::default().suspects()).1.iter().enumerate().map(table).collect()
}

/// The pans of the best weighing, and who is left if the left pan sinks, neither does, or the right does.
fn weigh(suspects: &Suspects) -> ([String; 2], [Suspects; 3]) {
    let pans = suspects.best_weighing().unwrap_or_default();
    (Place::PANS.map(|pan| and(&pans.coins(pan).into_iter().map(number).collect::<Vec<_>>())), suspects.split(&pans))
}

fn last_weighing(result: &str, suspects: &Suspects) -> Vec<String> {
    let ([left, right], outcomes) = weigh(suspects);
    let found = outcomes.map(|outcome| match outcome.possibilities() {
        [fake] => say!(balance_solution.found, coin = fake.coin, heavy = fake.way == Way::Heavier),
        _ => "–".into(),
    });
    [say!(balance_solution.result_and_weighing, result, left, right)].into_iter().chain(found).collect()
}
