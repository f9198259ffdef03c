//! What is under the stage. These parts change once a step or so, and each is drawn only then.

use super::{controls, spacer, transcript};
use crate::player::{Drawer, HOLD, Playback};
use crate::scene::{Latest, Layout, Node, Show};
use crate::ui::activity::Frame;
use crate::ui::widgets::{self, div};

/// While steps fly by, one panel catches up after every this many frames.
const FRAMES_BETWEEN: usize = 2;
const FRAMES_BETWEEN_IN_A_BLUR: usize = 5;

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
    step: usize,
    /// Frames since a panel last took its turn.
    waited: usize,
    next_panel: usize,
}

impl Panels {
    /// Panels for one frame of settings.
    pub fn new(playback: &Playback) -> Self {
        let panels = [(); 3].map(|()| Panel { playback: playback.clone(), drawing: Latest::default() });
        Self { panels, transcript: Latest::default(), step: playback.step(), waited: 0, next_panel: 0 }
    }

    pub fn catch_up(&mut self, playback: &Playback) {
        for panel in &mut self.panels {
            panel.playback = playback.clone();
        }
    }

    /// Keeps up with the player for one frame. While steps fly by the panels take turns, since
    /// redrawing them all at each step would make the stage stutter.
    pub fn follow(&mut self, playback: &Playback) {
        let moment = playback.moment();
        if !moment.hurried {
            return self.catch_up(playback);
        }
        let gap = if moment.blur.is_some() { FRAMES_BETWEEN_IN_A_BLUR } else { FRAMES_BETWEEN };
        // The frame in which the stage begins a step is full enough, but on a slow device that is every frame.
        let begins_step = std::mem::replace(&mut self.step, moment.step) != moment.step && moment.blur.is_none();
        self.waited += 1;
        if self.waited >= gap + usize::from(begins_step) {
            self.panels[self.next_panel].playback = playback.clone();
            (self.waited, self.next_panel) = (0, (self.next_panel + 1) % self.panels.len());
        }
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
    pub fn controls(&self, show: &dyn Show, frame: &Frame, open: Option<Drawer>) -> [Node; 2] {
        let Panel { playback, drawing } = &self.panels[CONTROLS];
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
