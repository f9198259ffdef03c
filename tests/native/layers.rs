//! Each layer uses only those before it, only `web`, `site` and the words' engine know the browser, and shared code names no puzzle.

use std::fs;
use std::path::{Path, PathBuf};

use hats_and_coins::puzzles::ALL;

const LAYERS: [&str; 7] = ["solver", "words", "figure", "teaching", "puzzles", "web", "site"];
const BROWSER: [&str; 5] = ["yew::", "web_sys::", "js_sys::", "wasm_bindgen::", "gloo_"];

/// Each Rust file under a folder of `src`, with its code but no comment.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    fn walk(path: &Path) -> Vec<PathBuf> {
        match fs::read_dir(path) {
            Ok(entries) => entries.flat_map(|entry| walk(&entry.unwrap().path())).collect(),
            Err(_) => vec![path.into()],
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let code = fs::read_to_string(&path).unwrap().lines().filter(|line| !line.trim().starts_with("//")).collect();
        (path.strip_prefix(&root).unwrap().into(), code)
    };
    walk(&root.join(folder))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|it| it == "rs"))
        .map(read)
        .collect()
}

fn assert_never_names(folder: &str, barred: &[String]) {
    assert!(!sources(folder).is_empty());
    for (path, code) in sources(folder) {
        barred.iter().for_each(|name| assert!(!code.contains(name), "{} uses {name}", path.display()));
    }
}

#[test]
fn no_layer_uses_a_later_one() {
    for (index, layer) in LAYERS.into_iter().enumerate() {
        let mut barred: Vec<String> = LAYERS[index + 1..].iter().map(|later| format!("crate::{later}")).collect();
        // A grouped import could hide a layer's name from this test, and the rest would link every puzzle's solver.
        barred.extend(["crate::{", "crate::options", "Options::from_query"].map(String::from));
        barred.extend(BROWSER.into_iter().filter(|_| !["words", "web", "site"].contains(&layer)).map(String::from));
        assert_never_names(layer, &barred);
    }
    assert_never_names("web", &["crate::puzzles".into(), "crate::teaching".into()]);
}

#[test]
fn only_two_lists_name_a_puzzle_outside_its_folders() {
    for word in ALL.puzzles.iter().map(|puzzle| puzzle.word) {
        let signs = [format!("{word}::"), format!("::{word}"), format!("mod {word};"), format!("\"{word}\"")];
        let is_outside = |path: &Path| !path.starts_with("bin") && path.iter().nth(1) != Some(word.as_ref());
        let mut naming: Vec<PathBuf> = sources("")
            .into_iter()
            // One puzzle's option may have another's name as its key.
            .map(|(path, code)| (path, code.replace(&format!("{} \"{word}\":", word.to_uppercase()), "")))
            .filter(|(path, code)| is_outside(path) && signs.iter().any(|sign| code.contains(sign)))
            .map(|source| source.0)
            .collect();
        naming.sort();
        assert_eq!(naming, ["puzzles/mod.rs", "solver/mod.rs"].map(PathBuf::from), "{word}");
    }
}
