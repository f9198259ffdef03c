//! Dragging within a picture. A pointer's doings travel as the value of an action, like typed text.

use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

/// Places are sent as whole numbers of these parts of the picture.
const PARTS: f32 = 10_000.0;

/// What a pointer did. Places are shares of the picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Down((f32, f32)),
    Moved((f32, f32)),
    Up,
    /// It left the picture, or the browser took it to scroll with.
    Lost,
}

impl Pointer {
    pub fn read(text: &str) -> Self {
        let mut words = text.split(' ');
        let kind = words.next();
        let mut share = || words.next().and_then(|word| word.parse::<usize>().ok()).unwrap_or(0) as f32 / PARTS;
        match kind {
            Some("pointerdown") => Self::Down((share(), share())),
            Some("pointermove") => Self::Moved((share(), share())),
            Some("pointerup") => Self::Up,
            _ => Self::Lost,
        }
    }
}

/// What to send when a pointer presses, drags, lets go or leaves the picture.
pub fn describe(event: &PointerEvent) -> Option<String> {
    let picture = |target: Option<web_sys::EventTarget>| target?.unchecked_into::<Element>().closest("svg").ok()?;
    let (kind, within) = (event.type_(), picture(event.target())?);
    let matters = match kind.as_str() {
        "pointerup" => true,
        "pointerout" => picture(event.related_target()).as_ref() != Some(&within),
        _ => event.buttons() == 1,
    };
    let frame = matters.then(|| within.get_bounding_client_rect())?;
    let parts = |place: i32, start: f64, size: f64| ((f64::from(place) - start) / size * f64::from(PARTS)) as usize;
    let x = parts(event.client_x(), frame.left(), frame.width());
    Some(format!("{kind} {x} {}", parts(event.client_y(), frame.top(), frame.height())))
}
