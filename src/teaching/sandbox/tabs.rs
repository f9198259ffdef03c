//! The tabs for the modes share the puzzle, but each has its own plan, deal and fake.

use crate::figure::options::{Mode, Name, Options};
use crate::figure::{Catalog, Changes};
use crate::teaching::PuzzleInfo;

/// An unreadable mode counts as the first tab.
pub fn mode_of(options: &Options) -> Mode {
    options.choice(Name::MODE).ok().flatten().unwrap_or_default()
}

/// Whether an option says where the fake is, or who wears what.
fn is_secret(puzzle: &PuzzleInfo, name: Name) -> bool {
    puzzle.field(name).is_some_and(|field| field.spoils)
}

fn is_own(puzzle: &PuzzleInfo, name: Name) -> bool {
    name.is_plan() || name == Name::SEED || is_secret(puzzle, name)
}

fn only(options: &Options, counts: impl Fn(Name) -> bool) -> Changes {
    options.pairs().filter(|pair| counts(pair.0)).map(|(name, value)| (name, value.into())).collect()
}

/// The options that belong to the tab that is showing them.
pub fn own_options(puzzle: &PuzzleInfo, options: &Options) -> Options {
    Options::default().changed(&only(options, |name| is_own(puzzle, name)))
}

/// What a tab has when it is first opened from `now`. A half-made plan stays in Invent, and no secret is passed on.
pub fn inherited(now: &Options, to: Mode) -> Options {
    let passes_plan = matches!(mode_of(now), Mode::Watch | Mode::Try) || matches!(to, Mode::Invent | Mode::Compare);
    Options::default().changed(&only(now, |name| name == Name::SEED || (passes_plan && name.is_plan())))
}

/// What the options would be with another deal. It holds whatever only the present deal implies, such as its size.
fn dealt_afresh(catalog: &Catalog, options: &Options) -> Option<Changes> {
    let changes = (catalog.read(options).ok()?.puzzle.new_deal)(options, 0);
    Some(changes.into_iter().filter(|change| ![Name::SEED, Name::STEP].contains(&change.0)).collect())
}

/// The options that all the tabs share.
pub fn shared_options(catalog: &Catalog, puzzle: &PuzzleInfo, now: &Options) -> Options {
    let without_own = |options: &Options| {
        let own = only(options, |name| is_own(puzzle, name));
        own.iter().fold(options.clone(), |options, (name, _)| options.with(*name, ""))
    };
    match dealt_afresh(catalog, now) {
        Some(implied) if dealt_afresh(catalog, &without_own(now)).as_ref() != Some(&implied) => {
            without_own(&now.changed(&implied))
        }
        _ => without_own(now),
    }
}

/// `shared`, with as many of a tab's `own` options as suit that puzzle, and the names of the others.
pub fn with_own(catalog: &Catalog, shared: &Options, own: &Options) -> (Options, Vec<Name>) {
    let puzzle = dealt_afresh(catalog, shared);
    let (mut options, mut misfits) = (shared.clone(), Vec::new());
    for (name, value) in own.pairs() {
        let with_it = options.with(name, value);
        // While the puzzle itself is refused, there is no telling.
        if puzzle.is_none() || dealt_afresh(catalog, &with_it) == puzzle {
            options = with_it
        } else {
            misfits.push(name)
        }
    }
    (options, misfits)
}
