//! Sharing one step as an image.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::copy::CopyField;
use super::download::{Download, Making, SVG, file_name, ready_made};
use super::exporter::exporter;
use super::panel::WayProps;
use super::parts::{drawn, lead, spread};
use super::solved::LAYOUT;
use crate::figure::options::{Choice, Name, Options, Settings, Theme};
use crate::figure::scene::standalone;
use crate::words::{say, word};

pub fn is_dark(options: &Options) -> bool {
    options.choice(Name::THEME) == Ok(Some(Theme::Dark))
}

pub fn alt_field(alt: String) -> Html {
    html! {
        <div class="share-alt">
            <CopyField name={say!(share.alt_text)} label={say!(share.copy_alt)} class="choice" text={alt} />
        </div>
    }
}

#[component]
pub fn PictureWay(WayProps { options, solved, choices, blocked, .. }: &WayProps) -> Html {
    let poster = solved.poster(options);
    let (picture, alt) = (poster.compose(LAYOUT.width(), 0.0), poster.alt());
    let svg = standalone(&picture, &alt, is_dark(options));
    let step = solved.story().zip(Settings::read(options).ok()).map(|(story, at)| at.step.min(story.step_count() - 1));
    let name = file_name(options, &step.map_or("puzzle".into(), |step| format!("step-{step}")));

    let source = svg.clone();
    let make_png = Callback::from(move |()| -> Making {
        let svg = source.clone();
        Box::pin(async move {
            let encoding = exporter().await?.png(&svg).map_err(|_| word!(share.not_drawn))?;
            encoding.await.and_then(JsCast::dyn_into).map_err(|_| word!(share.not_drawn))
        })
    });
    let controls = html! {
        <>
            { lead(word!(share.picture_lead)) }
            { choices.clone() }
            <div class="share-result" hidden={*blocked}>
                <div class="share-row">
                    <Download label={say!(share.save_png)} name={format!("{name}.png")} make={make_png} class="primary" />
                    <Download label={say!(share.save_svg)} name={format!("{name}.svg")} make={ready_made(svg, SVG)} />
                </div>
                { alt_field(alt.clone()) }
            </div>
        </>
    };
    let theme = if is_dark(options) { Theme::Dark } else { Theme::Light };
    let preview = html! {
        <div class="share-poster palette" data-theme={theme.word()}>
            { drawn(&picture.svg().attr("role", "img").attr("aria-label", &alt)) }
        </div>
    };
    spread(controls, word!(share.preview), preview)
}
