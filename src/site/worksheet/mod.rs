//! The worksheet page: a few controls over the sheets and their key. It has a script of its own, without the figures.

mod controls;
mod form;
mod paper;
mod work;

use yew::prelude::*;

use super::history::{self, Entry};
use super::navigation::{Arrival, Program};
use super::{Route, buttons, frame};
use crate::figure::icons;
use crate::figure::options::{Choice, Name, Options, Tone};
use crate::figure::words::sentences;
use crate::puzzles::WITHOUT_FIGURES;
use crate::teaching::PuzzleInfo;
use crate::teaching::worksheet::{MAX_VERSIONS, for_paper, read_versions};
use crate::words::say;
use form::Form;
pub use form::link_from_sandbox;
use paper::Papers;

/// What the page shows of a puzzle when its link names no setup.
fn default_setup(puzzle: &PuzzleInfo) -> Options {
    puzzle.options(puzzle.pages.worksheets.as_ref().map_or("", |worksheets| worksheets.default_query))
}

/// The setup that a link asks for. It is gentle unless the link says otherwise.
fn setup(linked: &Options) -> Options {
    let asked = for_paper(linked);
    let tone = asked.get(Name::TONE).unwrap_or(Tone::Gentle.word());
    let is_bare = asked.pairs().all(|(name, _)| name == Name::TONE);
    if is_bare { default_setup(&WITHOUT_FIGURES.puzzles[0]) } else { asked.clone() }.with(Name::TONE, tone)
}

#[component]
pub fn WorksheetPage() -> Html {
    let arrival =
        use_memo((), |()| Arrival::first(Program { route: Route::Worksheet, catalog: &WITHOUT_FIGURES.catalog }));
    let options = setup(&arrival.options);
    let form = use_state(|| Form::read(&arrival.query));
    use_effect_with((*form).clone(), Form::remember_shown);
    let count = read_versions(&form.versions);
    let pack = work::use_pack(&options, form.kind, *count.as_ref().unwrap_or(&0));
    let change = {
        let (form, options) = (form.setter(), options.clone());
        Callback::from(move |changed: Form| {
            changed.remember_chosen();
            history::replace(Entry { link: changed.link(&options), ..Entry::default() });
            form.set(changed);
        })
    };

    let can_print = count.is_ok() && matches!(pack, Some(Ok(_)));
    let print = can_print.then_some(|_| _ = web_sys::window().map(|window| window.print()));
    let notice = match &pack {
        None => say!(figure.working),
        Some(Ok(pack)) if pack.deals < pack.versions.len() => {
            sentences(&[&pack.notice, &say!(worksheet.too_few_deals, deals = pack.deals)])
        }
        Some(Ok(pack)) => pack.notice.clone(),
        Some(Err(refusal)) => refusal.clone(),
    };
    let note = count.as_ref().map_or_else(ToString::to_string, |_| say!(worksheet.lead, most = MAX_VERSIONS));
    let content = html! {
        <div class="worksheets">
            <div class="worksheets-head">
                <h1 class="site-title">{ say!(site.worksheet) }</h1>
                <div class="worksheets-form">
                    { controls::choices(&form, &options, &change) }
                    { controls::versions(&form, count.is_ok(), &change) }
                    <button type="button" class="primary" aria-disabled={(!can_print).to_string()} onclick={print}>
                        { buttons::icon(icons::PRINT) }<span>{ say!(worksheet.print) }</span>
                    </button>
                    { controls::other_setups(&form, &options) }
                </div>
                <p id="versions-note" class={if count.is_ok() { "field-hint" } else { "field-error" }} aria-live="polite">{ note }</p>
                <p class="field-aside" role="status">{ notice }</p>
            </div>
            if let Some(Ok(pack)) = pack {
                <Papers {pack} parts={form.parts} />
            }
        </div>
    };
    html! { <>{ frame::linked(Route::Worksheet, arrival.tone, content) }{ frame::footer(arrival.tone) }</> }
}
