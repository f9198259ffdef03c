//! Where each control goes: the common ones first, and the rest folded away.

use yew::prelude::*;

use super::form::Form;
use super::state::Message;
use super::{controls, field};
use crate::options::{Kind, Mode, Name, Options, typed};
use crate::player::sandbox::{Adjustment, is_preference};
use crate::story::site::sandbox::{self as words, presets};
use crate::ui::browser;
use crate::ui::icons;
use crate::ui::site::{buttons, dom};

const COMMON: &[Name] = {
    use Name::*;
    &[Prisoners, Colors, Stacks, Coins, GenuineWeight, FakeWeight, Plan]
};

/// Each fold's title, the puzzle that it is for, and its options.
const FOLDS: &[(&str, Option<Kind>, &[Name])] = {
    use Name::*;
    &[
        (words::DEAL_AND_SLIPS, Some(Kind::Hats), &[Hats, Slips, Listeners, Seed]),
        (words::SIGNAL_AND_RULE, Some(Kind::Hats), &[Counted, Even, Rule]),
        (words::FAKES_AND_WEIGHINGS, Some(Kind::Coins), &[FakeCount, FakeStacks, Take, Unit, Seed]),
        (words::TELLING, None, &[View, Reasoning, Tone, Theme, Label]),
        (words::PLAYING, None, &[Controls, Step, Speed, From, To, Autoplay, Loop]),
    ]
};

pub fn switches(form: &Form) -> Html {
    html! { <div class="sandbox-switches">{ field::view(form, Name::Puzzle) }{ field::view(form, Name::Mode) }</div> }
}

pub fn settings(form: &Form) -> Html {
    let fields = |names: &'static [Name]| {
        // Only the fields with the step among them need drawing as the story plays.
        let step = if names.contains(&Name::Step) { form.options.raw(Name::Step) } else { "" };
        html! { <Fields {names} form={Form { options: form.options.with(Name::Step, step), ..form.clone() }} /> }
    };
    let is_ours = |kind: Option<Kind>| kind.is_none_or(|kind| kind == form.kind);
    let folds = FOLDS.iter().filter(|(_, kind, names)| {
        is_ours(*kind) || names.iter().any(|&name| name.kind().is_some() && form.offers(name))
    });
    let fold = |&(title, _, names): &(&'static str, _, _)| {
        html! { <details key={title} class="sandbox-fold"><summary>{ title }</summary>{ fields(names) }</details> }
    };
    let spoilers = form.spoilers;
    let reveal = form.send.reform(move |_| Message::ShowSpoilers(!spoilers));
    html! {
        <>
            { versions(form) }
            { fields(COMMON) }
            <p class="sandbox-tip" hidden={form.mode != Mode::Watch}>{ buttons::icon(icons::POINTER) }{ words::tip(form.kind) }</p>
            <div>{ for folds.map(fold) }</div>
            <div hidden={!Name::all().any(|name| form.spoils(name))}>
                { buttons::toggle("choice sandbox-spoilers", spoilers, reveal, words::SHOW_SPOILERS.into()) }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FieldsProps {
    names: &'static [Name],
    form: Form,
}

#[component]
fn Fields(FieldsProps { names, form }: &FieldsProps) -> Html {
    let mut fields = Vec::new();
    let mixable = if form.offers(Name::Hats) { form.tally.len() } else { 0 };
    for &name in names.iter().filter(|&&name| form.offers(name)) {
        // The seed is in a fold of each puzzle, and both show when an option has strayed.
        if name == Name::Seed && names[0].kind() != Some(form.kind) {
            continue;
        }
        fields.push(field::view(form, name));
        // Two colours need one slider, which is common. More need one each.
        match (name, mixable) {
            (Name::Prisoners, 2) => fields.push(controls::proportion(form, 1)),
            (Name::Hats, 3..) => fields.extend((0..mixable).map(|index| controls::proportion(form, index))),
            _ => {}
        }
    }
    html! { <div class="fields">{ for fields }</div> }
}

/// A menu of well-known versions, which shows the one that the options amount to.
fn versions(form: &Form) -> Html {
    let (kind, list) = (form.kind, presets(form.kind));
    let defines = |&name: &Name| !(is_preference(name) || name.is_presentation() || name == Name::Seed);
    let matches =
        |version: &Options| Name::all().filter(defines).all(|name| version.raw(name) == form.options.raw(name));
    let chosen = list.iter().position(|preset| matches(&preset.options(kind)));
    let own = chosen.is_none().then_some((list.len(), words::OWN_VERSION));
    let entries = own.into_iter().chain(list.iter().map(|preset| preset.title).enumerate()).map(|(index, title)| {
        let selected = chosen.unwrap_or(list.len()) == index;
        // Once a reader has used a menu, only a fresh `option` can move its selection.
        html! { <option key={[title, if selected { "*" } else { "" }].concat()} value={index.to_string()} {selected}>{ title }</option> }
    });
    let onchange = form.send.filter_reform(move |event: Event| {
        let preset = list.get(typed::digits(&browser::value_of(&event))? as usize)?;
        Some(Message::Choose(Adjustment::Adopt(preset.options(kind))))
    });
    let put_back = form.replaced.clone().filter(|_| chosen.is_some()).map(|own| {
        let onclick = form.send.reform(move |_| {
            // The button is about to go.
            dom::find("#version").inspect(|menu| menu.focus_without_scrolling());
            Message::Choose(Adjustment::Adopt(own.clone()))
        });
        html! { <button type="button" class="quiet field-restore" {onclick}>{ words::PUT_BACK_VERSION }</button> }
    });
    html! {
        <div class="field">
            <label class="field-label" for="version">{ words::VERSION }</label>
            <select id="version" class="menu sandbox-versions" onchange={move |event| _ = onchange.emit(event)}>{ for entries }</select>
            <p class="field-aside" role="status">{ chosen.map_or("", |index| list[index].note) }</p>
            { put_back.unwrap_or_default() }
        </div>
    }
}
