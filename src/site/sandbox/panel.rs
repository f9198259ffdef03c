//! Where each control goes: the common ones first, and the rest folded away.

use yew::prelude::*;

use super::form::Form;
use super::state::Message;
use super::{controls, field};
use crate::figure::Status;
use crate::figure::options::{Field, Fold, Name, shared, typed};
use crate::puzzles::ALL;
use crate::site::{buttons, dom};
use crate::teaching::sandbox::{Adjustment, is_preference};
use crate::web::browser;
use crate::words::{Word, say, word};

/// The row of tabs for the puzzle or the mode.
pub fn switch(form: &Form, name: Name) -> Html {
    let tabs = form.puzzle.field(name).and_then(|field| form.view(field));
    html! { <div class="sandbox-switch">{ for tabs.map(|tabs| field::view(form, &tabs)) }</div> }
}

pub fn settings(form: &Form) -> Html {
    let fields = |fold| {
        let fields = fields_in(form, fold);
        // Only the fields with the step among them need drawing as the story plays.
        let step = if fields.iter().any(|field| field.name == Name::STEP) { form.options.raw(Name::STEP) } else { "" };
        let status = form.status.filter(|_| fields.iter().any(|field| field.name == Name::CAPTIONS));
        let status = status.map(|status| if status.paused { status } else { Status { step: 0, ..status } });
        html! { <Fields {fields} form={Form { options: form.options.with(Name::STEP, step), status, ..form.clone() }} /> }
    };
    let fold = |title: Word| {
        let has_refusal = fields_in(form, Fold::Titled(title)).iter().any(|field| form.error_in(field.name).is_some());
        html! { <Folded key={title.text()} {title} {has_refusal}>{ fields(Fold::Titled(title)) }</Folded> }
    };
    let spoilers = form.spoilers;
    let reveal = form.send.reform(move |_| Message::ShowSpoilers(!spoilers));
    html! {
        <>
            { versions(form) }
            { fields(Fold::Open) }
            <div>{ for fold_titles(form).into_iter().map(fold) }</div>
            <div hidden={!form.puzzle.fields.iter().any(|field| form.spoils(field))}>
                { buttons::toggle("choice sandbox-spoilers", spoilers, reveal, say!(sandbox.show_spoilers).into()) }
            </div>
        </>
    }
}

fn fold_titles(form: &Form) -> Vec<Word> {
    let mut titles = Vec::new();
    for field in form.puzzle.all_fields() {
        if let Fold::Titled(title) = field.fold
            && !titles.contains(&title)
        {
            titles.push(title);
        }
    }
    titles
}

/// The other puzzles' fields count as open, since one shows when its option has strayed into the link.
fn fields_in(form: &Form, fold: Fold) -> Vec<&'static Field> {
    let is_first = matches!(fold, Fold::Titled(title) if fold_titles(form)[0] == title);
    let own = form.puzzle.all_fields().filter(|field| field.fold == fold || (field.fold == Fold::First && is_first));
    let mut fields: Vec<_> = own.collect();
    for field in ALL.puzzles.iter().flat_map(|puzzle| puzzle.fields).filter(|_| fold == Fold::Open) {
        if form.puzzle.field(field.name).is_none() && fields.iter().all(|known| known.name != field.name) {
            fields.push(field);
        }
    }
    fields
}

#[derive(PartialEq, Properties)]
struct FoldedProps {
    title: Word,
    has_refusal: bool,
    children: Html,
}

/// Most fields are folded away, and are not drawn until they are wanted.
#[component]
fn Folded(FoldedProps { title, has_refusal, children }: &FoldedProps) -> Html {
    let was_opened = use_state_eq(|| false);
    let fields = (*was_opened || *has_refusal).then(|| children.clone());
    html! {
        <details class="sandbox-fold" ontoggle={move |_| was_opened.set(true)}>
            <summary>{ title.text() }</summary>
            { fields.unwrap_or_default() }
        </details>
    }
}

#[derive(PartialEq, Properties)]
struct FieldsProps {
    fields: Vec<&'static Field>,
    form: Form,
}

#[component]
fn Fields(FieldsProps { fields, form }: &FieldsProps) -> Html {
    let _speaking = form.speak();
    let (mut shown, sliders) = (Vec::new(), form.puzzle.pages.sandbox.sliders(&form.options));
    let is_offered = |name| form.puzzle.field(name).and_then(|field| form.view(field)).is_some();
    for view in fields.iter().filter_map(|field| form.view(field)) {
        shown.push(field::view(form, &view));
        let following =
            sliders.iter().enumerate().filter(|(_, it)| it.follows == view.field.name && is_offered(it.sets));
        shown.extend(following.map(|(index, slider)| controls::slider(form, index, slider)));
    }
    html! { <div class="fields">{ for shown }</div> }
}

/// A menu of well-known versions, which shows the one that the options amount to.
fn versions(form: &Form) -> Html {
    let (puzzle, list) = (form.puzzle, form.puzzle.pages.sandbox.versions());
    // A puzzle's own wording, such as its telling, is part of a version.
    let is_incidental = |name: Name| {
        is_preference(name) || name == Name::SEED || (name.is_presentation() && shared::NAMES.contains(&name))
    };
    let defining = form.typed().without(is_incidental);
    let chosen = list.iter().position(|version| puzzle.options(version.query) == defining);
    let own = chosen.is_none().then_some((list.len(), word!(sandbox.own_version)));
    let entries = own.into_iter().chain(list.iter().map(|version| version.title).enumerate()).map(|(index, title)| {
        let (title, selected) = (title.text(), chosen.unwrap_or(list.len()) == index);
        // Once a reader has used a menu, only a fresh `option` can move its selection.
        html! { <option key={[&*title, if selected { "*" } else { "" }].concat()} value={index.to_string()} {selected}>{ &*title }</option> }
    });
    let onchange = form.send.filter_reform(move |event: Event| {
        let version = list.get(typed::digits(&browser::value_of(&event))? as usize)?;
        Some(Message::Choose(Adjustment::Adopt(puzzle.options(version.query))))
    });
    let put_back = form.replaced.clone().filter(|_| chosen.is_some()).map(|own| {
        let onclick = form.send.reform(move |_| {
            // The button is about to go.
            dom::find("#version").inspect(|menu| menu.focus_without_scrolling());
            Message::Choose(Adjustment::Adopt(own.clone()))
        });
        html! { <button type="button" class="quiet field-restore" {onclick}>{ say!(sandbox.put_back_version) }</button> }
    });
    html! {
        <div class="field">
            <label class="field-label" for="version">{ say!(sandbox.versions) }</label>
            <select id="version" class="menu sandbox-versions" onchange={move |event| _ = onchange.emit(event)}>{ for entries }</select>
            <p class="field-aside" role="status">{ chosen.and_then(|index| list[index].note).map(Word::text).unwrap_or_default() }</p>
            { put_back.unwrap_or_default() }
        </div>
    }
}
