//! The bits' part of the unit for teachers.

use crate::figure::words::number;
use crate::solver::bits::Plan;
use crate::teaching::article::Block::{Tables, Text};
use crate::teaching::article::{Clue, Guide, Question, Stretch, Table};
use crate::words::{say, word};

pub const GUIDE: Guide = Guide {
    aim: word!(bits_teachers.aim),
    clue: Clue { outcomes: 2, text: word!(bits_teachers.clue) },
    plan: &[
        Stretch::on_screen("trick", 4, word!(bits_teachers.trick_do)),
        Stretch::on_screen("secret", 6, word!(bits_teachers.secret_do)),
        Stretch::on_screen("lay", 6, word!(bits_teachers.lay_do)),
        Stretch::away(10, word!(bits_teachers.away_do)),
        Stretch::on_screen("wire", 8, word!(bits_teachers.wire_do)),
        Stretch::on_screen("encode", 6, word!(bits_teachers.encode_do)),
    ],
    needs: word!(bits_teachers.needs),
    mistakes: &[
        word!(bits_teachers.mistake_memory),
        word!(bits_teachers.mistake_zero),
        word!(bits_teachers.mistake_check),
    ],
    exit: Question { question: word!(bits_teachers.exit), answer: word!(bits_teachers.exit_answer) },
    homework: Question { question: word!(bits_teachers.homework), answer: word!(bits_teachers.homework_answer) },
    mathematics: &[Tables(check_bits), Text(word!(bits_teachers.proof))],
    assumptions: &[word!(bits_teachers.assumes_one)],
};

fn check_bits() -> Vec<Table> {
    let row =
        |bits: usize| [bits, Plan::Grid.length(bits) - bits, Plan::Hamming.length(bits) - bits].map(number).into();
    let columns = vec![say!(bits_teachers.message), say!(bits.plan_grid), say!(bits.plan_hamming)];
    vec![Table { caption: say!(bits_teachers.table), columns, rows: [4, 16, 100, 900].map(row).into() }]
}
