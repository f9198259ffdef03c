//! A canvas that is on no page.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub struct Canvas {
    pub element: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
    /// A second canvas of the same size, kept for whatever must be drawn apart and then blended in.
    layer: Option<Box<Canvas>>,
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Result<Self, JsValue> {
        let document = web_sys::window().and_then(|window| window.document()).ok_or("There is no document")?;
        let element: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
        element.set_width(width);
        element.set_height(height);
        let options = Object::new();
        Reflect::set(&options, &"willReadFrequently".into(), &true.into())?;
        let context = element.get_context_with_context_options("2d", &options)?.ok_or("There is no 2D canvas")?;
        Ok(Self { element, context: context.unchecked_into(), layer: None })
    }

    pub fn clear(&self) {
        self.context.clear_rect(0.0, 0.0, self.element.width().into(), self.element.height().into());
    }

    /// Lets `draw` paint a clear layer, and blends that in as a whole.
    pub fn blend(
        &mut self,
        opacity: f64,
        draw: impl FnOnce(&mut Canvas) -> Result<(), JsValue>,
    ) -> Result<(), JsValue> {
        let mut layer = match self.layer.take() {
            Some(layer) => layer,
            None => Box::new(Self::new(self.element.width(), self.element.height())?),
        };
        layer.clear();
        draw(&mut layer)?;
        self.context.save();
        self.context.reset_transform()?;
        self.context.set_global_alpha(opacity);
        self.context.draw_image_with_html_canvas_element(&layer.element, 0.0, 0.0)?;
        self.context.restore();
        self.layer = Some(layer);
        Ok(())
    }

    /// Red, green, blue and alpha, row by row.
    pub fn pixels(&self) -> Result<Vec<u8>, JsValue> {
        let (width, height) = (self.element.width().into(), self.element.height().into());
        Ok(self.context.get_image_data(0.0, 0.0, width, height)?.data().0)
    }

    pub fn to_png(&self) -> Promise {
        Promise::new(&mut |resolve, reject| {
            if let Err(error) = self.element.to_blob(&resolve) {
                _ = reject.call1(&JsValue::NULL, &error);
            }
        })
    }
}
