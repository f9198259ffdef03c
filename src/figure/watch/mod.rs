//! `mode=watch`: a story in the player.

mod controls;
mod drawers;
mod panels;
mod spacer;
mod transcript;

use std::rc::Rc;

use super::options::{Controls, Name, Options, Settings};
use super::scene::{DrawnStory, Frame, Layout, Memo, Node, Poster};
use super::widgets::{self, div};
use super::{Action, Activity, Command, Drawer, FigureEvent, Notes, Outbox, Playback, Showing, Status};
use panels::Panels;

pub struct Watch {
    story: Rc<dyn DrawnStory>,
    playback: Playback,
    drawer: Drawer,
    spacer: Memo,
    panels: Panels,
}

impl Watch {
    pub fn new(story: Rc<dyn DrawnStory>, settings: &Settings, notes: &Notes) -> Self {
        let playback = Playback::new(&*story, settings);
        let drawer = notes.choice("drawer");
        Self { story, panels: Panels::new(&playback), playback, drawer, spacer: Memo::keeping(1) }
    }

    fn caption(&self) -> String {
        self.story.passage(self.playback.step()).caption(self.playback.moment().reveal)
    }

    /// Tells of whatever has changed since `before`.
    fn report(&mut self, before: &Playback, outbox: &mut Outbox) {
        let Status { step, step_count, paused } = self.status();
        let stepped = step != before.step();
        let reworded = stepped || self.playback.moment().reveal != before.moment().reveal;
        let stopped = paused && before.is_playing();
        if stepped {
            let event = FigureEvent::at_step(FigureEvent::STEP, step, step_count);
            outbox.events.push(event.with_text("caption", &self.caption()));
        }
        if self.playback.is_finished() && !before.is_finished() {
            outbox.events.push(FigureEvent::at_step(FigureEvent::END, step, step_count));
        }

        // Speech cannot keep up with a story that has sped up.
        if stopped || (reworded && (paused || self.playback.is_leisurely())) {
            outbox.announcement = self.caption();
        }
    }
}

impl Activity for Watch {
    fn act(&mut self, action: &Action, typed: &str, outbox: &mut Outbox) {
        let command = match action {
            Action::Playback(command) => *command,
            Action::Scrub => Command::Go(typed.parse().unwrap_or(self.playback.step())),
            Action::Toggle(drawer) => return self.drawer = self.drawer.toggled(*drawer),
            _ => return,
        };
        let before = self.playback.clone();
        self.playback.apply(&*self.story, command);
        self.panels.catch_up(&self.playback);
        self.report(&before, outbox);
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

    fn configure(&mut self, showing: &Showing) {
        self.playback.reduced_motion = showing.reduced_motion;
        self.playback.configure(&*self.story, showing.settings);
        self.panels = Panels::new(&self.playback);
    }

    fn is_moving(&self) -> bool {
        self.playback.is_moving()
    }

    fn is_resting(&self) -> bool {
        self.playback.is_playing() && self.playback.moment() == self.playback.at_rest()
    }

    fn tick(&mut self, seconds: f32, outbox: &mut Outbox) {
        let before = self.playback.clone();
        self.playback.tick(&*self.story, seconds);
        self.panels.follow(&self.playback);
        self.report(&before, outbox);
    }

    fn status(&self) -> Status {
        Status { step: self.playback.step(), step_count: self.story.step_count(), paused: !self.playback.is_playing() }
    }

    fn remember(&self, options: &mut Options) {
        options.set(Name::STEP, &self.playback.step_text());
    }

    fn save(&self) -> Notes {
        Notes::default().with_choice("drawer", self.drawer)
    }

    fn title(&self) -> String {
        self.story.title()
    }

    fn view(&self, showing: &Showing) -> Node {
        let (story, moment) = (&*self.story, self.playback.moment());
        let figure = div("watch")
            .child(widgets::stage(&story.description(moment.step), showing.layout, &|layout| {
                story.stage(&showing.frame(moment, layout))
            }))
            .child(self.panels.overview(story, showing))
            .child(self.panels.telling(story, &self.spacer));
        if showing.settings.controls == Controls::None {
            return figure;
        }
        let [controls, transcript] = self.panels.controls(story, showing, self.drawer);
        figure.child(controls).child(drawers::view(story, showing.settings, self.drawer)).child(transcript)
    }

    fn story(&self) -> Option<Rc<dyn DrawnStory>> {
        Some(self.story.clone())
    }

    fn poster(&self, showing: &Showing, layout: Layout) -> Poster {
        Poster::of(&*self.story, &Frame { editable: false, ..showing.frame(self.playback.at_rest(), layout) })
    }
}
