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

    /// The first step that the captions name and a story with this `last` step lacks.
    pub fn missing_step(options: &Options, last: usize) -> Option<usize> {
        let captions = Self::read_all(options).ok()?;
        let mut named =
            captions.iter().flat_map(|caption| &caption.steps).flat_map(|steps| [*steps.start(), *steps.end()]);
        named.find(|&step| step > last && step != Settings::END)
    }

    /// The text of `captions` with `end` written as `last`, so that they stay at their steps wherever the figure stops.
    pub fn pinned(text: &str, last: usize) -> String {
        let pin = |line: &str| {
            let (steps, words) = line.split_at(line.find([':', '：']).unwrap_or(0));
            let Some(ranges) = read_steps(steps).filter(|all| all.iter().any(|it| it.contains(&Settings::END))) else {
                return line.to_owned();
            };
            let write = |steps: &RangeInclusive<usize>| match (*steps.start(), *steps.end()) {
                (from, Settings::END) if from >= last => last.to_string(),
                (from, Settings::END) => typed::joined(&[from, last], "-"),
                (from, to) if from == to => from.to_string(),
                (from, to) => typed::joined(&[from, to], "-"),
            };
            ranges.iter().map(write).collect::<Vec<_>>().join(", ") + words
        };
        typed::unquoted(text).split('\n').map(pin).collect::<Vec<_>>().join("\n")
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
