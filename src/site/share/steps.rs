//! Sharing some of a story's steps. Each function is told the story's `last`.

use crate::figure::options::{Caption, Name, Options, Settings};
use crate::words::say;

/// `options` with another `step`, `from` and `to`. Each caption stays at its own step, the one for the `end` too.
pub fn confined(options: &Options, last: usize, [step, from, to]: [&str; 3]) -> Options {
    let confined = options.with(Name::STEP, step).with(Name::FROM, from).with(Name::TO, to);
    let end = |options| Settings::read(options).ok().map(|settings| settings.to.min(last));
    match end(options).filter(|&own| Some(own) != end(&confined)) {
        Some(own) => confined.with(Name::CAPTIONS, &Caption::pinned(options.raw(Name::CAPTIONS), own)),
        None => confined,
    }
}

/// Why the steps in `options` cannot be shared.
pub fn fault(options: &Options, last: usize) -> Option<String> {
    match Settings::read(options) {
        Ok(Settings { step, from, to, .. }) => {
            let missing = [from, to, step].into_iter().find(|&step| step > last && step != Settings::END);
            missing.map(|step| say!(share.no_such_step, step, last))
        }
        Err(error) => Some(error.to_string()),
    }
}

/// Says so if a caption is for a step that the story lacks.
pub fn stray_caption(options: &Options, last: usize) -> Option<String> {
    let step = Caption::missing_step(options, last)?;
    Some(say!(share.stray_caption, step, last))
}
