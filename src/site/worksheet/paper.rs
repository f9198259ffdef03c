//! The sheets and their key, as they will print.

use std::rc::Rc;

use yew::prelude::*;

use crate::figure::options::{Options, choice};
use crate::figure::scene::Node;
use crate::figure::widgets::{div, span};
use crate::site::{Route, drawn};
use crate::teaching::worksheet::{Pack, Question, Sheet};
use crate::words::say;

choice!(
    /// What is to be printed.
    Parts { Both "both", Sheets "sheets", Key "key" }
);

impl Parts {
    pub fn name(self) -> String {
        match self {
            Self::Both => say!(worksheet.both),
            Self::Sheets => say!(worksheet.sheets),
            Self::Key => say!(worksheet.key_only),
        }
    }
}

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
    if let Some((_, first)) = pack.versions.first().filter(|_| *parts != Parts::Sheets) {
        let key = paper("paper-key")
            .child(Node::new("h2").text(&say!(worksheet.key)))
            .child(Node::new("p").text(&first.setup));
        papers.push(pack.versions.iter().enumerate().map(answers).fold(key, Node::child));
    }
    drawn(&papers)
}

/// Paper is white in either theme.
fn paper(class: &str) -> Node {
    Node::new("article").attr("class", &["palette paper ", class].concat()).attr("data-theme", "light")
}

fn sheet(index: usize, sheet: &Sheet) -> Node {
    let version = span("paper-version", &say!(worksheet.version, number = index + 1));
    let title = Node::new("h2").child(span("", &sheet.title)).child(version);
    let plan = if sheet.plan.is_empty() { div("") } else { Node::styled("p", "paper-plan").text(&sheet.plan) };
    paper("paper-sheet")
        .child(title)
        .child(div("paper-line").text(&say!(worksheet.name)))
        .child(Node::new("p").text(&sheet.puzzle))
        .child(plan)
        .child(sheet.questions.iter().map(question).fold(Node::new("ol"), Node::child))
}

fn question(question: &Question) -> Node {
    let item = Node::new("li")
        .child(Node::new("p").text(&question.prompt))
        .child(question.picture.clone().unwrap_or_else(|| div("")));
    (0..question.lines).fold(item, |item, _| item.child(div("paper-line")))
}

fn answers((index, (options, sheet)): (usize, &(Options, Sheet))) -> Node {
    let watch = Node::styled("a", "quiet").attr("href", &Route::Sandbox.link(options)).text(&say!(worksheet.watch));
    let heading = Node::new("h3").text(&say!(worksheet.key_version, number = index + 1, title = sheet.title));
    let answers = sheet.questions.iter().map(|question| Node::new("li").text(&question.answer));
    Node::new("section")
        .child(div("paper-key-head").child(heading).child(watch))
        .child(answers.fold(Node::new("ol"), Node::child))
}
