//! A figure's place on a page, which it leaves to be presented.

use gloo_events::EventListener;
use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use super::dom::{self, PageElement};
use crate::web::Handle;

/// The presenter borrows the live figure rather than making another, so that a game goes on
/// where it was and the page still hears its events.
#[derive(Clone, PartialEq)]
pub struct FigureSlot {
    pub handle: Handle,
    node: NodeRef,
}

#[hook]
pub fn use_figure_slot(handle: &Handle) -> FigureSlot {
    let slot = FigureSlot { handle: handle.clone(), node: use_node_ref() };
    use_effect_with(slot.clone(), |slot| {
        let (slot, window) = (slot.clone(), web_sys::window().unwrap_throw());
        let listeners = [
            EventListener::new(&window, "beforeprint", move |_| slot.add_picture_to_print()),
            EventListener::new(&window, "afterprint", |_| _ = dom::find(".figure-print").inspect(|it| it.remove())),
        ];
        || drop(listeners)
    });
    slot
}

impl FigureSlot {
    /// The inner element is the one that moves. It never changes, so Yew never looks for it in the outer.
    pub fn view(&self, figure: Html) -> Html {
        html! { <div ref={&self.node}><div>{ figure }</div></div> }
    }

    /// Printing does not wait for Yew to draw a figure that was still being solved.
    fn add_picture_to_print(&self) {
        if let Some(slot) = self.node.cast::<PageElement>().filter(|_| self.handle.finish()) {
            let picture = [r#"<div class="figure-print">"#, &self.handle.to_svg(), "</div>"].concat();
            slot.insert_markup("beforeend", &dom::trusted_markup(&picture));
        }
    }

    /// Moves the figure into `borrower` until the loan is dropped. The page keeps its length meanwhile.
    pub fn lend(&self, borrower: &PageElement) -> Option<MovedFigure> {
        let figure_slot: PageElement = self.node.cast()?;
        figure_slot.inline_style().set("height", &format!("{}px", figure_slot.offset_height()));
        let figure = borrower.append_child(&figure_slot.first_child()?).ok()?;
        Some(MovedFigure { figure_slot, figure })
    }
}

pub struct MovedFigure {
    figure_slot: PageElement,
    figure: web_sys::Node,
}

impl Drop for MovedFigure {
    fn drop(&mut self) {
        _ = self.figure_slot.append_child(&self.figure);
        self.figure_slot.inline_style().set("height", "");
    }
}
