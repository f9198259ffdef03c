//! Drawing a repeated shape once, and pointing to it afterwards.

use crate::figure::scene::{Node, html, shapes};

/// Markup that is shorter than this costs no more than a `use` element.
const WORTH_SHARING: usize = 60;

struct Shape {
    markup: String,
    is_repeated: bool,
    id: Option<String>,
}

/// Every shape met, in the order of their markup.
struct Shapes<'a> {
    known: Vec<Shape>,
    name: &'a str,
    named: usize,
}

/// The same tree, in which a shape that appears again, wherever it is placed, is a `use`. Its ids start with `name`.
pub fn drawn_once(tree: &Node, name: &str) -> Node {
    let mut shapes = Shapes { known: Vec::new(), name, named: 0 };
    shapes.note(tree);
    shapes.share(tree)
}

impl Shapes<'_> {
    /// The entry for a shape that is worth sharing, and whether it has been met before.
    fn entry(&mut self, node: &Node) -> Option<(&mut Shape, bool)> {
        let is_shape = matches!(node.element().tag, "g" | "path" | "rect" | "circle" | "ellipse" | "text");
        let markup = (is_shape && !node.element().is_blank()).then(|| html(&node.clone().without("transform")));
        let markup = markup.filter(|it| it.len() >= WORTH_SHARING)?;
        let found = self.known.binary_search_by(|shape| shape.markup.cmp(&markup));
        let index = found.unwrap_or_else(|index| {
            self.known.insert(index, Shape { markup, is_repeated: false, id: None });
            index
        });
        Some((&mut self.known[index], found.is_ok()))
    }

    fn note(&mut self, node: &Node) {
        match self.entry(node) {
            Some((shape, true)) => shape.is_repeated = true,
            _ => node.element().children.iter().for_each(|child| self.note(child)),
        }
    }

    fn share(&mut self, node: &Node) -> Node {
        let fresh = [self.name, ".", &self.named.to_string()].concat();
        let placed =
            |holder: Node| node.value_of("transform").into_iter().fold(holder, |it, at| it.attr("transform", at));
        let Some((shape, _)) = self.entry(node).filter(|(shape, _)| shape.is_repeated) else { return self.copy(node) };
        if let Some(id) = &shape.id {
            return placed(Node::new("use").attr("href", &["#", id].concat()));
        }
        shape.id = Some(fresh.clone());
        self.named += 1;
        let original = self.copy(node).without("transform").attr("id", &fresh);
        if node.value_of("transform").is_some() { placed(shapes::group()).child(original) } else { original }
    }

    fn copy(&mut self, node: &Node) -> Node {
        node.element().children.iter().fold(node.emptied(), |copy, child| copy.child(self.share(child)))
    }
}
