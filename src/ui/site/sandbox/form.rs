//! What the controls need to know, worked out once for each drawing.

use yew::Callback;

use super::state::{Message, State};
use crate::options::hats::{Color, PlanName, read_colors};
use crate::options::{Choice, Kind, Mode, Name, OptionError, Options, Puzzle, Request};
use crate::player::sandbox::{Adjustment, kind_of};

#[derive(Clone, PartialEq)]
pub struct Form {
    /// The figure's options, with whatever is being typed.
    pub options: Options,
    pub kind: Kind,
    pub mode: Mode,
    pub error: Option<OptionError>,
    pub colors: Vec<Color>,
    /// How many hats there are of each colour, unless the options are refused.
    pub tally: Vec<usize>,
    pub shelf: Options,
    /// The reader's own version, if a well-known one took its place.
    pub replaced: Option<Options>,
    pub last_change: Option<(Name, Vec<Name>)>,
    /// The option that is being typed.
    pub typing: Option<Name>,
    pub spoilers: bool,
    pub send: Callback<Message>,
}

impl Form {
    pub fn new(state: &State, send: Callback<Message>) -> Self {
        let options = state.options();
        let (kind, request) = (kind_of(&options), Request::read(&options));
        let colors = read_colors(&options).unwrap_or_default();
        let mut tally = Vec::new();
        if let Ok(Request { puzzle: Puzzle::Hats(puzzle), .. }) = &request {
            tally.resize(colors.len(), 0);
            puzzle.setup.hats().iter().for_each(|&hat| tally[usize::from(hat)] += 1);
        }
        Self {
            mode: options.choice(Name::Mode).ok().flatten().unwrap_or_default(),
            options: options.changed(state.draft.as_slice()),
            kind,
            error: request.err(),
            colors,
            tally,
            shelf: state.bench.shelf(kind).clone(),
            replaced: state.bench.replaced(kind).cloned(),
            last_change: state.bench.last_change(),
            typing: state.draft.as_ref().map(|draft| draft.0),
            spoilers: state.spoilers,
            send,
        }
    }

    /// The refusal, if it is about this option.
    pub fn error_in(&self, name: Name) -> Option<&OptionError> {
        self.error.as_ref().filter(|error| error.option == name.key())
    }

    /// Whether the reader is working on a puzzle, so that its answer must be kept back.
    fn is_game(&self) -> bool {
        matches!(self.mode, Mode::Try | Mode::Invent)
    }

    /// Whether an option makes any difference in the present mode.
    fn matters(&self, name: Name) -> bool {
        let plays_one_deal = self.mode == Mode::Watch || (self.mode, self.kind) == (Mode::Try, Kind::Hats);
        match name {
            Name::Counted | Name::Even | Name::Listeners => {
                let plan = self.options.choice(Name::Plan).ok().flatten().unwrap_or(PlanName::Parity);
                let is_parity =
                    self.colors.len() == 2 && plan == PlanName::Parity && self.options.get(Name::Rule).is_none();
                is_parity && plays_one_deal
            }
            Name::Plan | Name::Hats | Name::Slips | Name::From | Name::To => plays_one_deal,
            Name::Step | Name::Controls => self.mode == Mode::Watch,
            Name::FakeStacks => self.mode != Mode::Compare,
            Name::Take => self.mode != Mode::Try,
            _ => true,
        }
    }

    /// Whether an option's control would give an answer away.
    pub fn spoils(&self, name: Name) -> bool {
        let belongs = name.kind() == Some(self.kind);
        matches!(name, Name::Hats | Name::FakeStacks) && belongs && self.is_game() && self.matters(name)
    }

    /// Whether an option has a control just now.
    pub fn offers(&self, name: Name) -> bool {
        let belongs = name.kind().is_none_or(|kind| kind == self.kind);
        let is_concealed = self.spoils(name) && !self.spoilers;
        // A field that has just been put right stays, as it holds the focus.
        (belongs && self.matters(name) && !is_concealed) || self.error_in(name).is_some() || self.typing == Some(name)
    }

    /// A handler that sets an option.
    pub fn setter(&self, name: Name, value: &str) -> Callback<yew::MouseEvent> {
        let adjustment = Adjustment::Set(name, value.into());
        self.send.reform(move |_| Message::Choose(adjustment.clone()))
    }

    /// The index among `words` of an option's value, or of `default` if it has none.
    pub fn chosen(&self, name: Name, words: &[&str], default: Option<usize>) -> Option<usize> {
        let Some(text) = self.options.get(name) else { return default };
        let text = text.replace([' ', '_'], "-");
        words.iter().position(|word| word.eq_ignore_ascii_case(&text))
    }

    pub fn color_words(&self) -> Vec<&'static str> {
        self.colors.iter().map(|color| color.word()).collect()
    }
}
