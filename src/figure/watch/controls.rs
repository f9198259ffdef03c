//! The player's buttons and slider.

use crate::figure::options::{Controls, Settings};
use crate::figure::scene::{DrawnStory, Node, shapes};
use crate::figure::widgets::{bare_button, div, icon, icon_button, more_button, span};
use crate::figure::{Action, Command, Drawer, Playback, icons};
use crate::words::say;

pub fn view(story: &dyn DrawnStory, playback: &Playback, settings: &Settings, open: Drawer) -> Node {
    let (first, _) = playback.range();
    let (at_start, at_end) = (playback.step() == first, playback.is_finished());
    // `aria-disabled` rather than `disabled`, which would drop the focus at either end.
    let go = |name: &str, data, command, spent| {
        icon_button("quiet", name, data, Action::Playback(command)).state("aria-disabled", spent)
    };
    let next = bare_button("primary", Action::Playback(Command::Next))
        .attr("aria-label", &say!(figure.next_step))
        .state("aria-disabled", at_end)
        .child(span("word", &say!(figure.next)))
        .child(icon(icons::NEXT));
    let counter = story.counter(playback.step());
    let mut place = div("place").child(span("counter", &counter));
    let mut row = div("row");
    if settings.controls == Controls::Full {
        let (name, data, command) = match playback.is_playing() {
            true => (say!(figure.pause), icons::PAUSE, Command::Pause),
            false => (say!(figure.play), icons::PLAY, Command::Play),
        };
        row.push(icon_button("choice play", &name, data, Action::Playback(command)));
        place.push(slider(playback, &counter));
    }
    let row = row
        .child(place)
        .child(go(&say!(figure.previous_step), icons::PREVIOUS, Command::Previous, at_start))
        .child(next);
    let more = more_button(
        Action::Toggle(if open == Drawer::Closed { Drawer::Options } else { open }),
        open != Drawer::Closed,
    );
    div("controls").attr("part", "controls").child(if settings.controls == Controls::Full {
        row.child(more)
    } else {
        row
    })
}

/// A native slider over a drawn track, since a strict page allows no inline style to fill one.
fn slider(playback: &Playback, counter: &str) -> Node {
    let (first, last) = playback.range();
    let done = (playback.step() - first) as f32 / (last - first).max(1) as f32;
    let fill = Node::new("rect").attr("width", &shapes::numbers("#%", &[100.0 * done])).attr("height", "100%");
    let input = Node::new("input")
        .attr("type", "range")
        .attr("aria-label", &say!(figure.step))
        .attr("aria-valuetext", counter)
        .num("min", first as f32)
        .num("max", last as f32)
        .num("value", playback.step() as f32)
        .on(Action::Scrub);
    div("slider").child(Node::styled("svg", "track").state("aria-hidden", true).child(fill)).child(input)
}
