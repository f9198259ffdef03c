//! The words that only a grid has. Its first round is the rows, and its second the columns.

use super::passages::{yes_or_no, zero_or_one};
use super::{BitsStory, listed};
use crate::figure::Passage;
use crate::puzzles::bits::options::digit;
use crate::words::say;

impl BitsStory {
    pub(super) fn laying(&self, round: usize) -> Passage {
        let ((ones, is_one), rows) = (self.to_set(round), round == 0);
        Passage {
            facts: say!(bits.grid_set, rows),
            question: say!(bits.set_question, ones),
            choices: zero_or_one(is_one),
            inference: say!(bits.set_count, ones),
            outcome: say!(bits.so_it_is, bit = digit(Some(is_one))),
            brief: say!(bits.grid_set_brief, rows),
            ..Passage::default()
        }
    }

    pub(super) fn counting(&self, round: usize) -> Passage {
        Passage {
            facts: say!(bits.grid_counts, rows = round == 0),
            question: say!(bits.pair_question),
            choices: yes_or_no(self.round(round).iter().any(|check| check.fails)),
            inference: self.odd_lines(round, 0),
            ..Passage::default()
        }
    }

    /// "Only row 2 is odd", once the receiver has flipped the bit at `position`, or none for 0.
    pub(super) fn odd_lines(&self, round: usize, position: usize) -> String {
        let odd = (1..).zip(self.round(round)).filter(|(_, check)| check.fails != check.covers(position));
        let odd: Vec<usize> = odd.map(|(line, _)| line).collect();
        let (count, lines) = (odd.len(), listed(&odd));
        if round == 0 { say!(bits.odd_rows, count, lines) } else { say!(bits.odd_columns, count, lines) }
    }
}
