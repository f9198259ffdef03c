//! `captions`: the author's words for some steps.

use std::ops::RangeInclusive;

use super::{Name, OptionError, Options, Settings, ranges, typed};
use crate::words::say;

const MAX_CHARS: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    /// [`Settings::END`] stands for the last step.
    pub steps: Vec<RangeInclusive<usize>>,
    pub text: String,
}

impl Caption {
    /// One for each line, as in `2-5: text`.
    pub fn read_all(options: &Options) -> Result<Vec<Self>, OptionError> {
        let text = options.get(Name::CAPTIONS).unwrap_or_default();
        if text.chars().count() > MAX_CHARS {
            return Err(options.refuse(Name::CAPTIONS, &say!(figure.use_fewer_characters, most = MAX_CHARS)));
        }
        let mut captions = Vec::new();
        for line in text.split('\n').map(str::trim).filter(|line| !line.is_empty()) {
            let refuse = || options.refuse(Name::CAPTIONS, &say!(figure.use_captions, line = typed::quoted(line)));
            let (steps, text) = line.split_once([':', '：']).ok_or_else(refuse)?;
            captions.push(Self { steps: read_steps(steps).ok_or_else(refuse)?, text: text.trim_start().into() });
        }
        Ok(captions)
    }

    /// Whether it is for `step`, in a story that is shown up to `last`.
    pub fn covers(&self, step: usize, last: usize) -> bool {
        self.steps.iter().any(|steps| steps.contains(&step) || (step == last && steps.contains(&Settings::END)))
    }
}

fn read_steps(text: &str) -> Option<Vec<RangeInclusive<usize>>> {
    let mut text = typed::plain(text).trim().to_ascii_lowercase();
    if let Some(before) = text.strip_suffix("end") {
        text = [before, &Settings::END.to_string()].concat();
    }
    let step = |text| Some(typed::digits(text)?.min(Settings::END as u64) as usize);
    let (tidy, mut steps) = (ranges::tidy(&text, &["steps", "step"]), Vec::new());
    for item in typed::prose_items(&tidy) {
        let (from, to) = item.split_once('-').unwrap_or((item, item));
        steps.push(Some(step(from)?..=step(to)?).filter(|range| !range.is_empty())?);
    }
    Some(steps).filter(|steps| !steps.is_empty())
}
