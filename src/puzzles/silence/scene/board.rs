//! The board: its heading, the trays with what would be said of each, and the cards.

use super::card::{self, Card};
use super::places::{self, Places, TOP, TRAY_FOOT, Tray};
use super::{Instant, Touch, signs};
use crate::figure::scene::lettering::{fitted, strong};
use crate::figure::scene::motion::{during, mix, smooth};
use crate::figure::scene::shapes::{group, rect, verdict};
use crate::figure::scene::{Node, headwear, paint};
use crate::puzzles::silence::story::who;
use crate::solver::silence::{Deal, People};
use crate::words::say;

/// The room beside the heading for the key to a mark.
const KEY: f32 = 84.0;

pub fn draw(instant: &Instant, width: f32) -> Node {
    let (story, height) = (instant.story, places::height(instant.story));
    let [earlier, places] = [instant.earlier_lens, instant.lens].map(|lens| Places::of(story, lens, width));
    let lens = instant.lens.filter(|_| !places.trays.is_empty());
    let mut board = group().child(rect(4.0, 1.0, width - 8.0, height - 2.0, 12.0, paint::PAPER));
    let mut needs_key = false;
    let (marked, mut trays, mut unsupplied) = (instant.lens.map(People::only).unwrap_or_default(), group(), group());
    if let Some(lens) = lens {
        places.trays.iter().for_each(|one| trays.push(tray(instant, one, lens, height, &mut needs_key)));
    }
    for &(deal, (x, y, scale)) in &places.unsupplied {
        let card = Card { deals: &[deal], marked, crossed: 1.0, ..Card::default() }.draw(story);
        let sign = signs::shortage(story, deal, card::width(story).max(62.0) + 2.0)
            .at(0.0, if card::shows_counts(story) { 27.0 } else { 14.0 });
        unsupplied.push(card.child(sign).placed(x, y, scale));
    }
    let arrived = if earlier.cards == places.cards { 1.0 } else { during(instant.sorted, 0.6, 1.0) };
    board.push(trays.opacity(arrived));
    for (pile, (from, to)) in earlier.cards.iter().zip(&places.cards).enumerate() {
        let moved = smooth(instant.sorted);
        let drawn = self::pile(instant, pile, marked, lens.is_some(), &mut needs_key);
        board.push(drawn.placed(mix(from.0, to.0, moved), mix(from.1, to.1, moved), mix(from.2, to.2, moved)));
    }
    let mut key = group();
    if needs_key {
        let (mark, text) = match lens {
            Some(_) => (group().child(verdict(false).placed(0.0, 0.0, 0.8)), say!(silence.key_not_said)),
            None => (signs::knows(), say!(silence.key_knows)),
        };
        key.push(mark.at(width - KEY + 2.0, 14.0));
        key.push(strong(width - KEY + 12.0, 18.0, fitted(&text, 12.0, KEY - 20.0), paint::INK, &text).starting());
    }
    let (heading, room) = (heading(instant, lens), width - if needs_key { 2.0 * KEY + 28.0 } else { 24.0 });
    let heading = strong(width / 2.0, 18.5, fitted(&heading, 14.0, room), paint::INK, &heading);
    board.child(key).child(heading).child(unsupplied.opacity(arrived))
}

fn heading(instant: &Instant, lens: Option<usize>) -> String {
    let (story, is_crossed) = (instant.story, instant.crossed >= 1.0);
    match lens {
        Some(lens) if instant.is_game && lens == story.viewer => say!(silence.heading_yours),
        Some(lens) if instant.marks.is_some() => say!(silence.heading_sight, who = who(People::only(lens))),
        Some(lens) => say!(silence.heading_answer, who = who(People::only(lens))),
        None if instant.step == 0 || instant.marks.is_some() => {
            say!(silence.heading_ways, count = story.run.deals.len())
        }
        None => say!(silence.cards_left, count = story.run.left_after(instant.turns_over() + usize::from(is_crossed))),
    }
}

fn tray(instant: &Instant, tray: &Tray, lens: usize, height: f32, needs_key: &mut bool) -> Node {
    let (story, middle, bottom) = (instant.story, tray.x + tray.width / 2.0, height - TRAY_FOOT - 2.0);
    let is_real = instant.looker().is_some() && story.fits(tray.deal, lens);
    let back = rect(tray.x, TOP, tray.width, bottom - TOP, 9.0, if is_real { paint::GLOW } else { paint::RULE });
    let seen = story.rules.seen_by(lens);
    let (mut sight, length) = (group().child(signs::eye(!seen.is_empty())), 19.0 * seen.len() as f32);
    for (index, position) in seen.positions().enumerate() {
        sight.push(headwear::draw(story.color(tray.deal, position)).placed(21.0 + 19.0 * index as f32, 7.0, 0.45));
    }
    let size = (tray.width / (length + 26.0)).min(1.0);
    let drawn = group().child(back.tint(0.7)).child(sight.placed(middle - size * length / 2.0, TOP + 11.0, size));
    let left = tray.rows.iter().flatten().map(|&pile| story.piles[pile][0]);
    let left = left.into_iter().find(|&deal| story.run.is_left(deal, instant.turns_over()));
    let is_checked =
        |marks: &[usize]| instant.checks_marks && tray.rows.iter().flatten().any(|pile| marks.contains(pile));
    let thought = if instant.marks.is_some_and(is_checked) { 1.0 } else { instant.thought };
    let Some((deal, turn)) = left.zip(story.turn_at(instant.step)).filter(|_| thought > 0.0) else {
        return drawn;
    };
    let bubble = signs::answer(turn.would_know(deal).has(lens).then(|| story.color(deal, lens)), tray.width.min(100.0));
    let bubble = bubble.scaled(0.92);
    let (y, mark) = (bottom + 17.0, middle + bubble.width / 2.0 + 1.0);
    let drawn = drawn.child(bubble.spoken((middle, y), (middle, y), thought));
    match story.run.dropped_at(deal) == Some(instant.turns_over()) && instant.crossed > 0.0 && instant.marks.is_none() {
        true => {
            *needs_key = true;
            drawn.child(verdict(false).placed(mark.min(tray.x + tray.width - 6.0), y - 8.0, 0.85 * instant.crossed))
        }
        false => drawn,
    }
}

/// A pile keeps the face that it had when the last of it was crossed out.
fn pile(instant: &Instant, pile: usize, marked: People, is_in_tray: bool, needs_key: &mut bool) -> Node {
    let (story, run, over) = (instant.story, &instant.story.run, instant.turns_over());
    let last = story.piles[pile].iter().map(|&deal| run.dropped_at(deal).unwrap_or(usize::MAX)).max().unwrap_or(0);
    let is_turn = story.turn_at(instant.step).is_some();
    let (turns, crossed) = match instant.marks {
        Some(marks) if !instant.checks_marks || last >= over => (0, f32::from(marks.contains(&pile))),
        _ if last < over => (last, 1.0),
        _ if last == over && is_turn => (last, instant.crossed),
        _ => (over + usize::from(is_turn && instant.crossed >= 1.0), 0.0),
    };
    let deals: Vec<Deal> = story.piles[pile].iter().copied().filter(|&deal| run.is_left(deal, turns)).collect();
    let mut card = Card { deals: &deals, marked, crossed, ..Card::default() };
    card.is_lit = is_in_tray && last == over && (instant.marks.is_none() || instant.checks_marks);
    if instant.step > 0 && !is_turn && crossed == 0.0 {
        card.ringed = People::only(story.viewer) & run.named_after(over);
    }
    if !is_in_tray {
        card.fits = instant.looker().is_some_and(|looker| deals.iter().any(|&deal| story.fits(deal, looker)));
    }
    if (instant.marks.is_none() || instant.checks_marks) && crossed > 0.0 {
        card.stamp = match last > over {
            true => Some(verdict(false)),
            false => story.speaker_at(last + 1).map(|speaker| signs::number(speaker, true)),
        };
    }
    // A tray has one answer for all its cards. Elsewhere each card marks those who would know.
    if let Some(turn) = story.turn_at(instant.step).filter(|_| !is_in_tray && last >= over && instant.thought > 0.0) {
        let knowers = turn.would_know(deals[0]);
        let is_alike = |&deal: &Deal| !turn.would_know(deal).is_empty();
        let shared = deals.iter().fold(knowers, |shared, &deal| shared & turn.would_know(deal));
        let is_counted = card::shows_counts(story) && deals.iter().all(is_alike);
        card.knowers = (if is_counted { knowers } else { shared }, instant.thought);
        *needs_key |= !card.knowers.0.is_empty();
    }
    let target = instant.target(Touch::Card { pile, deal: deals[0] }, card::width(story) + 6.0, card::HEIGHT + 6.0);
    card.draw(story).child(target)
}
