//! The coins' part of the unit for teachers.

use crate::figure::words::{number, rounded};
use crate::solver::coins::{Plan, Setup};
use crate::teaching::article::Block::{Tables, Text};
use crate::teaching::article::{Clue, Guide, Question, Stretch, Table};
use crate::words::{say, word};

pub const GUIDE: Guide = Guide {
    aim: word!(coins_teachers.aim),
    clue: Clue { outcomes: 11, text: word!(coins_teachers.clue) },
    plan: &[
        Stretch::on_screen("start", 3, word!(coins_teachers.opening_do)),
        Stretch::on_screen("try", 5, word!(coins_teachers.game_do)),
        Stretch::on_screen("one-by-one", 5, word!(coins_teachers.slow_do)),
        Stretch::on_screen("reading", 5, word!(coins_teachers.reading_do)),
        Stretch::away(10, word!(coins_teachers.away_do)),
        Stretch::on_screen("one-weighing", 7, word!(coins_teachers.design_do)),
        Stretch::on_screen("eleven", 5, word!(coins_teachers.eleven_do)),
    ],
    needs: word!(coins_teachers.needs),
    mistakes: &[
        word!(coins_teachers.mistake_pans),
        word!(coins_teachers.mistake_one_each),
        word!(coins_teachers.mistake_every),
    ],
    exit: Question { question: word!(coins_teachers.exit), answer: word!(coins_teachers.exit_answer) },
    homework: Question { question: word!(coins_teachers.homework), answer: word!(coins_teachers.homework_answer) },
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
