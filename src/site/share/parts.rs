//! The small pieces that the panel is built from.

use yew::prelude::*;

use super::AppAddress;
use crate::site::buttons;
pub use crate::site::buttons::icon;
pub use crate::site::drawn;
use crate::web::browser;
use crate::words::Word;

/// Words that may change. A fresh element each time survives browser translation.
pub fn text(words: &str) -> Html {
    html! { <><span key={words}>{ words }</span></> }
}

pub fn lead(words: Word) -> Html {
    html! { <p class="share-lead">{ text(&words.text()) }</p> }
}

pub fn advice(words: &str) -> Html {
    html! { <p class="share-advice">{ text(words) }</p> }
}

/// Something to know before going on. It is announced when it appears.
pub fn note(words: Option<String>) -> Html {
    html! {
        <div class="share-notes" role="status">
            if let Some(words) = words { <p key={&*words} class="share-note">{ &*words }</p> }
        </div>
    }
}

/// Says so if the app's address is of no use to other people, and what to do about it.
pub fn reach(app: &AppAddress, remedy: Word) -> Html {
    note(app.warning_with(remedy))
}

/// Buttons of which exactly one is pressed.
pub fn switch<T: Copy + PartialEq + 'static>(name: Word, entries: &[(T, String)], state: &UseStateHandle<T>) -> Html {
    let button = |&(value, ref words): &(T, String)| {
        let (pressed, state) = (**state == value, state.clone());
        buttons::toggle("", pressed, Callback::from(move |_| state.set(value)), words.into())
    };
    html! { <div class="share-switch" role="group" aria-label={name.text()}>{ for entries.iter().map(button) }</div> }
}

/// A field for a step, which holds whatever is typed.
pub fn step_field(name: Word, text: &str, typed: UseStateSetter<Option<String>>) -> Html {
    let oninput = move |event: InputEvent| {
        if !event.is_composing() {
            typed.set(Some(browser::value_of(&event)));
        }
    };
    html! {
        <label class="share-step">
            <span>{ name.text() }</span>
            <input type="text" inputmode="numeric" autocomplete="off" value={text.to_owned()} {oninput} />
        </label>
    }
}

/// One way of sharing: its controls, and beside them what will be shared.
pub fn spread(controls: Html, heading: Word, preview: Html) -> Html {
    let heading = heading.text();
    html! {
        <div class="share-spread">
            <div class="share-controls">{ controls }</div>
            <div class="share-preview" role="group" aria-label={heading.clone()}>
                <p class="share-eyebrow" aria-hidden="true">{ text(&heading) }</p>
                { preview }
            </div>
        </div>
    }
}
