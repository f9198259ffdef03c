//! How far a learner has come through a lesson.

use super::{Block, Lesson, Toy};
use crate::figure::Notes;

/// A section's index, and a block's index within it.
pub type Place = (usize, usize);

/// Something that a learner does in a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    /// Opens or closes a section.
    Open(usize, bool),
    /// Shows or hides what a gate holds back, without solving it.
    Peek(Place, bool),
    Choose(Place, usize),
    Solve(Place),
    /// Presses a toy's switch.
    Switch(Place, usize),
    Gentle(bool),
}

/// The state of a block, which may hold back the rest of its section.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gate {
    /// The last answer or switch to be pressed.
    pub chosen: Option<usize>,
    pub switches: u32,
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
    pub gentle: bool,
}

impl Part {
    fn save(&self) -> Notes {
        let notes = Notes::default().with_flag("open", self.open).with_flag("visited", self.visited);
        self.gates.iter().fold(notes, |notes, gate| {
            let saved = Notes::default()
                .with_numbers("chosen", gate.chosen.as_slice())
                .with_number("switches", gate.switches as usize);
            notes.with_part("block", &saved.with_flag("solved", gate.solved).with_flag("open", gate.open))
        })
    }

    fn restore(&mut self, blocks: &[Block], notes: &Notes) {
        (self.open, self.visited) = (notes.flag("open"), notes.flag("visited"));
        for ((gate, block), saved) in self.gates.iter_mut().zip(blocks).zip(notes.parts("block")) {
            let choices = match block {
                Block::Ask(_, answers) => answers.len(),
                Block::Toy(toy) => toy.switches,
                _ => 0,
            };
            let switches = saved.number("switches") as u32;
            let chosen = saved.numbers("chosen").pop().filter(|&chosen| chosen < choices);
            *gate =
                Gate { chosen, switches, solved: saved.flag("solved"), open: saved.flag("open") || !block.is_gate() };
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
        Self { lesson, parts: parts.collect(), gentle: false }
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
        notes.with_flag("gentle", self.gentle)
    }

    pub fn restored(lesson: &'static Lesson, notes: &Notes) -> Self {
        let mut progress = Self { gentle: notes.flag("gentle"), ..Self::new(lesson) };
        for (section, part) in lesson.sections.iter().zip(&mut progress.parts) {
            notes.parts(section.id).iter().for_each(|saved| part.restore(section.blocks, saved));
        }
        progress
    }

    pub fn apply(&mut self, action: LessonAction) {
        match action {
            LessonAction::Open(section, open) => {
                self.parts[section].open = open;
                self.parts[section].visited |= open;
            }
            LessonAction::Peek(place, open) => {
                // The answer takes the place of the learner's wrong one.
                if open && !self.gate(place).open {
                    self.gate(place).chosen = None;
                    if let Block::Toy(Toy { goal: Some(goal), .. }) = self.block(place) {
                        self.gate(place).switches = goal.answer;
                    }
                }
                self.gate(place).open = open;
            }
            LessonAction::Choose(place, choice) => {
                self.gate(place).chosen = Some(choice);
                if matches!(self.block(place), Block::Ask(_, answers) if answers[choice].right) {
                    self.apply(LessonAction::Solve(place));
                }
            }
            LessonAction::Solve(place) => {
                let gate = self.gate(place);
                (gate.solved, gate.open) = (true, true);
            }
            LessonAction::Switch(place, switch) => {
                let (block, gate) = (self.block(place), self.gate(place));
                (gate.chosen, gate.switches) = (Some(switch), gate.switches ^ 1 << switch);
                if matches!(block, Block::Toy(Toy { goal: Some(goal), .. }) if (goal.is_met)(gate.switches)) {
                    self.apply(LessonAction::Solve(place));
                }
            }
            LessonAction::Gentle(gentle) => self.gentle = gentle,
        }
    }

    fn block(&self, (section, block): Place) -> &'static Block {
        &self.lesson.sections[section].blocks[block]
    }

    fn gate(&mut self, (section, block): Place) -> &mut Gate {
        &mut self.parts[section].gates[block]
    }
}
