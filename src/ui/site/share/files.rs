//! Sharing by files that need no server.

use yew::prelude::*;

use super::download::{Download, Making, blob, file_name};
use super::exporter::element_script;
use super::panel::WayProps;
use super::parts::{advice, lead, spread};
use super::snippets::SCRIPT_FILE;
use super::{Home, Snippets};
use crate::story::site::share as words;

#[component]
pub fn FilesWay(props: &WayProps) -> Html {
    let given = props.clone();
    let make_page = Callback::from(move |()| -> Making {
        let WayProps { options, still, .. } = given.clone();
        Box::pin(async move {
            let script = element_script().await?;
            let page = Snippets { home: &Home::default(), options: &options, still: &still }.offline_page(&script);
            blob(&page.into(), "text/html")
        })
    });
    let make_script =
        Callback::from(|()| -> Making { Box::pin(async { blob(&element_script().await?.into(), "text/javascript") }) });
    let controls = html! {
        <>
            { lead(words::FILES_LEAD) }
            { props.choices.clone() }
            <div class="share-result" hidden={props.blocked}>
                <Download label={words::SAVE_PAGE} name={file_name(&props.options, "puzzle.html")} make={make_page} class="primary" />
                { advice(words::PAGE_ADVICE) }
            </div>
            <div class="share-kind">
                <Download label={words::SAVE_SCRIPT} name={SCRIPT_FILE} make={make_script} />
                { advice(words::SCRIPT_FILE_ADVICE) }
            </div>
        </>
    };
    spread(controls, words::PREVIEW, props.preview.clone())
}
