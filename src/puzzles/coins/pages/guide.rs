//! The coins' part of the page for teachers.

use crate::figure::words::{number, rounded};
use crate::solver::coins::{Plan, Setup};
use crate::teaching::article::Block::{Tables, Text};
use crate::teaching::article::{Guide, Part, Table};
use crate::words::{say, word};

pub const GUIDE: Guide = Guide {
    parts: &[
        Part::new("", [1, 1], word!(coins_teachers.opening), word!(coins_teachers.opening_do)),
        Part::new("try", [2, 3], word!(coins_teachers.game), word!(coins_teachers.game_do)),
        Part::new("one-by-one", [1, 2], word!(coins_teachers.slow), word!(coins_teachers.slow_do)),
        Part::new("reading", [2, 3], word!(coins_teachers.reading), word!(coins_teachers.reading_do)),
        Part::new("one-weighing", [4, 6], word!(coins_teachers.design), word!(coins_teachers.design_do)),
        Part::new("eleven", [1, 2], word!(coins_teachers.eleven), word!(coins_teachers.eleven_do)),
        Part::new("parity-bit", [0, 2], word!(coins_teachers.bit), word!(coins_teachers.bit_do)),
    ],
    mathematics: &[Tables(plans), Text(word!(coins_teachers.proof)), Text(word!(coins_teachers.bound))],
    assumptions: &[
        word!(coins_teachers.assumes_scale),
        word!(coins_teachers.assumes_weighing),
        word!(coins_teachers.assumes_game),
    ],
};

fn plans() -> Vec<Table> {
    let plans = [
        (say!(coins_teachers.plan_one_by_one), Plan::OneByOne),
        (say!(coins_teachers.plan_halving), Plan::Halving),
        (say!(coins_teachers.plan_fewest), Plan::Fewest),
    ];
    let row = |(name, plan)| {
        let analysis = Setup::default().with_plan(plan).expect("every plan suits one fake").analysis();
        vec![name, number(analysis.worst_case), rounded(analysis.mean, 2)]
    };
    let columns = vec![say!(teachers.plan), say!(coins_teachers.worst), say!(teachers.average)];
    vec![Table { caption: say!(coins_teachers.table), columns, rows: plans.map(row).into() }]
}
