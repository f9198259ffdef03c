//! What every embed script's wasm gives `static/js/element`. `static/js/build.d.ts` has the types.
//! Options cross as query strings.

mod mounted;

use hats_and_coins::figure::options::Value;
use hats_and_coins::web::to_js;
use wasm_bindgen::prelude::*;

use crate::CATALOG;

/// Picks the options out of all an element's attributes, or a link's keys, and gives `{ query, warnings }`.
/// `puzzle` is the one that the element's name implies, if any.
#[wasm_bindgen(js_name = readKeys)]
pub fn read_keys(puzzle: &str, query: &str) -> JsValue {
    let (options, warnings) = CATALOG.options_and_warnings(query, puzzle);
    let warnings = warnings.iter().map(|warning| Value::Text(warning.to_string())).collect();
    to_js(&Value::Record(vec![("query", Value::Text(options.to_query())), ("warnings", Value::List(warnings))]))
}
