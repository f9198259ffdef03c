//! The people, and beside or under them a board with a card for each way to wear the hats.

mod board;
mod card;
mod company;
mod places;
mod signs;

use super::story::SilenceStory;
use crate::figure::options::{Layer, Layers, View};
use crate::figure::scene::motion::during;
use crate::figure::scene::shapes::{band, group, rect};
use crate::figure::scene::{DrawnStory, Frame, Layout, Node, Picture, outdoors, paint};
use crate::figure::{Action, HOLD, Move, Reveal};
use crate::solver::silence::{Deal, People};

/// Something in the picture that can be touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Person(usize),
    /// A pile by its index, and the deal on top of it.
    Card {
        pile: usize,
        deal: Deal,
    },
}

/// One instant of a story or a game. Each `f32` runs from 0 to 1.
pub struct Instant<'a> {
    pub story: &'a SilenceStory,
    pub layers: Layers,
    /// The turns of earlier steps are over, and this one's is under way.
    pub step: usize,
    /// Whose sight the cards are sorted by, how they were sorted before, and how far they have moved.
    pub lens: Option<usize>,
    pub earlier_lens: Option<usize>,
    pub sorted: f32,
    /// How far the cards show what would be said on them.
    pub thought: f32,
    /// How far the turn's answers have been given.
    pub said: f32,
    /// How far the cards that those rule out have been crossed out.
    pub crossed: f32,
    /// Whose hats can be seen.
    pub shown: People,
    /// Whether the viewer is a player, and is called "You".
    pub is_game: bool,
    /// The piles that a player has crossed out, in place of the right ones.
    pub marks: Option<&'a [usize]>,
    /// Whether those are only for this turn, and each is marked right or wrong.
    pub checks_marks: bool,
    /// The viewer's wrong answer.
    pub mistake: Option<usize>,
    pub touch: Option<fn(Touch) -> Action>,
}

impl<'a> Instant<'a> {
    /// A story at `t` through a step, through its viewer's eyes.
    pub fn of(story: &'a SilenceStory, step: usize, t: f32) -> Self {
        let is_turn = story.turn_at(step).is_some();
        let (early, late) = (during(t, 0.0, 0.1), during(t, HOLD, 0.62));
        // The viewer thinks and then speaks. Anyone else is heard first, and then thought about.
        let (thought, said) = if story.is_viewers(step) { (late, during(t, 0.66, 0.76)) } else { (late, early) };
        let is_over = step > 0 && !is_turn && t >= HOLD;
        Self {
            story,
            layers: Layers::default(),
            step,
            lens: story.speaker_at(step),
            earlier_lens: story.speaker_at(step.saturating_sub(1)),
            sorted: if step == 0 { 1.0 } else { during(t, 0.12, 0.4) },
            thought,
            said,
            crossed: during(t, 0.78, 0.9),
            shown: match is_over {
                true => story.rules.everyone(),
                false => story.known_after(step.saturating_sub((said == 0.0).into())),
            },
            is_game: false,
            marks: None,
            checks_marks: false,
            mistake: None,
            touch: None,
        }
    }

    pub fn draw(&self, layout: Layout) -> Picture {
        let width = layout.width();
        if !self.layers.has(Layer::Overview) {
            return self.people(width);
        }
        let is_beside = layout == Layout::Wide && self.story.rules.people <= 5 && places::height(self.story) < 250.0;
        // Beside the board, the people have the height to be larger.
        let (people, size, board_x) = if is_beside { (280.0, 1.2, 336.0) } else { (width, 1.0, 0.0) };
        let board = self.board(width - board_x);
        let height = if is_beside { size * company::HEIGHT + 14.0 } else { company::HEIGHT + board.height };
        let board_y = if is_beside { (height - board.height) / 2.0 } else { company::HEIGHT };
        let company = self.scenery(people, height).child(company::draw(self, people));
        let shapes = group().child(company.placed(0.0, 0.0, size)).child(board.shapes.at(board_x, board_y));
        Picture { width, height, shapes }
    }

    pub fn people(&self, width: f32) -> Picture {
        let shapes = self.scenery(width, company::HEIGHT).child(company::draw(self, width));
        Picture { width, height: company::HEIGHT, shapes }
    }

    pub fn board(&self, width: f32) -> Picture {
        Picture { width, height: places::height(self.story), shapes: board::draw(self, width) }
    }

    /// The middle of each card, as shares of the board's width and height.
    pub fn card_places(&self, width: f32) -> Vec<(f32, f32)> {
        let cards = places::Places::of(self.story, self.lens, width).cards;
        cards.into_iter().map(|(x, y, _)| (x / width, y / places::height(self.story))).collect()
    }

    /// The hills behind the people, and the ground down to `height`.
    fn scenery(&self, width: f32, height: f32) -> Node {
        if !self.layers.has(Layer::Scenery) {
            return group();
        }
        let (ground, size) = (company::FEET, company::FEET / outdoors::GROUND);
        group()
            .child(band(width, 0.0, height, paint::SKY))
            .child(outdoors::draw(width / size, 0.0).placed(0.0, 0.0, size))
            .child(band(width, ground - 20.0, height - ground + 20.0, paint::GROUND))
    }

    /// How many turns are over.
    fn turns_over(&self) -> usize {
        self.step.saturating_sub(1)
    }

    /// Whose sight is marked on the cards. It is nobody's if that would give a hidden hat away.
    fn looker(&self) -> Option<usize> {
        let looker = self.lens.or(self.story.is_viewers(self.step).then_some(self.story.viewer));
        looker.filter(|&looker| (self.story.rules.seen_by(looker) - self.shown).is_empty())
    }

    /// An unseen box, centred on the origin, that takes a touch.
    fn target(&self, touch: Touch, width: f32, height: f32) -> Node {
        self.touch.map_or_else(group, |action| {
            let shape = rect(-width / 2.0, -height / 2.0, width, height, 8.0, paint::GLOW);
            shape.fixed("class", "touchable").tint(0.0).on(action(touch))
        })
    }
}

pub fn lone_card(story: &SilenceStory, deal: Deal) -> Picture {
    let (width, height) = (card::width(story) + 2.0, card::HEIGHT + 2.0);
    let card = card::Card { deals: &[deal], ..card::Card::default() }.draw(story);
    Picture { width, height, shapes: card.at(width / 2.0, height / 2.0) }
}

impl DrawnStory for SilenceStory {
    fn stage(&self, frame: &Frame) -> Picture {
        let mut instant = Instant::of(self, frame.moment.step, frame.moment.t);
        instant.layers = frame.layers;
        if frame.view == View::All {
            instant.shown = self.rules.everyone();
        }
        if frame.moment.reveal == Reveal::Outcome {
            instant.thought = 0.0;
        }
        if frame.editable {
            instant.touch = Some(|touch| Action::Edit(Move::new(touch)));
        }
        instant.draw(frame.layout)
    }

    fn overview(&self, _: &Frame) -> Picture {
        Picture::none()
    }

    fn overview_time(&self, _: &Frame) -> f32 {
        1.0
    }
}
