//! Sharing some steps as an animated GIF.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use web_sys::Blob;
use yew::platform::{spawn_local, time::sleep};
use yew::prelude::*;

use super::download::{blob, file_name, save};
use super::exporter::{Failure, exporter};
use super::panel::WayProps;
use super::parts::{advice, drawn, lead, note, spread, text};
use super::picture::{alt_field, is_dark};
use super::still::{LAYOUT, poster_at};
use crate::options::{Options, Request, Settings};
use crate::player::{Cel, MAX_STEPS, Playback, storyboard};
use crate::scene::{Poster, Show, standalone};
use crate::story::site::share as words;
use crate::ui::{browser, is_repeat, widgets};

/// The page gets a turn after this many milliseconds of drawing.
const SLICE_MILLISECONDS: f64 = 25.0;

/// Everything that decides a GIF.
#[derive(Clone)]
struct Film {
    show: Rc<dyn Show>,
    settings: Settings,
    range: (usize, usize),
    dark: bool,
}

impl Film {
    fn new(show: Option<Rc<dyn Show>>, options: &Options) -> Result<Self, String> {
        let settings = Request::read(options).map_err(|_| words::REFUSED)?.settings;
        let show = show.ok_or(words::NO_STEPS)?;
        let (first, last) = Playback::new(&*show, &settings).range();
        if last - first >= MAX_STEPS {
            return Err(words::too_many_steps(first, last, MAX_STEPS));
        }
        Ok(Self { show, settings, range: (first, last), dark: is_dark(options) })
    }

    fn cels(&self) -> Vec<Cel> {
        storyboard(&*self.show, &self.settings, self.range)
    }

    fn poster(&self, cel: &Cel) -> Poster {
        poster_at(&*self.show, &self.settings, cel.moment)
    }

    fn alt(&self, title: &str) -> String {
        let (first, last) = self.range;
        let ending = self.cels().last().map(|cel| self.poster(cel).caption).unwrap_or_default();
        words::gif_alt(title, last - first + 1, &self.show.description(first), &ending)
    }

    /// Tells `go_on` the percentage that is done, and gives up if it says no.
    async fn shoot(&self, go_on: &dyn Fn(u8) -> bool) -> Result<Option<Blob>, Failure> {
        let (exporter, cels, width) = (exporter().await?, self.cels(), LAYOUT.width());
        let mut deadline = 0.0;
        let mut pause = async |percent: usize| {
            if browser::now() > deadline {
                sleep(Duration::ZERO).await;
                deadline = browser::now() + SLICE_MILLISECONDS;
            }
            go_on(percent as u8)
        };
        // Only the words change a frame's height, and they hold still while the picture moves.
        let mut height = 0.0;
        for held in cels.chunk_by(|a, b| (a.moment.step, a.moment.reveal) == (b.moment.step, b.moment.reveal)) {
            height = self.poster(&held[0]).compose(width, height).height;
            if !pause(0).await {
                return Ok(None);
            }
        }
        let gif = exporter.start_gif(width as u16, height as u16).map_err(|_| words::NOT_DRAWN)?;
        for (index, cel) in cels.iter().enumerate() {
            let svg = standalone(&self.poster(cel).compose(width, height), "", self.dark);
            gif.add(&svg, (cel.seconds * 100.0).round() as u16).map_err(|_| words::NOT_DRAWN)?;
            if !pause((index + 1) * 100 / cels.len()).await {
                return Ok(None);
            }
        }
        blob(&gif.finish().map_err(|_| words::NOT_DRAWN)?.into(), "image/gif").map(Some)
    }
}

#[derive(Clone, PartialEq)]
enum Progress {
    Idle,
    Making(u8),
    Made(Blob),
    Failed(Failure),
}

#[component]
pub fn GifWay(WayProps { options, still, choices, preview, blocked }: &WayProps) -> Html {
    let film = Film::new(still.show(), options);
    let progress = use_state_eq(|| Progress::Idle);
    // Work goes on only while this is the number that it began with.
    let take = use_memo((), |()| Cell::new(0));
    let abandon = {
        let (take, report) = (take.clone(), progress.setter());
        move || {
            take.set(take.get() + 1);
            report.set(Progress::Idle);
        }
    };
    let on_change = abandon.clone();
    use_effect_with(options.clone(), move |_| on_change);

    let (first, last) = film.as_ref().map_or((0, 0), |film| film.range);
    let onclick = {
        let (film, progress, name) =
            (film.clone(), progress.clone(), file_name(options, &format!("steps-{first}-{last}.gif")));
        move |click| match (&*progress, film.clone()) {
            _ if is_repeat(&click) => {}
            (Progress::Making(_), _) | (_, Err(_)) => abandon(),
            (Progress::Made(file), _) => _ = save(file, &name),
            (_, Ok(film)) => {
                let (take, began, report) = (take.clone(), take.get(), progress.setter());
                report.set(Progress::Making(0));
                spawn_local(async move {
                    let tell = |progress| (take.get() == began).then(|| report.set(progress)).is_some();
                    match film.shoot(&|percent| tell(Progress::Making(percent))).await {
                        Ok(Some(file)) => tell(Progress::Made(file)),
                        Ok(None) => false,
                        Err(failure) => tell(Progress::Failed(failure)),
                    };
                });
            }
        }
    };

    // One button does all three jobs, so that the focus is never lost.
    let (class, label, status) = match &*progress {
        Progress::Making(_) => ("choice", words::CANCEL, words::MAKING_GIF.into()),
        Progress::Made(file) => ("primary", words::SAVE_GIF, words::gif_ready(file.size() as usize)),
        _ => ("primary", words::MAKE_GIF, words::gif_limit(MAX_STEPS)),
    };
    let fault = match (&film, &*progress) {
        (Err(refusal), _) if !blocked => Some(refusal.as_str()),
        (_, Progress::Failed(failure)) => Some(*failure),
        _ => None,
    };
    let alt = use_memo(options.clone(), |_| film.as_ref().map(|film| film.alt(&still.title())).unwrap_or_default());
    let controls = html! {
        <>
            { lead(words::GIF_LEAD) }
            { still.show().map(|_| choices.clone()) }
            { note(fault) }
            <div class="share-result" hidden={film.is_err() || *blocked}>
                <div class="share-row">
                    <button type="button" {class} {onclick}>{ text(label) }</button>
                    <div class="share-more">
                        if let Progress::Making(percent) = *progress { { drawn(&widgets::progress(words::MAKING_GIF, percent)) } }
                    </div>
                </div>
                <div role="status">{ advice(&status) }</div>
                { alt_field((*alt).clone()) }
            </div>
        </>
    };
    spread(controls, words::GIF_PREVIEW, preview.clone())
}
