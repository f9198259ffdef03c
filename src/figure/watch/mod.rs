//! `mode=watch`: a story in the player.

mod authored;
mod controls;
mod editable;
mod menu;
mod panels;
mod spacer;
mod transcript;

use std::rc::Rc;

use super::options::{Controls, Mode, Name, Options, Settings, Value};
use super::scene::{DrawnStory, Frame, Layout, Memo, Node, Poster};
use super::widgets::{self, div};
use super::{
    Action, Activity, Choices, Command, Drawer, FigureEvent, Notes, Outbox, Playback, Reveal, Showing, Status, Story,
};
use authored::Authored;
pub use editable::{Editable, TouchWords, Touched};
use panels::Panels;

pub struct Watch {
    story: Rc<Authored>,
    playback: Playback,
    drawer: Drawer,
    /// Whether the reader's answer to this step's question was right, if they gave one.
    answered: Option<bool>,
    spacer: Memo,
    panels: Panels,
}

impl Watch {
    pub fn new(story: Rc<dyn DrawnStory>, settings: &Settings, notes: &Notes) -> Self {
        let story = Rc::new(Authored::new(story, settings));
        let playback = Playback::new(&*story, settings);
        let drawer = notes.choice("drawer");
        let answered = notes.flag("answered").then(|| notes.flag("right"));
        Self { story, panels: Panels::new(&playback), playback, drawer, answered, spacer: Memo::keeping(1) }
    }

    fn caption(&self) -> String {
        let passage = self.story.passage(self.playback.step());
        panels::with_feedback(passage, self.answered).caption(self.playback.moment().reveal)
    }

    fn answer(&mut self, choice: usize, outbox: &mut Outbox) {
        let step = self.playback.step();
        let Choices { answers, right } = self.story.passage(step).choices;
        if let (Some(answer), Reveal::Question) = (answers.get(choice), self.playback.moment().reveal) {
            let event = FigureEvent::answer(self.story.puzzle(), Mode::Watch, answer, choice == right);
            outbox.events.push(event.with("step", Value::count(step)));
            self.answered = Some(choice == right);
            self.act(&Action::Playback(Command::Next), "", outbox);
        }
    }

    /// Tells of whatever has changed since `before`.
    fn report(&mut self, before: &Playback, outbox: &mut Outbox) {
        let Status { step, step_count, paused } = self.status();
        let stepped = step != before.step();
        let reworded = stepped || self.playback.moment().reveal != before.moment().reveal;
        let stopped = paused && before.is_playing();
        if stepped || self.playback.moment().reveal != Reveal::All {
            self.answered = None;
        }
        let caption = if reworded || stopped { self.caption() } else { String::new() };
        if stepped {
            let event = FigureEvent::at_step(FigureEvent::STEP, step, step_count);
            outbox.events.push(event.with_text("caption", &caption));
        }
        if self.playback.is_finished() && !before.is_finished() {
            outbox.events.push(FigureEvent::at_step(FigureEvent::END, step, step_count));
        }

        // Speech cannot keep up with a story that has sped up.
        if stopped || (reworded && (paused || self.playback.is_leisurely())) {
            outbox.announcement = caption;
        }
    }
}

impl Activity for Watch {
    fn act(&mut self, action: &Action, typed: &str, outbox: &mut Outbox) {
        let command = match action {
            Action::Playback(command) => *command,
            Action::Scrub => Command::Go(typed.parse().unwrap_or(self.playback.step())),
            Action::Answer(choice) => return self.answer(*choice, outbox),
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
        if let Some(story) = self.story.cut_anew(showing.settings) {
            (self.story, self.spacer) = (Rc::new(story), Memo::keeping(1));
        }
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
        let notes = Notes::default().with_choice("drawer", self.drawer);
        notes.with_flag("answered", self.answered.is_some()).with_flag("right", self.answered == Some(true))
    }

    fn title(&self) -> String {
        self.story.title()
    }

    fn view(&self, showing: &Showing) -> Node {
        let (story, moment) = (&*self.story, self.playback.moment());
        let stage = widgets::stage(&story.description(moment.step), showing.layout, &|layout| {
            story.stage(&showing.frame(moment, layout))
        });
        let (pictures, words) = (
            [stage, self.panels.overview(story, showing)],
            [self.panels.telling(story, showing.settings, &self.spacer, self.answered)],
        );
        if showing.settings.controls == Controls::None {
            return widgets::activity("activity watch", &pictures, &words, div(""));
        }
        let [controls, transcript] = self.panels.controls(story, showing, self.drawer);
        let menu = menu::view(story, showing, self.drawer, transcript);
        widgets::activity("activity watch", &pictures, &words, controls).child(menu)
    }

    fn story(&self) -> Option<Rc<dyn DrawnStory>> {
        Some(self.story.clone())
    }

    fn poster(&self, showing: &Showing, layout: Layout) -> Poster {
        Poster::of(&*self.story, &Frame { editable: false, ..showing.frame(self.playback.at_rest(), layout) })
    }
}
