//! Where the cards lie on the board: in rows, or in a tray for each sight that one person might have.

use super::card;
use crate::puzzles::silence::story::{SilenceStory, piles};
use crate::solver::silence::{Deal, People};

/// The room for the board's heading, a tray's heading, and the answer under a tray.
pub const TOP: f32 = 25.0;
pub const TRAY_TOP: f32 = 20.0;
pub const TRAY_FOOT: f32 = 35.0;
const MARGIN: f32 = 10.0;
const GAP: f32 = 6.0;
/// Trays are used only if their cards can be this large.
const LEAST_SCALE: f32 = 0.58;

/// The middle of a card, and its scale.
pub type Place = (f32, f32, f32);

/// The cards that look the same to one person. Those that give them colour 0 lie above those that give colour 1.
pub struct Tray {
    pub x: f32,
    pub width: f32,
    /// The piles in each row.
    pub rows: [Vec<usize>; 2],
    /// One of its deals.
    pub deal: Deal,
}

#[derive(Default)]
pub struct Places {
    /// For each pile.
    pub cards: Vec<Place>,
    pub trays: Vec<Tray>,
    /// The deals that the supply rules out, where that is why someone would know.
    pub unsupplied: Vec<(Deal, Place)>,
}

/// The board's height, which is the same at every step.
pub fn height(story: &SilenceStory) -> f32 {
    if card::width(story) * story.piles.len() as f32 > 1250.0 { 270.0 } else { 182.0 }
}

impl Places {
    pub fn of(story: &SilenceStory, lens: Option<usize>, width: f32) -> Self {
        lens.and_then(|lens| in_trays(story, lens, width)).unwrap_or_else(|| in_rows(story, width))
    }
}

fn in_trays(story: &SilenceStory, lens: usize, width: f32) -> Option<Places> {
    if story.is_piled() {
        return None;
    }
    let (seen, mut places) = (story.rules.seen_by(lens), Places::default());
    for (pile, deal) in story.piles.iter().map(|pile| pile[0]).enumerate() {
        let index = places.trays.iter().position(|tray| tray.deal & seen == deal & seen).unwrap_or_else(|| {
            places.trays.push(Tray { x: 0.0, width: 0.0, rows: Default::default(), deal });
            places.trays.len() - 1
        });
        places.trays[index].rows[usize::from(deal.hat(lens))].push(pile);
    }
    let columns = |tray: &Tray| tray.rows[0].len().max(tray.rows[1].len()) as f32;
    let (all_columns, gaps) = (places.trays.iter().map(columns).sum::<f32>(), places.trays.len() as f32 - 1.0);
    let pitch = ((width - 2.0 * MARGIN - GAP * gaps) / all_columns).min(card::width(story) + 30.0);
    let scale = ((pitch - GAP) / card::width(story)).min(0.96);
    let row_height = (height(story) - TOP - TRAY_TOP - TRAY_FOOT - 3.0) / 2.0;
    let mut x = (width - pitch * all_columns - GAP * gaps) / 2.0;
    places.cards = vec![Place::default(); story.piles.len()];
    for tray in &mut places.trays {
        (tray.x, tray.width) = (x, pitch * columns(tray));
        for (row, y) in tray.rows.iter().zip([0.5, 1.5].map(|rows| TOP + TRAY_TOP + rows * row_height)) {
            for (column, &pile) in row.iter().enumerate() {
                places.cards[pile] = (x + pitch * (column as f32 + 0.5), y, scale);
            }
            if row.is_empty() {
                places.unsupplied.push((tray.deal ^ People::only(lens), (x + pitch / 2.0, y, scale)));
            }
        }
        x += tray.width + GAP;
    }
    (scale >= LEAST_SCALE).then_some(places)
}

fn in_rows(story: &SilenceStory, width: f32) -> Places {
    let (pitch, line) = (card::width(story) + 10.0, card::HEIGHT + if card::shows_counts(story) { 19.0 } else { 10.0 });
    let room = (width - 2.0 * MARGIN, height(story) - TOP - 3.0);
    let (rules, by_count) = (&story.rules, piles::is_by_count(&story.rules));
    let mut deals: Vec<Deal> = story.piles.iter().map(|pile| pile[0]).collect();
    // Where only counts matter, it all starts from the nearest count that the supply rules out.
    if by_count {
        let (fewest, most) = (deals[0].len(), deals[deals.len() - 1].len());
        let is_one_card = |count: &usize| story.is_piled() || count.is_multiple_of(rules.people);
        if let Some(count) = fewest.checked_sub(1).filter(is_one_card) {
            deals.insert(0, People::first(count));
        }
        deals.extend((most < rules.people).then_some(most + 1).filter(is_one_card).map(People::first));
    }
    // There, too, each count starts a row, or shares one with the card that the supply rules out.
    let is_alike = |one: &Deal, other: &Deal| {
        story.is_piled() || !by_count || one.len() == other.len() || !rules.allows(*one) || !rules.allows(*other)
    };
    let rows =
        |columns: usize| -> Vec<&[Deal]> { deals.chunk_by(is_alike).flat_map(|it| it.chunks(columns)).collect() };
    let scale =
        |columns: usize| (room.0 / pitch / columns as f32).min(room.1 / line / rows(columns).len() as f32).min(1.15);
    let is_better = |next, best| (scale(next), rows(best).len()) > (scale(best), rows(next).len());
    let columns = (1..=deals.len()).fold(1, |best, next| if is_better(next, best) { next } else { best });
    let (scale, rows) = (scale(columns), rows(columns));
    let from_middle = |index: usize, count: usize| scale * (index as f32 - (count as f32 - 1.0) / 2.0);
    let mut places = Places::default();
    for (index, row) in rows.iter().enumerate() {
        let y = TOP + room.1 / 2.0 + line * from_middle(index, rows.len());
        for (column, &deal) in row.iter().enumerate() {
            let place = (width / 2.0 + pitch * from_middle(column, row.len()), y, scale);
            if rules.allows(deal) { places.cards.push(place) } else { places.unsupplied.push((deal, place)) }
        }
    }
    places
}
