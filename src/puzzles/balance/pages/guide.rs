//! The balance's part of the unit for teachers.

use crate::figure::words::number;
use crate::solver::balance::{Goal, MAX_COINS, Rules, Way};
use crate::teaching::article::Block::{Tables, Text};
use crate::teaching::article::{Clue, Guide, Question, Stretch, Table};
use crate::words::{say, word};

pub const GUIDE: Guide = Guide {
    aim: word!(balance_teachers.aim),
    clue: Clue { outcomes: 3, text: word!(balance_teachers.clue) },
    plan: &[
        Stretch::on_screen("start", 3, word!(balance_teachers.start_do)),
        Stretch::away(9, word!(balance_teachers.away_do)),
        Stretch::on_screen("nine", 6, word!(balance_teachers.nine_do)),
        Stretch::on_screen("eight", 5, word!(balance_teachers.sizes_do)),
        Stretch::on_screen("which-way", 7, word!(balance_teachers.either_do)),
        Stretch::on_screen("twelve", 10, word!(balance_teachers.twelve_do)),
    ],
    needs: word!(balance_teachers.needs),
    mistakes: &[
        word!(balance_teachers.mistake_halves),
        word!(balance_teachers.mistake_luck),
        word!(balance_teachers.mistake_sinks),
    ],
    exit: Question { question: word!(balance_teachers.exit), answer: word!(balance_teachers.exit_answer) },
    homework: Question { question: word!(balance_teachers.homework), answer: word!(balance_teachers.homework_answer) },
    mathematics: &[Tables(most_coins), Text(word!(balance_teachers.bound))],
    assumptions: &[word!(balance_teachers.assumes_pans), word!(balance_teachers.assumes_game)],
};

fn most_coins() -> Vec<Table> {
    let either = Rules { coins: 0, fake: None, goal: Goal::WhichWay, spare: false };
    let kinds = [Rules { fake: Some(Way::Heavier), ..either }, either, Rules { spare: true, ..either }];
    let row = |weighings| {
        let most = |rules| (3..=MAX_COINS).take_while(|&coins| Rules { coins, ..rules }.fewest() <= weighings).last();
        [weighings].into_iter().chain(kinds.into_iter().filter_map(most)).map(number).collect()
    };
    let columns = vec![
        say!(balance_teachers.weighings),
        say!(balance_teachers.known),
        say!(balance_teachers.either),
        say!(balance_teachers.with_spare),
    ];
    vec![Table { caption: say!(balance_teachers.table), columns, rows: (2..=5).map(row).collect() }]
}
