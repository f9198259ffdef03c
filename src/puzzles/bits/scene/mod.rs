//! The places of the story: the wire, the scale that weighs Hamming's checks, the line of hats for parity, and the
//! board for a grid.

pub(super) mod bit;
pub(super) mod board;
mod cards;
mod hat_line;
mod rows;
mod weighing;
mod wire;

pub use weighing::has_ticks;

use super::options::Edit;
use super::story::{BitsStory, Stage};
use crate::figure::options::{Layer, Layers, View};
use crate::figure::scene::motion::{during, pop};
use crate::figure::scene::shapes::{band, group, rect, verdict};
use crate::figure::scene::{DrawnStory, Frame, Node, Picture, outdoors, paint};
use crate::figure::{Action, HOLD, Move, Reveal};

pub(super) const HEIGHT: f32 = 300.0;

/// The keys of the groups that the wire and the scale both have. The browser keeps their elements from one to the other.
const BITS: &str = "bits";
const NUMBERS: &str = "numbers";

/// One instant of a story or a game.
pub struct Instant<'a> {
    pub story: &'a BitsStory,
    pub stage: Stage,
    pub width: f32,
    pub layers: Layers,
    /// From 0 to 1 through the stage.
    pub t: f32,
    pub reveal: Reveal,
    /// Whether the bits that the noise struck are marked.
    pub shows_noise: bool,
    /// Whether the bits that the checks have cleared are ticked.
    pub shows_cleared: bool,
    /// Whether a grid shows its counts and its positions. Without them it is a magic trick.
    pub shows_working: bool,
    /// The position that a player last touched.
    pub picked: Option<usize>,
    /// A player's wrong answer, whose result is drawn in place of the right one's: the position to flip or 0 for none,
    /// or under parity the answer's index.
    pub mistake: Option<usize>,
    /// What a touch on a position does.
    pub touch: Option<fn(usize) -> Action>,
}

impl Instant<'_> {
    pub fn draw(&self) -> Picture {
        let shapes = match self.stage {
            _ if self.story.is_grid() => cards::draw(self),
            Stage::Pose | Stage::Arrival | Stage::Send | Stage::Result => wire::draw(self),
            _ if self.story.is_parity() => hat_line::draw(self),
            _ => weighing::draw(self),
        };
        Picture { width: self.width, height: HEIGHT, shapes }
    }

    /// How far the inference has come. It waits while the reader is asked for it.
    fn inferred(&self) -> f32 {
        if self.reveal == Reveal::Question { 0.0 } else { during(self.t, HOLD, 0.62) }
    }

    /// How far what follows from the inference has come.
    fn concluded(&self) -> f32 {
        if self.reveal == Reveal::Question { 0.0 } else { during(self.t, 0.7, 0.88) }
    }

    fn is_check(&self, position: usize) -> bool {
        self.stage != Stage::Pose && self.story.setup.plan().is_check(position, self.story.length())
    }

    fn is_struck(&self, position: usize) -> bool {
        let is_sent = !matches!(self.stage, Stage::Pose | Stage::Set(_));
        let is_told = self.shows_noise && !self.story.is_received;
        is_told && is_sent && self.story.setup.noise().positions().contains(&position)
    }

    /// The position that the receiver flips at this stage, or 0 for none.
    fn mended(&self) -> usize {
        if self.stage == Stage::Repair { self.mistake.unwrap_or(self.story.named()) } else { 0 }
    }

    /// The word that arrived, after that.
    fn after_mending(&self) -> Vec<Option<bool>> {
        (1..).zip(&self.story.run.received).map(|(at, bit)| bit.map(|bit| bit != (at == self.mended()))).collect()
    }

    /// A tick or a cross for a bit of the result that the noise or the receiver has changed.
    fn verdict(&self, position: usize, radius: f32) -> Option<Node> {
        if self.stage != Stage::Result {
            return None;
        }
        let (run, index) = (&self.story.run, position - 1);
        let (bit, size) = (run.reception.repaired[index], (radius / 20.0).max(0.7) * pop(during(self.t, 0.2, 0.5)));
        let is_right = self.story.is_received || bit == run.sent[index];
        let is_marked = self.is_struck(position) || !is_right || run.received[index] != Some(bit);
        is_marked.then(|| verdict(is_right).placed(0.8 * radius, -0.8 * radius, size))
    }

    /// An unseen box, centred on the origin, that takes a touch on `position`.
    fn target(&self, position: usize, width: f32, height: f32) -> Node {
        self.touch.map_or_else(group, |touch| {
            let shape = rect(-width / 2.0, -height / 2.0, width, height, 9.0, paint::GLOW);
            shape.fixed("class", "touchable").tint(0.0).on(touch(position))
        })
    }

    /// `drawing`, unless the author hides its layer.
    fn in_layer(&self, layer: Layer, drawing: Node) -> Node {
        if self.layers.has(layer) { drawing } else { group() }
    }

    /// The hills, with the ground carried on to the foot of the picture.
    fn outdoors(&self, shift: f32) -> Node {
        let hills = group()
            .child(band(self.width, 0.0, HEIGHT, paint::SKY))
            .child(band(self.width, 200.0, HEIGHT - 200.0, paint::GROUND))
            .child(outdoors::draw(self.width, 0.0).at(0.0, shift));
        self.in_layer(Layer::Scenery, hills)
    }
}

impl DrawnStory for BitsStory {
    fn stage(&self, frame: &Frame) -> Picture {
        let (moment, stage) = (frame.moment, self.stage_at(frame.moment.step));
        let touch: fn(usize) -> Action = match stage {
            Stage::Pose => |place| Action::Edit(Move::new(Edit::Message(place))),
            _ => |position| Action::Edit(Move::new(Edit::Noise(position))),
        };
        let is_in_sight = stage == Stage::Result || (stage == Stage::Send && !moment.quizzes);
        let instant = Instant {
            story: self,
            stage,
            width: frame.layout.width(),
            layers: frame.layers,
            t: moment.t,
            reveal: moment.reveal,
            shows_noise: frame.view == View::All || is_in_sight,
            shows_cleared: moment.reveal == Reveal::All && (!moment.quizzes || stage == Stage::Repair),
            shows_working: moment.reveal != Reveal::Outcome,
            picked: None,
            mistake: None,
            touch: Some(touch).filter(|_| frame.editable && !matches!(stage, Stage::Set(_))),
        };
        instant.draw()
    }

    fn overview(&self, _: &Frame) -> Picture {
        Picture::none()
    }

    fn overview_time(&self, _: &Frame) -> f32 {
        1.0
    }
}
