//! Sharing by code to paste.

use yew::prelude::*;

use super::copy::CopyField;
use super::download::{Download, ready_made};
use super::panel::WayProps;
use super::parts::{advice, lead, reach, spread, switch};
use super::{AppAddress, Snippets, hugo_template};
use crate::words::{say, word};

#[derive(Clone, Copy, PartialEq)]
enum Code {
    Script,
    Iframe,
    Hugo,
}

#[component]
pub fn EmbedWay(WayProps { options, solved, choices, preview, blocked }: &WayProps) -> Html {
    let code = use_state(|| Code::Script);
    let app = AppAddress::here();
    let snippets = Snippets { app: &app, options, solved };
    let (text, purpose) = match *code {
        Code::Script => (snippets.script(), word!(share.script_advice)),
        Code::Iframe => (snippets.iframe(), word!(share.iframe_advice)),
        Code::Hugo => (snippets.hugo(), word!(share.hugo_advice)),
    };
    let codes = [(Code::Script, say!(share.script)), (Code::Iframe, say!(share.iframe)), (Code::Hugo, "Hugo".into())];
    let controls = html! {
        <>
            { lead(word!(share.embed_lead)) }
            { choices.clone() }
            <div class="share-result" hidden={*blocked}>
                <CopyField name={say!(share.embed_code)} label={say!(share.copy_code)} {text} />
                <div class="share-kind">
                    { switch(word!(share.code_kind), &codes, &code) }
                    { advice(&purpose.text()) }
                    <div class="share-more">
                        if *code == Code::Hugo {
                            <Download label={say!(share.save_template)} name="puzzle.html" make={ready_made(hugo_template(&app), "text/html")} />
                        }
                    </div>
                </div>
                { reach(&app, word!(share.embed_remedy)) }
            </div>
        </>
    };
    spread(controls, word!(share.preview), preview.clone())
}
