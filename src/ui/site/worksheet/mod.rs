//! The worksheet page: a few controls over the sheets and their key.

mod paper;
mod work;

use yew::prelude::*;

use super::navigation::Visit;
use super::{Route, buttons, history};
use crate::options::{Choice, Kind, Options};
use crate::player::sandbox::kind_of;
use crate::player::worksheet::{MAX_VERSIONS, VERSIONS, for_paper, read_versions};
use crate::story::chrome;
use crate::story::site::{shell, worksheet as words};
use crate::ui::browser;
use crate::ui::icons;
use paper::{Papers, Parts};

/// What the page shows when its link names no setup: a line that fits a row.
const HATS_SETUP: &str = "puzzle=hats&prisoners=10";

#[derive(PartialEq, Properties)]
pub struct WorksheetProps {
    pub query: AttrValue,
}

/// The page for one visit, which starts afresh from its link.
pub fn page(visit: &Visit) -> Html {
    html! { <Worksheet key={visit.query.as_str()} query={visit.query.clone()} /> }
}

#[component]
fn Worksheet(WorksheetProps { query }: &WorksheetProps) -> Html {
    let asked = Some(for_paper(&Options::from_query(query))).filter(|options| *options != Options::default());
    let options = asked.unwrap_or_else(|| Options::from_query(HATS_SETUP));
    let typed = use_state(|| {
        let mut pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        let is_versions = |key: &str| key.trim_start_matches("amp;").eq_ignore_ascii_case(VERSIONS);
        pairs.find(|(key, _)| is_versions(key)).map_or("1".into(), |pair| pair.1.into_owned())
    });
    let parts = use_state(|| Parts::Both);
    let count = read_versions(&typed);
    let pack = work::use_pack(&options, *count.as_ref().unwrap_or(&0));

    let oninput = {
        let (typed, link) = (typed.setter(), Route::Worksheet.link(&options));
        move |event: InputEvent| {
            let text = browser::value_of(&event);
            if let Ok(count) = read_versions(&text) {
                history::replace(format!("{link}&{VERSIONS}={count}"));
            }
            typed.set(text);
        }
    };
    let part = |(part, text): (Parts, &'static str)| {
        let choose = parts.setter();
        buttons::toggle("choice", *parts == part, Callback::from(move |_| choose.set(part)), text.into())
    };
    let other = if kind_of(&options) == Kind::Hats { Kind::Coins } else { Kind::Hats };
    let other_link = if other == Kind::Hats { Route::Worksheet.file().into() } else { Route::Worksheet.classic(other) };
    let print = Callback::from(|_| _ = web_sys::window().map(|window| window.print()));
    let notice = match &pack {
        None => chrome::WORKING.into(),
        Some(Ok(pack)) if pack.deals < pack.versions.len() => words::too_few_deals(pack.deals),
        Some(Ok(_)) => String::new(),
        Some(Err(refusal)) => refusal.clone(),
    };
    let note = count.as_ref().map_or_else(ToString::to_string, |_| words::versions_hint(MAX_VERSIONS));
    html! {
        <div class="worksheets">
            <div class="worksheets-head">
                <h1 class="site-title">{ shell::WORKSHEET }</h1>
                <p class="worksheets-lead">{ words::LEAD }</p>
                <div class="worksheets-form">
                    <div class="field">
                        <label class="field-label" for="versions">{ words::VERSIONS }</label>
                        <input
                            id="versions"
                            class="field-entry"
                            inputmode="numeric"
                            autocomplete="off"
                            value={(*typed).clone()}
                            aria-invalid={count.is_err().then_some("true")}
                            aria-describedby="versions-note"
                            {oninput}
                        />
                    </div>
                    <div class="field" role="group" aria-label={words::INCLUDE}>
                        <span class="field-label">{ words::INCLUDE }</span>
                        <div class="field-choices">{ for Parts::ALL.into_iter().zip(words::PARTS).map(part) }</div>
                    </div>
                    { buttons::button("primary", icons::PRINT, words::PRINT, print) }
                    { buttons::link("quiet", icons::SLIDERS, words::CHANGE_SETUP, Route::Sandbox.link(&options)) }
                    <a class="quiet" href={other_link}>{ words::other_puzzle(other.word()) }</a>
                </div>
                <p id="versions-note" class={if count.is_ok() { "field-hint" } else { "field-error" }} aria-live="polite">{ note }</p>
                <p class="field-aside" role="status">{ notice }</p>
            </div>
            if let Some(Ok(pack)) = pack {
                <Papers {pack} parts={*parts} />
            }
        </div>
    }
}
