//! A figure in a browser: the Yew component, and all else that a figure needs of the page.

pub mod browser;
mod figure;
mod listeners;
mod pointer;
mod render;
mod values;

pub use browser::drive;
pub use figure::{Figure, FigureProps, Handle};
pub use listeners::is_repeat;
pub use render::{Dispatch, to_html};
pub use values::to_js;
