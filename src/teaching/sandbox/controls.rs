//! The form's controls as data.

use super::local;
use crate::figure::options::{Choice, Field, Layer, Layers, Mode, Name, Options, Values};
use crate::figure::scene::Node;
use crate::teaching::{Collection, PuzzleInfo};
use crate::words::{Word, say};

/// One option's field, as it now stands.
pub struct FieldView {
    pub field: &'static Field,
    pub control: Control,
    /// What an empty field stands for.
    pub unset: String,
    pub hint: Option<Word>,
    /// Whether the option makes any difference just now.
    pub applies: bool,
}

pub enum Control {
    /// A text field, of the size that its values call for.
    Text,
    Buttons(Vec<Button>),
}

pub struct Button {
    pub label: String,
    /// A picture to show in place of the label.
    pub icon: Option<Node>,
    /// What it sets its option to, unless it cannot be pressed.
    pub value: Option<String>,
    pub is_pressed: bool,
}

/// A slider that sets an option by way of a count.
pub struct Slider {
    pub id: String,
    pub label: String,
    pub sets: Name,
    /// The field that it comes after.
    pub follows: Name,
    pub value: usize,
    pub most: usize,
    /// Its value in words.
    pub description: String,
}

impl FieldView {
    /// `field` in a form for `puzzle`. It is another puzzle's field if its option has strayed.
    pub fn new(collection: &Collection, puzzle: &PuzzleInfo, field: &'static Field, options: &Options) -> Self {
        let (name, mode) = (field.name, options.choice(Name::MODE).ok().flatten().unwrap_or_default());
        let applies = puzzle.field(name).is_some() && field.modes.contains(&mode);
        let default = field.default.strip_prefix('`').and_then(|rest| rest.strip_suffix('`'));
        let unset = field.unset.map_or_else(|| local::as_shown(puzzle, field, default.unwrap_or_default()), Word::text);
        let mut view = Self { field, control: Control::Text, unset, hint: field.hint, applies };
        match field.values {
            _ if name == Name::PUZZLE => {
                let named =
                    options.get(name).map(|_| collection.catalog.puzzle_of(&options.without(|it| it != Name::PUZZLE)));
                let is_named = |word| matches!(&named, Some(Ok(named)) if named.word == word);
                let tab =
                    |puzzle: &PuzzleInfo| Button::new(&puzzle.pages.name.text(), puzzle.word, is_named(puzzle.word));
                view.control = Control::Buttons(collection.puzzles.iter().map(tab).collect());
            }
            _ if name == Name::HIDE => {
                let layers = Layers::read(options).unwrap_or_default();
                let toggle = |(&layer, label): (&Layer, &Word)| {
                    Button::new(&label.text(), &layers.toggled(layer).hidden().join(","), !layers.has(layer))
                };
                view.control = Control::Buttons(Layer::ALL.iter().zip(field.labels).map(toggle).collect());
            }
            Values::Choice { words, synonyms } => view.offer(puzzle, options, words, synonyms),
            Values::Flag => {
                let on = options.choice::<bool>(name).map(Option::unwrap_or_default);
                view.control = Control::Buttons(vec![
                    Button::new(&say!(figure.no), "", on == Ok(false)),
                    Button::new(&say!(figure.yes), "true", on == Ok(true)),
                ]);
            }
            _ => {}
        }
        puzzle.pages.sandbox.adapt(options, &mut view);
        view
    }

    fn offer(&mut self, puzzle: &PuzzleInfo, options: &Options, words: &[&str], synonyms: &[(&str, &str)]) {
        let Field { name, default, labels, hints, .. } = *self.field;
        let default = words.iter().position(|&word| word == default.trim_matches('`'));
        // While a rule or the like is set, the default plan is not in force. So its button must name it.
        let is_plan = name.key() == "plan";
        let is_own = |field: &Field| field.name.is_plan() && matches!(field.values, Values::Lines(_));
        let is_replaced =
            is_plan && puzzle.fields.iter().any(|field| is_own(field) && options.get(field.name).is_some());
        let chosen =
            options.word_index(name, words, synonyms).ok().and_then(|given| given.or(default.filter(|_| !is_replaced)));
        let mut buttons = Vec::new();
        for (index, (&word, label)) in words.iter().zip(labels).enumerate() {
            let value = if Some(index) == default && !is_plan { "" } else { word };
            if name != Name::MODE || puzzle.modes.iter().any(|mode: &Mode| *mode as usize == index) {
                buttons.push(Button::new(&label.text(), value, chosen == Some(index)));
            }
        }
        self.hint = chosen.and_then(|index| hints.get(index).copied()).or(self.hint);
        self.control = Control::Buttons(buttons);
    }
}

impl Button {
    pub fn new(label: &str, value: &str, is_pressed: bool) -> Self {
        Self { label: label.into(), icon: None, value: Some(value.into()), is_pressed }
    }
}
