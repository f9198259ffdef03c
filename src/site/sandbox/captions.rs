//! What an author needs to know while writing captions: the number of the step that is showing.

use yew::prelude::*;

use super::form::Form;
use super::state::Message;
use crate::figure::{Command, Status, icons};
use crate::site::{buttons, share};
use crate::words::say;

pub fn steps(form: &Form) -> Html {
    let Some(Status { step, step_count, paused }) = form.status else { return Html::default() };
    let last = step_count - 1;
    let place = if paused { say!(sandbox.step_showing, step, last) } else { say!(share.last_step, last) };
    let go = |data, name: &str, command| {
        buttons::named("quiet", data, name, form.send.reform(move |_| Message::Play(command)))
    };
    html! {
        <>
            <div class="field-steps">
                { go(icons::PREVIOUS, &say!(sandbox.show_earlier), Command::Previous) }
                <span>{ place }</span>
                { go(icons::NEXT, &say!(sandbox.show_later), Command::Next) }
            </div>
            <p class="field-aside" role="status">{ share::stray_caption(&form.options, last).unwrap_or_default() }</p>
        </>
    }
}
