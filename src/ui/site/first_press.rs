//! What each first press does to a prerendered figure, so that the page can answer before the wasm arrives.
//!
//! An answer is some elements and the markup that replaces them. An element is named by its path: its
//! place among its siblings at each level below the figure's sheet. `static/js/site/first-press.js` reads these.
//! The answer to a press that does nothing has no path.

use yew::prelude::*;

use super::drawn;
use crate::options::Options;
use crate::player::{Action, Command};
use crate::scene::Node;
use crate::ui::Session;

pub fn answers(options: &Options) -> Html {
    let opened = || {
        let mut session = Session::default();
        session.open(options.clone());
        session.settle();
        session
    };
    let before = opened().view();
    let mut presses = Vec::new();
    find_presses(&before, "", &mut presses);
    let mut scripts = Vec::new();
    for (action, paths) in presses {
        let mut session = opened();
        session.act(&action, "");
        session.settle();
        let after = session.view();
        if after == before {
            scripts.push(html! { <script type="text/html" data-press={paths.clone()}></script> });
        }
        each_change(&before, &after, "", &mut |path, node, keeps_contents| {
            scripts.push(html! {
                <script type="text/html" data-press={paths.clone()} data-path={path.to_owned()} data-shallow={keeps_contents.then_some("")}>
                    { drawn(node) }
                </script>
            });
        });
    }
    scripts.into_iter().collect()
}

/// Each child of a node, with its path.
fn children<'a>(node: &'a Node, path: &'a str) -> impl Iterator<Item = (String, &'a Node)> {
    node.element().children.iter().enumerate().map(move |(place, child)| (format!("{path}/{place}"), child))
}

/// Gathers each action whose outcome is certain and still, with the paths of all that send it.
fn find_presses(node: &Node, path: &str, presses: &mut Vec<(Action, String)>) {
    let element = node.element();
    match &element.action {
        _ if !matches!(element.tag, "button" | "rect") => {}
        None | Some(Action::NewDeal | Action::Trials(_) | Action::Playback(Command::Play)) => {}
        Some(action) => match presses.iter_mut().find(|(known, _)| known == action) {
            Some((_, paths)) => paths.extend([" ", path]),
            None => presses.push((action.clone(), path.into())),
        },
    }
    for (path, child) in children(node, path) {
        find_presses(child, &path, presses);
    }
}

/// Tells of each element that differs, and whether it does so only in its attributes.
fn each_change(before: &Node, after: &Node, path: &str, tell: &mut dyn FnMut(&str, &Node, bool)) {
    let (old, new) = (before.element(), after.element());
    if (old.tag, &old.text, old.children.len()) != (new.tag, &new.text, new.children.len()) {
        return tell(path, after, false);
    }
    if old.attributes != new.attributes {
        let empty = new.attributes.iter().fold(Node::new(new.tag), |empty, (name, value)| empty.attr(name, value));
        tell(path, &empty, true);
    }
    for ((path, before), (_, after)) in children(before, path).zip(children(after, path)) {
        each_change(before, after, &path, tell);
    }
}
