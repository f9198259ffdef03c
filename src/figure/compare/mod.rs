//! What `mode=compare` looks like for any puzzle: a chart for each plan, and the same figures as tables.

mod words;

pub use words::{Entry, Rows};

use super::scene::{Layout, Node, Picture, Poster};
use super::widgets::{self, button, div};
use super::words::sentences;
use super::{Action, Changes, Drawer, Notes, Showing};
use crate::words::say;

/// What a puzzle shows of its plans.
pub trait Comparison {
    /// The picture for the entry at `index`.
    fn chart(&self, index: usize, layout: Layout) -> Picture;

    fn caption(&self) -> String;

    fn tables(&self) -> Vec<Rows>;
}

pub struct Charts {
    /// For each chart, its words and any button to its worst case.
    entries: Vec<(Entry, Node)>,
    shows_table: bool,
}

impl Charts {
    pub fn new(notes: &Notes) -> Self {
        Self { entries: Vec::new(), shows_table: notes.flag("table") }
    }

    /// Adds a chart, with the changes that open its worst case.
    pub fn add(&mut self, entry: Entry, worst: Option<Changes>) {
        let visit = |changes| {
            button("quiet", &say!(figure.worst_case), Action::Visit(changes))
                .attr("aria-label", &say!(figure.worst_case_of, plan = entry.heading[0]))
        };
        let button = worst.map_or_else(|| div(""), visit);
        self.entries.push((entry, button));
    }

    pub fn entry(&self, index: usize) -> &Entry {
        &self.entries[index].0
    }

    pub fn act(&mut self, action: &Action) {
        self.shows_table ^= matches!(action, Action::Toggle(_));
    }

    pub fn save(&self, notes: Notes) -> Notes {
        notes.with_flag("table", self.shows_table)
    }

    /// The figure, with any `button` of the puzzle's own.
    pub fn view(&self, plans: &dyn Comparison, showing: &Showing, own_button: Option<Node>) -> Node {
        let mut charts = div("").attr("part", "stage");
        let class =
            if showing.layout.is_some_and(|it| it != Layout::Wide) { "compare-chart small" } else { "compare-chart" };
        for (index, (entry, worst)) in self.entries.iter().enumerate() {
            let picture = widgets::pictured("picture", showing.layout, &|layout| plans.chart(index, layout));
            let picture = picture.attr("role", "img").attr("aria-label", &entry.description);
            charts.push(div(class).child(picture).child(worst.clone()));
        }
        let opener = button("choice", &say!(figure.as_a_table), Action::Toggle(Drawer::Table))
            .state("aria-expanded", self.shows_table);
        let row = own_button.into_iter().fold(div("row compare-actions").child(opener), Node::child);
        let tables = || plans.tables().iter().map(table).fold(div("drawer").fixed("tabindex", "0"), Node::child);
        let words = [div("telling").child(widgets::caption(&plans.caption()))];
        let controls =
            div("controls").attr("part", "controls").child(if self.shows_table { tables() } else { div("") });
        widgets::activity("activity compare long", &[charts], &words, controls.child(row))
    }

    pub fn poster(&self, plans: &dyn Comparison, layout: Layout) -> Poster {
        let descriptions: Vec<&str> = self.entries.iter().map(|entry| &*entry.0.description).collect();
        Poster {
            pictures: (0..self.entries.len()).map(|index| plans.chart(index, layout)).collect(),
            caption: plans.caption(),
            description: sentences(&descriptions),
            ..Poster::default()
        }
    }
}

fn table(rows: &Rows) -> Node {
    let mut body = Node::new("tbody");
    for (row, cells) in rows.iter().enumerate() {
        let mut line = Node::new("tr");
        for (column, text) in cells.iter().enumerate() {
            let cell = match (row, column) {
                (0, _) => Node::new("th").attr("scope", "col"),
                (_, 0) => Node::new("th").attr("scope", "row"),
                _ => Node::new("td"),
            };
            line.push(cell.text(text));
        }
        body.push(line);
    }
    Node::styled("table", "compare-table").child(body)
}
