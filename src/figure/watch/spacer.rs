//! Keeps a figure's height the same at every step.
//!
//! Unseen copies of the wordiest steps share a grid cell with the real words, so
//! the browser finds the height for whatever font and width it has.

use crate::figure::options::Reasoning;
use crate::figure::scene::{DrawnStory, Node, lettering};
use crate::figure::widgets::{self, div};
use crate::figure::{Passage, Reveal};

/// Leaves room for a step that is a little longer than any that was sampled.
const SLACK: &str = " 00 00";

/// Whether an author's caption is longer than a figure's own, at about six lines on a phone. It then takes room at
/// its own steps only.
pub fn is_long(caption: &str) -> bool {
    lettering::width(caption, 1.0) > 125.0
}

pub fn view(story: &dyn DrawnStory, (first, last): (usize, usize), reasoning: Reasoning) -> Node {
    let reveal = if reasoning == Reasoning::Hidden { Reveal::Outcome } else { Reveal::All };
    let mut steps = story.landmarks();
    steps.extend([first, first + 1, first + 2, last.saturating_sub(1), last]);
    steps.retain(|step| (first..=last).contains(step));
    let mut passages: Vec<Passage> = steps.into_iter().map(|step| story.passage(step)).collect();
    for (_, caption) in passages.iter_mut().filter_map(|passage| passage.authored.as_mut()) {
        if is_long(caption) {
            caption.clear();
        }
    }
    let sizes: Vec<(usize, usize)> = passages.iter().map(|passage| size(passage, reveal)).collect();

    let mut spacer = div("spacer").state("aria-hidden", true);
    for (index, (passage, &(chips, words))) in passages.iter().zip(&sizes).enumerate() {
        let outgrows = |(other, size): (usize, &(usize, usize))| {
            size.0 >= chips && size.1 >= words && (*size != (chips, words) || other < index)
        };
        if !sizes.iter().enumerate().any(outgrows) {
            let caption = unseen("caption", &(passage.caption(reveal) + SLACK));
            spacer.push(div("").child(widgets::quantities(&passage.shown_quantities(reveal), unseen)).child(caption));
        }
        if reasoning == Reasoning::Ask && !passage.question.is_empty() {
            let answers =
                passage.choices.answers.iter().fold(div("answers"), |row, it| row.child(unseen("choice", it)));
            let quantities = widgets::quantities(&passage.shown_quantities(Reveal::Question), unseen);
            spacer.push(
                div("").child(quantities).child(unseen("caption", &passage.caption(Reveal::Question))).child(answers),
            );
        }
    }
    spacer
}

/// The room of a row of quantities, for a step that has none. Only the browser knows how tall an author's captions
/// are, so the spacer cannot hold them.
pub fn quantities(story: &dyn DrawnStory, (first, last): (usize, usize), reveal: Reveal) -> Node {
    let mut rows = (first..=last).take(4).map(|step| story.passage(step).shown_quantities(reveal));
    let row = widgets::quantities(&rows.find(|row| !row.is_empty()).unwrap_or_default(), unseen);
    div("spacer").state("aria-hidden", true).child(row)
}

/// Roughly how much room a passage's quantities and its sentences need.
fn size(passage: &Passage, reveal: Reveal) -> (usize, usize) {
    let chips = passage.shown_quantities(reveal);
    (chips.iter().map(|chip| 6 + chip.label.len().max(chip.value.len() * 3 / 2)).sum(), passage.caption(reveal).len())
}

/// Text that takes up room but cannot be found, copied or spoken. Its digits are blanked, as they give answers away.
fn unseen(class: &'static str, text: &str) -> Node {
    let blanked: String =
        text.chars().map(|character| if character.is_ascii_digit() { '0' } else { character }).collect();
    Node::styled("span", class).attr("data-text", &blanked)
}
