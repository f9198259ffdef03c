//! The sheets and their key, as they will print.

use std::rc::Rc;

use yew::prelude::*;

use crate::figure::options::{Options, choice};
use crate::figure::scene::Node;
use crate::figure::widgets::{div, span};
use crate::site::{Route, drawn};
use crate::teaching::worksheet::{Pack, Question, Sheet, words};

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
    let item = Node::new("li")
        .child(Node::new("p").text(&question.prompt))
        .child(question.picture.clone().unwrap_or_else(|| div("")));
    (0..question.lines).fold(item, |item, _| item.child(div("paper-line")))
}

fn answers((index, (options, sheet)): (usize, &(Options, Sheet))) -> Node {
    let watch = Node::styled("a", "quiet").attr("href", &Route::Sandbox.link(options)).text(words::WATCH);
    let answers = sheet.questions.iter().map(|question| Node::new("li").text(&question.answer));
    Node::new("section")
        .child(div("paper-key-head").child(Node::new("h3").text(&words::version(index))).child(watch))
        .child(answers.fold(Node::new("ol"), Node::child))
}
