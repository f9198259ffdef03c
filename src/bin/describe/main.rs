//! Prints every puzzle's options and scripts as JSON. The build needs them before any wasm can run: to define
//! the elements, to choose a script, and to write the npm package's types.

use hats_and_coins::figure::options::{Choice, Field, Mode, Name, Values, shared};
use hats_and_coins::puzzles::{ALL, MEANINGS};
use hats_and_coins::teaching::{Limit, PuzzleInfo, Script};
use serde_json::{Value, json};

fn main() {
    let puzzles: Vec<Value> = ALL.puzzles.iter().zip(MEANINGS).map(|(info, meanings)| puzzle(info, meanings)).collect();
    println!(
        "{}",
        json!({ "version": env!("CARGO_PKG_VERSION"), "shared": options(shared::FIELDS, shared::MEANINGS), "puzzles": puzzles })
    );
}

fn puzzle(info: &PuzzleInfo, meanings: &[&str]) -> Value {
    let modes: Vec<&str> = info.modes.iter().copied().map(Mode::word).collect();
    let scripts: Vec<Value> = info.scripts.iter().map(script).collect();
    json!({
        "word": info.word,
        "name": info.pages.name.text(),
        "canBeImplied": ALL.catalog.known.iter().any(|known| known.word == info.word && known.can_be_implied),
        "modes": modes,
        "options": options(info.fields, meanings),
        "scripts": scripts,
    })
}

fn script(Script { file, limits }: &Script) -> Value {
    let limit = |&(name, limit): &(Name, Limit)| {
        let word = match limit {
            // An empty value turns a flag on.
            Limit::Unset if name.is_flag() => "unnamed",
            Limit::Unset => "unset",
            Limit::OneNumber => "one number",
        };
        (name.key().into(), json!(word))
    };
    json!({ "file": file, "limits": limits.map(|limits| Value::Object(limits.iter().map(limit).collect())) })
}

fn options(fields: &[Field], meanings: &[&str]) -> Vec<Value> {
    let option = |(field, meaning): (&Field, &&str)| {
        let words = match field.values {
            Values::Choice { words, synonyms } => {
                words.iter().copied().chain(synonyms.iter().map(|pair| pair.0)).collect()
            }
            _ => Vec::new(),
        };
        json!({
            "spellings": field.name.spellings().collect::<Vec<_>>(),
            "shape": format!("{:?}", field.name.0.shape),
            "words": words,
            "default": field.default,
            "meaning": meaning.trim(),
        })
    };
    fields.iter().zip(meanings).map(option).collect()
}
