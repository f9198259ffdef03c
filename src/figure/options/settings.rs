//! The options that every puzzle has, once they are read.

use super::{Caption, Layers, Name, OptionError, Options, typed};
use crate::words::say;

/// An option whose value is one word from a list.
pub trait Choice: Copy + PartialEq + 'static {
    /// Every value.
    const ALL: &[Self];
    /// The word for each value, in the same order.
    const WORDS: &[&str];
    /// Other words that are understood, each with the one that it means.
    const SYNONYMS: &[(&str, &str)] = &[];

    /// This value's word.
    fn word(self) -> &'static str {
        Self::ALL.iter().position(|&value| value == self).map_or("", |index| Self::WORDS[index])
    }
}

impl Choice for bool {
    const ALL: &[Self] = &[true, false, true, false, true, false, true, false];
    const WORDS: &[&str] = &["true", "false", "yes", "no", "on", "off", "1", "0"];
}

/// Declares a [`Choice`] whose first value is its default.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $first:ident $first_word:literal $(, $variant:ident $word:literal)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name { #[default] $first $(, $variant)* }

        impl $crate::figure::options::Choice for $name {
            const ALL: &[Self] = &[Self::$first $(, Self::$variant)*];
            const WORDS: &[&str] = &[$first_word $(, $word)*];
        }
    };
}

pub(crate) use choice;

choice!(
    /// What the reader does.
    Mode { Watch "watch", Try "try", Invent "invent", Compare "compare" }
);
choice!(
    /// Whose knowledge the picture shows.
    View { Speaker "speaker", All "all" }
);
choice!(
    /// When a step's inference appears.
    Reasoning { Shown "shown", Ask "ask", Hidden "hidden" }
);
choice!(
    /// How much of the player appears.
    Controls { Full "full", Steps "steps", None "none" }
);
choice!(
    /// The colour scheme.
    Theme { Auto "auto", Light "light", Dark "dark" }
);
choice!(
    /// Whether anybody is shot.
    Tone { Gentle "gentle", Classic "classic" }
);

const QUESTION: &str = "-question";
const MAX_SEED: u64 = (1 << 53) - 1;
const MAX_LABEL_CHARS: usize = 200;

/// How a figure is shown and played.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub seed: u64,
    pub mode: Mode,
    pub view: View,
    pub reasoning: Reasoning,
    pub controls: Controls,
    pub theme: Theme,
    pub tone: Tone,
    pub label: Option<String>,
    pub captions: Vec<Caption>,
    pub layers: Layers,
    /// Steps count from 0, and [`Settings::END`] stands for the last.
    pub step: usize,
    /// Whether it opens on that step's question, if it has one.
    pub at_question: bool,
    pub from: usize,
    pub to: usize,
    /// 100 is normal speed.
    pub speed_percent: u32,
    pub autoplay: bool,
    pub looping: bool,
    pub editable: bool,
}

impl Settings {
    /// The step that `end` means, before the story's length is known.
    pub const END: usize = usize::MAX;

    /// The value of `step` that opens on this step, or on its question.
    pub fn step_text(step: usize, at_question: bool) -> String {
        step.to_string() + if at_question { QUESTION } else { "" }
    }

    /// Reads the shared options.
    pub fn read(options: &Options) -> Result<Self, OptionError> {
        let from = step(options, Name::FROM)?.unwrap_or(0);
        let to = step(options, Name::TO)?.unwrap_or(Self::END);
        if from > to {
            let advice = say!(figure.from_after_to, to = to.to_string());
            return Err(options.refuse(Name::FROM, &advice));
        }
        let label = options.get(Name::LABEL);
        if label.is_some_and(|label| label.chars().count() > MAX_LABEL_CHARS) {
            return Err(options.refuse(Name::LABEL, &say!(figure.use_fewer_characters, most = MAX_LABEL_CHARS)));
        }
        Ok(Self {
            seed: options.whole(Name::SEED, 0, MAX_SEED)?.unwrap_or(1),
            mode: options.choice(Name::MODE)?.unwrap_or_default(),
            view: options.choice(Name::VIEW)?.unwrap_or_default(),
            reasoning: options.choice(Name::REASONING)?.unwrap_or_default(),
            controls: options.choice(Name::CONTROLS)?.unwrap_or_default(),
            theme: options.choice(Name::THEME)?.unwrap_or_default(),
            tone: options.choice(Name::TONE)?.unwrap_or_default(),
            label: label.map(String::from),
            captions: Caption::read_all(options)?,
            layers: Layers::read(options)?,
            step: step(options, Name::STEP)?.unwrap_or(from),
            at_question: options.get(Name::STEP).and_then(before_question).is_some(),
            from,
            to,
            speed_percent: speed_percent(options)?,
            autoplay: options.flag(Name::AUTOPLAY)?,
            looping: options.flag(Name::LOOP)?,
            editable: options.flag(Name::EDITABLE)?,
        })
    }
}

/// The number in `5-question` or `5 question`.
fn before_question(text: &str) -> Option<&str> {
    let (number, word) = text.rsplit_once(['-', ' '])?;
    word.eq_ignore_ascii_case(&QUESTION[1..]).then(|| number.trim_end_matches(['-', ' ']))
}

fn step(options: &Options, name: Name) -> Result<Option<usize>, OptionError> {
    match options.get(name).map(|text| before_question(text).filter(|_| name == Name::STEP).unwrap_or(text)) {
        None => Ok(None),
        Some(text) if text.eq_ignore_ascii_case("end") => Ok(Some(Settings::END)),
        Some(text) => match typed::whole(text) {
            Some(number) => Ok(Some(usize::try_from(number).unwrap_or(Settings::END))),
            None => Err(options.refuse(name, &say!(figure.use_step))),
        },
    }
}

fn speed_percent(options: &Options) -> Result<u32, OptionError> {
    let Some(text) = options.get(Name::SPEED) else { return Ok(100) };
    let number = text.trim_end_matches(['x', 'X', '×', ' ']);
    match typed::decimal(number, 2).or(typed::with_fraction(number, 2)) {
        Some(percent @ 25..=1600) => Ok(percent as u32),
        _ => Err(options.refuse(Name::SPEED, &say!(figure.use_speed))),
    }
}
