//! What is under the stage. These parts change once a step or so, and each is drawn only then.

use super::{controls, spacer, transcript};
use crate::player::{Drawer, HOLD, Playback};
use crate::scene::{Latest, Layout, Node, Show};
use crate::ui::activity::Frame;
use crate::ui::widgets::{self, div};

/// In a blur, the panels move on only once in this many frames.
const FRAMES_BETWEEN_IN_A_BLUR: usize = 12;

const OVERVIEW: usize = 0;
const TELLING: usize = 1;
const CONTROLS: usize = 2;

struct Panel {
    /// Where the player stood when this panel last caught up with it.
    playback: Playback,
    drawing: Latest,
}

pub struct Panels {
    panels: [Panel; 3],
    transcript: Latest,
    /// Where the panels are, or are about to be.
    target: Playback,
    /// Frames since that changed.
    age: usize,
}

impl Panels {
    /// Panels for one frame of settings.
    pub fn new(playback: &Playback) -> Self {
        let panels = [(); 3].map(|()| Panel { playback: playback.clone(), drawing: Latest::default() });
        Self { panels, transcript: Latest::default(), target: playback.clone(), age: 0 }
    }

    pub fn catch_up(&mut self, playback: &Playback) {
        self.target = playback.clone();
        for panel in &mut self.panels {
            panel.playback = playback.clone();
        }
    }

    /// Keeps up with the player for one frame. Redrawing everything at once would make a hurried stage
    /// stutter, so then the panels come to the same step one frame after another.
    pub fn follow(&mut self, playback: &Playback) {
        let moment = playback.moment();
        if !moment.hurried {
            return self.catch_up(playback);
        }
        if let Some(panel) = self.panels.get_mut(self.age) {
            panel.playback = self.target.clone();
        } else if moment.step != self.target.step() && (moment.blur.is_none() || self.age >= FRAMES_BETWEEN_IN_A_BLUR) {
            (self.target, self.age) = (playback.clone(), 0);
            return;
        }
        self.age += 1;
    }

    pub fn overview(&self, show: &dyn Show, frame: &Frame) -> Node {
        let Panel { playback, drawing } = &self.panels[OVERVIEW];
        let moment = playback.moment();
        let [first, second] = show.overview_progress(&frame.shot(moment, frame.layout.unwrap_or(Layout::Wide)));
        drawing.get(&[moment.step as f32, moment.reveal as u8 as f32, first, second], &|| {
            widgets::pictured("picture overview", frame.layout, &|layout| show.overview(&frame.shot(moment, layout)))
        })
    }

    /// The reasoning and the caption, over a `spacer` that outlasts changes of layout.
    pub fn telling(&self, show: &dyn Show, spacer: &Latest) -> Node {
        let Panel { playback, drawing } = &self.panels[TELLING];
        let moment = playback.moment();
        let inferring = moment.t < HOLD && !moment.hurried;
        drawing.get(&[moment.step as f32, moment.reveal as u8 as f32, inferring.into()], &|| {
            let passage = show.passage(moment.step);
            let words = div(if inferring { "inferring" } else { "" })
                .child(widgets::quantities(&passage.shown_quantities(moment.reveal), widgets::span))
                .child(widgets::caption(&passage.caption(moment.reveal)));
            let (range, reasoning) = (playback.range(), playback.reasoning());
            let inputs = [range.0 as f32, range.1 as f32, reasoning as u8 as f32];
            div("telling").child(words).child(spacer.get(&inputs, &|| spacer::view(show, range, reasoning)))
        })
    }

    /// The controls and the transcript.
    pub fn controls(&self, show: &dyn Show, frame: &Frame, open: Drawer) -> [Node; 2] {
        let Panel { playback, drawing } = &self.panels[CONTROLS];
        let (moment, drawer) = (playback.moment(), open as u8 as f32);
        let inputs = [
            moment.step as f32,
            moment.reveal as u8 as f32,
            drawer,
            playback.is_playing().into(),
            playback.is_finished().into(),
        ];
        [
            drawing.get(&inputs, &|| controls::view(show, playback, frame.settings, open)),
            self.transcript.get(&inputs, &|| transcript::view(show, playback, open == Drawer::Transcript)),
        ]
    }
}
