//! `HatsAndCoins.solve`, for the scripts that have it.

use hats_and_coins::figure::options::{OptionError, Value};
use hats_and_coins::web::{drive, to_js};
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::CATALOG;

/// Calls `done` with the report, or throws `{ message, option, value }`. A list comes as its key over
/// again for each item.
#[wasm_bindgen]
pub fn solve(query: &str, done: Function) -> Result<(), JsValue> {
    let work = CATALOG.strict_options(&entries(query)).and_then(|options| CATALOG.solve(&options)).map_err(refusal)?;
    drive(work, move |report| _ = done.call1(&JsValue::NULL, &to_js(&Value::Record(report))));
    Ok(())
}

fn entries(query: &str) -> Vec<(String, Vec<String>)> {
    let mut entries: Vec<(String, Vec<String>)> = Vec::new();
    for (key, value) in form_urlencoded::parse(query.as_bytes()) {
        match entries.last_mut() {
            Some((last, values)) if *last == key => values.push(value.into()),
            _ => entries.push((key.into(), vec![value.into()])),
        }
    }
    entries
}

fn refusal(error: OptionError) -> JsValue {
    let fields = [("message", error.to_string()), ("option", error.option), ("value", error.value)];
    to_js(&Value::Record(fields.map(|(key, text)| (key, Value::Text(text))).into()))
}
