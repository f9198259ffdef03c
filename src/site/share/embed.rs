//! Sharing by code to paste.

use yew::prelude::*;

use super::copy::CopyField;
use super::download::{Download, ready_made};
use super::panel::WayProps;
use super::parts::{advice, lead, reach, spread, switch};
use super::{AppAddress, Snippets, hugo_template};
use crate::words::{say, word};

#[derive(Clone, Copy, PartialEq)]
pub enum Code {
    Script,
    Iframe,
    Hugo,
}

#[derive(PartialEq, Properties)]
pub struct EmbedWayProps {
    pub given: WayProps,
    pub code: UseStateHandle<Code>,
}

#[component]
pub fn EmbedWay(EmbedWayProps { given, code }: &EmbedWayProps) -> Html {
    let WayProps { options, solved, choices, preview, blocked } = given;
    let app = AppAddress::here();
    let snippets = Snippets { app: &app, options, solved };
    let (text, purpose) = match **code {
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
                    { switch(word!(share.code_kind), &codes, code) }
                    { advice(&purpose.text()) }
                    <div class="share-more">
                        if **code == Code::Hugo {
                            <Download label={say!(share.save_template)} name="puzzle.html" make={ready_made(hugo_template(&app), "text/html")} />
                        }
                    </div>
                </div>
                { reach(&app, word!(share.embed_remedy)) }
            </div>
        </>
    };
    let preview = html! {
        <div class="share-box">
            <div class="share-room" aria-hidden="true">{ room(&snippets, **code) }</div>
            { preview.clone() }
        </div>
    };
    spread(controls, word!(share.preview), preview)
}

/// Something unseen that is as high as the box that this code gives its figure, if it gives one.
fn room(snippets: &Snippets, code: Code) -> Html {
    let (room, blank) = (snippets.room(), |height: u32| html! { <svg width="100%" height={height.to_string()} /> });
    if code == Code::Iframe {
        return html! { <div class="share-frame">{ blank(room.height) }</div> };
    }
    if room.is_drawing {
        return Html::default();
    }
    let [title, words] = snippets.fallback_words();
    html! {
        <>
            { blank(room.fallback_picture()) }
            <p><b data-text={title} /><br /><span data-text={words} /></p>
            <div data-text={say!(share.open_figure)} />
        </>
    }
}
