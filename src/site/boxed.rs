//! A figure that fills its place on a page, and the button that pauses one that plays by itself.

use yew::prelude::*;

use super::{buttons, drawn};
use crate::figure::options::Options;
use crate::figure::scene::Layout;
use crate::figure::{Command, Fit, Host, Platform, Saved, Session, Surroundings, icons};
use crate::puzzles::ALL;
use crate::web::Handle;
use crate::words::say;

/// Whether this is the prerenderer, whose figures cannot measure their places.
pub const IS_PRERENDERING: bool = !cfg!(target_arch = "wasm32");

/// What stands in for a figure until the app runs. With no `layout` it holds all three.
pub fn prerendered(options: &Options, layout: Option<Layout>, host: Host) -> Html {
    let mut session = Session::new(&ALL.catalog, Platform::PLAIN, Saved::default());
    session.surround(Surroundings { layout, reduced_motion: true, host, ..Surroundings::default() });
    session.open(options.clone());
    html! { <div class="puzzle" dir="ltr" data-theme="auto" data-fit={Fit::Stacked.word()}>{ drawn(&session.view()) }</div> }
}

pub fn play_button(handles: Vec<Handle>, is_playing: bool) -> Html {
    let (icon, name, command) = match is_playing {
        true => (icons::PAUSE, say!(figure.pause), Command::Pause),
        false => (icons::PLAY, say!(figure.play), Command::Play),
    };
    let send = move |_| handles.iter().for_each(|handle| handle.send(command));
    buttons::named("choice play", icon, &name, send.into())
}
