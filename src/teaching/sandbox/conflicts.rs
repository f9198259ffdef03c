//! Which options make way when another one changes.

use crate::figure::options::{Name, Options};
use crate::teaching::Collection;

/// The options with one set, and the names of those that had to go. A value that is wrong
/// in itself displaces nothing.
pub fn resolve(collection: &Collection, before: &Options, name: Name, value: &str) -> (Options, Vec<Name>) {
    let (puzzle, is_sound) =
        (collection.puzzle_of(before), |options: &Options| collection.catalog.read(options).is_ok());
    let plain = before.with(name, value);
    if is_sound(&plain) {
        return (plain, Vec::new());
    }
    let mut displaced = match puzzle.field(name) {
        _ if name == Name::MODE => puzzle.pages.sandbox.displaced_by_mode(),
        field => field.map_or(&[][..], |field| field.displaces),
    }
    .to_vec();
    let mut options = displaced.iter().fold(plain.clone(), |options, &other| options.with(other, ""));
    if !is_sound(&options) {
        return (plain, Vec::new());
    }
    displaced.retain(|&other| {
        let restored = options.with(other, before.raw(other));
        let fits = is_sound(&restored);
        if fits {
            options = restored;
        }
        !fits
    });
    let made_up = puzzle.pages.sandbox.make_up_for(before, &options, &displaced).filter(is_sound);
    (made_up.unwrap_or(options), displaced)
}
