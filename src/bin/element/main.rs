//! The wasm inside `hats-and-coins.js`. `static/js/element` calls these exports,
//! and `static/js/build.d.ts` gives their types. Options cross as query strings.

mod mounted;

use std::cell::OnceCell;

use hats_and_coins::options::{self, Choice, Kind, Name, OptionError, Options, Value};
use hats_and_coins::ui::{drive, to_js};
use js_sys::Function;
use wasm_bindgen::prelude::*;

thread_local! {
    static PANIC_LISTENER: OnceCell<Function> = const { OnceCell::new() };
}

fn main() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        let message = panic.to_string().into();
        PANIC_LISTENER.with(|listener| _ = listener.get().map(|listener| listener.call1(&JsValue::NULL, &message)));
    }));
}

/// Sets who is told of a panic. All figures share one scheduler, so JavaScript must show their fallbacks.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(listener: Function) {
    PANIC_LISTENER.with(|cell| _ = cell.set(listener));
}

/// Every option attribute, with the puzzle that it belongs to, or null for both.
/// The build asks for this, since elements are defined before the wasm starts.
#[wasm_bindgen]
pub fn attributes() -> JsValue {
    let puzzle = |name: Name| name.kind().map_or(Value::Null, |kind| Value::Text(kind.word().into()));
    to_js(&Value::Record(Name::spellings().map(|(key, name)| (key, puzzle(name))).collect()))
}

/// Picks the options out of all an element's attributes, or a link's keys, and gives `{ query, warnings }`.
/// `puzzle` is the one that the element's name implies, if any.
#[wasm_bindgen(js_name = readKeys)]
pub fn read_keys(puzzle: &str, query: &str) -> JsValue {
    let implied = Kind::ALL.iter().copied().find(|kind| kind.word() == puzzle);
    let (options, warnings) = Options::from_query_with_warnings(query, implied);
    let warnings = warnings.iter().map(|warning| Value::Text(warning.to_string())).collect();
    to_js(&Value::Record(vec![("query", Value::Text(options.to_query())), ("warnings", Value::List(warnings))]))
}

/// Calls `done` with the report, or throws `{ message, option, value }`. A list comes as its key over
/// again for each item.
#[wasm_bindgen]
pub fn solve(query: &str, done: Function) -> Result<(), JsValue> {
    let work = Options::from_entries(&entries(query)).and_then(|options| options::solve(&options)).map_err(refusal)?;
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

/// Smaller and quicker than the default.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
