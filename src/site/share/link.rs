//! Sharing by link, and by a QR code of it.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::copy::CopyField;
use super::download::{Download, SVG, file_name, ready_made};
use super::panel::WayProps;
use super::parts::{advice, drawn, icon, lead, note, reach, spread, switch};
use super::{AppAddress, exporter};
use crate::figure::icons;
use crate::figure::scene::shapes::{group, path, rect};
use crate::figure::scene::{Picture, standalone};
use crate::words::{say, word};

/// About where common web servers stop reading an address.
const LONG_LINK_CHARS: usize = 8000;
/// A denser code than this cannot be read off a projector.
const MAX_QR_CHARS: usize = 1000;
/// The blank border that scanners need, in modules.
const QUIET_ZONE: f32 = 4.0;
const MODULE: f32 = 12.0;

#[derive(PartialEq, Properties)]
pub struct LinkWayProps {
    pub given: WayProps,
    pub is_alone: UseStateHandle<bool>,
}

#[component]
pub fn LinkWay(LinkWayProps { given, is_alone }: &LinkWayProps) -> Html {
    let WayProps { options, choices, preview, blocked, .. } = given;
    let (app, wants_qr) = (AppAddress::here(), use_state(|| false));
    // The sandbox's settings would give a game's answer away.
    let link = if **is_alone { app.alone(options) } else { app.link_for_others(options) };
    let toggle = {
        let wants_qr = wants_qr.clone();
        move |_| wants_qr.set(!*wants_qr)
    };
    let controls = html! {
        <>
            { lead(word!(share.link_lead)) }
            { choices.clone() }
            { switch(word!(share.opens), &[(false, say!(share.with_settings)), (true, say!(share.alone))], is_alone) }
            <div class="share-result" hidden={*blocked}>
                <CopyField name={say!(share.link)} label={say!(share.copy_link)} text={link.clone()}>
                    <button type="button" class="choice" aria-pressed={wants_qr.to_string()} onclick={toggle}>
                        { icon(icons::QR_CODE) }
                        <span>{ say!(share.qr_code) }</span>
                    </button>
                </CopyField>
                { note((link.len() > LONG_LINK_CHARS).then(|| say!(share.long_link))) }
                { reach(&app, word!(share.link_remedy)) }
            </div>
        </>
    };
    if *wants_qr && !blocked {
        spread(
            controls,
            word!(share.qr_lead),
            html! { <Qr {link} name={file_name(options, "qr-code.svg")} was_asked_for=true /> },
        )
    } else {
        spread(controls, word!(share.preview), preview.clone())
    }
}

#[derive(PartialEq, Properties)]
pub struct QrProps {
    pub link: String,
    pub name: String,
    /// It then scrolls into view, since on a phone it is below the button that asked for it.
    #[prop_or_default]
    pub was_asked_for: bool,
}

#[component]
pub fn Qr(&QrProps { ref link, ref name, was_asked_for }: &QrProps) -> Html {
    let (root, loaded) = (use_node_ref(), use_state(|| None));
    let (report, place) = (loaded.setter(), root.clone());
    use_effect_with((), move |()| spawn_local(async move { report.set(Some(exporter::exporter().await)) }));
    use_effect_with(loaded.is_some(), move |_| {
        let nearest = web_sys::ScrollIntoViewOptions::new();
        nearest.set_block(web_sys::ScrollLogicalPosition::Nearest);
        if let Some(place) = place.cast::<web_sys::Element>().filter(|_| was_asked_for) {
            place.scroll_into_view_with_scroll_into_view_options(&nearest);
        }
    });

    let too_long = || say!(share.too_long_for_qr, length = link.len(), most = MAX_QR_CHARS);
    let code = loaded.as_ref().map(|loaded| match loaded {
        _ if link.len() > MAX_QR_CHARS => Err(too_long()),
        Ok(exporter) => exporter.qr_code(link).map(|code| picture(code.size(), &code.path())).ok_or_else(too_long),
        Err(failure) => Err(failure.text()),
    });
    html! {
        <div ref={root} class="share-qr">
            if let Some(Ok(code)) = &code {
                { drawn(&code.svg().attr("role", "img").attr("aria-label", &say!(share.qr_alt))) }
                <Download label={say!(share.save_qr)} name={name.clone()} make={ready_made(standalone(code, &say!(share.qr_alt), false), SVG)} />
            } else if code.is_none() {
                { advice(&say!(share.preparing)) }
            }
            { note(code.and_then(Result::err)) }
        </div>
    }
}

/// Black on white in either theme, since not every scanner reads the reverse.
fn picture(size: f32, modules: &str) -> Picture {
    let (side, margin) = ((size + 2.0 * QUIET_ZONE) * MODULE, QUIET_ZONE * MODULE);
    let code = path(modules, "#000").attr("shape-rendering", "crispEdges").placed(margin, margin, MODULE);
    Picture { width: side, height: side, shapes: group().child(rect(0.0, 0.0, side, side, 0.0, "#fff")).child(code) }
}
