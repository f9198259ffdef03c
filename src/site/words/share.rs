//! The words of the Share panel, and of what it hands out.

use crate::figure::words::{number, sentences};
use crate::teaching::english::counted;

pub const HOW: &str = "How to share";
pub const LINK: &str = "Link";
pub const EMBED: &str = "Embed";
pub const PICTURE: &str = "Picture";
pub const GIF: &str = "GIF";
pub const FILES: &str = "Files";
pub const PREVIEW: &str = "What they will see";

pub const WHAT: &str = "What to share";
pub const WHOLE: &str = "Whole figure";
pub const MOMENT: &str = "This moment";
pub const RANGE: &str = "Some steps";
pub const FROM: &str = "From step";
pub const TO: &str = "To step";
pub const AT: &str = "Picture of step";
pub const COLOURS: &str = "Colours";
pub const LIGHT: &str = "Light";
pub const DARK: &str = "Dark";

pub const LINK_LEAD: &str = "Send it, or put it on the board.";
pub const COPY_LINK: &str = "Copy link";
pub const QR_CODE: &str = "QR code";
pub const QR_ALT: &str = "QR code of the link";
pub const QR_LEAD: &str = "Point a phone’s camera here";
pub const SAVE_QR: &str = "Download QR code";

pub const EMBED_LEAD: &str = "Paste a live figure into your post.";
pub const CODE_KIND: &str = "Kind of code";
pub const SCRIPT: &str = "Script";
pub const IFRAME: &str = "Iframe";
pub const HUGO: &str = "Hugo";
pub const SCRIPT_ADVICE: &str =
    "For HTML and Markdown. Where scripts can’t run, a picture, text and link show instead.";
pub const IFRAME_ADVICE: &str = "For slides, course pages and sites that don’t allow scripts.";
pub const HUGO_ADVICE: &str = "Once for your site, save the template as layouts/shortcodes/puzzle.html.";
pub const SAVE_TEMPLATE: &str = "Download template";
pub const EMBED_CODE: &str = "Embed code";
pub const COPY_CODE: &str = "Copy embed code";
pub const OPEN_FIGURE: &str = "Open the interactive figure";

pub const PICTURE_LEAD: &str = "A still picture, with its caption.";
pub const SAVE_PNG: &str = "Download PNG";
pub const SAVE_SVG: &str = "Download SVG";
pub const ALT_TEXT: &str = "Alt text";
pub const COPY_ALT: &str = "Copy alt text";

pub const GIF_PREVIEW: &str = "The steps that go into it";
pub const GIF_LEAD: &str = "For places that take only images.";
pub const MAKE_GIF: &str = "Make GIF";
pub const MAKING_GIF: &str = "Making the GIF…";
pub const CANCEL: &str = "Cancel";
pub const SAVE_GIF: &str = "Download GIF";
pub const NO_STEPS: &str = "Only a figure that is being watched has steps to animate. Share this one as a picture.";

pub const FILES_LEAD: &str = "Keep a copy of your own.";
pub const SAVE_PAGE: &str = "Download web page";
pub const PAGE_ADVICE: &str = "This figure in one HTML file, which works with no internet.";
pub const SCRIPT_FILE_ADVICE: &str =
    "The script that runs this figure. Upload it beside your post, and put its address in the embed code’s src.";

pub const COPIED: &str = "Copied";
pub const COPY_DENIED: &str = "This browser won’t let the page copy. The text is selected, ready for you to copy.";
pub const TEXT_TO_COPY: &str = "Text to copy";
pub const PREPARING: &str = "Getting it ready…";
pub const NOT_LOADED: &str = "Part of the app didn’t load. Check your connection, then try again.";
pub const NOT_DRAWN: &str = "This browser couldn’t draw the picture. The SVG needs no drawing, so try that.";
pub const REFUSED: &str = "This figure’s options won’t work yet, so readers would see only a message.";
pub const ON_LOCALHOST: &str = "This points at localhost, so it works only on this computer.";
pub const IN_A_FILE: &str = "This points at a file, so it works only on this computer.";
pub const LINK_REMEDY: &str =
    "For other people, use a published copy of the app, or send the web page from Share’s Files.";
pub const EMBED_REMEDY: &str = "For a post, use a published copy of the app, or upload the script from Share’s Files.";
pub const LONG_LINK: &str = "Many servers refuse a link as long as this. The web page under Files has no limit.";

pub fn save_script(file: &str) -> String {
    ["Download ", file].concat()
}

pub fn copied_but(warning: &str) -> String {
    sentences(&["Copied, but take care.", warning])
}

pub fn last_step(last: usize) -> String {
    format!("Steps run from 0 to {}.", number(last))
}

pub fn no_such_step(step: usize, last: usize) -> String {
    format!("There is no step {}. Use a step from 0 to {}.", number(step), number(last))
}

pub fn too_long_for_qr(length: usize, most: usize) -> String {
    format!(
        "This link has {}, and a QR code that a class can scan holds {}. Copy the link instead, or shorten it: \
         a seed takes less room than a list of hats or a long plan.",
        counted(length, "character"),
        number(most)
    )
}

pub fn gif_limit(most: usize) -> String {
    format!("A GIF can hold up to {}.", counted(most, "step"))
}

pub fn too_many_steps(from: usize, to: usize, most: usize) -> String {
    let (asked, last) = (counted(to - from + 1, "step"), number(from + most - 1));
    format!("That is {asked}. {} End at step {last} or sooner.", gif_limit(most))
}

pub fn gif_ready(bytes: usize) -> String {
    format!("The GIF is ready: {}\u{a0}kB.", number(bytes.div_ceil(1000)))
}

/// The alt text of an animation, from what its first picture shows and what its last caption says.
pub fn gif_alt(title: &str, steps: usize, opening: &str, ending: &str) -> String {
    sentences(&[&format!("{title}: an animation in {}.", counted(steps, "step")), opening, "At the end:", ending])
}
