//! A learner's progress through a lesson, as a row of dots.

use yew::prelude::*;

use crate::words::say;

/// A mark for each of the `parts`, which is filled once it is done. The one that is `here` has a ring.
pub fn view(parts: &[bool], here: Option<usize>) -> Html {
    let mark = |(index, &is_done): (usize, &bool)| {
        let class = if is_done { "beat-mark beat-done" } else { "beat-mark" };
        html! { <span {class} data-here={(here == Some(index)).then_some("")} /> }
    };
    let done = parts.iter().filter(|&&is_done| is_done).count();
    html! {
        <div class="beat-marks" role="img" aria-label={say!(lesson.parts_done, done, count = parts.len())}>
            { parts.iter().enumerate().map(mark).collect::<Html>() }
        </div>
    }
}
