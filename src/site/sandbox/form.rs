//! What the controls need to know, worked out once for each drawing.

use yew::Callback;

use super::state::{Message, State, value_of};
use crate::figure::Status;
use crate::figure::options::{Field, Mode, Name, OptionError, Options};
use crate::puzzles::ALL;
use crate::teaching::PuzzleInfo;
use crate::teaching::sandbox::{Adjustment, FieldView, local};
use crate::words::{Speaking, Voice};

#[derive(Clone, PartialEq)]
pub struct Form {
    pub options: Options,
    /// The field that is being typed in, and what it holds.
    pub draft: Option<(Name, String)>,
    pub puzzle: &'static PuzzleInfo,
    pub mode: Mode,
    pub error: Option<OptionError>,
    pub shelf: Options,
    /// The reader's own version, if a well-known one took its place.
    pub replaced: Option<Options>,
    pub last_change: Option<(Name, Vec<Name>)>,
    /// Where the figure stands, if it shows a story.
    pub status: Option<Status>,
    pub spoilers: bool,
    pub can_undo_start_again: bool,
    pub send: Callback<Message>,
}

impl Form {
    pub fn new(state: &State, send: Callback<Message>) -> Self {
        let options = state.options();
        let session = state.handle.session();
        let story = session.activity().filter(|activity| activity.story().is_some() && session.suspended().is_none());
        Self {
            status: story.map(|story| story.status()),
            draft: state.draft.clone(),
            puzzle: ALL.puzzle_of(&options),
            mode: options.choice(Name::MODE).ok().flatten().unwrap_or_default(),
            error: ALL.catalog.read(&options).err(),
            shelf: state.workspace.memory.shelf(&options).clone(),
            replaced: state.workspace.memory.replaced(&options).cloned(),
            last_change: state.workspace.memory.last_change(),
            spoilers: state.spoilers,
            can_undo_start_again: state.workspace.can_undo_start_again(&options),
            options,
            send,
        }
    }

    /// While this lives, fields use the story's own nouns.
    pub fn speak(&self) -> Speaking {
        Voice::new("", self.puzzle.pages.sandbox.telling(&self.options)).speak()
    }

    /// The options, with whatever is being typed.
    pub fn typed(&self) -> Options {
        let draft = self.draft.as_ref().map(|(name, text)| (*name, value_of(&self.options, *name, text)));
        self.options.changed(draft.as_slice())
    }

    /// The text in a field.
    pub fn text(&self, field: &Field) -> String {
        match &self.draft {
            Some((name, text)) if *name == field.name => text.clone(),
            _ => local::as_shown(self.puzzle, field, self.options.raw(field.name)),
        }
    }

    /// The refusal, if it is about this option.
    pub fn error_in(&self, name: Name) -> Option<&OptionError> {
        self.error.as_ref().filter(|error| error.option == name.key())
    }

    /// Whether a field would give away the answer that the reader is working on.
    pub fn spoils(&self, field: &Field) -> bool {
        field.spoils && matches!(self.mode, Mode::Try | Mode::Invent) && field.modes.contains(&self.mode)
    }

    /// A field as it now stands, unless it has no control just now.
    pub fn view(&self, field: &'static Field) -> Option<FieldView> {
        let view = FieldView::new(&ALL, self.puzzle, field, &self.options);
        // A field that has just been put right stays, as it holds the focus.
        let is_in_use =
            self.error_in(field.name).is_some() || self.draft.as_ref().is_some_and(|draft| draft.0 == field.name);
        (is_in_use || (view.applies && (self.spoilers || !self.spoils(field)))).then_some(view)
    }

    /// A handler that sets an option.
    pub fn setter(&self, name: Name, value: &str) -> Callback<yew::MouseEvent> {
        let adjustment = Adjustment::Set(name, value.into());
        self.send.reform(move |_| Message::Choose(adjustment.clone()))
    }
}
