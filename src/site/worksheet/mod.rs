//! The worksheet page: a few controls over the sheets and their key.

mod paper;
mod work;

use yew::prelude::*;

use super::history::{self, Entry};
use super::navigation::Arrival;
use super::storage::Slot;
use super::{Route, buttons};
use crate::figure::options::{Choice, Options};
use crate::figure::{Notes, icons};
use crate::puzzles::ALL;
use crate::site::read_query;
use crate::teaching::PuzzleInfo;
use crate::teaching::worksheet::{MAX_VERSIONS, VERSIONS, for_paper, read_versions, words};
use crate::web::browser;
use crate::words::say;
use paper::{Papers, Parts};

/// The query key for what is to be printed.
const INCLUDE: &str = "include";

/// The page's own settings.
#[derive(Clone)]
struct Form {
    /// As typed.
    versions: String,
    parts: Parts,
}

/// They are the teacher's, and so stay the same for every setup.
fn slot() -> Slot {
    Slot::new(&Route::Worksheet.file(), &Options::default())
}

impl Form {
    /// Each setting as the link has it, or else as it was last left.
    fn read(query: &str) -> Self {
        let linked = Notes::from_text(&query.trim_start_matches('?').replace("&amp;", "&").to_ascii_lowercase());
        let given =
            linked.pairs().chain(slot().read().pairs()).fold(Notes::default(), |all, (key, text)| all.with(key, text));
        Self { versions: given.text(VERSIONS).unwrap_or("1").into(), parts: given.choice(INCLUDE) }
    }

    fn save(&self) -> Notes {
        Notes::default().with(VERSIONS, &self.versions).with_choice(INCLUDE, self.parts)
    }
}

#[derive(PartialEq, Properties)]
pub struct WorksheetProps {
    pub query: AttrValue,
}

/// What the page shows of a puzzle when its link names no setup.
fn default_setup(puzzle: &PuzzleInfo) -> Options {
    puzzle.options(puzzle.pages.worksheets.as_ref().map_or("", |worksheets| worksheets.default_query))
}

/// The page for one visit, which starts afresh from its link.
pub fn page(arrival: &Arrival) -> Html {
    html! { <Worksheet key={arrival.query.as_str()} query={arrival.query.clone()} /> }
}

#[component]
fn Worksheet(WorksheetProps { query }: &WorksheetProps) -> Html {
    let asked = Some(for_paper(&read_query(query))).filter(|options| *options != Options::default());
    let options = asked.unwrap_or_else(|| default_setup(&ALL.puzzles[0]));
    let form = use_state(|| Form::read(query));
    let Form { versions: typed, parts } = (*form).clone();
    let count = read_versions(&typed);
    let pack = work::use_pack(&options, *count.as_ref().unwrap_or(&0));

    let change = {
        let (form, link) = (form.setter(), Route::Worksheet.link(&options));
        Callback::from(move |changed: Form| {
            let notes = changed.save();
            slot().write(&notes);
            history::replace(Entry { link: format!("{link}&{}", notes.to_text()), ..Entry::default() });
            form.set(changed);
        })
    };
    let oninput = change.reform(move |event: InputEvent| Form { versions: browser::value_of(&event), parts });
    let part = |(&part, text): (&Parts, &'static str)| {
        let chosen = Form { versions: typed.clone(), parts: part };
        buttons::toggle("choice", parts == part, change.reform(move |_| chosen.clone()), text.into())
    };
    let others =
        ALL.puzzles.iter().filter(|&puzzle| puzzle != ALL.puzzle_of(&options) && puzzle.pages.worksheets.is_some());
    let switch = |puzzle| {
        let href = Route::Worksheet.link(&default_setup(puzzle));
        html! { <a class="quiet" {href}>{ words::other_puzzle(puzzle.word) }</a> }
    };
    let can_print = count.is_ok() && matches!(pack, Some(Ok(_)));
    let print = can_print.then_some(|_| _ = web_sys::window().map(|window| window.print()));
    let notice = match &pack {
        None => say!(figure.working),
        Some(Ok(pack)) if pack.deals < pack.versions.len() => words::too_few_deals(pack.deals),
        Some(Ok(_)) => String::new(),
        Some(Err(refusal)) => refusal.clone(),
    };
    let note = count.as_ref().map_or_else(ToString::to_string, |_| words::versions_hint(MAX_VERSIONS));
    html! {
        <div class="worksheets">
            <div class="worksheets-head">
                <h1 class="site-title">{ say!(site.worksheet) }</h1>
                <p class="worksheets-lead">{ words::LEAD }</p>
                <div class="worksheets-form">
                    <div class="field">
                        <label class="field-label" for="versions">{ words::VERSIONS }</label>
                        <input
                            id="versions"
                            class="field-entry"
                            inputmode="numeric"
                            autocomplete="off"
                            value={typed.clone()}
                            aria-invalid={count.is_err().then_some("true")}
                            aria-describedby="versions-note"
                            {oninput}
                        />
                    </div>
                    <div class="field" role="group" aria-label={words::INCLUDE}>
                        <span class="field-label">{ words::INCLUDE }</span>
                        <div class="field-choices">{ for Parts::ALL.iter().zip(words::PARTS).map(part) }</div>
                    </div>
                    <button type="button" class="primary" aria-disabled={(!can_print).to_string()} onclick={print}>
                        { buttons::icon(icons::PRINT) }<span>{ words::PRINT }</span>
                    </button>
                    { buttons::link("quiet", icons::SLIDERS, words::CHANGE_SETUP, Route::Sandbox.link(&options)) }
                    { for others.map(switch) }
                </div>
                <p id="versions-note" class={if count.is_ok() { "field-hint" } else { "field-error" }} aria-live="polite">{ note }</p>
                <p class="field-aside" role="status">{ notice }</p>
            </div>
            if let Some(Ok(pack)) = pack {
                <Papers {pack} {parts} />
            }
        </div>
    }
}
