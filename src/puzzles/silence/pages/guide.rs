//! The silence's part of the unit for teachers.

use crate::teaching::article::Block::Text;
use crate::teaching::article::{Clue, Guide, Question, Stretch};
use crate::words::word;

pub const GUIDE: Guide = Guide {
    aim: word!(silence_teachers.aim),
    clue: Clue { outcomes: 3, text: word!(silence_teachers.clue) },
    plan: &[
        Stretch::on_screen("start", 3, word!(silence_teachers.start_do)),
        Stretch::away(9, word!(silence_teachers.away_do)),
        Stretch::on_screen("seeing", 4, word!(silence_teachers.two_do)),
        Stretch::on_screen("first-answer", 11, word!(silence_teachers.line_do)),
        Stretch::on_screen("wall", 5, word!(silence_teachers.wall_do)),
        Stretch::on_screen("together", 8, word!(silence_teachers.together_do)),
    ],
    needs: word!(silence_teachers.needs),
    mistakes: &[
        word!(silence_teachers.mistake_nothing),
        word!(silence_teachers.mistake_likely),
        word!(silence_teachers.mistake_cards),
    ],
    exit: Question { question: word!(silence_teachers.exit), answer: word!(silence_teachers.exit_answer) },
    homework: Question { question: word!(silence_teachers.homework), answer: word!(silence_teachers.homework_answer) },
    mathematics: &[Text(word!(silence_teachers.induction)), Text(word!(silence_teachers.common_knowledge))],
    assumptions: &[word!(silence_teachers.assumes)],
};
