//! Sharing by code to paste.

use yew::prelude::*;

use super::copy::CopyField;
use super::download::{Download, ready_made};
use super::panel::WayProps;
use super::parts::{advice, lead, reach, spread, switch};
use super::{AppAddress, Snippets, hugo_template};
use crate::site::words::share as words;

#[derive(Clone, Copy, PartialEq)]
enum Code {
    Script,
    Iframe,
    Hugo,
}

const CODES: [(Code, &str); 3] =
    [(Code::Script, words::SCRIPT), (Code::Iframe, words::IFRAME), (Code::Hugo, words::HUGO)];

#[component]
pub fn EmbedWay(WayProps { options, solved, choices, preview, blocked }: &WayProps) -> Html {
    let code = use_state(|| Code::Script);
    let app = AppAddress::here();
    let snippets = Snippets { app: &app, options, solved };
    let (text, purpose) = match *code {
        Code::Script => (snippets.script(), words::SCRIPT_ADVICE),
        Code::Iframe => (snippets.iframe(), words::IFRAME_ADVICE),
        Code::Hugo => (snippets.hugo(), words::HUGO_ADVICE),
    };
    let controls = html! {
        <>
            { lead(words::EMBED_LEAD) }
            { choices.clone() }
            <div class="share-result" hidden={*blocked}>
                <CopyField name={words::EMBED_CODE} label={words::COPY_CODE} {text} />
                <div class="share-kind">
                    { switch(words::CODE_KIND, &CODES, &code) }
                    { advice(purpose) }
                    <div class="share-more">
                        if *code == Code::Hugo {
                            <Download label={words::SAVE_TEMPLATE} name="puzzle.html" make={ready_made(hugo_template(&app), "text/html")} />
                        }
                    </div>
                </div>
                { reach(&app, words::EMBED_REMEDY) }
            </div>
        </>
    };
    spread(controls, words::PREVIEW, preview.clone())
}
