//! The parts of a puzzle that a program can choose to link.

use std::rc::Rc;

use super::Puzzle;
use crate::figure::options::{Mode, Name, OptionError, Options, Report, Settings, cleared};
use crate::figure::{Activity, Changes, Editable, Linked, Move, Notes, TouchWords, Watch};
use crate::solver::Work;
use crate::teaching::{Cover, Listing, PuzzleInfo};

/// Only its options.
pub(super) const fn bare<P: Puzzle>() -> Linked {
    Linked {
        word: P::VOCABULARY.word,
        serves: |_| true,
        check: |options, settings| P::read(options, settings).map(|puzzle| puzzle.telling()),
        start: None,
        solve: None,
        new_deal: |_, _| Changes::new(),
        edit: |_, _| Changes::new(),
        is_same_game: |_, _| false,
    }
}

/// `solve`, and no picture.
pub const fn solver<P: Puzzle>() -> Linked {
    Linked { solve: Some(solve::<P>), ..bare::<P>() }
}

/// `mode=watch`, within the limits of its slim script.
pub const fn slim<P: Puzzle>() -> Linked {
    Linked {
        serves: |options| P::SCRIPTS[0].serves(options),
        check: |options, settings| P::read_slim(options, settings).map(|puzzle| puzzle.telling()),
        start: Some(start_slim::<P>),
        new_deal: |options, seed| {
            let puzzle = Settings::read(options).and_then(|settings| P::read_slim(options, &settings));
            new_deal(puzzle.ok().as_ref(), seed)
        },
        ..bare::<P>()
    }
}

/// Every mode, without `solve`.
pub const fn every_mode<P: Puzzle>() -> Linked {
    Linked {
        start: Some(|options, settings, notes| start::<P>(options, settings, notes, |watch, _, _| Box::new(watch))),
        new_deal: |options, seed| new_deal(read::<P>(options).as_ref(), seed),
        is_same_game: |one, other| {
            let both = P::from_options(one).ok().zip(read::<P>(other));
            both.is_some_and(|((one, settings), other)| one.is_same_game(&other, settings.mode))
        },
        ..bare::<P>()
    }
}

/// Every mode, `editable`, and `solve`.
pub const fn whole<P: Puzzle>() -> Linked {
    Linked { solve: Some(solve::<P>), ..editable::<P>() }
}

/// Every mode, in a figure whose picture can be touched to change the puzzle.
pub const fn editable<P: Puzzle>() -> Linked {
    Linked {
        start: Some(|options, settings, notes| start::<P>(options, settings, notes, make_editable::<P>)),
        edit: |options, touch| read::<P>(options).map(|puzzle| puzzle.edit(touch)).unwrap_or_default(),
        ..every_mode::<P>()
    }
}

pub(super) const fn info<P: Puzzle>() -> PuzzleInfo {
    PuzzleInfo {
        word: P::VOCABULARY.word,
        modes: P::VOCABULARY.modes,
        fields: P::FIELDS,
        scripts: P::SCRIPTS,
        pages: P::PAGES,
        is_same: |one, other| read::<P>(one) == read(other),
    }
}

pub(super) const fn listing<P: Puzzle>() -> Listing {
    let lesson = if let Some(lesson) = P::LESSON { Some(Cover::of(lesson)) } else { None };
    Listing {
        word: P::VOCABULARY.word,
        name: P::PAGES.name,
        lesson,
        has_solution: P::SOLUTION.is_some(),
        has_tones: P::HAS_TONES,
    }
}

fn read<P: Puzzle>(options: &Options) -> Option<P> {
    P::from_options(options).ok().map(|read| read.0)
}

/// The changes for the same puzzle, dealt afresh from `seed` and back at its start.
pub(super) fn new_deal<P: Puzzle>(puzzle: Option<&P>, seed: u32) -> Changes {
    let mut changes = puzzle.map(P::forget_deal).unwrap_or_default();
    changes.push((Name::SEED, seed.to_string()));
    cleared(changes, &[Name::STEP])
}

type Started = Result<Work<Box<dyn Activity>>, OptionError>;

/// Makes a player into the activity for `mode=watch`.
type Dress<P> = fn(Watch, (P, Options), &Notes) -> Box<dyn Activity>;

fn make_editable<P: Puzzle>(watch: Watch, (puzzle, options): (P, Options), notes: &Notes) -> Box<dyn Activity> {
    let (tip, puzzle) = (puzzle.touch_tip(), Rc::new(puzzle));
    let before = puzzle.clone();
    let effect = move |touch: &Move| read::<P>(&options.changed(&before.edit(touch)))?.touched(touch);
    let words = TouchWords {
        tip,
        name: Box::new(move |touch| puzzle.touched(touch).map(|it| it.name).unwrap_or_default()),
        effect: Box::new(move |touch| effect(touch).map(|it| it.state).unwrap_or_default()),
    };
    Box::new(Editable::new(watch, words, notes))
}

fn start<P: Puzzle>(options: &Options, settings: &Settings, notes: Notes, dress: Dress<P>) -> Started {
    let (puzzle, options, settings) = (P::read(options, settings)?, options.clone(), settings.clone());
    Ok(Work::new(move |meter| async move {
        match settings.mode {
            Mode::Watch => {
                let watch = Watch::new(puzzle.story(&settings, &meter).await, &settings, &notes);
                dress(watch, (puzzle, options), &notes)
            }
            _ => puzzle.activity(&settings, &notes, &meter).await,
        }
    }))
}

fn start_slim<P: Puzzle>(options: &Options, settings: &Settings, notes: Notes) -> Started {
    let (puzzle, settings) = (P::read_slim(options, settings)?, settings.clone());
    Ok(Work::new(|meter| async move {
        Box::new(Watch::new(puzzle.story_slim(&settings, &meter).await, &settings, &notes)) as Box<dyn Activity>
    }))
}

fn solve<P: Puzzle>(options: &Options, settings: &Settings) -> Result<Work<Report>, OptionError> {
    let puzzle = P::read(options, settings)?;
    Ok(Work::new(|meter| async move { puzzle.report(&meter).await }))
}
