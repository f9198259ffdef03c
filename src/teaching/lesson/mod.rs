//! A lesson as data: a row of beats, each of which is one screen. In any sentence, `*stars*` mark what is stressed.
//!
//! `tests/native/lessons` checks every number in every lesson against the solver.

mod moved;
mod outline;
mod progress;
pub mod prose;
pub mod results;
mod stage;

pub use moved::Moved;
pub use outline::Outline;
pub use progress::{BeatState, LessonAction, Progress};
pub use stage::{Stage, opening, shared};

use crate::figure::scene::Node;
use crate::words::Word;

pub struct Lesson {
    pub title: Word,
    /// For a browser's tab, a search result or a chat.
    pub page_title: Word,
    pub description: Word,
    /// The puzzle in a line, for the home page. It gives nothing away.
    pub teaser: Word,
    /// The first beat, which poses the whole puzzle.
    pub opening: Beat,
    pub core: &'static [Part],
    /// The beat after the core, which offers the extras.
    pub ending: Beat,
    pub extras: &'static [Part],
}

/// One idea. Every title can be seen from the start, so none may give an answer away.
pub struct Part {
    pub title: Word,
    pub beats: &'static [Beat],
}

pub struct Beat {
    /// The fragment that links to it, which published links freeze.
    pub id: &'static str,
    /// What it takes for granted from earlier beats, which it says first when it is handed out alone.
    pub given: &'static [Word],
    pub prompt: Word,
    pub task: Task,
}

/// The one thing to do in a beat. A `moral` takes the place of the prompt once that is done.
pub enum Task {
    /// Choose between working it out, a hint and the solution.
    Open {
        query: &'static str,
        question: Word,
        hint: Word,
    },
    /// Answer a question about a still figure.
    Ask {
        query: &'static str,
        answers: &'static [Answer],
    },
    /// Answer a question about a drawing, which is given the choice.
    AskDrawn {
        draw: fn(Option<usize>) -> Node,
        answers: &'static [Answer],
    },
    /// Watch a figure that plays by itself.
    Watch {
        query: &'static str,
        moral: Word,
    },
    /// Step through a figure that has its own captions.
    Step {
        query: &'static str,
        moral: Word,
    },
    /// Play a game. `shown` is for a learner who gives up or has only a clicker: one figure for each press, which is
    /// a story that plays by itself or a plan in the game's own editor.
    Play {
        query: &'static str,
        shown: &'static [&'static str],
        moral: Word,
    },
    Toy {
        toy: &'static Toy,
        moral: Word,
    },
    /// Look at a figure that has no steps and no goal.
    Look {
        query: &'static str,
    },
    /// Send the puzzle to a friend, or go on.
    End {
        query: &'static str,
    },
}

/// One answer to a question.
pub struct Answer {
    pub text: Word,
    /// The changes to the question's figure that play this answer out.
    pub plays: &'static str,
    /// What the learner is told when that has been seen.
    pub reply: Word,
    pub right: bool,
}

/// A small figure that only a lesson has. It has numbered switches, and a state that starts at 0 and stays below 2³⁰.
pub struct Toy {
    pub switches: usize,
    /// The state that follows another when a switch is pressed.
    pub press: fn(u32, usize) -> u32,
    /// Draws a state, given the switch that was pressed last. A switch sends its number as its move.
    pub view: fn(u32, Option<usize>) -> Node,
    pub is_solved: fn(u32) -> bool,
    /// The state to show a learner who gives up.
    pub answer: u32,
    /// A state in words, as the learner's own plan.
    pub describe: fn(u32) -> String,
}

impl Toy {
    /// The `press` of a toy in which bit `n` of the state is switch `n`.
    pub fn toggle(state: u32, switch: usize) -> u32 {
        state ^ 1 << switch
    }
}

impl Lesson {
    /// Every beat, in the order that Next takes them.
    pub fn beats(&'static self) -> Vec<&'static Beat> {
        let within = |parts: &'static [Part]| parts.iter().flat_map(|part| part.beats);
        [&self.opening].into_iter().chain(within(self.core)).chain([&self.ending]).chain(within(self.extras)).collect()
    }

    /// The beat with this id, or else the opening.
    pub fn beat(&'static self, id: &str) -> &'static Beat {
        self.beats().into_iter().find(|beat| beat.id == id).unwrap_or(&self.opening)
    }

    /// The beats before and after one. The last extra leads back to the ending.
    pub fn neighbors(&'static self, beat: &Beat) -> [&'static Beat; 2] {
        let beats = self.beats();
        let index = beats.iter().position(|other| other.id == beat.id).unwrap_or_default();
        [beats[index.saturating_sub(1)], beats.get(index + 1).unwrap_or(&&self.ending)]
    }

    pub fn parts(&self) -> impl Iterator<Item = &'static Part> + use<> {
        self.core.iter().chain(self.extras)
    }
}

impl Part {
    pub fn holds(&self, beat: &Beat) -> bool {
        self.beats.iter().any(|own| own.id == beat.id)
    }
}

impl Beat {
    /// The link to it from within its lesson.
    pub fn link(&self) -> String {
        ["#", self.id].concat()
    }
}

impl Task {
    pub fn answers(&self) -> &'static [Answer] {
        match self {
            Task::Ask { answers, .. } | Task::AskDrawn { answers, .. } => answers,
            _ => &[],
        }
    }

    pub fn moral(&self) -> Option<Word> {
        match self {
            Task::Watch { moral, .. }
            | Task::Step { moral, .. }
            | Task::Play { moral, .. }
            | Task::Toy { moral, .. } => Some(*moral),
            _ => None,
        }
    }
}

pub const fn right(text: Word, plays: &'static str, reply: Word) -> Answer {
    Answer { text, plays, reply, right: true }
}

pub const fn wrong(text: Word, plays: &'static str, reply: Word) -> Answer {
    Answer { text, plays, reply, right: false }
}
