//! `mode=watch`: a story in the player.

mod controls;
mod drawers;
mod panels;
mod spacer;
mod transcript;

use std::rc::Rc;

use super::{Activity, Frame, News, Status};
use crate::options::{Controls, Name, Options, Settings};
use crate::player::{Action, Command, Drawer, Notes, Playback};
use crate::scene::{Latest, Layout, Node, Poster, Shot, Show};
use crate::ui::FigureEvent;
use crate::ui::widgets::{self, div};
use panels::Panels;

pub struct Watch {
    show: Rc<dyn Show>,
    playback: Playback,
    drawer: Drawer,
    spacer: Latest,
    panels: Panels,
}

impl Watch {
    pub fn new(show: Rc<dyn Show>, settings: &Settings, notes: &Notes) -> Self {
        let playback = Playback::new(&*show, settings);
        let drawer = notes.choice("drawer");
        Self { show, panels: Panels::new(&playback), playback, drawer, spacer: Latest::default() }
    }

    fn caption(&self) -> String {
        self.show.passage(self.playback.step()).caption(self.playback.moment().reveal)
    }

    /// Tells of whatever has changed since `before`.
    fn report(&mut self, before: &Playback, news: &mut News) {
        let Status { step, step_count, paused } = self.status();
        let stepped = step != before.step();
        let reworded = stepped || self.playback.moment().reveal != before.moment().reveal;
        let stopped = paused && before.is_playing();
        if stepped {
            let event = FigureEvent::at_step(FigureEvent::STEP, step, step_count);
            news.events.push(event.with_text("caption", &self.caption()));
        }
        if self.playback.is_finished() && !before.is_finished() {
            news.events.push(FigureEvent::at_step(FigureEvent::END, step, step_count));
        }

        // Speech cannot keep up with a story that has sped up.
        if stopped || (reworded && (paused || self.playback.is_leisurely())) {
            news.announcement = self.caption();
        }
    }
}

impl Activity for Watch {
    fn act(&mut self, action: &Action, typed: &str, news: &mut News) {
        let command = match action {
            Action::Playback(command) => *command,
            Action::Scrub => Command::Go(typed.parse().unwrap_or(self.playback.step())),
            Action::Toggle(drawer) => return self.drawer = self.drawer.toggled(*drawer),
            _ => return,
        };
        let before = self.playback.clone();
        self.playback.apply(&*self.show, command);
        self.panels.catch_up(&self.playback);
        self.report(&before, news);
    }

    fn key(&self, key: &str) -> Option<Action> {
        Some(Action::Playback(match key {
            "ArrowRight" | "PageDown" => Command::Next,
            "ArrowLeft" | "PageUp" => Command::Previous,
            "Home" => Command::Go(0),
            "End" => Command::Go(Settings::END),
            " " if self.playback.is_playing() => Command::Pause,
            " " => Command::Play,
            _ => return None,
        }))
    }

    fn configure(&mut self, frame: &Frame) {
        self.playback.reduced_motion = frame.reduced_motion;
        self.playback.configure(&*self.show, frame.settings);
        self.panels = Panels::new(&self.playback);
    }

    fn is_moving(&self) -> bool {
        self.playback.is_moving()
    }

    fn is_resting(&self) -> bool {
        self.playback.is_playing() && self.playback.moment() == self.playback.at_rest()
    }

    fn tick(&mut self, seconds: f32, news: &mut News) {
        let before = self.playback.clone();
        self.playback.tick(&*self.show, seconds);
        self.panels.follow(&self.playback);
        self.report(&before, news);
    }

    fn status(&self) -> Status {
        Status { step: self.playback.step(), step_count: self.show.step_count(), paused: !self.playback.is_playing() }
    }

    fn remember(&self, options: &mut Options) {
        options.set(Name::Step, &self.playback.step_text());
    }

    fn save(&self) -> Notes {
        Notes::default().with_choice("drawer", self.drawer)
    }

    fn title(&self) -> String {
        self.show.title()
    }

    fn view(&self, frame: &Frame) -> Node {
        let (show, moment) = (&*self.show, self.playback.moment());
        let figure = div("watch")
            .child(widgets::stage(&show.description(moment.step), frame.layout, &|layout| {
                show.stage(&frame.shot(moment, layout))
            }))
            .child(self.panels.overview(show, frame))
            .child(self.panels.telling(show, &self.spacer));
        if frame.settings.controls == Controls::None {
            return figure;
        }
        let [controls, transcript] = self.panels.controls(show, frame, self.drawer);
        figure.child(controls).child(drawers::view(show, frame.settings, self.drawer)).child(transcript)
    }

    fn show(&self) -> Option<Rc<dyn Show>> {
        Some(self.show.clone())
    }

    fn poster(&self, frame: &Frame, layout: Layout) -> Poster {
        Poster::of(&*self.show, &Shot { editable: false, ..frame.shot(self.playback.at_rest(), layout) })
    }
}
