//! What the silence adds to the sandbox's form: well-known versions, and a hat for each colour.

use crate::figure::options::{Choice, Color, Name, Options, colors};
use crate::figure::scene::headwear;
use crate::figure::words::capital;
use crate::puzzles::Puzzle;
use crate::puzzles::silence::SilencePuzzle;
use crate::puzzles::silence::options::names::{COLORS, HATS, PEOPLE, SUPPLY};
use crate::puzzles::silence::options::{read_colors, supply};
use crate::puzzles::silence::story::amounts;
use crate::teaching::sandbox::local::{self, Keyword};
use crate::teaching::sandbox::{Button, Control, FieldView, Sandbox, Version};
use crate::words::{say, word};

const VERSIONS: &[Version] = &[
    Version::new(word!(silence_sandbox.version_wise_men), ""),
    Version::new(word!(silence_sandbox.version_two), "people=2"),
    Version::new(word!(silence_sandbox.version_line), "sight=line"),
    Version::new(word!(silence_sandbox.version_wall), "people=4&sight=wall&supply=2 black, 2 white&colors=black,white"),
    Version::new(word!(silence_sandbox.version_together), "turns=together"),
    Version::new(
        word!(silence_sandbox.version_muddy),
        "turns=together&supply=at least 1 brown&colors=white,brown&hats=10110",
    )
    .noting(word!(silence_sandbox.version_muddy_note)),
    Version::new(word!(silence_sandbox.version_untold), "turns=together&supply=any&colors=white,brown&hats=10110")
        .noting(word!(silence_sandbox.version_muddy_note)),
    Version::new(
        word!(silence_sandbox.version_islanders),
        "people=10&turns=together&supply=at least 1 blue&colors=brown,blue",
    )
    .noting(word!(silence_sandbox.version_islanders_note)),
];

const KEYWORDS: &[Keyword] = &{
    let mut keywords = [("at least", word!(silence_sandbox.typed_at_least)); local::COLORS.len() + 2];
    keywords[1] = (HATS.0.key, word!(silence_sandbox.typed_hats));
    keywords.split_at_mut(2).1.copy_from_slice(local::COLORS);
    keywords
};

pub struct SilenceSandbox;

impl Sandbox for SilenceSandbox {
    fn versions(&self) -> &'static [Version] {
        VERSIONS
    }

    fn displaced_by_mode(&self) -> &'static [Name] {
        &[]
    }

    fn keywords(&self) -> &'static [Keyword] {
        KEYWORDS
    }

    fn adapt(&self, options: &Options, view: &mut FieldView) {
        let (name, colors) = (view.field.name, read_colors(options).unwrap_or([Color::Red, Color::Blue]));
        let people = read(options).map(|puzzle| puzzle.setup.rules().people);
        view.applies &= name != Name::TONE;
        match people {
            _ if name == Name::SEED => view.unset = say!(figure.unset_none),
            _ if name == COLORS => {
                view.control = Control::Buttons(Color::ALL.iter().map(|&it| swatch(it, colors)).collect())
            }
            Some(people) if name == PEOPLE => view.unset = people.to_string(),
            Some(people) if name == SUPPLY => view.unset = amounts([people, people - 1], colors),
            _ => {}
        }
    }

    /// A supply and a deal that name the old colours are written for the new ones.
    fn prepare(&self, options: &Options, name: Name, value: &str) -> Options {
        let mut options = options.clone();
        if name == COLORS
            && let (Some(SilencePuzzle { setup, .. }), Ok(new)) =
                (read(&options), read_colors(&options.with(COLORS, value)))
        {
            for (name, text) in
                [(SUPPLY, supply::text(setup.rules().supply, new)), (HATS, colors::deal_text(&setup.hats()))]
            {
                if options.get(name).is_some() {
                    options.set(name, &text);
                }
            }
        }
        options
    }

    /// A deal that has gone may have been all that said how many there are.
    fn make_up_for(&self, before: &Options, after: &Options, displaced: &[Name]) -> Option<Options> {
        let old = read(before).filter(|_| displaced.contains(&HATS) && after.get(PEOPLE).is_none())?;
        Some(after.with(PEOPLE, &old.setup.rules().people.to_string()))
    }
}

fn read(options: &Options) -> Option<SilencePuzzle> {
    SilencePuzzle::from_options(options).ok().map(|read| read.0)
}

/// A hat that becomes the second colour, while the second becomes the first. So any pair is two presses away.
fn swatch(color: Color, picked: [Color; 2]) -> Button {
    let value = (color != picked[1]).then(|| [picked[1].word(), ",", color.word()].concat());
    Button {
        label: capital(&color.name()),
        icon: Some(headwear::icon(color)),
        value,
        is_pressed: picked.contains(&color),
    }
}
