//! The sheets and their key, as they will print.

use std::rc::Rc;

use yew::prelude::*;

use crate::options::{Options, View, choice};
use crate::player::Moment;
use crate::player::worksheet::Pack;
use crate::scene::worksheet::{PER_PICTURE, prisoners};
use crate::scene::{Layout, Node, Shot, Show};
use crate::story::Story;
use crate::story::site::worksheet::{self as words, Exhibit, Question, Sheet, coins};
use crate::ui::site::{Route, drawn};
use crate::ui::widgets::{div, span};

choice!(
    /// What is to be printed.
    Parts { Both "both", Sheets "sheets", Key "key" }
);

#[derive(Properties)]
pub struct PapersProps {
    pub pack: Rc<Pack>,
    pub parts: Parts,
}

impl PartialEq for PapersProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.pack, &other.pack) && self.parts == other.parts
    }
}

#[component]
pub fn Papers(PapersProps { pack, parts }: &PapersProps) -> Html {
    let mut papers = div("papers");
    if *parts != Parts::Key {
        pack.versions.iter().enumerate().for_each(|(index, version)| papers.push(sheet(index, &version.1)));
    }
    if *parts != Parts::Sheets && !pack.versions.is_empty() {
        let key = paper("paper-key").child(Node::new("h2").text(words::KEY));
        papers.push(pack.versions.iter().enumerate().map(answers).fold(key, Node::child));
    }
    drawn(&papers)
}

/// Paper is white in either theme.
fn paper(class: &str) -> Node {
    Node::new("article").attr("class", &["palette paper ", class].concat()).attr("data-theme", "light")
}

fn sheet(index: usize, sheet: &Sheet) -> Node {
    let title = Node::new("h2").child(span("", &sheet.title)).child(span("paper-version", &words::version(index)));
    let plan = Node::styled("p", "paper-plan")
        .child(Node::new("b").text(words::THE_PLAN))
        .child(span("", &[" ", &sheet.plan].concat()));
    paper("paper-sheet")
        .child(title)
        .child(div("paper-line").text(words::NAME))
        .child(Node::new("p").text(&sheet.puzzle))
        .child(plan)
        .child(sheet.questions.iter().map(question).fold(Node::new("ol"), Node::child))
}

fn question(question: &Question) -> Node {
    let item = Node::new("li").child(Node::new("p").text(&question.prompt)).child(exhibit(&question.exhibit));
    (0..question.lines).fold(item, |item, _| item.child(div("paper-line")))
}

fn exhibit(exhibit: &Exhibit) -> Node {
    let picture = |class, description: &str| div(class).attr("role", "img").attr("aria-label", description);
    match exhibit {
        Exhibit::None => div(""),
        Exhibit::Line(spots) => {
            let rows = spots.chunks(PER_PICTURE).map(|spots| prisoners(spots).svg());
            rows.fold(picture("paper-prisoners", &words::description(spots)), Node::child)
        }
        Exhibit::Weighings { story, step, rows } => {
            let shot =
                Shot { layout: Layout::Wide, moment: Moment::complete(*step), view: View::Speaker, editable: false };
            let bench = picture("paper-bench", &story.description(*step)).child(story.stage(&shot).svg());
            let row = |tag, cells: &mut dyn Iterator<Item = &str>| {
                cells.fold(Node::new("tr"), |row, cell| row.child(Node::new(tag).text(cell)))
            };
            let mut body = Node::new("tbody").child(row("th", &mut coins::COLUMNS.into_iter()));
            for given in rows {
                body.push(row("td", &mut given.iter().map(String::as_str).chain(["", ""])));
            }
            div("paper-weighings").child(bench).child(Node::new("table").child(body))
        }
    }
}

fn answers((index, (options, sheet)): (usize, &(Options, Sheet))) -> Node {
    let watch = Node::styled("a", "quiet").attr("href", &Route::Sandbox.link(options)).text(words::WATCH);
    let answers = sheet.questions.iter().map(|question| Node::new("li").text(&question.answer));
    Node::new("section")
        .child(div("paper-key-head").child(Node::new("h3").text(&words::version(index))).child(watch))
        .child(answers.fold(Node::new("ol"), Node::child))
}
