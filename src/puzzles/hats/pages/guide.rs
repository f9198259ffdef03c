//! The hats' part of the unit for teachers.

use crate::figure::words::{number, rounded};
use crate::solver::hats::{Plan, Setup};
use crate::teaching::article::Block::{Tables, Text};
use crate::teaching::article::{Clue, Guide, Question, Stretch, Table};
use crate::words::{say, word};

pub const GUIDE: Guide = Guide {
    aim: word!(hats_teachers.aim),
    clue: Clue { outcomes: 2, text: word!(hats_teachers.clue) },
    plan: &[
        Stretch::on_screen("start", 3, word!(hats_teachers.opening_do)),
        Stretch::on_screen("try", 3, word!(hats_teachers.game_do)),
        Stretch::on_screen("pairs", 4, word!(hats_teachers.pairs_do)),
        Stretch::on_screen("three", 9, word!(hats_teachers.three_do)),
        Stretch::on_screen("plan", 6, word!(hats_teachers.plan_do)),
        Stretch::away(10, word!(hats_teachers.away_do)),
        Stretch::on_screen("hundred", 2, word!(hats_teachers.hundred_do)),
        Stretch::on_screen("limit", 3, word!(hats_teachers.limit_do)),
    ],
    needs: word!(hats_teachers.needs),
    mistakes: &[
        word!(hats_teachers.mistake_due),
        word!(hats_teachers.mistake_average),
        word!(hats_teachers.mistake_signal),
    ],
    exit: Question { question: word!(hats_teachers.exit), answer: word!(hats_teachers.exit_answer) },
    homework: Question { question: word!(hats_teachers.homework), answer: word!(hats_teachers.homework_answer) },
    mathematics: &[Tables(plans), Text(word!(hats_teachers.proof))],
    assumptions: &[
        word!(hats_teachers.assumes_calls),
        word!(hats_teachers.assumes_sure),
        word!(hats_teachers.assumes_average),
    ],
};

fn plans() -> Vec<Table> {
    let plans = [
        (say!(hats_teachers.plan_guess), Plan::Guess),
        (say!(hats_teachers.plan_majority), Plan::Majority),
        (say!(hats_teachers.plan_pairs), Plan::Pairs),
        (say!(hats_teachers.plan_count), Plan::Count),
        (say!(hats_teachers.plan_parity), Plan::default()),
    ];
    let row = |(name, plan)| {
        let analysis = Setup::dealt(100, 2, plan, 1).expect("every plan suits two colours").analysis();
        vec![name, number(analysis.guaranteed), rounded(analysis.mean, 2)]
    };
    let columns = vec![say!(teachers.plan), say!(hats_teachers.sure), say!(teachers.average)];
    vec![Table { caption: say!(hats_teachers.table), columns, rows: plans.map(row).into() }]
}
