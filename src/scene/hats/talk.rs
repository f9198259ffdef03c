//! The guard's question, the speaker's thought and call, and the verdict.

use super::cast::{self, HAT_HEIGHT};
use super::{FOREGROUND, GROUND, Set, hat};
use crate::scene::bubble::Bubble;
use crate::scene::lettering::{self, strong};
use crate::scene::motion::{limit, mix, pop, smooth};
use crate::scene::shapes::{group, rect, verdict};
use crate::scene::{Node, paint};
use crate::solver::hats::Turn;
use crate::story::hats::labels;
use crate::story::{Reveal, chrome};

const BUBBLE_Y: f32 = 34.0;
const EDGE: f32 = 8.0;

pub fn draw(set: &Set) -> Node {
    let turn = set.story.run.turn(set.speaker);
    let more = chrome::more(set.prisoners - set.camera.visible().end(), true);
    group()
        .child(strong(set.width - 10.0, FOREGROUND - 1.0, 13.0, paint::INK, &more).ending())
        .child(guard(set, &turn))
        .child(number(set))
        .child(speaker(set, &turn))
}

/// Where the guard stands to ask `position`.
pub fn guard_x(set: &Set, position: usize) -> f32 {
    (if position == 0 { set.camera.x(1) - 76.0 } else { set.camera.x(position) - 34.0 }).max(28.0)
}

/// Where the guard has got to, on his way from the previous prisoner.
pub fn guard_now(set: &Set) -> f32 {
    let step = set.shot.moment.step;
    mix(guard_x(set, step.saturating_sub(1)), guard_x(set, step), set.beats.walk)
}

/// How far along the line the speaker's bubbles are anchored: they glide with the guard when he hurries.
fn speaker_x(set: &Set) -> f32 {
    let lag = if set.shot.moment.hurried { 1.0 - set.beats.walk } else { 0.0 };
    set.camera.x(set.speaker) - lag * set.camera.spacing
}

/// The speaker's number, on a badge under his feet.
fn number(set: &Set) -> Node {
    let text = set.speaker.to_string();
    let half = lettering::width(&text, 13.0) / 2.0 + 6.0;
    group()
        .child(rect(-half, 5.0, 2.0 * half, 18.0, 9.0, paint::ACCENT))
        .child(strong(0.0, 18.5, 13.0, paint::ON_ACCENT, &text))
        .at(set.camera.x(set.speaker) + (half - 14.0).max(0.0), GROUND)
}

fn guard(set: &Set, turn: &Turn) -> Node {
    let (beats, hurried) = (&set.beats, set.shot.moment.hurried);
    let x = guard_now(set);
    let pointing = if hurried { 0.0 } else { smooth(beats.ask) };
    let figure = cast::guard(2.0 * beats.walk, pointing).at(x, FOREGROUND);
    let (words, shown) = match beats.verdict > 0.0 {
        true => (set.story.ruling(turn), beats.verdict),
        false => (labels::GUARD_ASKS, beats.ask),
    };
    let bubble = Bubble::saying(words, 13.0);
    let side = if x + 40.0 + bubble.width > set.width { -1.0 } else { 1.0 };
    let centre = (x + side * (36.0 + bubble.width / 2.0), FOREGROUND - 28.0);
    let tip = (x + side * 24.0, FOREGROUND - 42.0);
    group().child(figure).child(bubble.spoken(centre, tip, if hurried { 0.0 } else { shown }))
}

fn speaker(set: &Set, turn: &Turn) -> Node {
    let (beats, moment, x) = (&set.beats, set.shot.moment, speaker_x(set));
    let head = GROUND - HAT_HEIGHT - 36.0;
    let call = call(set, turn);
    let (thought, shown) = match moment.reveal {
        _ if moment.step == 0 => (Bubble::saying(labels::WONDERING, 16.0), 1.0),
        Reveal::All if beats.infer > 0.0 => (Bubble::explaining(&set.story.thought(turn), 14.0), beats.infer),
        Reveal::Outcome => (Bubble::saying(labels::PONDERING, 16.0), beats.ask - beats.call),
        _ => (Bubble::saying(labels::PONDERING, 16.0), beats.ask),
    };
    // The thought sits behind him and the call ahead of him, as far as the frame allows.
    let (thought_width, call_width) = (thought.width, if moment.step == 0 { 0.0 } else { call.width });
    let seam = limit(x + 6.0, EDGE + thought_width + 4.0, set.width - 2.0 * EDGE - call_width - 4.0);
    let alone = moment.hurried || moment.reveal == Reveal::Outcome;
    let call_x = if alone {
        limit(x, EDGE + call_width / 2.0, set.width - 2.0 * EDGE - call_width / 2.0)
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
fn call(set: &Set, turn: &Turn) -> Bubble {
    const SIZE: f32 = 19.0;
    let longest = (0..set.story.colors.len()).map(|hat| lettering::width(&set.story.shout(hat as u8), SIZE));
    let width = longest.fold(0.0, f32::max) + 52.0;
    let contents = group()
        .child(hat::draw(set.story.color(turn.call)).placed(24.0 - width / 2.0, 10.0, 0.66))
        .child(strong(15.0, 6.5, SIZE, paint::INK, &set.story.shout(turn.call)));
    Bubble { width, height: 42.0, contents }
}
