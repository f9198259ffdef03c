//! A story as its author has it told: in their voice, whoever draws it, and with their captions.

use std::rc::Rc;

use crate::figure::options::{Caption, Settings};
use crate::figure::scene::{DrawnStory, Frame, Picture};
use crate::figure::{Passage, Story, Timing};
use crate::words::Voice;

pub struct Authored {
    story: Rc<dyn DrawnStory>,
    captions: Vec<Caption>,
    last: usize,
    voice: Voice,
}

impl Authored {
    pub fn new(story: Rc<dyn DrawnStory>, settings: &Settings) -> Self {
        Self {
            last: settings.to.min(story.step_count() - 1),
            story,
            captions: settings.captions.clone(),
            voice: Voice::present(),
        }
    }

    /// The same under a new `to`, if that moves the step which a caption calls `end`.
    pub fn cut_anew(&self, settings: &Settings) -> Option<Self> {
        let last = settings.to.min(self.step_count() - 1);
        (last != self.last).then(|| Self {
            story: self.story.clone(),
            captions: self.captions.clone(),
            last,
            voice: self.voice.clone(),
        })
    }

    fn spoken<T>(&self, ask: impl FnOnce(&dyn DrawnStory) -> T) -> T {
        let _speaking = self.voice.speak();
        ask(&*self.story)
    }
}

impl Story for Authored {
    /// Where captions overlap, the later one counts.
    fn passage(&self, step: usize) -> Passage {
        let index = self.captions.iter().rposition(|caption| caption.covers(step, self.last));
        let passage = self.spoken(|story| story.passage(step));
        let Some(index) = index else { return passage };
        Passage { opening: String::new(), authored: Some((index, self.captions[index].text.clone())), ..passage }
    }

    fn landmarks(&self) -> Vec<usize> {
        let mut steps = self.story.landmarks();
        for range in self.captions.iter().flat_map(|caption| &caption.steps) {
            steps.extend([*range.start(), range.end().saturating_add(1)]);
        }
        steps
    }

    fn puzzle(&self) -> &'static str {
        self.story.puzzle()
    }

    fn title(&self) -> String {
        self.spoken(|story| story.title())
    }

    fn plan(&self) -> String {
        self.spoken(|story| story.plan())
    }

    fn step_count(&self) -> usize {
        self.story.step_count()
    }

    fn counter(&self, step: usize) -> String {
        self.spoken(|story| story.counter(step))
    }

    fn description(&self, step: usize) -> String {
        self.spoken(|story| story.description(step))
    }

    fn timing(&self, step: usize) -> Timing {
        self.story.timing(step)
    }
}

impl DrawnStory for Authored {
    fn stage(&self, frame: &Frame) -> Picture {
        self.spoken(|story| story.stage(frame))
    }

    fn overview(&self, frame: &Frame) -> Picture {
        self.spoken(|story| story.overview(frame))
    }

    fn overview_time(&self, frame: &Frame) -> f32 {
        self.story.overview_time(frame)
    }
}
