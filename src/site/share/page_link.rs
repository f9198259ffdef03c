//! Sharing one of the app's own screens, as a link, a QR code or an iframe.

use yew::prelude::*;

use super::AppAddress;
use super::copy::CopyField;
use super::link::Qr;
use super::parts::{advice, lead, reach, spread};
use super::snippets;
use crate::words::{say, word};

/// A screen is laid out for a phone of about this height.
const HEIGHT: u32 = 600;

/// `name` is for the code's file.
pub fn page_link(link: &str, title: &str, name: &str) -> Html {
    let controls = html! {
        <>
            { lead(word!(lesson.alone_lead)) }
            <CopyField name={say!(share.link)} label={say!(share.copy_link)} text={link.to_owned()} />
            { reach(&AppAddress::here(), word!(share.link_remedy)) }
            { advice(&say!(lesson.alone_iframe)) }
            <CopyField name={say!(share.iframe)} label={say!(share.copy_code)} class="choice" text={snippets::iframe(link, title, HEIGHT)} />
        </>
    };
    let code = html! { <Qr link={link.to_owned()} name={[name, "-qr-code.svg"].concat()} /> };
    html! { <div class="share">{ spread(controls, word!(share.qr_lead), code) }</div> }
}
