//! The hats' part of the page for teachers.

use crate::figure::words::{number, rounded};
use crate::solver::hats::{Plan, Setup};
use crate::teaching::article::Block::{Tables, Text};
use crate::teaching::article::{Guide, Part, Table};
use crate::words::{say, word};

pub const GUIDE: Guide = Guide {
    parts: &[
        Part::new("", [1, 2], word!(hats_teachers.opening), word!(hats_teachers.opening_do)),
        Part::new("try", [2, 3], word!(hats_teachers.game), word!(hats_teachers.game_do)),
        Part::new("pairs", [3, 4], word!(hats_teachers.pairs), word!(hats_teachers.pairs_do)),
        Part::new("three", [6, 9], word!(hats_teachers.three), word!(hats_teachers.three_do)),
        Part::new("plan", [4, 5], word!(hats_teachers.plan), word!(hats_teachers.plan_do)),
        Part::new("hundred", [1, 1], word!(hats_teachers.hundred), word!(hats_teachers.hundred_do)),
        Part::new("limit", [2, 2], word!(hats_teachers.limit), word!(hats_teachers.limit_do)),
        Part::new("colours", [0, 3], word!(hats_teachers.colors), word!(hats_teachers.colors_do)),
        Part::new("parity-bit", [0, 2], word!(hats_teachers.bit), word!(hats_teachers.bit_do)),
    ],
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
