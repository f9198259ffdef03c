//! Most of a figure is the same from one frame to the next, and is drawn only once.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use super::Node;
use crate::words::Voice;

/// How many drawings each function keeps. A picture holds fewer than this of any one kind.
const SHARED_DRAWINGS: usize = 96;

/// The latest few drawings, each with what it was drawn from.
pub struct Memo {
    most: usize,
    drawings: RefCell<Vec<(Box<dyn Any>, Node)>>,
}

impl Memo {
    pub fn keeping(most: usize) -> Self {
        Self { most, drawings: RefCell::default() }
    }

    /// What `draw` makes of `input`, which must be all that it depends on. Debug builds check that.
    pub fn get<T: PartialEq + 'static>(&self, input: T, draw: impl Fn(&T) -> Node) -> Node {
        let known = self.find(&|known| known.downcast_ref() == Some(&input));
        debug_assert!(
            known.as_ref().is_none_or(|node| *node == draw(&input)),
            "a drawing depends on more than its input"
        );
        known.unwrap_or_else(|| {
            let node = draw(&input);
            self.keep(Box::new(input), node)
        })
    }

    fn find(&self, is_input: &dyn Fn(&dyn Any) -> bool) -> Option<Node> {
        let mut drawings = self.drawings.borrow_mut();
        let index = drawings.iter().rposition(|drawing| is_input(&*drawing.0))?;
        let latest = drawings.remove(index);
        drawings.push(latest);
        drawings.last().map(|drawing| drawing.1.clone())
    }

    fn keep(&self, input: Box<dyn Any>, node: Node) -> Node {
        let mut drawings = self.drawings.borrow_mut();
        if drawings.len() == self.most {
            _ = drawings.remove(0);
        }
        drawings.push((input, node.clone()));
        node
    }
}

thread_local!(static SHARED: RefCell<Vec<(usize, Voice, Rc<Memo>)>> = const { RefCell::new(Vec::new()) });

/// What `draw` makes of `input`, from a memo that all figures with one voice share. So the drawing must hold no action, or it
/// would send every figure's presses to the first.
pub fn memo<T: PartialEq + 'static>(input: T, draw: fn(&T) -> Node) -> Node {
    shared(draw as usize).get(input, draw)
}

fn shared(function: usize) -> Rc<Memo> {
    SHARED.with_borrow_mut(|memos| {
        let index = memos.iter().position(|memo| memo.0 == function && memo.1.is_spoken()).unwrap_or_else(|| {
            memos.push((function, Voice::present(), Rc::new(Memo::keeping(SHARED_DRAWINGS))));
            memos.len() - 1
        });
        memos[index].2.clone()
    })
}
