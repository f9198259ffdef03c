//! What a reader can do to a figure.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use super::options::{Name, choice};
use super::{Changes, Command};

/// Something that a reader can do to a figure. A text field or menu sends its value along.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Playback(Command),
    /// Go to the step that the slider shows.
    Scrub,
    /// Give one of the answers to a step's question.
    Answer(usize),
    /// Open a drawer, or close it if it is open.
    Toggle(Drawer),
    /// Set an option to the control's value.
    Enter(Name),
    Change(Changes),
    /// Suspend the activity, to watch the story that these changes lead to.
    Visit(Changes),
    Return,
    /// Play the same game again.
    Replay,
    /// Say whether a menu's next change is only the keyboard passing over an entry.
    Browse(bool),
    NewDeal,
    /// Go back to the author's deal.
    PutBack,
    /// A touch on the picture of an editable figure, which changes the puzzle.
    Edit(Move),
    Move(Move),
    /// Enter was pressed in a game's field.
    Submit,
    /// The pointer did something in a picture that can be dragged in.
    Point(Pointer),
}

impl Action {
    /// The action that makes one of a mode's own moves.
    pub fn play(play: impl PartialEq + 'static) -> Self {
        Self::Move(Move::new(play))
    }

    /// The move that it makes, if that is an `M`.
    pub fn as_move<M: 'static>(&self) -> Option<&M> {
        if let Self::Move(play) = self { play.get() } else { None }
    }
}

/// A value of a type that only one puzzle knows.
#[derive(Clone)]
pub struct Move {
    value: Rc<dyn Any>,
    equals: fn(&Move, &Move) -> bool,
}

impl Move {
    pub fn new<M: PartialEq + 'static>(value: M) -> Self {
        Self { value: Rc::new(value), equals: |one, other| one.get::<M>() == other.get() }
    }

    pub fn get<M: 'static>(&self) -> Option<&M> {
        self.value.downcast_ref()
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(self, other)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Move")
    }
}

/// What a pointer did. Places are shares of the picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Down((f32, f32)),
    Moved((f32, f32)),
    Up,
    /// It left the picture, or the browser took it to scroll with.
    Lost,
}

choice!(
    /// The panel that is open.
    Drawer { Closed "closed", Plan "plan", Transcript "transcript", Options "options", Table "table" }
);

impl Drawer {
    /// What is open after a press on the button of `other`.
    #[must_use]
    pub fn toggled(self, other: Self) -> Self {
        if self == other { Self::Closed } else { other }
    }
}
