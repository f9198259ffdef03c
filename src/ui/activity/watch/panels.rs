//! What is under the stage. These parts change once a step or so, and each is drawn only then.

use super::{controls, spacer, transcript};
use crate::player::{Drawer, HOLD, Playback};
use crate::scene::{Latest, Layout, Node, Show};
use crate::ui::activity::Frame;
use crate::ui::widgets::{self, div};

/// While steps fly by, one panel catches up after every this many frames.
const FRAMES_BETWEEN: usize = 5;

struct Panel {
    /// Where the player stood when this panel last caught up with it.
    playback: Playback,
    drawing: Latest,
}

pub struct Panels {
    /// The overview, the words and the controls.
    panels: [Panel; 3],
    transcript: Latest,
    frames: usize,
}

impl Panels {
    /// Panels for one frame of settings.
    pub fn new(playback: &Playback) -> Self {
        let panels = [(); 3].map(|()| Panel { playback: playback.clone(), drawing: Latest::default() });
        Self { panels, transcript: Latest::default(), frames: 0 }
    }

    pub fn catch_up(&mut self, playback: &Playback) {
        for panel in &mut self.panels {
            panel.playback = playback.clone();
        }
    }

    /// Keeps up with the player for one frame. Nobody can read a story that has sped up, and redrawing every
    /// panel at each of its steps would make the stage stutter, so then they take turns.
    pub fn follow(&mut self, playback: &Playback) {
        self.frames = (self.frames + 1) % (FRAMES_BETWEEN * self.panels.len());
        if !playback.moment().hurried {
            self.catch_up(playback);
        } else if self.frames.is_multiple_of(FRAMES_BETWEEN) {
            self.panels[self.frames / FRAMES_BETWEEN].playback = playback.clone();
        }
    }

    pub fn overview(&self, show: &dyn Show, frame: &Frame) -> Node {
        let Panel { playback, drawing } = &self.panels[0];
        let moment = playback.moment();
        let [first, second] = show.overview_progress(&frame.shot(moment, frame.layout.unwrap_or(Layout::Wide)));
        drawing.get(&[moment.step as f32, moment.reveal as u8 as f32, first, second], &|| {
            widgets::pictured("picture overview", frame.layout, &|layout| show.overview(&frame.shot(moment, layout)))
        })
    }

    /// The reasoning and the caption, over a `spacer` that outlasts changes of layout.
    pub fn telling(&self, show: &dyn Show, spacer: &Latest) -> Node {
        let Panel { playback, drawing } = &self.panels[1];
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
    pub fn controls(&self, show: &dyn Show, frame: &Frame, open: Option<Drawer>) -> [Node; 2] {
        let Panel { playback, drawing } = &self.panels[2];
        let (moment, drawer) = (playback.moment(), open.map_or(-1.0, |drawer| drawer as u8 as f32));
        let inputs = [
            moment.step as f32,
            moment.reveal as u8 as f32,
            drawer,
            playback.is_playing().into(),
            playback.is_finished().into(),
        ];
        [
            drawing.get(&inputs, &|| controls::view(show, playback, frame.settings, open)),
            self.transcript.get(&inputs, &|| transcript::view(show, playback, open == Some(Drawer::Transcript))),
        ]
    }
}
