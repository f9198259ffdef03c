//! The story as a list, a page at a time.

use crate::figure::options::Reasoning;
use crate::figure::scene::{DrawnStory, Node};
use crate::figure::widgets::{bare_button, button, div, span};
use crate::figure::{Action, Command, Playback, Reveal};
use crate::words::say;

/// Enough for the whole of the classic hats puzzle.
const PAGE_STEPS: usize = 102;

pub fn view(story: &dyn DrawnStory, playback: &Playback, open: bool) -> Node {
    let transcript = div("drawer transcript").attr("part", "transcript").flag("hidden", !open);
    if !open {
        return transcript;
    }
    let moment = playback.moment();
    let (first, last) = playback.range();
    // A reader who is to be asked must not find the answers ahead.
    let last = if playback.reasoning() == Reasoning::Ask { moment.step } else { last };
    let page_start = moment.step - (moment.step - first) % PAGE_STEPS;
    let page_end = last.min(page_start + PAGE_STEPS - 1);
    let go = |step| Action::Playback(Command::Go(step));

    let mut list = Node::styled("ol", "entries");
    for step in page_start..=page_end {
        let current = step == moment.step;
        let reveal = if current || moment.reveal != Reveal::Question { moment.reveal } else { Reveal::All };
        let entry = bare_button("entry", go(step))
            .attr("aria-current", if current { "step" } else { "false" })
            .child(span("label", &story.counter(step)))
            .child(span("words", &story.passage(step).caption(reveal)));
        list.push(Node::new("li").child(entry));
    }
    transcript
        .child(
            button("choice", &say!(figure.earlier_steps), go(page_start.saturating_sub(1)))
                .flag("hidden", page_start == first),
        )
        .child(list)
        .child(button("choice", &say!(figure.later_steps), go(page_end + 1)).flag("hidden", page_end == last))
}
