//! Messages by `@fluent/bundle`, in a browser. It takes plurals from the browser, and so is a fifteenth of the size.

use wasm_bindgen::prelude::*;

use super::Value;

#[wasm_bindgen(module = "/static/js/words.js")]
extern "C" {
    /// The language that serves a tag such as `pt-BR`, or nothing.
    #[wasm_bindgen(js_name = loadedLanguage)]
    pub fn loaded_language(tag: &str) -> String;

    pub type Bundle;

    #[wasm_bindgen(constructor)]
    pub fn new(language: &str) -> Bundle;

    #[wasm_bindgen(method)]
    pub fn add(this: &Bundle, source: &str);

    #[wasm_bindgen(method, js_name = addLoaded)]
    pub fn add_loaded(this: &Bundle, language: &str, file: &str);

    #[wasm_bindgen(method, js_name = hasMessage)]
    pub fn has(this: &Bundle, id: &str) -> bool;

    #[wasm_bindgen(method)]
    fn set(this: &Bundle, variable: &str, text: &str, count: Option<f64>);

    #[wasm_bindgen(method)]
    fn say(this: &Bundle, id: &str) -> Option<String>;
}

impl Bundle {
    /// Nothing, if the message is missing or faulty.
    pub fn format(&self, id: &str, values: &[(&str, Value)]) -> Option<String> {
        for (variable, Value { text, count }) in values {
            self.set(variable, text, count.map(|count| count as f64));
        }
        self.say(id)
    }
}
