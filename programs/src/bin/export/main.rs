//! The wasm inside `export.js`, which the Share panel loads only when asked for a QR code, a PNG or a GIF.
//! It knows nothing of the puzzles: pictures arrive as standalone SVG.

mod animation;
mod canvas;
mod colors;
mod painter;

use js_sys::Promise;
use programs::main;
use qrcodegen::QrCodeEcc;
use wasm_bindgen::prelude::*;

use animation::Animation;
use canvas::Canvas;

/// A PNG has this many pixels to the unit, so that it is sharp on a phone.
const PNG_SCALE: f64 = 2.0;

/// The dark modules of a square code, as SVG path data with one unit to the module.
#[wasm_bindgen(getter_with_clone)]
pub struct QrCode {
    pub size: i32,
    pub path: String,
}

/// The code for `text`, unless it is too long for any.
#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(text: &str) -> Option<QrCode> {
    // A screen does not smudge, and the least correction gives the largest modules.
    let code = qrcodegen::QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let size = code.size();
    let modules = (0..size).flat_map(|y| (0..size).map(move |x| (x, y)));
    let path = modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    Some(QrCode { size, path })
}

/// A promise of a PNG file.
#[wasm_bindgen]
pub fn png(svg: &str) -> Result<Promise, JsValue> {
    let document = parse(svg)?;
    let side = |name| (painter::number(document.root_element(), name) * PNG_SCALE) as u32;
    let mut canvas = Canvas::new(side("width"), side("height"))?;
    painter::paint(&document, &mut canvas, PNG_SCALE)?;
    Ok(canvas.to_png())
}

#[wasm_bindgen]
pub struct Gif {
    canvas: Canvas,
    animation: Animation,
}

#[wasm_bindgen(js_name = startGif)]
pub fn start_gif(width: u16, height: u16) -> Result<Gif, JsValue> {
    let animation = Animation::new(width, height).map_err(JsError::from)?;
    Ok(Gif { canvas: Canvas::new(width.into(), height.into())?, animation })
}

#[wasm_bindgen]
impl Gif {
    /// Adds a frame that shows for some hundredths of a second.
    pub fn add(&mut self, svg: &str, hundredths: u16) -> Result<(), JsValue> {
        painter::paint(&parse(svg)?, &mut self.canvas, 1.0)?;
        Ok(self.animation.add(self.canvas.pixels()?, hundredths).map_err(JsError::from)?)
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.animation.finish()?)
    }
}

fn parse(svg: &str) -> Result<roxmltree::Document<'_>, JsError> {
    Ok(roxmltree::Document::parse(svg)?)
}
