//! What the stacks and the scale stand on.

use super::places::Places;
use crate::figure::options::Layer;
use crate::figure::scene::lettering::label;
use crate::figure::scene::shapes::{band, group};
use crate::figure::scene::{Node, office, paint};
use crate::figure::words::more;

/// The counter and any shelf, with signs to the stacks that are out of the picture.
pub fn furniture(places: &Places) -> Node {
    let (width, top) = (places.width, places.counter.y);
    let passed = (places.passed + 0.5) as usize;
    let sign = |count, x, right| label(x, places.height - 5.0, 12.0, paint::INK, &more(count, right));
    let front = band(width, top, places.height - top, paint::GROUND);
    group()
        .child(if places.layers.has(Layer::Scenery) { front } else { group() })
        .child(office::plank(width, places.shelf))
        .child(office::plank(width, top))
        .child(sign(passed, 10.0, false).starting())
        .child(sign(places.stacks - places.slots - passed, width - 10.0, true).ending())
}
