//! Plain data as JavaScript's. Each call into JavaScript costs far more than the value that it
//! carries, and a report can hold 70,000 values, so this makes as few as it can.

use js_sys::{Array, Float64Array, JsString};
use wasm_bindgen::prelude::*;

use crate::figure::options::Value;

#[wasm_bindgen(module = "/static/js/pairs.js")]
extern "C" {
    fn pairs(numbers: &[u32]) -> JsValue;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Object)]
    type Record;

    #[wasm_bindgen(constructor, js_class = Object)]
    fn new() -> Record;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Record, key: &JsValue, value: &JsValue);
}

/// The keys that have already crossed.
type Keys = Vec<(&'static str, JsValue)>;

pub fn to_js(value: &Value) -> JsValue {
    convert(value, &mut Keys::new())
}

fn convert(value: &Value, keys: &mut Keys) -> JsValue {
    match value {
        Value::Null => JsValue::NULL,
        Value::Flag(flag) => (*flag).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => text.into(),
        Value::List(items) => items.iter().map(|item| convert(item, keys)).collect::<Array>().into(),
        Value::Numbers(numbers) => Array::from(&Float64Array::from(&numbers[..])).into(),
        Value::Words(words) if words.is_empty() => Array::new().into(),
        Value::Words(words) => JsString::from(words.join(" ")).split(" ").into(),
        Value::Pairs(numbers) => pairs(numbers.as_flattened()),
        Value::Record(fields) => {
            let record = Record::new();
            for (key, value) in fields {
                let value = convert(value, keys);
                let known = keys.iter().rposition(|known| std::ptr::eq(known.0, *key)).unwrap_or_else(|| {
                    keys.push((key, (*key).into()));
                    keys.len() - 1
                });
                record.set(&keys[known].1, &value);
            }
            record.into()
        }
    }
}
