//! The places in a picture that can be touched. A scene draws each as an unseen `rect` with an [`Action::Edit`].

use crate::figure::scene::shapes::{group, path, rect};
use crate::figure::scene::{Node, paint};
use crate::figure::{Action, Move, icons};

fn touch_of(node: &Node) -> Option<&Move> {
    if let Some(Action::Edit(touch)) = &node.element().action { Some(touch) } else { None }
}

/// Adds each touch that `node` offers, once, in the order of drawing.
pub fn find(node: &Node, touches: &mut Vec<Move>) {
    match touch_of(node) {
        Some(touch) if !touches.contains(touch) => touches.push(touch.clone()),
        _ => node.element().children.iter().for_each(|child| find(child, touches)),
    }
}

/// `node` with a mark on each target for `touch`. Without any, it is not copied.
pub fn marked(node: &Node, touch: &Move, mark: &dyn Fn([f32; 4]) -> Node) -> Option<Node> {
    let mut changed: Option<Node> = None;
    for child in &node.element().children {
        // The target stays where it is among its siblings, so that it is the same element under the pointer.
        if touch_of(child) == Some(touch) {
            let placed = child.value_of("transform").map_or_else(group, |moved| group().attr("transform", moved));
            changed = Some(changed.unwrap_or_else(|| node.clone()).child(placed.child(mark(bounds(child)))));
        }
    }
    for (index, child) in node.element().children.iter().enumerate() {
        if let Some(child) = marked(child, touch, mark) {
            changed = Some(changed.unwrap_or_else(|| node.clone()).with_child(index, child));
        }
    }
    changed
}

/// A scene writes its numbers plainly, so the float parser need not be linked.
fn bounds(target: &Node) -> [f32; 4] {
    ["x", "y", "width", "height"].map(|name| {
        let text = target.value_of(name).unwrap_or_default();
        text.split('.').next().and_then(|units| units.parse::<i32>().ok()).unwrap_or(0) as f32
    })
}

/// An outline that stands out on any scenery.
pub fn ring(class: &'static str, [x, y, width, height]: [f32; 4]) -> Node {
    let outline = rect(x, y, width, height, 10.0, paint::NONE);
    let rings = group().child(outline.clone().stroke(paint::LINE, 5.0)).child(outline.stroke(paint::GLOW, 3.0));
    rings.fixed("class", class)
}

/// A hand that points at a target.
pub fn hand([x, y, width, height]: [f32; 4]) -> Node {
    let hand = path(icons::HAND, paint::WHITE).stroke(paint::LINE, 1.5);
    group().child(hand.placed(x + 0.7 * width - 13.0, y + 0.6 * height, 1.3)).fixed("class", "touch-hand")
}
