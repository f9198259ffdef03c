//! One player for any story: where it is, and how commands and time move it.

use super::options::{Reasoning, Settings};
use super::{Reveal, Story, Timing};

/// The point in a step's motion at which its inference begins.
pub const HOLD: f32 = 0.5;

/// The point by which its picture has shown the outcome.
pub const VERDICT: f32 = 0.9;

/// A step that plays in less time than this is drawn as one steady glide.
const HURRIED_SECONDS: f32 = 0.8;

/// A step that plays in less time than this cannot be told from the next.
const BLURRED_SECONDS: f32 = 0.12;

/// A request to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play,
    Pause,
    Next,
    Previous,
    /// Show a step complete. One out of range means the nearest in range.
    Go(usize),
    /// Like `Go`, but holding at the step's question if the reader is to be asked one.
    Ask(usize),
}

impl Command {
    /// Goes to where `settings` open.
    pub fn opening(settings: &Settings) -> Self {
        if settings.at_question { Self::Ask(settings.step) } else { Self::Go(settings.step) }
    }
}

/// An instant of a story. The picture depends on nothing else about playback.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub step: usize,
    /// From −1 to 0 through a prelude, then from 0 to 1 through the step.
    pub t: f32,
    pub reveal: Reveal,
    /// Whether the reader is asked for the inferences, which earlier steps must then not give away.
    pub quizzes: bool,
    /// Whether steps are going by too fast for their beats to be told apart.
    pub hurried: bool,
    /// While whole steps go by too fast to be seen: the reader's own seconds, which move the blur.
    pub blur: Option<f32>,
}

impl Moment {
    /// A step at rest, with all of its reasoning.
    pub fn complete(step: usize) -> Self {
        Self { step, t: 1.0, reveal: Reveal::All, quizzes: false, hurried: false, blur: None }
    }

    /// Whether the picture has shown the step's outcome.
    pub fn has_verdict(&self) -> bool {
        self.hurried || self.t >= VERDICT
    }

    /// How many of a passage's four parts the picture has reached. No word runs ahead of it.
    pub fn parts_told(&self) -> usize {
        1 + [0.0, HOLD, VERDICT].iter().filter(|&&start| self.hurried || self.t >= start).count()
    }
}

/// The state of the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    step: usize,
    /// Seconds into the step, at normal speed and pace.
    clock: f32,
    /// Seconds as the reader lives them, round and round.
    real_clock: f32,
    timing: Timing,
    playing: bool,
    /// Whether the inference is being kept from the reader.
    asking: bool,
    first: usize,
    last: usize,
    speed: f32,
    looping: bool,
    reasoning: Reasoning,
    /// Steps cut rather than glide.
    pub reduced_motion: bool,
}

impl Playback {
    /// A player at the step where `settings` open.
    pub fn new(story: &dyn Story, settings: &Settings) -> Self {
        let mut playback = Self {
            step: settings.step,
            clock: 0.0,
            real_clock: 0.0,
            timing: story.timing(0),
            playing: false,
            asking: false,
            first: 0,
            last: 0,
            speed: 1.0,
            looping: false,
            reasoning: settings.reasoning,
            reduced_motion: false,
        };
        playback.configure(story, settings);
        playback.apply(story, Command::opening(settings));
        playback
    }

    /// Takes on new settings, and keeps its place if they allow it.
    pub fn configure(&mut self, story: &dyn Story, settings: &Settings) {
        self.last = settings.to.min(story.step_count() - 1);
        self.first = settings.from.min(self.last);
        self.speed = settings.speed_percent as f32 / 100.0;
        self.looping = settings.looping;
        if self.reasoning != settings.reasoning || !(self.first..=self.last).contains(&self.step) {
            self.reasoning = settings.reasoning;
            self.show(story, self.step);
        }
    }

    pub fn step(&self) -> usize {
        self.step
    }

    /// The first and last steps that it may show.
    pub fn range(&self) -> (usize, usize) {
        (self.first, self.last)
    }

    /// The value of `step` that comes back to this moment. It is empty where a figure opens anyway.
    pub fn step_text(&self) -> String {
        if self.step == self.first && !self.asking {
            String::new()
        } else {
            Settings::step_text(self.step, self.asking)
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn reasoning(&self) -> Reasoning {
        self.reasoning
    }

    /// Whether the last step is showing with nothing held back.
    pub fn is_finished(&self) -> bool {
        self.step == self.last && !self.asking
    }

    /// Whether the passing of time would change anything.
    pub fn is_moving(&self) -> bool {
        self.playing || self.clock < self.resting_clock()
    }

    /// The instant to draw.
    pub fn moment(&self) -> Moment {
        let Timing { prelude, motion, pace, .. } = self.timing;
        let length = self.length();
        let seconds = length * pace / self.speed;
        let hurried = self.playing && !self.reduced_motion && pace < 1.0 && seconds < HURRIED_SECONDS;
        let clock = if self.reduced_motion { self.resting_clock() } else { self.clock };
        let t = if hurried {
            clock / length
        } else if clock >= self.resting_clock() {
            if self.asking { HOLD } else { 1.0 }
        } else {
            (clock - prelude) / if clock < prelude { prelude } else { motion }
        };
        let reveal = match self.reasoning {
            Reasoning::Hidden => Reveal::Outcome,
            _ if self.asking => Reveal::Question,
            _ => Reveal::All,
        };
        let blur = (hurried && seconds < BLURRED_SECONDS).then_some(self.real_clock);
        Moment { step: self.step, t, reveal, quizzes: self.reasoning == Reasoning::Ask, hurried, blur }
    }

    /// The instant at which the present step comes to rest.
    pub fn at_rest(&self) -> Moment {
        Self { playing: false, clock: self.resting_clock(), ..self.clone() }.moment()
    }

    /// Whether the present step plays slowly enough to be read aloud.
    pub fn is_leisurely(&self) -> bool {
        self.timing.pace >= self.speed
    }

    /// Carries out a command.
    pub fn apply(&mut self, story: &dyn Story, command: Command) {
        match command {
            Command::Pause => self.clock = self.resting_clock(),
            Command::Go(step) => self.show(story, step),
            Command::Ask(step) => {
                self.begin(story, step);
                self.clock = self.resting_clock();
            }
            Command::Previous => self.show(story, self.step.saturating_sub(1)),
            Command::Play if self.playing => {}
            Command::Next | Command::Play if self.asking => self.asking = false,
            Command::Next | Command::Play if self.step < self.last => self.begin(story, self.step + 1),
            Command::Next => self.show(story, self.last),
            Command::Play => self.begin(story, self.first),
        }
        self.playing = command == Command::Play;
        if self.reduced_motion && !self.playing {
            self.clock = self.resting_clock();
        }
    }

    /// Lets `seconds` pass.
    pub fn tick(&mut self, story: &dyn Story, seconds: f32) {
        // It starts again before it loses precision.
        self.real_clock = if self.real_clock < 1000.0 { self.real_clock + seconds } else { 0.0 };
        let mut left = seconds * self.speed;
        while self.playing {
            let stops = self.asking || (self.step == self.last && !self.looping);
            let end = if stops { self.resting_clock() } else { self.length() };
            let pace = if self.asking { 1.0 } else { self.timing.pace };
            let needed = (end - self.clock) * pace;
            if left < needed {
                self.clock += left / pace;
                return;
            }
            left -= needed.max(0.0);
            self.playing = !stops;
            self.clock = end;
            if !stops {
                self.begin(story, if self.step == self.last { self.first } else { self.step + 1 });
            }
        }
        self.clock = (self.clock + left).min(self.resting_clock());
    }

    fn begin(&mut self, story: &dyn Story, step: usize) {
        self.step = step.max(self.first).min(self.last);
        self.timing = story.timing(self.step);
        self.asking = self.reasoning == Reasoning::Ask && self.timing.asks;
        self.clock = 0.0;
    }

    fn show(&mut self, story: &dyn Story, step: usize) {
        self.begin(story, step);
        self.asking = false;
        self.clock = self.resting_clock();
    }

    fn resting_clock(&self) -> f32 {
        self.timing.prelude + self.timing.motion * if self.asking { HOLD } else { 1.0 }
    }

    fn length(&self) -> f32 {
        self.timing.prelude + self.timing.motion + self.timing.rest
    }
}
