//! Changing a figure's options from a form, without leaving them in contradiction or losing any.

mod conflicts;
mod mix;

use super::Notes;
use crate::options::{Choice, Kind, Name, Options, Request};
use crate::story::site::sandbox::presets;

/// Something that a reader can ask of the sandbox's form.
#[derive(Clone, Debug, PartialEq)]
pub enum Adjustment {
    Set(Name, String),
    /// Make this many of the hats this colour number.
    Mix(u8, usize),
    /// Take up another version of the puzzle.
    Adopt(Options),
}

impl Adjustment {
    /// The option that it is about.
    pub fn name(&self) -> Name {
        match self {
            Self::Set(name, _) => *name,
            Self::Mix(..) => Name::Hats,
            Self::Adopt(_) => Name::Puzzle,
        }
    }
}

/// What the sandbox remembers besides the figure's own options.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bench {
    /// Values that had to make way, for each puzzle.
    shelves: [Options; 2],
    /// Each puzzle as it was last left.
    parked: [Options; 2],
    /// The reader's own version of each puzzle, if a well-known one took its place.
    replaced: [Options; 2],
    streak: Option<Streak>,
}

/// Changes to one option in a row. Each starts from the same options, so that
/// typing 12 does not lose what only the 1 on the way contradicted.
#[derive(Clone, Debug, PartialEq)]
struct Streak {
    name: Name,
    before: Options,
    after: Options,
    displaced: Vec<Name>,
}

impl Bench {
    /// The options after an adjustment.
    pub fn adjust(&mut self, now: &Options, adjustment: &Adjustment) -> Options {
        let name = adjustment.name();
        let unstepped = |options: &Options| options.with(Name::Step, "");
        let streak = self.streak.take().filter(|streak| streak.name == name && name != Name::Puzzle);
        let before = match streak {
            Some(streak) if streak.after == *now => streak.before,
            Some(streak) if unstepped(&streak.after) == unstepped(now) => {
                streak.before.with(Name::Step, now.raw(Name::Step))
            }
            _ => now.clone(),
        };
        let (mut after, displaced) = match adjustment {
            Adjustment::Set(Name::Puzzle, word) => (self.switch(now, word), Vec::new()),
            Adjustment::Set(Name::Colors, value) => self.set(&mix::recolored(&before, value), name, value),
            Adjustment::Set(_, value) => self.set(&before, name, value),
            Adjustment::Mix(color, count) => (mix::mixed(&before, *color, *count), Vec::new()),
            Adjustment::Adopt(version) => (self.adopt(now, version), Vec::new()),
        };
        if matches!(name, Name::Mode | Name::Plan | Name::Prisoners | Name::Stacks)
            && tell_other_stories(&before, &after)
        {
            after.set(Name::Step, "");
        }
        self.streak = Some(Streak { name, before, after: after.clone(), displaced });
        after
    }

    /// The options with one set, and the names of those that were shelved to make way.
    fn set(&mut self, before: &Options, name: Name, value: &str) -> (Options, Vec<Name>) {
        let (after, displaced) = conflicts::resolve(before, name, value);
        self.shelve(before, &displaced);
        (after, displaced)
    }

    fn shelve(&mut self, options: &Options, names: &[Name]) {
        for &name in names.iter().filter(|&&name| options.get(name).is_some()) {
            self.shelves[kind_of(options) as usize].set(name, options.raw(name));
        }
    }

    fn adopt(&mut self, now: &Options, version: &Options) -> Options {
        let (kind, own) = (kind_of(now), |name: &Name| !is_preference(*name) && *name != Name::Step);
        let is_now = |known: &Options| Name::all().filter(own).all(|name| known.raw(name) == now.raw(name));
        if !presets(kind).iter().any(|preset| is_now(&preset.options(kind))) {
            self.replaced[kind as usize] = now.clone();
            self.shelve(
                now,
                &[Name::Hats, Name::Slips, Name::Rule, Name::FakeStacks, Name::Take, Name::Seed, Name::Label],
            );
        } else if *version == self.replaced[kind as usize] {
            self.replaced[kind as usize] = Options::default();
        }
        adopted(now, version)
    }

    fn switch(&mut self, now: &Options, word: &str) -> Options {
        let wanted = Options::default().with(Name::Puzzle, word);
        if now.kind() == wanted.kind() {
            return now.clone();
        }
        self.parked[kind_of(now) as usize] = now.clone();
        adopted(now, &self.parked[kind_of(&wanted) as usize].with(Name::Puzzle, word))
    }

    /// The values that can be put back.
    pub fn shelf(&self, kind: Kind) -> &Options {
        &self.shelves[kind as usize]
    }

    /// The version that can be put back, by adopting it.
    pub fn replaced(&self, kind: Kind) -> Option<&Options> {
        Some(&self.replaced[kind as usize]).filter(|options| **options != Options::default())
    }

    pub fn save(&self) -> Notes {
        let mut notes = Notes::default();
        for (name, kept) in [("shelved", &self.shelves), ("parked", &self.parked), ("replaced", &self.replaced)] {
            let each = Kind::WORDS
                .iter()
                .zip(kept)
                .fold(Notes::default(), |each, (kind, options)| each.with_any(kind, &options.to_query()));
            notes = notes.with_any_part(name, &each);
        }
        notes
    }

    pub fn restored(notes: &Notes) -> Self {
        let kept =
            |name| [0, 1].map(|kind| Options::from_query(notes.part(name).text(Kind::WORDS[kind]).unwrap_or_default()));
        Self { shelves: kept("shelved"), parked: kept("parked"), replaced: kept("replaced"), streak: None }
    }

    /// The option that was last changed, and those that made way for it.
    pub fn last_change(&self) -> Option<(Name, Vec<Name>)> {
        self.streak.as_ref().map(|streak| (streak.name, streak.displaced.clone()))
    }
}

/// Whether a step of one would mean nothing in the other. A slip of the finger tells no story at all.
fn tell_other_stories(one: &Options, other: &Options) -> bool {
    let story = |options| Request::read(options).ok().map(|request| (request.puzzle, request.settings.mode));
    story(one).zip(story(other)).is_some_and(|(one, other)| one != other)
}

/// The puzzle that some options are about, even if they are refused.
pub fn kind_of(options: &Options) -> Kind {
    options.choice(Name::Puzzle).ok().flatten().or(options.kind().ok()).unwrap_or(Kind::ALL[0])
}

/// Whether an option is the reader's way of looking at any puzzle, rather than part of one.
pub fn is_preference(name: Name) -> bool {
    name == Name::Mode || (name.is_presentation() && !matches!(name, Name::Label | Name::From | Name::To | Name::Step))
}

/// Another puzzle, shown in the same way as the present one.
fn adopted(now: &Options, version: &Options) -> Options {
    let mut options = version.with(Name::Mode, "");
    for name in Name::all().filter(|&name| is_preference(name) && name != Name::Mode) {
        options.set(name, now.raw(name));
    }
    let mode = now.raw(Name::Mode);
    // A version that the present mode cannot show is watched instead.
    Some(options.with(Name::Mode, mode)).filter(conflicts::is_sound).unwrap_or(options)
}
