//! The options of the silence puzzle.

pub mod names;
pub mod supply;

use crate::figure::options::{Choice, Color, Name, OptionError, Options, Report, Value, colors};
use crate::solver::silence::{MAX_PEOPLE, MIN_PEOPLE, Rules, Setup, SetupError, Sight, Supply, Turns};
use crate::words::say;

const DEFAULT_PEOPLE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SilencePuzzle {
    pub setup: Setup,
    /// What each colour number stands for.
    pub colors: [Color; 2],
}

impl Choice for Sight {
    const ALL: &[Self] = &[Self::Circle, Self::Line, Self::Wall];
    const WORDS: &[&str] = &["circle", "line", "wall"];
    const SYNONYMS: &[(&str, &str)] = &[("ring", "circle"), ("row", "line"), ("queue", "line")];
}

impl Choice for Turns {
    const ALL: &[Self] = &[Self::InOrder, Self::Together];
    const WORDS: &[&str] = &["in-order", "together"];
    const SYNONYMS: &[(&str, &str)] = &[
        ("inorder", "in-order"),
        ("in-turn", "in-order"),
        ("one-by-one", "in-order"),
        ("at-once", "together"),
        ("all-at-once", "together"),
        ("simultaneous", "together"),
    ];
}

/// The colours that `options` name, whatever else may be wrong with them.
pub fn read_colors(options: &Options) -> Result<[Color; 2], OptionError> {
    match colors::read(options.get(names::COLORS).unwrap_or("2")).as_deref() {
        Ok(&[first, second]) => Ok([first, second]),
        _ => {
            let words = crate::figure::words::and(&Color::WORDS.iter().map(|&word| word.into()).collect::<Vec<_>>());
            Err(options.refuse(names::COLORS, &say!(silence.use_two_colors, words)))
        }
    }
}

pub(super) fn read(options: &Options, seed: u64) -> Result<SilencePuzzle, OptionError> {
    let colors = read_colors(options)?;
    let hats = options.get(names::HATS).map(|text| colors::read_deal(text, &colors)).transpose();
    let hats = hats.map_err(|advice| options.refuse(names::HATS, &advice))?;
    let people = options.count(names::PEOPLE, &["persons", "children"], MIN_PEOPLE as u64, MAX_PEOPLE as u64)?;
    let people = people.map(|count| count as usize).or(hats.as_ref().map(Vec::len)).unwrap_or(DEFAULT_PEOPLE);
    let supply = options.get(names::SUPPLY).map_or(Ok(Supply::classic(people)), |text| supply::read(text, colors));
    let supply = supply.map_err(|advice| options.refuse(names::SUPPLY, &advice))?;
    let (sight, turns) = (options.choice(names::SIGHT)?, options.choice(names::TURNS)?);
    let setup =
        Rules::new(people, sight.unwrap_or_default(), supply, turns.unwrap_or_default()).and_then(|rules| {
            match (&hats, options.get(Name::SEED)) {
                (Some(hats), _) => Setup::new(rules, hats),
                (None, Some(_)) => Ok(Setup::dealt(rules, seed)),
                (None, None) => Ok(Setup::hardest(rules)),
            }
        });
    let refuse = |error| {
        let (name, advice) = match error {
            SetupError::People => (names::HATS, say!(silence.use_hat_count, least = MIN_PEOPLE, most = MAX_PEOPLE)),
            SetupError::Supply => (names::SUPPLY, say!(silence.supply_does_not_fit, people)),
            SetupError::Hats => (names::HATS, say!(silence.wrong_number_of_hats, people)),
            SetupError::NotAllowed => (names::HATS, say!(silence.not_supplied, supply = supply::text(supply, colors))),
        };
        options.refuse(name, &advice)
    };
    Ok(SilencePuzzle { setup: setup.map_err(refuse)?, colors })
}

pub(super) fn report(&SilencePuzzle { setup, colors }: &SilencePuzzle) -> Report {
    let run = setup.run();
    let round = |position| run.knows_in(position).map_or(Value::Null, Value::count);
    vec![
        (names::HATS.key(), Value::Words(setup.hats().iter().map(|&hat| colors[usize::from(hat)].word()).collect())),
        ("knowsIn", Value::List((1..=setup.rules().people).map(round).collect())),
        ("deals", Value::count(run.deals.len())),
        ("dealsLeft", Value::count(run.left_after(run.turns.len()))),
    ]
}
