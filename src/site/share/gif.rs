//! Sharing some steps as an animated GIF.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use web_sys::Blob;
use yew::platform::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

use super::download::{blob, file_name, save};
use super::exporter::{Failure, exporter};
use super::panel::WayProps;
use super::parts::{advice, drawn, lead, note, spread, text};
use super::picture::{alt_field, is_dark};
use super::solved::{LAYOUT, poster_at};
use crate::figure::options::{Options, Settings};
use crate::figure::scene::{DrawnStory, Poster, standalone};
use crate::figure::{AnimationFrame, MAX_STEPS, Playback, storyboard, widgets};
use crate::puzzles::ALL;
use crate::web::{browser, is_repeat};
use crate::words::{say, word};

/// The page gets a turn after this many milliseconds of drawing.
const SLICE_MILLISECONDS: f64 = 25.0;

/// Everything that decides a GIF.
#[derive(Clone)]
struct Animation {
    story: Rc<dyn DrawnStory>,
    settings: Settings,
    range: (usize, usize),
    dark: bool,
}

impl Animation {
    fn new(story: Option<Rc<dyn DrawnStory>>, options: &Options) -> Result<Self, String> {
        let settings = ALL.catalog.read(options).map_err(|_| say!(share.refused))?.settings;
        let story = story.ok_or_else(|| say!(share.no_steps))?;
        let (first, last) = Playback::new(&*story, &settings).range();
        if last - first >= MAX_STEPS {
            let (asked, last) = (last - first + 1, first + MAX_STEPS - 1);
            return Err(say!(share.too_many_steps, asked, most = MAX_STEPS, last));
        }
        Ok(Self { story, settings, range: (first, last), dark: is_dark(options) })
    }

    fn frames(&self) -> Vec<AnimationFrame> {
        storyboard(&*self.story, &self.settings, self.range)
    }

    fn poster(&self, frame: &AnimationFrame) -> Poster {
        poster_at(&*self.story, &self.settings, frame.moment)
    }

    fn alt(&self, title: &str) -> String {
        let (first, last) = self.range;
        let ending = self.frames().last().map(|frame| self.poster(frame).caption).unwrap_or_default();
        say!(share.gif_alt, title, steps = last - first + 1, opening = self.story.description(first), ending)
    }

    /// Tells `go_on` the percentage that is done, and gives up if it says no.
    async fn shoot(&self, go_on: &dyn Fn(u8) -> bool) -> Result<Option<Blob>, Failure> {
        let (exporter, frames, width) = (exporter().await?, self.frames(), LAYOUT.width());
        let mut deadline = 0.0;
        let mut pause = async |percent: usize| {
            if browser::now() > deadline {
                sleep(Duration::ZERO).await;
                deadline = browser::now() + SLICE_MILLISECONDS;
            }
            go_on(percent as u8)
        };
        // Only the words change a frame's height, and a step's last frame has all of them.
        let mut height = 0.0;
        for held in frames.chunk_by(|a, b| (a.moment.step, a.moment.reveal) == (b.moment.step, b.moment.reveal)) {
            height = self.poster(&held[held.len() - 1]).compose(width, height).height;
            if !pause(0).await {
                return Ok(None);
            }
        }
        let gif = exporter.start_gif(width as u16, height as u16).map_err(|_| word!(share.not_drawn))?;
        for (index, frame) in frames.iter().enumerate() {
            let svg = standalone(&self.poster(frame).compose(width, height), "", self.dark);
            gif.add(&svg, (frame.seconds * 100.0).round() as u16).map_err(|_| word!(share.not_drawn))?;
            if !pause((index + 1) * 100 / frames.len()).await {
                return Ok(None);
            }
        }
        blob(&gif.finish().map_err(|_| word!(share.not_drawn))?.into(), "image/gif").map(Some)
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
pub fn GifWay(WayProps { options, solved, choices, preview, blocked }: &WayProps) -> Html {
    let animation = Animation::new(solved.story(), options);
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

    let (first, last) = animation.as_ref().map_or((0, 0), |animation| animation.range);
    let onclick = {
        let (animation, progress, name) =
            (animation.clone(), progress.clone(), file_name(options, &format!("steps-{first}-{last}.gif")));
        move |click| match (&*progress, animation.clone()) {
            _ if is_repeat(&click) => {}
            (Progress::Making(_), _) | (_, Err(_)) => abandon(),
            (Progress::Made(file), _) => _ = save(file, &name),
            (_, Ok(animation)) => {
                let (take, began, report) = (take.clone(), take.get(), progress.setter());
                report.set(Progress::Making(0));
                spawn_local(async move {
                    let tell = |progress| (take.get() == began).then(|| report.set(progress)).is_some();
                    match animation.shoot(&|percent| tell(Progress::Making(percent))).await {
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
        Progress::Making(_) => ("choice", word!(share.cancel), say!(share.making_gif)),
        Progress::Made(file) => {
            ("primary", word!(share.save_gif), say!(share.gif_ready, kilobytes = (file.size() as usize).div_ceil(1000)))
        }
        _ => ("primary", word!(share.make_gif), say!(share.gif_limit, most = MAX_STEPS)),
    };
    let fault = match (&animation, &*progress) {
        (Err(refusal), _) if !blocked => Some(refusal.clone()),
        (_, Progress::Failed(failure)) => Some(failure.text()),
        _ => None,
    };
    let alt = use_memo(options.clone(), |_| {
        animation.as_ref().map(|animation| animation.alt(&solved.title())).unwrap_or_default()
    });
    let controls = html! {
        <>
            { lead(word!(share.gif_lead)) }
            { solved.story().map(|_| choices.clone()) }
            { note(fault) }
            <div class="share-result" hidden={animation.is_err() || *blocked}>
                <div class="share-row">
                    <button type="button" {class} {onclick}>{ text(&label.text()) }</button>
                    <div class="share-more">
                        if let Progress::Making(percent) = *progress { { drawn(&widgets::progress(&say!(share.making_gif), percent)) } }
                    </div>
                </div>
                <div role="status">{ advice(&status) }</div>
                { alt_field((*alt).clone()) }
            </div>
        </>
    };
    spread(controls, word!(share.gif_preview), preview.clone())
}
