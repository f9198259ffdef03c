//! Most of a figure is the same from one frame to the next, and is drawn only once.

use std::cell::RefCell;
use std::panic::Location;
use std::rc::Rc;

use super::Node;

/// Keeps a drawing until its inputs change.
#[derive(Default)]
pub struct Latest(RefCell<Option<(Vec<f32>, Node)>>);

impl Latest {
    /// What `draw` gives, which must depend on `inputs` alone. Debug builds check that.
    #[cfg_attr(debug_assertions, track_caller)]
    pub fn get(&self, inputs: &[f32], draw: &dyn Fn() -> Node) -> Node {
        if let Some((known, node)) = &*self.0.borrow()
            && known == inputs
        {
            debug_assert!(*node == draw(), "a drawing depends on more than its inputs");
            return node.clone();
        }
        let node = draw();
        self.0.replace(Some((inputs.into(), node.clone())));
        node
    }
}

const SHELVES: usize = 61;
type Shelf = Vec<(&'static Location<'static>, usize, Rc<Latest>)>;

thread_local!(static DRAWINGS: RefCell<[Shelf; SHELVES]> = const { RefCell::new([const { Vec::new() }; SHELVES]) });

/// A [`Latest`] for each caller and `variant`, which all figures share. Variants must be few, and hold no action.
#[track_caller]
pub fn recall(variant: usize, inputs: &[f32], draw: &dyn Fn() -> Node) -> Node {
    let caller = Location::caller();
    let latest = DRAWINGS.with_borrow_mut(|shelves| {
        let shelf = &mut shelves[(caller.line() as usize + variant) % SHELVES];
        for (known_caller, known_variant, latest) in shelf.iter() {
            if *known_variant == variant && std::ptr::eq(*known_caller, caller) {
                return latest.clone();
            }
        }
        let latest = Rc::<Latest>::default();
        shelf.push((caller, variant, latest.clone()));
        latest
    });
    let node = latest.get(inputs, draw);
    debug_assert!(is_inert(&node), "a shared drawing would send every figure's presses to the first");
    node
}

/// A number for each combination of `kind` and `flags`.
pub fn variant(kind: usize, flags: [bool; 3]) -> usize {
    flags.iter().fold(kind, |variant, &flag| 2 * variant + usize::from(flag))
}

fn is_inert(node: &Node) -> bool {
    let element = node.element();
    element.action.is_none() && element.drag.is_none() && element.children.iter().all(is_inert)
}
