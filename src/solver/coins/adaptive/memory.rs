//! What a search has learnt about each remainder.

use std::sync::Arc;

use super::Tree;
use crate::solver::coins::classes::slot;
use crate::solver::coins::space::{Code, Key};

const BITS: u32 = 14;

#[derive(Default)]
pub struct Note {
    codes: Vec<Code>,
    /// The shortest plan so far.
    pub plan: Option<Arc<Tree>>,
    /// It is proven that this many weighings are too few.
    pub too_few: usize,
    /// The round and the weighings of the last search that was cut short.
    pub given_up: (usize, usize),
    /// The note before it in the same slot, plus one.
    previous: usize,
}

/// A hash table of notes. The standard one would add kilobytes to every embed.
pub struct Memory {
    pub notes: Vec<Note>,
    /// The latest note in each slot, plus one.
    latest: Vec<usize>,
}

impl Memory {
    pub fn new() -> Self {
        Self { notes: Vec::new(), latest: vec![0; 1 << BITS] }
    }

    /// The index of the note on these possibilities, which is blank if they are new.
    pub fn index(&mut self, codes: &[Code]) -> usize {
        let hash = codes.iter().fold(0, |hash: Code, &code| hash.wrapping_mul(1_000_003).wrapping_add(code));
        let latest = &mut self.latest[slot(hash as Key, BITS)];
        let mut next = *latest;
        while let Some(index) = next.checked_sub(1) {
            if self.notes[index].codes == codes {
                return index;
            }
            next = self.notes[index].previous;
        }
        self.notes.push(Note { codes: codes.to_vec(), previous: *latest, ..Note::default() });
        *latest = self.notes.len();
        *latest - 1
    }
}
