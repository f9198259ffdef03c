//! What the hats add to the sandbox's form: well-known versions, a hat for each colour, and sliders for the mix.

use super::recolor;
use crate::figure::options::{Choice, Mode, Name, Options};
use crate::figure::words::capital;
use crate::puzzles::Puzzle;
use crate::puzzles::hats::options::names::*;
use crate::puzzles::hats::options::{Color, HatsPuzzle, PlanName, Telling, read_colors};
use crate::puzzles::hats::scene::hat;
use crate::solver::hats::{MAX_COLORS, Plan};
use crate::teaching::sandbox::local::{self, Keyword};
use crate::teaching::sandbox::{Button, Control, FieldView, Sandbox, Slider, Version};
use crate::words::{say, word};

/// None has a green hat, which is an insult in Chinese. `colors=3` would have one.
const VERSIONS: &[Version] = &[
    Version::new(word!(hats_sandbox.version_classic), ""),
    Version::new(word!(hats_sandbox.version_short), "prisoners=5"),
    Version::new(word!(hats_sandbox.version_black_and_white), "prisoners=10&colors=black,white"),
    Version::new(word!(hats_sandbox.version_gnomes), "prisoners=10&telling=gnomes"),
    Version::new(word!(hats_sandbox.version_red_and_black), "colors=red,black"),
    Version::new(word!(hats_sandbox.version_three_colors), "prisoners=12&colors=red,blue,yellow"),
    Version::new(
        word!(hats_sandbox.version_ten_colors),
        "colors=red,blue,yellow,purple,orange,pink,brown,black,white,grey",
    ),
    Version::new(word!(hats_sandbox.version_slip), "prisoners=10&slips=4"),
    Version::new(word!(hats_sandbox.version_unnoticed_slip), "prisoners=10&slips=4&listeners=unaware"),
    Version::new(word!(hats_sandbox.version_first_slips), "prisoners=10&slips=1"),
    Version::new(word!(hats_sandbox.version_long), "prisoners=10000"),
];

pub struct HatsSandbox;

impl Sandbox for HatsSandbox {
    fn versions(&self) -> &'static [Version] {
        VERSIONS
    }

    fn displaced_by_mode(&self) -> &'static [Name] {
        &[PRISONERS, COLORS, HATS, SLIPS, PLAN, RULE, COUNTED, EVEN, LISTENERS]
    }

    fn keywords(&self) -> &'static [Keyword] {
        local::COLORS
    }

    fn telling(&self, options: &Options) -> &'static str {
        options.choice::<Telling>(TELLING).ok().flatten().unwrap_or_default().word()
    }

    fn adapt(&self, options: &Options, view: &mut FieldView) {
        let (name, colors) = (view.field.name, read_colors(options).unwrap_or_default());
        if name == PRISONERS {
            // A given deal implies the number of prisoners.
            view.unset = read(options).map_or(view.unset.clone(), |puzzle| puzzle.setup.prisoners().to_string());
        } else if name == COLORS {
            view.control = Control::Buttons(Color::ALL.iter().map(|&color| swatch(color, &colors)).collect());
        } else if name == Name::FROM || name == Name::TO {
            view.applies |= options.choice(Name::MODE) == Ok(Some(Mode::Try));
        } else if PARITY_DETAILS.contains(&name) {
            let plan = options.choice(PLAN).ok().flatten().unwrap_or(PlanName::Parity);
            view.applies &= colors.len() == 2 && plan == PlanName::Parity && options.get(RULE).is_none();
            if name != LISTENERS {
                let chosen = signal_color(options, name);
                let button = |&color: &Color| Button::new(&capital(&color.name()), color.word(), chosen == Some(color));
                view.control = Control::Buttons(colors.iter().map(button).collect());
            }
        }
    }

    /// Two colours need one slider, which is in plain sight. More need one each.
    fn sliders(&self, options: &Options) -> Vec<Slider> {
        let Some(HatsPuzzle { setup, colors, .. }) = read(options) else { return Vec::new() };
        let (follows, most) = (if colors.len() == 2 { PRISONERS } else { HATS }, setup.prisoners());
        let slider = |(hat, color): (u8, &Color)| {
            let (word, value) = (color.word(), setup.hats().iter().filter(|&&worn| worn == hat).count());
            let description = say!(hats_sandbox.slider_value, count = value, hats = most);
            Slider {
                id: ["mix-", word].concat(),
                label: say!(hats_sandbox.slider, color),
                sets: HATS,
                follows,
                value,
                most,
                description,
            }
        };
        (0..).zip(&colors).skip(first_slider(&colors)).map(slider).collect()
    }

    fn slide(&self, options: &Options, index: usize, value: usize) -> Options {
        recolor::mixed(options, (index + first_slider(&read_colors(options).unwrap_or_default())) as u8, value)
    }

    fn prepare(&self, options: &Options, name: Name, value: &str) -> Options {
        match () {
            () if name == COLORS => recolor::recolored(options, value),
            () if name == PRISONERS && value.trim_end().to_ascii_lowercase().ends_with(Telling::Gnomes.word()) => {
                options.with(TELLING, Telling::Gnomes.word())
            }
            () => options.clone(),
        }
    }

    /// A deal that has gone may have been all that gave the line its length.
    fn make_up_for(&self, before: &Options, after: &Options, displaced: &[Name]) -> Option<Options> {
        let old = read(before).filter(|_| displaced.contains(&HATS) && after.get(PRISONERS).is_none())?;
        Some(after.with(PRISONERS, &old.setup.prisoners().to_string()))
    }
}

pub(super) fn read(options: &Options) -> Option<HatsPuzzle> {
    HatsPuzzle::from_options(options).ok().map(|read| read.0)
}

/// The colour number of the first slider.
fn first_slider(colors: &[Color]) -> usize {
    usize::from(colors.len() == 2)
}

/// A hat that adds its colour to those `picked`, or takes it away. They are numbered in the order of picking.
fn swatch(color: Color, picked: &[Color]) -> Button {
    let is_pressed = picked.contains(&color);
    let others = if picked.is_empty() { &Color::ALL[..2] } else { picked }.iter().filter(|&&other| other != color);
    let next: Vec<&str> = others.chain((!is_pressed).then_some(&color)).map(|color| color.word()).collect();
    let value = (2..=usize::from(MAX_COLORS)).contains(&next.len()).then(|| next.join(","));
    Button { label: capital(&color.name()), icon: Some(hat::icon(color)), value, is_pressed }
}

/// The colour that `counted` or `even` stands for.
fn signal_color(options: &Options, name: Name) -> Option<Color> {
    let puzzle = read(options)?;
    let Plan::Parity(convention) = puzzle.setup.plan() else { return None };
    Some(puzzle.color(if name == EVEN { convention.even } else { convention.counted }))
}
