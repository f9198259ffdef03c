//! Dragging within a picture.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, PointerEvent};

use crate::figure::Pointer;

/// What a pointer did, unless it is only passing over the picture.
pub fn read(event: &PointerEvent) -> Option<Pointer> {
    let picture = |target: Option<EventTarget>| target?.unchecked_into::<Element>().closest("svg").ok()?;
    let within = picture(event.target())?;
    let place = || {
        let bounds = (event.buttons() == 1).then(|| within.get_bounding_client_rect())?;
        let share = |place: i32, start: f64, size: f64| ((f64::from(place) - start) / size) as f32;
        Some((
            share(event.client_x(), bounds.left(), bounds.width()),
            share(event.client_y(), bounds.top(), bounds.height()),
        ))
    };
    match event.type_().as_str() {
        "pointerdown" => place().map(Pointer::Down),
        "pointermove" => place().map(Pointer::Moved),
        "pointerup" => Some(Pointer::Up),
        _ => (picture(event.related_target()).as_ref() != Some(&within)).then_some(Pointer::Lost),
    }
}

/// A finger that has hold of something drags it, and any other scrolls the page. `touch-action` cannot tell
/// them apart, since Safari ignores it on SVG shapes.
pub fn stop_scrolling_if_holding(event: &Event) {
    let holder = event.target().and_then(|target| target.unchecked_into::<Element>().closest("[data-holding]").ok()?);
    if holder.is_some() && event.cancelable() {
        event.prevent_default();
    }
}
