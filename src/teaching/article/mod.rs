//! Pages for reading: each puzzle's solution, and its part of the unit for teachers.
//!
//! Only the prerenderer draws them. The app must not refer to one, or it would carry their words.

mod guide;
mod solution;

pub use guide::{Clue, EXIT_MINUTES, Guide, Question, SESSION_MINUTES, Stretch};
pub use solution::{FollowUp, Headings, Solution};

use crate::figure::scene::Node;
use crate::words::Word;

pub enum Block {
    Text(Word),
    /// A story, by its query. Until it runs, the step that it opens at is a still picture.
    Figure(&'static str),
    /// A link, by its text and its address within the site.
    Link(Word, &'static str),
    Tables(fn() -> Vec<Table>),
}

/// A table whose rows are headed by their first cells.
pub struct Table {
    pub caption: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn view(&self) -> Node {
        let heading = |scope, text: &String| Node::new("th").fixed("scope", scope).text(text);
        let row = |cells: &Vec<String>| {
            let start = Node::new("tr").child(heading("row", &cells[0]));
            cells[1..].iter().map(|text| Node::new("td").text(text)).fold(start, Node::child)
        };
        let columns = self.columns.iter().map(|text| heading("col", text)).fold(Node::new("tr"), Node::child);
        Node::styled("table", "article-table")
            .child(Node::new("caption").text(&self.caption))
            .child(Node::new("thead").child(columns))
            .child(self.rows.iter().map(row).fold(Node::new("tbody"), Node::child))
    }
}
