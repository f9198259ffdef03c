//! Asks the browser for a frame or a turn to work only when one is wanted, so that an idle figure costs nothing.

use yew::Callback;

use super::Message;
use crate::figure::Session;
use crate::web::browser;

/// A longer gap between frames means that the tab was hidden or busy, and the story should not skip it.
const LONGEST_FRAME_SECONDS: f32 = 0.1;

#[derive(Default)]
pub struct Scheduler {
    pub off_screen: bool,
    /// When the last frame began, while frames follow one another.
    frame_clock: Option<f64>,
    awaiting_frame: bool,
    awaiting_work: bool,
}

impl Scheduler {
    pub fn schedule(&mut self, session: &Session, send: &Callback<Message>) {
        let later = |message| -> Box<dyn FnOnce()> {
            let send = send.clone();
            Box::new(move || send.emit(message))
        };
        if self.off_screen || !session.activity().is_some_and(|activity| activity.is_moving()) {
            self.frame_clock = None;
        } else if !std::mem::replace(&mut self.awaiting_frame, true) {
            browser::next_frame(later(Message::Frame));
        }
        if session.is_working() && !std::mem::replace(&mut self.awaiting_work, true) {
            browser::soon(later(Message::Work));
        }
    }

    /// For a figure that takes this one's place, and so gets the frame and the turn that have been asked for.
    pub fn handed_on(&self) -> Self {
        Self { awaiting_frame: self.awaiting_frame, awaiting_work: self.awaiting_work, ..Self::default() }
    }

    /// Takes delivery of a frame, and returns the seconds since the last.
    pub fn take_frame(&mut self) -> f32 {
        self.awaiting_frame = false;
        let now = browser::now();
        let milliseconds = now - self.frame_clock.replace(now).unwrap_or(now);
        (milliseconds as f32 / 1000.0).min(LONGEST_FRAME_SECONDS)
    }

    pub fn take_turn(&mut self) {
        self.awaiting_work = false;
    }
}
