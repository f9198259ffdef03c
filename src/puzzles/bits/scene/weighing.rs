//! Hamming's checks as weighings: a group goes on the scale, which counts its ones.

use super::rows::Rows;
use super::{BITS, HEIGHT, Instant, NUMBERS, bit};
use crate::figure::options::{Layer, typed};
use crate::figure::scene::assayer::{self, Mood};
use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::lettering::{self, fitted, label, strong};
use crate::figure::scene::motion::{arc, during, mix, smooth};
use crate::figure::scene::shapes::{band, disc, group, line, path, rect, verdict};
use crate::figure::scene::{Node, office, paint, people, scale};
use crate::figure::{HOLD, Reveal};
use crate::puzzles::bits::story::{BitsStory, Stage};
use crate::solver::bits::Finding;
use crate::words::say;

/// The top of the counter, which the scale stands on and the word lies in front of.
const COUNTER: f32 = 166.0;
const PAN_Y: f32 = -67.0;
const PAN_HALF: f32 = 114.0;
/// When the bits have landed on the pan.
const LANDED: f32 = 0.42;
const SUM_SIZE: f32 = 12.0;

/// A bit's centre and radius.
type Place = [f32; 3];

pub fn draw(instant: &Instant) -> Node {
    // A canvas shapes each word alone, and so would set a sum's signs lower in an export than on the page.
    let (width, display) = (instant.width, display(instant).replace(' ', "\u{a0}"));
    let room = group().child(office::wall(width, COUNTER, width > 700.0)).child(weigher(instant)).child(band(
        width,
        COUNTER,
        HEIGHT - COUNTER,
        paint::GROUND,
    ));
    let scene = group()
        .child(instant.in_layer(Layer::Scenery, room))
        .child(office::plank(width, COUNTER))
        .child(scale::draw(PAN_HALF, PAN_Y, &display).at(scale_x(instant), COUNTER))
        .child(readings(instant));
    word(instant).into_iter().fold(scene, Node::child)
}

fn scale_x(instant: &Instant) -> f32 {
    let aside = if instant.width > 700.0 { 110.0 } else { 46.0 };
    instant.width / 2.0 + if instant.layers.has(Layer::Scenery) { aside } else { 0.0 }
}

/// The checks whose groups were on the scale before this stage, and are on it now.
fn loads(instant: &Instant) -> [Option<usize>; 2] {
    match instant.stage {
        Stage::Set(index) | Stage::Check(index) => [index.checked_sub(1), Some(index)],
        _ => [Some(instant.story.checks().len() - 1), None],
    }
}

/// How many checks the receiver has read, once `progress` through this stage counts as done.
fn checks_read(instant: &Instant, progress: f32) -> usize {
    match instant.stage {
        Stage::Check(index) => index + usize::from(progress > 0.0),
        Stage::Repair => instant.story.checks().len(),
        _ => 0,
    }
}

fn display(instant: &Instant) -> String {
    let (story, is_inferred) = (instant.story, instant.inferred() > 0.0);
    match instant.stage {
        Stage::Set(_) | Stage::Check(_) if instant.t < LANDED => String::new(),
        Stage::Set(index) => match story.to_set(index) {
            (ones, bit) if is_inferred => format!("{ones} + {} = {}", u8::from(bit), ones + usize::from(bit)),
            (ones, _) => format!("{ones} + ?"),
        },
        Stage::Check(index) => match story.checks()[index] {
            check if is_inferred => say!(bits.display, ones = check.ones, odd = check.is_odd()),
            check => check.ones.to_string(),
        },
        _ if !is_inferred || instant.reveal == Reveal::Outcome => String::new(),
        _ => match &story.failed_after(0)[..] {
            [] => "0".into(),
            [only] => only.to_string(),
            failed => format!("{} = {}", typed::joined(failed, " + "), failed.iter().sum::<usize>()),
        },
    }
}

/// The sender or the receiver, behind the counter.
fn weigher(instant: &Instant) -> Node {
    let (x, concluded) = (scale_x(instant) - 170.0, instant.concluded());
    let finding = instant.story.run.reception.finding;
    let receiver = |mood, pondering| assayer::draw(if concluded > 0.0 { mood } else { pondering }).at(x, COUNTER);
    let (figure, words, shown) = match instant.stage {
        Stage::Set(_) => (people::guard(0.0, 1.0).placed(x, COUNTER + 16.0, 1.25), say!(bits.sender_evens), 1.0),
        Stage::Check(index) => {
            let words = say!(bits.receiver_weighs, fails = instant.story.checks()[index].fails);
            (
                receiver(Mood::Curious, Mood::Watching),
                words,
                if instant.reveal == Reveal::All { concluded } else { 0.0 },
            )
        }
        _ if instant.mistake.is_some() => (receiver(Mood::Thinking, Mood::Thinking), say!(figure.thinking), concluded),
        _ => {
            let (mood, words) = match finding {
                Finding::Flipped(position) => (Mood::Glad, say!(bits.receiver_names, position)),
                Finding::Nothing => (Mood::Glad, say!(bits.receiver_content)),
                _ => (Mood::Thinking, say!(bits.receiver_puzzled)),
            };
            (receiver(mood, Mood::Thinking), words, concluded)
        }
    };
    let bubble = Bubble::remarking(&words, 74.0);
    let centre = (x + 2.0, (50.0 - bubble.height / 2.0).max(bubble.height / 2.0 + 3.0));
    let bubble = Bubble { width: bubble.width + 14.0, ..bubble }.spoken(centre, (x, 64.0), shown);
    group().child(figure).child(instant.in_layer(Layer::Bubbles, bubble))
}

/// A card on the wall for each of the receiver's checks, which says odd or even once that is known. A wrong repair
/// changes it. The right one leaves the reading that named the bit, and hangs the new one under it.
fn readings(instant: &Instant) -> Node {
    let checks = if matches!(instant.stage, Stage::Set(_)) { &[] } else { instant.story.checks() };
    let (mut cards, rows) = (group(), Rows::new(checks.len(), instant.story.order, 2.0 * PAN_HALF + 6.0, 1.0));
    let mended = if instant.concluded() > 0.5 { instant.mended() } else { 0 };
    for (index, check) in checks.iter().enumerate() {
        let is_changed = check.covers(mended) && instant.mistake.is_some();
        let (is_odd, fails) = (check.is_odd() != is_changed, check.fails != is_changed);
        let (half, is_read) = (rows.pitch / 2.0 - 2.0, index < checks_read(instant, instant.inferred()));
        let name = Some(say!(bits.card, position = check.position))
            .filter(|_| checks.len() <= 3)
            .unwrap_or_else(|| check.position.to_string());
        let reading = if is_read { say!(bits.reading, odd = is_odd) } else { "?".into() };
        let (fill, ink) = match is_read {
            true if fails => (paint::BAD, paint::CARD),
            true => (paint::CARD, paint::GOOD),
            false => (paint::CARD, paint::MUTED),
        };
        let mut card = group()
            .child(rect(-half, 5.0, 2.0 * half, 34.0, 8.0, fill).stroke(if is_read { paint::LINE } else { ink }, 1.5))
            .child(strong(0.0, 19.0, fitted(&name, 12.5, 2.0 * half - 4.0), ink, &name))
            .child(strong(0.0, 34.0, fitted(&reading, 14.0, 2.0 * half - 4.0), ink, &reading));
        if is_read && check.covers(mended) && !is_changed {
            let now = say!(bits.reading, odd = !is_odd);
            card.push(line("M0 43v11m-4-4l4 4 4-4", paint::INK, 2.0));
            card.push(strong(0.0, 69.0, fitted(&now, 14.0, 2.0 * half - 4.0), paint::INK, &now));
        }
        cards.push(card.at(scale_x(instant) + rows.place(index + 1).0, 0.0));
    }
    cards
}

/// Where a position is while a check's group is on the pan, if it is in that group.
fn on_pan(instant: &Instant, check: Option<usize>, position: usize, most_radius: f32) -> Option<Place> {
    let members = instant.story.group(check?);
    let rows = Rows::new(members.len(), instant.story.order, 2.0 * PAN_HALF - 8.0, 27.0);
    let (x, row) = rows.place(1 + members.iter().position(|&member| member == position)?);
    let radius = rows.radius().min(most_radius).min(if rows.count > 1 { 13.0 } else { 19.0 });
    Some([scale_x(instant) + x, COUNTER + PAN_Y - 1.0 - radius * (2.0 * (rows.count as f32 - row) - 1.0), radius])
}

/// The checks that a position is in, as a sum that comes to it.
fn sum(instant: &Instant, position: usize) -> String {
    let checks = instant.story.checks().iter().filter(|check| check.covers(position));
    typed::joined(&checks.map(|check| check.position).collect::<Vec<_>>(), "+")
}

fn on_counter(story: &BitsStory, width: f32) -> Rows {
    Rows::new(story.length(), story.order, width - 20.0, 26.0)
}

/// Whether the bits that the checks clear get a tick. In several rows it would cover the number above, so they fade.
pub fn has_ticks(story: &BitsStory, width: f32) -> bool {
    on_counter(story, width).count == 1
}

/// Every bit, on the counter or on the pan, and what the checks have shown about it.
fn word(instant: &Instant) -> [Node; 6] {
    let (story, length) = (instant.story, instant.story.length());
    let rows = on_counter(story, instant.width);
    let radius = rows.radius();
    let has_sums =
        rows.count == 1 && (1..=length).all(|at| lettering::width(&sum(instant, at), SUM_SIZE) <= rows.pitch);
    let (top, spacing) = (COUNTER + 10.0, if has_sums { 78.0 } else { (HEIGHT - COUNTER - 12.0) / rows.count as f32 });
    let (from, to, turn) = match instant.stage {
        Stage::Set(index) => (story.partly_set(index), story.partly_set(index + 1), instant.inferred()),
        _ => (story.run.received.clone(), instant.after_mending(), instant.concluded()),
    };
    // Checks that name no position have cleared nothing.
    let is_baffled = instant.stage == Stage::Repair && story.run.reception.finding == Finding::Unplaced;
    let read = if instant.shows_cleared && !is_baffled { checks_read(instant, instant.concluded()) } else { 0 };
    let read = &story.checks()[..read];
    let moved = smooth(during(instant.t, 0.04, LANDED));

    let (mut places, mut numerals, mut bits, mut targets) = (group(), group(), group(), group());
    let mut hollows = String::new();
    for position in 1..=length {
        let (x, row) = rows.place(position);
        let home = [instant.width / 2.0 + x, top + spacing * (row + 0.5) - 7.0, radius];
        let [left, now] = loads(instant).map(|check| on_pan(instant, check, position, radius));
        let (start, end) = (left.unwrap_or(home), now.unwrap_or(home));
        let [x, y, size] = [0, 1, 2].map(|axis| mix(start[axis], end[axis], moved));
        let hop = if start == end { 0.0 } else { 16.0 * arc(moved) };
        let mut drawn =
            group().child(bit::turning(from[position - 1], to[position - 1], turn, instant.is_check(position), size));
        if read.iter().any(|check| check.covers(position) != check.fails) {
            drawn = match has_ticks(story, instant.width) {
                true => drawn.child(verdict(true).placed(0.8 * size, -0.7 * size, (size / 22.0).max(0.65))),
                false => drawn.opacity(if now.is_some() { 0.6 } else { 0.45 }),
            };
        }
        if instant.is_struck(position) {
            drawn.push(bit::spark(size));
        }
        if now.is_some() && moved == 1.0 && length < 16 {
            drawn.push(label(0.0, -size - 4.0, 12.0, paint::INK, &position.to_string()));
        }
        bits.push(drawn.at(x, y - hop));

        let depth = 2.0 * radius + if has_sums { 46.0 } else { 20.0 };
        let frame = || rect(-rows.pitch / 2.0, -radius - 4.0, rows.pitch, depth, 9.0, paint::CARD);
        let is_named = instant.stage == Stage::Repair && story.run.reception.finding == Finding::Flipped(position);
        let frame = match () {
            () if is_named && instant.mistake.is_none() && instant.t > HOLD => frame()
                .stroke(if instant.concluded() > 0.5 { paint::GOOD } else { paint::BAD }, 2.5)
                .opacity(instant.inferred()),
            () if instant.picked == Some(position) => frame().stroke(paint::INK, 2.0).dashed(),
            () => group(),
        };
        places.push(frame.at(home[0], home[1]));
        hollows += &disc(home[0], home[1], radius - 1.0);
        if has_sums {
            places.push(strong(home[0], home[1] + radius + 34.0, SUM_SIZE, paint::INK, &sum(instant, position)));
        }
        numerals.push(bit::number(position, radius).at(home[0], home[1]));

        targets.push(instant.target(position, rows.pitch, spacing).at(home[0], home[1]));
    }
    let legend = if has_sums { say!(bits.legend_sums) } else { String::new() };
    let size = fitted(&legend, 12.5, instant.width);
    let legend = label(instant.width / 2.0, HEIGHT - 8.0, size, paint::INK, &legend);
    [places, path(&hollows, paint::MUTED).tint(0.2), legend, numerals.key(NUMBERS), bits.key(BITS), targets]
}
