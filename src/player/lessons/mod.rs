//! How far a learner has come through a lesson.

mod codebook;
mod parity;

pub use codebook::{Codebook, Doubt};
pub use parity::Transmission;

use super::Notes;
use crate::story::site::lessons::{Block, Lesson};

/// A section's index, and a block's index within it.
pub type Place = (usize, usize);

/// Something that a learner does in a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Opens or closes a section.
    Open(usize, bool),
    /// Shows or hides what a gate holds back, without solving it.
    Peek(Place, bool),
    Choose(Place, usize),
    Solve(Place),
    /// Changes the word on a card of the code.
    Reword(Place, usize),
    Flip(usize),
    ToggleTone,
}

/// The state of a block that holds back the rest of its section.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gate {
    pub chosen: Option<usize>,
    pub solved: bool,
    pub open: bool,
}

/// The state of a section.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub open: bool,
    /// Whether it has ever been open.
    pub visited: bool,
    /// Whether any block holds back the rest.
    gated: bool,
    /// One for each block. Those of blocks that hold nothing back are always open.
    pub gates: Vec<Gate>,
}

#[derive(Clone)]
pub struct Progress {
    pub lesson: &'static Lesson,
    pub parts: Vec<Part>,
    pub codebook: Codebook,
    pub transmission: Transmission,
    pub gentle: bool,
}

impl Part {
    fn save(&self) -> Notes {
        let notes = Notes::default().with_flag("open", self.open).with_flag("visited", self.visited);
        self.gates.iter().fold(notes, |notes, gate| {
            let saved = Notes::default().with_numbers("chosen", gate.chosen.as_slice());
            notes.with_part("block", &saved.with_flag("solved", gate.solved).with_flag("open", gate.open))
        })
    }

    fn restore(&mut self, blocks: &[Block], notes: &Notes) {
        (self.open, self.visited) = (notes.flag("open"), notes.flag("visited"));
        for ((gate, block), saved) in self.gates.iter_mut().zip(blocks).zip(notes.parts("block")) {
            let choices = if let Block::Ask(_, answers) = block { answers.len() } else { Codebook::CARDS.len() };
            let chosen = saved.numbers("chosen").pop().filter(|&chosen| chosen < choices);
            *gate = Gate { chosen, solved: saved.flag("solved"), open: saved.flag("open") || !block.is_gate() };
        }
    }

    /// Whether the learner has been shown all that comes before a block.
    pub fn reaches(&self, block: usize) -> bool {
        self.visited && self.gates[..block].iter().all(|gate| gate.open)
    }

    /// Whether every gate has been passed. A section with none is done at the first right answer in one of its games.
    pub fn is_done(&self) -> bool {
        self.reaches(self.gates.len()) && (self.gated || self.gates.iter().any(|gate| gate.solved))
    }
}

impl Progress {
    /// A lesson with only its first section open.
    pub fn new(lesson: &'static Lesson) -> Self {
        let gate = |block: &Block| Gate { open: !block.is_gate(), ..Gate::default() };
        let parts = lesson.sections.iter().enumerate().map(|(index, section)| Part {
            open: index == 0,
            visited: index == 0,
            gated: section.blocks.iter().any(Block::is_gate),
            gates: section.blocks.iter().map(gate).collect(),
        });
        let (codebook, transmission) = Default::default();
        Self { lesson, parts: parts.collect(), codebook, transmission, gentle: false }
    }

    /// Sections are saved under their ids, which links keep too.
    pub fn save(&self) -> Notes {
        let fresh = Self::new(self.lesson);
        let mut notes = Notes::default();
        for ((section, part), _) in
            self.lesson.sections.iter().zip(&self.parts).zip(&fresh.parts).filter(|it| it.0.1 != it.1)
        {
            notes = notes.with_part(section.id, &part.save());
        }
        let calls = Some(self.codebook).filter(|code| *code != fresh.codebook).map(|code| code.calls.map(usize::from));
        let flipped: Vec<usize> = (0..Transmission::BITS).filter(|&bit| self.transmission.is_flipped(bit)).collect();
        notes
            .with_numbers("code-calls", calls.as_ref().map_or(&[], |calls| calls))
            .with_numbers("flipped-bits", &flipped)
            .with_flag("gentle", self.gentle)
    }

    pub fn restored(lesson: &'static Lesson, notes: &Notes) -> Self {
        let mut progress = Self { gentle: notes.flag("gentle"), ..Self::new(lesson) };
        for (section, part) in lesson.sections.iter().zip(&mut progress.parts) {
            notes.parts(section.id).iter().for_each(|saved| part.restore(section.blocks, saved));
        }
        for (call, saved) in progress.codebook.calls.iter_mut().zip(notes.numbers("code-calls")) {
            *call = (saved > 0).into();
        }
        let flipped = notes.numbers("flipped-bits");
        (0..Transmission::BITS).filter(|bit| flipped.contains(bit)).for_each(|bit| progress.transmission.flip(bit));
        progress
    }

    pub fn apply(&mut self, deed: Deed) {
        match deed {
            Deed::Open(section, open) => {
                self.parts[section].open = open;
                self.parts[section].visited |= open;
            }
            Deed::Peek(place, open) => {
                // The answer takes the place of the learner's wrong one.
                if open && !self.gate(place).open {
                    self.gate(place).chosen = None;
                    if matches!(self.block(place), Block::Codebook) {
                        self.codebook = Codebook::SOLVED;
                    }
                }
                self.gate(place).open = open;
            }
            Deed::Choose(place, choice) => {
                self.gate(place).chosen = Some(choice);
                if matches!(self.block(place), Block::Ask(_, answers) if answers[choice].right) {
                    self.apply(Deed::Solve(place));
                }
            }
            Deed::Solve(place) => {
                let gate = self.gate(place);
                (gate.solved, gate.open) = (true, true);
            }
            Deed::Reword(place, card) => {
                self.codebook.reword(card);
                self.gate(place).chosen = Some(card);
                if self.codebook.doubt().is_none() {
                    self.apply(Deed::Solve(place));
                }
            }
            Deed::Flip(bit) => self.transmission.flip(bit),
            Deed::ToggleTone => self.gentle = !self.gentle,
        }
    }

    fn block(&self, (section, block): Place) -> &'static Block {
        &self.lesson.sections[section].blocks[block]
    }

    fn gate(&mut self, (section, block): Place) -> &mut Gate {
        &mut self.parts[section].gates[block]
    }
}
