//! The prisoners in view: those who have called, the speaker, and the hats that he sees.

use std::cmp::Ordering;

use super::people::{EYE_HEIGHT, HAT_HEIGHT, Mood, SEATED_DROP};
use super::{GROUND, Instant, hat};
use crate::figure::Reveal;
use crate::figure::options::View;
use crate::figure::scene::lettering::{fitted, label, strong};
use crate::figure::scene::motion::{arc, during, mix, pop, smooth};
use crate::figure::scene::shapes::{circle, group, numbers, only_if, path, rect, verdict};
use crate::figure::scene::{Node, memo, paint};
use crate::puzzles::hats::options::Color;
use crate::solver::hats::{Hat, Thought, Turn};

/// It keeps what a signal means clear of the guard's cap, and of a sitter's head.
const SIGNAL_LIFT: f32 = 16.0;

pub fn draw(instant: &Instant) -> Node {
    let turn = instant.story.run.turn(instant.speaker);
    let mut people = group();
    // After a jump, each place in the picture takes a new prisoner. In a steady glide, it is less work
    // for each prisoner to keep his elements as he crosses it.
    let (gliding, first) = (instant.frame.moment.hurried, *instant.camera.visible().start());
    // A near origin keeps the coordinates small enough to be precise.
    let origin = if gliding { first - first % 256 } else { first };
    for position in instant.camera.visible() {
        let (figure, call) = match position.cmp(&turn.position) {
            Ordering::Equal => (speaker(instant, &turn), group()),
            Ordering::Greater => (ahead(instant, &turn, position), group()),
            Ordering::Less => behind(instant, &turn, &instant.story.run.turn(position)),
        };
        // The speaker's number is drawn over the guard, who would hide part of a long one before it.
        let covered = position == instant.speaker || (position + 1 == instant.speaker && position >= 100);
        let number = |position: &usize| label(0.0, 18.0, 12.5, paint::INK, &position.to_string());
        let number = if covered { group() } else { memo(position, number) };
        let place = group().child(figure).child(call).child(number);
        let place = if instant.frame.editable { (instant.story.touchable)(place, position) } else { place };
        let place = if gliding { place.key(&position.to_string()) } else { place };
        people.push(place.at((position - origin) as f32 * instant.camera.spacing, 0.0));
    }
    // Moved as one, so that a frame changes one element rather than a dozen.
    people.at(instant.camera.x(origin), GROUND)
}

/// The speaker's view, opening ahead of him.
pub fn sight(instant: &Instant) -> Node {
    if instant.is_over() || instant.drift.is_some() {
        return group();
    }
    let opened = if instant.frame.moment.step == 0 { 1.0 } else { smooth(instant.beats.ask) };
    let (x, y) = (instant.camera.x(instant.speaker) + 14.0, GROUND - EYE_HEIGHT);
    let shape = numbers(
        "M# #q14 # 70 #T# #V#z",
        &[x, y, -46.0 * opened, -54.0 * opened, instant.width + 200.0, y - 80.0 * opened, y + 24.0 * opened],
    );
    path(&shape, paint::BEAM).tint(0.4 * opened)
}

fn wearing(instant: &Instant, color: Hat) -> Node {
    memo(instant.story.color(color), |&color| hat::draw(color).at(0.0, -HAT_HEIGHT))
}

/// A prisoner has the same parts before, during and after his turn, so that he keeps his elements.
pub fn prisoner(light: Node, person: Node, hat: Node) -> Node {
    group().child(light).child(person).child(hat)
}

fn speaker(instant: &Instant, turn: &Turn) -> Node {
    let beats = &instant.beats;
    let mood = match () {
        () if beats.verdict > 0.0 && turn.right => Mood::Glad,
        () if beats.verdict > 0.0 => Mood::Out,
        () if beats.call > 0.0 => Mood::Calling,
        () if beats.ask > 0.0 || instant.frame.moment.step == 0 => Mood::Thinking,
        () => Mood::Waiting,
    };
    // The hat that the last speaker saw fades as the view passes to its wearer, and comes back with the verdict.
    let hidden = match instant.frame.view {
        View::All => 0.0,
        View::Speaker if beats.verdict > 0.0 => 1.0 - beats.verdict,
        View::Speaker if turn.position == 1 || instant.frame.moment.reveal != Reveal::All => 1.0,
        View::Speaker => during(beats.walk, 0.3, 1.0),
    };
    let hop = if turn.right { -9.0 * arc(beats.verdict) } else { 0.0 };
    let drop = if mood == Mood::Out { SEATED_DROP } else { 0.0 };
    let person = instant.story.telling.person(turn.position, mood, 0.0);
    prisoner(group(), person, wearing(instant, turn.hat).at(0.0, drop).opacity(1.0 - hidden))
        .child(hat::unknown().at(0.0, drop - HAT_HEIGHT).opacity(hidden))
        .at(0.0, hop)
}

/// One whose hat the speaker sees. It lights up, in its turn, if the plan has him count it.
fn ahead(instant: &Instant, turn: &Turn, position: usize) -> Node {
    let (story, color) = (instant.story, instant.story.run.hat(position));
    let tally = |counts: bool| counts.then(|| "+1".into());
    let badge = match turn.thought {
        _ if !shows_counting(instant) => None,
        Thought::CountBit { .. } => tally(color == 1 && position > story.signallers()),
        Thought::CountDeduce { .. } | Thought::ParitySignal { .. } | Thought::ParityDeduce { .. } => {
            tally(color == story.counted_color())
        }
        Thought::SumSignal { .. } | Thought::SumDeduce { .. } => Some(format!("+{color}")),
        Thought::NameNext { .. } => (position == turn.position + 1).then(String::new),
        _ => None,
    };
    let order = (position - turn.position - 1) as f32 * instant.camera.spacing / instant.width * 0.7;
    let lit = during(instant.beats.count, order, order + 0.25);
    let light = match badge {
        Some(badge) if lit > 0.0 => glow(&badge).placed(0.0, -HAT_HEIGHT - 14.0, pop(lit)),
        _ => group(),
    };
    prisoner(light, instant.story.telling.person(position, Mood::Waiting, 0.0), wearing(instant, color))
}

fn shows_counting(instant: &Instant) -> bool {
    instant.frame.moment.reveal != Reveal::Outcome && !instant.frame.moment.hurried && instant.beats.count > 0.0
}

fn glow(badge: &str) -> Node {
    group()
        .child(memo((), |()| circle(0.0, 0.0, 24.0, paint::GLOW).tint(0.4).stroke(paint::GLOW, 2.0)))
        .child(if badge.is_empty() { group() } else { memo((), |()| circle(0.0, -31.0, 11.0, paint::GLOW)) })
        .child(strong(0.0, -26.5, 13.0, paint::LINE, badge))
}

/// One who has called, and his sign. All that the others know of him is his call and its verdict.
fn behind(instant: &Instant, speaker: &Turn, turn: &Turn) -> (Node, Node) {
    let shows_hat = instant.frame.view == View::All;
    let fresh = turn.position + 1 == instant.speaker && !instant.frame.moment.hurried;
    let grown = if fresh { pop(during(instant.beats.leave, 0.1, 0.45)) } else { 1.0 };
    let (figure, height) = if turn.right {
        (only_if(fresh && instant.beats.leave < 1.0, || leaver(instant, turn)), 48.0)
    } else {
        let hat = only_if(shows_hat, || wearing(instant, turn.hat).at(0.0, SEATED_DROP));
        let sitter = prisoner(group(), instant.story.telling.person(turn.position, Mood::Out, 0.0), hat);
        (sitter.opacity(mix(1.0, 0.55, grown)), if shows_hat { 124.0 } else { 96.0 })
    };

    let is_signal = turn.position <= instant.story.signallers() && instant.frame.moment.reveal != Reveal::Outcome;
    let meaning = if is_signal { instant.story.signal(turn.call) } else { String::new() };
    let sign = sign(instant.story.color(turn.call), turn.right, meaning, shows_hat);
    let lift = if is_signal { SIGNAL_LIFT } else { 0.0 };
    let is_adding = matches!(speaker.thought, Thought::CountDeduce { .. } | Thought::ParityDeduce { .. });
    let heard = if turn.corrected { turn.hat } else { turn.call };
    let is_counted = is_adding && !is_signal && heard == instant.story.counted_color() && shows_counting(instant);
    let lit = pop(during(instant.beats.count, 0.0, 0.25));
    let light = only_if(is_counted, || glow("+1").placed(0.0, -height - 4.0, lit));
    (figure, only_if(grown > 0.0, || group().child(light).child(sign.placed(0.0, -(height + lift) * grown, grown))))
}

/// A call and its verdict. Where the caller has gone free, it stands on a post and may carry his hat.
fn sign(call: Color, right: bool, meaning: String, shows_hat: bool) -> Node {
    memo((call, call.name(), right, meaning, shows_hat), |&(call, ref name, right, ref meaning, shows_hat)| {
        let post = rect(-2.6, 0.0, 5.2, if meaning.is_empty() { 48.6 } else { 48.6 + SIGNAL_LIFT }, 2.6, paint::WOOD)
            .stroke(paint::LINE, 1.75);
        let mut sign = group()
            .child(if right { post } else { group() })
            .child(rect(-24.0, -21.0, 48.0, 42.0, 9.0, paint::CARD).stroke(paint::INK, 1.7))
            .child(hat::draw(call).placed(0.0, 1.0, 0.54))
            .child(strong(0.0, 15.0, fitted(name, 13.0, 42.0), paint::INK, name))
            .child(if right && shows_hat { hat::draw(call).at(-2.0, -23.0) } else { group() })
            .child(verdict(right).placed(20.0, -18.0, 0.8));
        if !meaning.is_empty() {
            sign.push(rect(-24.0, 19.0, 48.0, 16.0, 8.0, paint::ACCENT));
            sign.push(strong(0.0, 31.0, fitted(meaning, 12.0, 44.0), paint::ON_ACCENT, meaning));
        }
        sign
    })
}

/// The last to be freed, on his way to the forest behind the line.
fn leaver(instant: &Instant, turn: &Turn) -> Node {
    let (gone, camera) = (instant.beats.leave, &instant.camera);
    let away = smooth(during(gone, 0.0, 0.4));
    let way = (camera.x(instant.prisoners) + 80.0 - camera.x(turn.position)).min(0.6 * instant.width);
    prisoner(group(), instant.story.telling.person(turn.position, Mood::Glad, 9.0 * gone), wearing(instant, turn.hat))
        .placed(way * gone * gone, -22.0 * away, mix(1.0, 0.55, away))
        .opacity(1.0 - during(gone, 0.75, 1.0))
}
