//! The guard's question, the speaker's thought and call, and the verdict.

use super::people::HAT_HEIGHT;
use super::{FOREGROUND, GROUND, Instant, clock, hat, pairs};
use crate::figure::options::Layer;
use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::lettering::{self, strong};
use crate::figure::scene::motion::{limit, mix, pop, smooth};
use crate::figure::scene::shapes::{group, rect, verdict};
use crate::figure::scene::{Node, paint};
use crate::figure::{Reveal, words};
use crate::solver::hats::Turn;
use crate::words::say;

const BUBBLE_Y: f32 = 34.0;
const EDGE: f32 = 8.0;

pub fn draw(instant: &Instant) -> Node {
    let turn = instant.story.run.turn(instant.speaker);
    let more = words::more(instant.prisoners - instant.camera.visible().end(), true);
    // The clock is the plan, so it shows only while the plan is being followed and explained.
    let moment = instant.frame.moment;
    let has_clock = instant.story.uses_clock()
        && instant.has(Layer::Bubbles)
        && moment.step > 0
        && moment.reveal != Reveal::Outcome;
    group()
        .child(match has_clock {
            true => clock::draw(instant),
            false => strong(instant.width - 10.0, instant.bottom() - 9.0, 13.0, paint::INK, &more).ending(),
        })
        .child(guard(instant, &turn, has_clock))
        .child(number(instant))
        .child(if instant.has(Layer::Bubbles) { speaker(instant, &turn) } else { group() })
}

/// Where the guard stands to ask `position`.
pub fn guard_x(instant: &Instant, position: usize) -> f32 {
    (if position == 0 { instant.camera.x(1) - 76.0 } else { instant.camera.x(position) - 34.0 }).max(28.0)
}

/// Where the guard has got to, on his way from the previous prisoner.
pub fn guard_now(instant: &Instant) -> f32 {
    let step = instant.frame.moment.step;
    mix(guard_x(instant, step.saturating_sub(1)), guard_x(instant, step), instant.beats.walk)
}

/// How far along the line the speaker's bubbles are anchored: they glide with the guard when he hurries.
fn speaker_x(instant: &Instant) -> f32 {
    let lag = if instant.frame.moment.hurried { 1.0 - instant.beats.walk } else { 0.0 };
    instant.camera.x(instant.speaker) - lag * instant.camera.spacing
}

/// The speaker's number, on a badge under his feet.
fn number(instant: &Instant) -> Node {
    let text = instant.speaker.to_string();
    let half = lettering::width(&text, 13.0) / 2.0 + 6.0;
    group()
        .child(rect(-half, 5.0, 2.0 * half, 18.0, 9.0, paint::ACCENT))
        .child(strong(0.0, 18.5, 13.0, paint::ON_ACCENT, &text))
        .at(instant.camera.x(instant.speaker) + (half - 14.0).max(0.0), GROUND)
}

fn guard(instant: &Instant, turn: &Turn, has_clock: bool) -> Node {
    let (beats, hurried) = (&instant.beats, instant.frame.moment.hurried);
    let x = guard_now(instant);
    let pointing = if hurried { 0.0 } else { smooth(beats.ask) };
    let figure = instant.guard(2.0 * beats.walk, pointing).at(x, FOREGROUND);
    let (words, shown) = match beats.verdict > 0.0 {
        true => (instant.story.ruling(turn), beats.verdict),
        false => (say!(hats.guard_asks), beats.ask),
    };
    let bubble = Bubble::saying(&words, 13.0);
    let (ahead, behind) = (instant.width - x - 40.0, x - 40.0);
    let (side, room) = if bubble.width > ahead && behind > ahead { (-1.0, behind) } else { (1.0, ahead) };
    let bubble = bubble.within(room);
    let centre = (x + side * (36.0 + bubble.width / 2.0), FOREGROUND - 28.0);
    let tip = (x + side * 24.0, FOREGROUND - 42.0);
    let covers_clock = has_clock && clock::is_near(instant, centre.0, bubble.width / 2.0);
    let is_silent = hurried || covers_clock || !instant.has(Layer::Scenery) || !instant.has(Layer::Bubbles);
    group().child(figure).child(bubble.spoken(centre, tip, if is_silent { 0.0 } else { shown }))
}

fn speaker(instant: &Instant, turn: &Turn) -> Node {
    let (beats, moment, x) = (&instant.beats, instant.frame.moment, speaker_x(instant));
    let head = GROUND - HAT_HEIGHT - 36.0;
    let call = call(instant, turn);
    let is_pairing = moment.reveal != Reveal::Outcome && beats.count > 0.0 && !moment.hurried;
    let (thought, shown) = match moment.reveal {
        _ if moment.step == 0 => (Bubble::saying(&say!(hats.wondering), 16.0), 1.0),
        _ if is_pairing && let Some(pairs) = pairs::bubble(instant, turn) => (pairs, 1.0),
        Reveal::All if beats.infer > 0.0 => (Bubble::explaining(&instant.story.thought(turn), 14.0), beats.infer),
        Reveal::Outcome => (Bubble::saying(&say!(figure.thinking), 16.0), beats.ask - beats.call),
        _ => (Bubble::saying(&say!(figure.thinking), 16.0), beats.ask),
    };
    // Long words shrink both, so that they stand side by side.
    let size = ((instant.width - 3.0 * EDGE - 8.0) / (thought.width + if moment.step == 0 { 0.0 } else { call.width }))
        .min(1.0);
    let (thought, call) = (thought.scaled(size), call.scaled(size));
    // The thought sits behind him and the call ahead of him, as far as the frame allows.
    let (thought_width, call_width) = (thought.width, if moment.step == 0 { 0.0 } else { call.width });
    let seam = limit(x + 6.0, EDGE + thought_width + 4.0, instant.width - 2.0 * EDGE - call_width - 4.0);
    let alone = moment.hurried || moment.reveal == Reveal::Outcome;
    let call_x = if alone {
        limit(x, EDGE + call_width / 2.0, instant.width - 2.0 * EDGE - call_width / 2.0)
    } else {
        seam + 4.0 + call_width / 2.0
    };
    let thought = thought.thought(
        (seam - 4.0 - thought_width / 2.0, BUBBLE_Y),
        (x - 12.0, head),
        if moment.hurried { 0.0 } else { shown },
    );
    let tip = (x + 9.0, head - 4.0);
    let ruling =
        verdict(turn.right).placed(call_x + call_width / 2.0 - 4.0, BUBBLE_Y - 17.0, 1.15 * pop(beats.verdict));
    group().child(thought).child(call.spoken((call_x, BUBBLE_Y), tip, beats.call)).child(if beats.verdict > 0.0 {
        ruling
    } else {
        group()
    })
}

/// The call, beside the shape of the hat that it names. Its width is the same for every colour.
fn call(instant: &Instant, turn: &Turn) -> Bubble {
    const SIZE: f32 = 19.0;
    let longest = (0..instant.story.colors.len()).map(|hat| lettering::width(&instant.story.shout(hat as u8), SIZE));
    let width = longest.fold(0.0, f32::max) + 52.0;
    let contents = group()
        .child(hat::draw(instant.story.color(turn.call)).placed(24.0 - width / 2.0, 10.0, 0.66))
        .child(strong(15.0, 6.5, SIZE, paint::INK, &instant.story.shout(turn.call)));
    Bubble { width, height: 42.0, contents }
}
