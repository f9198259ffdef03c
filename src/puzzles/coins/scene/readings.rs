//! Under each stack, what the scale would read if that were the fake. A mark slides along to the true reading.

use super::Instant;
use crate::figure::scene::lettering::{self, label, strong};
use crate::figure::scene::motion::{during, mix, smooth};
use crate::figure::scene::shapes::{group, rect};
use crate::figure::scene::{Node, paint};
use crate::figure::{HOLD, Reveal};
use crate::puzzles::coins::story::{Stage, terms};
use crate::solver::coins::{Amount, Status};
use crate::words::say;

const TEXT_SIZE: f32 = 12.0;

pub fn draw(instant: &Instant) -> Node {
    let (story, places) = (instant.story, &instant.places);
    let index = match instant.stage {
        _ if instant.frame.moment.reveal != Reveal::All || !story.puzzle.setup.has_one_known_fake() => return group(),
        Stage::Take(_) | Stage::Read(_) if instant.frame.moment.quizzes => return group(),
        Stage::Take(index) if instant.t >= 1.0 => index,
        Stage::Read(index) | Stage::Reason(index) => index,
        _ => return group(),
    };
    let (weighing, setup, counter) = (story.weighing(index), &story.puzzle.setup, &places.counter);
    let excess = |stack| (setup.fake_weights()[0] - setup.genuine_weight()) * u64::from(weighing.take.count(stack));
    let suspects = || places.visible().filter(|&stack| story.run.status(index, stack) == Status::Suspect);
    let reading = |stack| terms::figure(weighing.if_genuine + excess(stack));
    let difference =
        |stack| [if excess(stack) < Amount::ZERO { "−" } else { "+" }, &terms::figure(excess(stack))].concat();
    let fits = |text: &dyn Fn(usize) -> String| {
        suspects().all(|stack| lettering::width(&text(stack), TEXT_SIZE) < counter.pitch)
    };
    let (text, legend): (&dyn Fn(usize) -> String, _) = match fits(&reading) {
        true => (&reading, say!(coins.legend_would_read)),
        false if fits(&difference) => (&difference, say!(coins.legend_would_differ)),
        false => return group(),
    };

    let slid = if matches!(instant.stage, Stage::Reason(_)) { smooth(during(instant.t, HOLD, 0.82)) } else { 0.0 };
    let (mut marks, mut texts) = (group(), group());
    for stack in suspects() {
        let (x, is_true) = (places.x(counter, stack), excess(stack) == weighing.difference());
        if is_true && slid > 0.0 {
            let x = mix(places.x(counter, *places.visible().start()), x, slid);
            // Neighbours may be marked too.
            let half = (counter.pitch.min(60.0) / 2.0 - 2.2).max(lettering::width(&text(stack), TEXT_SIZE) / 2.0);
            marks.push(rect(x - half, 29.0, 2.0 * half, 17.0, 6.0, paint::CARD).stroke(paint::INK, 1.7));
        }
        texts.push(if is_true && slid >= 1.0 { strong } else { label }(x, 42.0, TEXT_SIZE, paint::INK, &text(stack)));
    }
    // Signs to other stacks take the ends of the legend's line.
    let has_room = places.slots == places.stacks || places.width > 480.0;
    let legend = label(
        counter.centre,
        56.5,
        lettering::fitted(&legend, TEXT_SIZE, counter.width + 16.0),
        paint::INK,
        if has_room { &legend } else { "" },
    );
    group().child(marks).child(texts).child(legend).at(0.0, counter.y)
}
