//! Sharing by files that need no server.

use yew::prelude::*;

use super::download::{Download, Making, blob, file_name};
use super::exporter::{Failure, element_script};
use super::panel::WayProps;
use super::parts::{advice, lead, spread};
use super::{AppAddress, Snippets};
use crate::puzzles::ALL;
use crate::site::language;
use crate::words::{say, word};

#[component]
pub fn FilesWay(props: &WayProps) -> Html {
    let (given, file) = (props.clone(), ALL.script_for(&props.options).file);
    let make_page = Callback::from(move |()| -> Making {
        let WayProps { options, solved, .. } = given.clone();
        Box::pin(async move {
            let script = scripts(file).await?;
            let page =
                Snippets { app: &AppAddress::default(), options: &options, solved: &solved }.offline_page(&script);
            blob(&page.into(), "text/html")
        })
    });
    let make_script = Callback::from(move |()| -> Making {
        Box::pin(async move { blob(&scripts(file).await?.into(), "text/javascript") })
    });
    let controls = html! {
        <>
            { lead(word!(share.files_lead)) }
            { props.choices.clone() }
            <div class="share-result" hidden={props.blocked}>
                <Download label={say!(share.save_page)} name={file_name(&props.options, "puzzle.html")} make={make_page} class="primary" />
                { advice(&say!(share.page_advice)) }
            </div>
            <div class="share-kind">
                <Download label={say!(share.save_script, file)} name={file} make={make_script} />
                { advice(&say!(share.script_file_advice)) }
            </div>
        </>
    };
    spread(controls, word!(share.preview), props.preview.clone())
}

/// The text of an embed script, after that of the page's language.
async fn scripts(file: &str) -> Result<String, Failure> {
    let words = match language::script() {
        Some(words) => element_script(&words).await?,
        None => String::new(),
    };
    Ok(words + &element_script(file).await?)
}
