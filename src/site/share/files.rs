//! Sharing by files that need no server.

use yew::prelude::*;

use super::download::{Download, Making, blob, file_name};
use super::exporter::element_script;
use super::panel::WayProps;
use super::parts::{advice, lead, spread};
use super::{AppAddress, Snippets};
use crate::puzzles::ALL;
use crate::site::words::share as words;

#[component]
pub fn FilesWay(props: &WayProps) -> Html {
    let (given, file) = (props.clone(), ALL.script_for(&props.options).file);
    let make_page = Callback::from(move |()| -> Making {
        let WayProps { options, solved, .. } = given.clone();
        Box::pin(async move {
            let script = element_script(file).await?;
            let page =
                Snippets { app: &AppAddress::default(), options: &options, solved: &solved }.offline_page(&script);
            blob(&page.into(), "text/html")
        })
    });
    let make_script = Callback::from(move |()| -> Making {
        Box::pin(async move { blob(&element_script(file).await?.into(), "text/javascript") })
    });
    let controls = html! {
        <>
            { lead(words::FILES_LEAD) }
            { props.choices.clone() }
            <div class="share-result" hidden={props.blocked}>
                <Download label={words::SAVE_PAGE} name={file_name(&props.options, "puzzle.html")} make={make_page} class="primary" />
                { advice(words::PAGE_ADVICE) }
            </div>
            <div class="share-kind">
                <Download label={words::save_script(file)} name={file} make={make_script} />
                { advice(words::SCRIPT_FILE_ADVICE) }
            </div>
        </>
    };
    spread(controls, words::PREVIEW, props.preview.clone())
}
