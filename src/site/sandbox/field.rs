//! One option's field: its label, its control, and any hint or refusal.

use yew::prelude::*;

use super::form::Form;
use super::{captions, controls};
use crate::figure::options::{Field, Name, Values, typed};
use crate::figure::words::and;
use crate::teaching::sandbox::{Control, FieldView, local};
use crate::words::{Word, say};

pub fn view(form: &Form, view: &FieldView) -> Html {
    let (&Field { name, label, ref values, .. }, hint) = (view.field, view.hint);
    let (label, hint) = (label.text(), hint.map(Word::text).unwrap_or_default());
    let (id, body) = (controls::id(name), controls::view(form, view));
    let is_group = matches!(view.control, Control::Buttons(_));
    let is_half = matches!(values, Values::Count { .. } | Values::Short(_) | Values::Flag);
    let set_aside = |names: &[_]| {
        let fields = names.iter().filter_map(|&name| form.puzzle.field(name));
        let labels: Vec<String> = fields.map(|field| say!(figure.quoted, text = field.label)).collect();
        say!(sandbox.set_aside, count = labels.len(), fields = and(&labels))
    };
    let error = form.error_in(name);
    let note = error.map_or(hint, |error| local::refusal(form.puzzle, error));
    let displaced = form.last_change.as_ref().filter(|(changed, displaced)| *changed == name && !displaced.is_empty());
    let shelved = form.shelf.get(name).filter(|_| form.typed().get(name).is_none());
    let put_back = shelved.map(|value| {
        let set = form.setter(name, value);
        let onclick = Callback::from(move |event| {
            // The button is about to go.
            controls::focus(name);
            set.emit(event);
        });
        html! { <button type="button" class="quiet field-restore" {onclick}>{ say!(sandbox.put_back, value = typed::quoted(&local::as_named(form.puzzle, view.field, value))) }</button> }
    });
    html! {
        <div
            key={name.key()}
            class={classes!("field", is_half.then_some("field-half"))}
            data-option={name.key()}
            role={is_group.then_some("group")}
            aria-label={is_group.then(|| label.clone())}
            aria-describedby={is_group.then(|| controls::note_id(name))}
        >
            <label class="field-label" for={(!is_group).then_some(id)}>{ label }</label>
            // A refusal calls options by their names in a link.
            <div class="field-key" hidden={form.error.is_none()}><code>{ name.key() }</code></div>
            { body }
            <p id={controls::note_id(name)} class={if error.is_some() { "field-error" } else { "field-hint" }}>{ note }</p>
            { if name == Name::CAPTIONS { captions::steps(form) } else { Html::default() } }
            <p class="field-aside" role="status">{ displaced.map(|change| set_aside(&change.1)).unwrap_or_default() }</p>
            { put_back.unwrap_or_default() }
        </div>
    }
}
