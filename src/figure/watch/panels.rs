//! What is under the stage. These parts change once a step or so, and each is drawn only then.

use super::{controls, spacer, transcript};
use crate::figure::options::{Caption, Settings};
use crate::figure::scene::{DrawnStory, Layout, Memo, Node};
use crate::figure::widgets::{self, div};
use crate::figure::{Action, Drawer, Passage, Playback, Reveal, Showing};
use crate::words::say;

/// In a blur, the panels move on only once in this many frames.
const FRAMES_BETWEEN_IN_A_BLUR: usize = 12;

const OVERVIEW: usize = 0;
const TELLING: usize = 1;
const CONTROLS: usize = 2;

struct Panel {
    /// Where the player stood when this panel last caught up with it.
    playback: Playback,
    drawing: Memo,
}

pub struct Panels {
    panels: [Panel; 3],
    transcript: Memo,
    /// Where the panels are, or are about to be.
    target: Playback,
    /// Frames since that changed.
    age: usize,
}

impl Panels {
    /// Panels for one frame of settings.
    pub fn new(playback: &Playback) -> Self {
        let panels = [(); 3].map(|()| Panel { playback: playback.clone(), drawing: Memo::keeping(1) });
        Self { panels, transcript: Memo::keeping(1), target: playback.clone(), age: 0 }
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

    pub fn overview(&self, story: &dyn DrawnStory, showing: &Showing) -> Node {
        let Panel { playback, drawing } = &self.panels[OVERVIEW];
        let moment = playback.moment();
        let time = story.overview_time(&showing.frame(moment, showing.layout.unwrap_or(Layout::Wide)));
        drawing.get((moment.step, moment.reveal, time), |_| {
            widgets::overview(showing, &|layout| story.overview(&showing.frame(moment, layout)))
        })
    }

    /// The reasoning and the caption, over a `spacer` that outlasts changes of layout.
    pub fn telling(&self, story: &dyn DrawnStory, settings: &Settings, spacer: &Memo, answered: Option<bool>) -> Node {
        let Panel { playback, drawing } = &self.panels[TELLING];
        let moment = playback.moment();
        drawing.get((moment.step, moment.reveal, moment.parts_told(), answered), |&(step, reveal, told, _)| {
            let passage = with_feedback(story.passage(step), answered);
            let quantities = passage.shown_quantities(reveal);
            let is_short = !settings.captions.is_empty() && quantities.is_empty();
            let room = if is_short { spacer::quantities(story, playback.range(), reveal) } else { div("") };
            let mut words = div(if told > 2 { "" } else { "inferring" })
                .child(widgets::quantities(&quantities, widgets::span))
                .child(captions(&passage, reveal, told, &settings.captions, room));
            if reveal == Reveal::Question {
                let mut answers = div(if told > 2 { "answers" } else { "answers untold" })
                    .attr("role", "group")
                    .attr("aria-label", &say!(figure.your_answer));
                for (index, answer) in passage.choices.answers.iter().enumerate() {
                    answers.push(widgets::button("choice", answer, Action::Answer(index)));
                }
                words.push(answers);
            }
            let spacer = spacer.get((playback.range(), playback.reasoning()), |&(range, reasoning)| {
                spacer::view(story, range, reasoning)
            });
            div("telling").child(words).child(spacer)
        })
    }

    /// The controls and the transcript.
    pub fn controls(&self, story: &dyn DrawnStory, showing: &Showing, open: Drawer) -> [Node; 2] {
        let Panel { playback, drawing } = &self.panels[CONTROLS];
        let moment = playback.moment();
        let input = (moment.step, moment.reveal, open, playback.is_playing(), playback.is_finished());
        [
            drawing.get(input, |_| controls::view(story, playback, showing.settings, open)),
            self.transcript.get(input, |_| transcript::view(story, playback, open == Drawer::Transcript)),
        ]
    }
}

/// The step's caption. Each of the author's has a slot, which an element fills with the author's own markup. All
/// but the long ones keep their room, and `room` follows them, so that the figure has one height.
fn captions(passage: &Passage, reveal: Reveal, told: usize, authored: &[Caption], room: Node) -> Node {
    let shown = passage.authored.as_ref().filter(|_| reveal != Reveal::Question).map(|caption| caption.0);
    let (parts, mut slots) = (passage.parts(reveal), div("authored").attr("part", "caption"));
    for (index, caption) in authored.iter().enumerate() {
        let slot = match (shown == Some(index), spacer::is_long(&caption.text)) {
            (true, false) => Node::styled("slot", "caption"),
            // It may scroll.
            (true, true) => Node::styled("slot", "caption").fixed("tabindex", "0"),
            (false, is_long) => Node::styled("slot", "caption untold").flag("hidden", is_long),
        };
        slots.push(slot.attr("name", &["caption-", &index.to_string()].concat()).text(&caption.text));
    }
    let slots = div("").child(slots).child(room);
    match shown {
        _ if authored.is_empty() => widgets::unfolding_caption(&parts, told),
        Some(_) => div("").child(widgets::span("caption", parts[0])).child(slots),
        None => div("captions").child(widgets::unfolding_caption(&parts, told)).child(slots),
    }
}

/// Opens a passage by saying whether the reader was right, if they `answered`.
pub fn with_feedback(passage: Passage, answered: Option<bool>) -> Passage {
    match answered {
        Some(right) => Passage { opening: if right { say!(figure.right) } else { say!(figure.wrong) }, ..passage },
        None => passage,
    }
}
