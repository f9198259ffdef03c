//! The Yew components, and everything else that knows the browser.

mod activity;
pub mod browser;
mod event;
mod figure;
mod icons;
mod listeners;
mod pointer;
mod render;
mod session;
pub mod site;
mod values;
pub mod widgets;

pub use activity::Status;
pub use browser::drive;
pub use event::FigureEvent;
pub use figure::{Figure, FigureProps, Handle};
use listeners::is_repeat;
pub use render::{Dispatch, to_html};
pub use session::{Session, Surroundings};
pub use values::to_js;
