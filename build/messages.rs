//! Turns each English Fluent file into a module, and each message into an item that holds its own source.
//! So the compiler finds a missing message, an unused one or a wrong variable, and the linker leaves out
//! the words that a script never says.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;

use fluent_syntax::ast::Resource;
use fluent_syntax::{parser, serializer};

#[path = "../src/words/source.rs"]
mod source;

const FOR_JAVASCRIPT: &str = "script";

/// The source of each message and term, by its id.
type Entries = BTreeMap<String, String>;

pub fn source(folder: &str) -> String {
    let mut files = BTreeMap::new();
    for file in fs::read_dir(folder).expect("the words are there") {
        let path = file.expect("the words can be listed").path();
        let name = path.file_stem().and_then(|name| name.to_str()).expect("a file has a name");
        files.insert(name.to_owned(), entries(name, &fs::read_to_string(&path).expect("the words can be read")));
    }
    let mut rust = String::new();
    for (name, entries) in files.iter().filter(|file| !file.0.contains('.') && file.0 != FOR_JAVASCRIPT) {
        let tellings = files.iter().filter_map(|(file, own)| Some((file.strip_prefix(name)?.strip_prefix('.')?, own)));
        _ = writeln!(rust, "pub mod {name} {{\n{}}}", module(name, entries, &tellings.collect::<Vec<_>>()));
    }
    rust
}

fn entries(file: &str, text: &str) -> Entries {
    let resource = parser::parse_runtime(text).unwrap_or_else(|(_, errors)| {
        panic!("{file}.ftl, line {}: {}", text[..errors[0].pos.start].lines().count(), errors[0])
    });
    let mut entries = Entries::new();
    for entry in resource.body {
        let source = serializer::serialize(&Resource { body: vec![entry] });
        // The least indentation will do.
        let source = source.lines().map(str::trim_start).collect::<Vec<_>>().join("\n ");
        let id = source::id(&source).to_owned();
        assert!(entries.insert(id.clone(), source).is_none(), "{file}.ftl has {id} twice");
    }
    entries
}

fn module(name: &str, entries: &Entries, tellings: &[(&str, &Entries)]) -> String {
    let joined = |sources: Vec<&str>| sources.join("\n");
    let terms = joined(entries.iter().filter(|entry| entry.0.starts_with('-')).map(|entry| &**entry.1).collect());
    let mut told = Vec::new();
    for (telling, own) in tellings {
        for (id, source) in own.iter() {
            let known = with_references(entries, id);
            let is_known = |variable| source::variables(&known).contains(&variable);
            assert!(source::variables(source).into_iter().all(is_known), "{id} has other variables under {telling}");
        }
        told.push((telling, joined(own.values().map(|source| &**source).collect())));
    }
    let mut rust = format!(
        "use crate::words::*;\nstatic FILE: File = File {{ name: {name:?}, terms: {terms:?}, tellings: &{told:?} }};\n"
    );
    for id in entries.keys() {
        let is_referred_to = entries.values().any(|other| references(other).contains(&&**id));
        if let Some(name_of_term) = id.strip_prefix('-') {
            assert!(is_referred_to, "{name}.ftl never uses {id}");
            // `fluent-bundle` keeps terms and messages in one table.
            assert!(!entries.contains_key(name_of_term), "{name}.ftl has a message with the name of {id}");
            continue;
        }
        rust += if is_referred_to { "#[allow(dead_code)]\n" } else { "" };
        rust += &item(id, &with_references(entries, id));
    }
    rust
}

/// A constant, or a struct with a field for each variable.
fn item(id: &str, source: &str) -> String {
    let variables = source::variables(source);
    if variables.is_empty() {
        return format!("pub const {id}: Word = Word::new(&FILE, {source:?});\n");
    }
    let each = |write: fn(&str) -> String| variables.iter().map(|name| write(name)).collect::<String>();
    let (fields, values) =
        (each(|name| format!("pub {name}: &'a dyn Argument,")), each(|name| format!("self.{name},")));
    format!(
        "pub struct {id}<'a> {{ {fields} }}
         impl {id}<'_> {{
             #[inline(always)]
             #[allow(dead_code)]
             pub fn text(self) -> String {{ FILE.say({source:?}, &[{values}]) }}
         }}\n"
    )
}

/// A message, followed by those that it quotes. They share its variables.
fn with_references(entries: &Entries, id: &str) -> String {
    let find = |id| entries.get(id).unwrap_or_else(|| panic!("there is no message or term {id}"));
    let (mut sources, mut next) = (vec![&**find(id)], 0);
    while let Some(source) = sources.get(next) {
        for quoted in references(source).into_iter().map(find) {
            if !quoted.starts_with('-') && !sources.contains(&&**quoted) {
                sources.push(quoted);
            }
        }
        next += 1;
    }
    sources.join("\n")
}

/// The messages and terms that `source` quotes, as the serializer writes them: `{ id }` or `{ FUNCTION(id) }`.
fn references(source: &str) -> Vec<&str> {
    let placeables = source.split("{ ").skip(1).filter_map(|rest| rest.split(' ').next());
    let quoted = placeables.map(|text| text.trim_start_matches(char::is_uppercase).trim_matches(['(', ')']));
    quoted.filter(|id| id.starts_with(|first: char| first == '-' || first.is_lowercase())).collect()
}
