//! Every stage of a grid, which stays on its board throughout.

use super::board::{self, Board, FEET};
use super::{Instant, bit, wire};
use crate::figure::HOLD;
use crate::figure::options::Layer;
use crate::figure::scene::assayer::Mood;
use crate::figure::scene::motion::{during, pop};
use crate::figure::scene::shapes::group;
use crate::figure::scene::{Node, paint, people};
use crate::puzzles::bits::story::Stage;
use crate::solver::bits::{Finding, Plan, readable, side};
use crate::words::say;

const CLOUD: (f32, f32) = (40.0, 40.0);

/// The cards before a stage and after it, and how far they have turned.
struct Change {
    from: Vec<Option<bool>>,
    to: Vec<Option<bool>>,
    turn: f32,
}

pub fn draw(instant: &Instant) -> Node {
    let (board, change) = (Board::new(side(instant.story.length())), change(instant));
    let (stripes, counts) = lines(instant, board, if change.turn < 0.5 { &change.from } else { &change.to });
    let scene = group()
        .child(board.backing(instant.shows_working && instant.stage != Stage::Pose))
        .child(stripes)
        .child(cards(instant, board, &change))
        .child(counts)
        .child(storm(instant, board))
        .child(instant.in_layer(Layer::Scenery, bystander(instant)));
    group()
        .child(instant.in_layer(Layer::Scenery, board::room(instant.width)))
        .child(scene.at((instant.width - board::WIDTH) / 2.0, 0.0))
}

/// Whether the cards have their positions on them.
fn is_numbered(instant: &Instant) -> bool {
    instant.shows_working && instant.layers.has(Layer::Working)
}

fn change(instant: &Instant) -> Change {
    let (story, run) = (instant.story, &instant.story.run);
    let (from, to, turn) = match instant.stage {
        Stage::Pose => (story.partly_set(0), story.partly_set(0), 0.0),
        Stage::Set(round) => (story.partly_set(round), story.partly_set(round + 1), instant.inferred()),
        Stage::Send if instant.shows_noise => {
            (readable(&run.sent), run.received.clone(), during(instant.t, 0.58, 0.82))
        }
        Stage::Result => (readable(&run.reception.repaired), readable(&run.reception.repaired), 1.0),
        _ => (run.received.clone(), instant.after_mending(), instant.concluded()),
    };
    Change { from, to, turn }
}

fn cards(instant: &Instant, board: Board, Change { from, to, turn }: &Change) -> Node {
    let (mut cards, mut marks, mut targets) = (group(), group(), group());
    let (is_posed, mut laid) = (instant.stage == Stage::Pose, 0);
    for (position, (&from, &to)) in (1..).zip(from.iter().zip(to)) {
        // A player's earlier strikes are over.
        let is_over = instant.stage == Stage::Send && instant.picked.is_some_and(|picked| picked != position);
        let turn = if is_over { 1.0 } else { *turn };
        let number = Some(position).filter(|_| is_numbered(instant) && !is_posed);
        let card = board.card(if turn < 0.5 { from } else { to }, number);
        cards.push(board.put(position, bit::squeezed(card, if from == to { 0.0 } else { turn })));

        if instant.is_struck(position) && (instant.stage != Stage::Send || turn >= 0.5) {
            marks.push(board.put(position, bit::spark(board.radius()).at(0.0, 1.4 * board.radius())));
        }
        marks = instant
            .verdict(position, board.radius())
            .into_iter()
            .fold(marks, |all, it| all.child(board.put(position, it)));
        laid += usize::from(from.is_some());
        if from.is_some() {
            let target = instant.target(if is_posed { laid } else { position }, board.pitch, board.pitch);
            targets.push(board.put(position, target));
        }
    }
    let ring = match (instant.mended(), instant.picked) {
        (0, Some(picked)) if instant.stage != Stage::Send => board.ring(picked, paint::INK),
        (0, _) => group(),
        (position, _) => {
            let paint = if instant.mistake.is_some() { paint::BAD } else { paint::GOOD };
            board.ring(position, paint).opacity(instant.inferred())
        }
    };
    group().child(cards).child(ring).child(marks).child(targets)
}

/// The stripes behind the rows and columns, and the counts at their ends, for the cards as they now lie.
fn lines(instant: &Instant, board: Board, word: &[Option<bool>]) -> (Node, Node) {
    let (mut stripes, mut counts, side) = (group(), group(), side(word.len()));
    for (line, check) in Plan::Grid.receive(word).checks.into_iter().enumerate() {
        let (round, share) = (line / side, 0.4 / side as f32);
        let start = 0.04 + share * (line % side) as f32;
        let reached = during(instant.t, start, start + share);
        let (shown, is_judged) = match instant.stage {
            Stage::Set(now) if round == now && line + 1 != side => (reached, word[check.position - 1].is_some()),
            Stage::Check(now) if round == now => (reached, instant.inferred() > 0.0),
            Stage::Check(now) if round < now => (1.0, true),
            Stage::Repair => (1.0, true),
            _ => continue,
        };
        if shown > 0.0 && shown < 1.0 {
            stripes.push(board.stripe(line, paint::GLOW));
        }
        if !instant.shows_working {
            continue;
        } else if is_judged && check.fails {
            stripes.push(board.odd_stripe(line));
        } else if instant.stage == Stage::Repair && instant.story.checks()[line].fails {
            stripes.push(board.stripe(line, paint::GREEN).tint(0.6));
        }
        counts.push(board.count(line, check, is_judged, shown));
    }
    (stripes, counts)
}

fn storm(instant: &Instant, board: Board) -> Node {
    if instant.stage != Stage::Send {
        return group();
    }
    let is_striking = |&position: &usize| {
        let is_now = instant.picked.is_none_or(|picked| picked == position);
        instant.is_struck(position) && is_now && instant.t > HOLD && instant.t < 0.9
    };
    let bolt = |position| wire::bolt(CLOUD, board.place(position), during(instant.t, HOLD, 0.58));
    let bolts = (1..=instant.story.length()).filter(is_striking).map(bolt).fold(group(), Node::child);
    bolts.child(wire::cloud().placed(CLOUD.0, CLOUD.1, 0.66 * pop(during(instant.t, 0.0, 0.3)).max(0.01)))
}

/// The sender or the receiver, and what they say.
fn bystander(instant: &Instant) -> Node {
    let (story, concluded) = (instant.story, instant.concluded());
    let sender = || people::guard(0.0, 0.6).placed(FEET.0 - 4.0, FEET.1, 0.92);
    let receiver = |mood| board::finder(if concluded > 0.0 { mood } else { Mood::Watching }, false);
    let (figure, words, shown) = match (instant.stage, story.run.reception.finding) {
        (Stage::Pose, _) => (sender(), String::new(), 0.0),
        (Stage::Set(_), _) => (sender(), say!(bits.sender_evens), f32::from(instant.shows_working)),
        (Stage::Send, _) => (board::finder(Mood::Curious, true), say!(bits.receiver_looks_away), 1.0),
        (Stage::Arrival | Stage::Check(_), _) => (receiver(Mood::Thinking), say!(figure.thinking), 1.0),
        (Stage::Result, _) => {
            let (mood, words) = wire::last_word(story);
            (board::finder(mood, false), words, during(instant.t, 0.1, 0.4))
        }
        _ if instant.mistake.is_some() => (receiver(Mood::Thinking), say!(figure.thinking), concluded),
        (_, Finding::Flipped(_)) if !is_numbered(instant) => {
            (board::finder(Mood::Glad, false), say!(bits.receiver_points), instant.inferred())
        }
        (_, Finding::Flipped(position)) => (receiver(Mood::Glad), say!(bits.receiver_names, position), concluded),
        (_, Finding::Nothing) => (receiver(Mood::Glad), say!(bits.receiver_content), concluded),
        _ => (receiver(Mood::Thinking), say!(bits.receiver_cannot_tell), concluded),
    };
    group().child(figure).child(instant.in_layer(Layer::Bubbles, board::remark(&words, shown)))
}
