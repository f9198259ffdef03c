//! Sharing by files that need no server.

use yew::prelude::*;

use super::download::{Download, Making, blob, file_name};
use super::exporter::{Failure, element_script};
use super::panel::WayProps;
use super::parts::{advice, lead, spread};
use super::{AppAddress, Snippets};
use crate::figure::can_be_drawn_ahead;
use crate::figure::options::Settings;
use crate::puzzles::ALL;
use crate::site::language;
use crate::words::{say, word};

#[component]
pub fn FilesWay(props: &WayProps) -> Html {
    let file = ALL.script_for(&props.options).file;
    let make_page = |has_script: bool| {
        let given = props.clone();
        Callback::from(move |()| -> Making {
            let WayProps { options, solved, .. } = given.clone();
            Box::pin(async move {
                let snippets = Snippets { app: &AppAddress::default(), options: &options, solved: &solved };
                let styles = element_script("ahead-css.js").await?;
                let page = match has_script {
                    true => snippets.offline_page(&styles, &scripts(file).await?),
                    false => snippets.page_without_script(&styles),
                };
                blob(&page.into(), "text/html")
            })
        })
    };
    let has_steps =
        props.solved.story().is_some() && Settings::read(&props.options).is_ok_and(|it| can_be_drawn_ahead(&it));
    let make_script = Callback::from(move |()| -> Making {
        Box::pin(async move { blob(&scripts(file).await?.into(), "text/javascript") })
    });
    let controls = html! {
        <>
            { lead(word!(share.files_lead)) }
            { props.choices.clone() }
            <div class="share-result" hidden={props.blocked}>
                <Download label={say!(share.save_page)} name={file_name(&props.options, "puzzle.html")} make={make_page(true)} class="primary" />
                { advice(&say!(share.page_advice)) }
            </div>
            if has_steps && !props.blocked {
                <div class="share-kind">
                    <Download label={say!(share.save_steps)} name={file_name(&props.options, "steps.html")} make={make_page(false)} />
                    { advice(&say!(share.steps_advice)) }
                </div>
            }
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
