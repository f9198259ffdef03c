//! Words on paper, as tables to write in.

use crate::figure::scene::Node;
use crate::puzzles::bits::options::digit;
use crate::puzzles::bits::story::BitsStory;
use crate::solver::bits::{Plan, side};
use crate::words::say;

/// A word of the story's plan. A bit that is not known is left blank.
pub fn word(story: &BitsStory, word: &[Option<bool>]) -> Node {
    if story.is_grid() { square(word) } else { strip(story, word, false) }
}

/// The sender's word, with a blank for each check bit. Under Hamming's code, dots show what each check watches.
pub fn unsent(story: &BitsStory) -> Node {
    let word = story.partly_set(0);
    if story.is_grid() { square(&word) } else { strip(story, &word, story.setup.plan() == Plan::Hamming) }
}

fn cell(bit: Option<bool>) -> Node {
    Node::new("td").text(if bit.is_some() { digit(bit) } else { "" }).flag("data-one", bit == Some(true))
}

fn table(class: &'static str, rows: Vec<Node>) -> Node {
    Node::styled("table", class).child(rows.into_iter().fold(Node::new("tbody"), Node::child))
}

fn square(word: &[Option<bool>]) -> Node {
    let row = |bits: &[Option<bool>]| bits.iter().copied().map(cell).fold(Node::new("tr"), Node::child);
    table("paper-bits paper-square", word.chunks(side(word.len())).map(row).collect())
}

fn strip(story: &BitsStory, word: &[Option<bool>], shows_checks: bool) -> Node {
    let row = |heading: String, cell: &dyn Fn(usize) -> Node| {
        let start = Node::new("tr").child(Node::new("th").fixed("scope", "row").text(&heading));
        (1..=word.len()).map(|slot| cell(story.order.slot(slot, word.len()))).fold(start, Node::child)
    };
    let note = |text: &str| Node::styled("td", "paper-note").text(text);
    let mut rows = vec![
        row(say!(bits_worksheet.position), &|position| note(&position.to_string())),
        row(say!(bits_worksheet.value), &|position| cell(word[position - 1])),
    ];
    for check in story.checks().iter().filter(|_| shows_checks) {
        let dot = |position| note(if check.covers(position) { "●" } else { "" });
        rows.push(row(say!(bits.card, position = check.position), &dot));
    }
    table("paper-bits", rows)
}
