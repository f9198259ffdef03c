//! The options of the hats puzzle.

pub mod names;
mod plan;
mod positions;
mod rule;
mod words;

pub use rule::{
    MAX_RULE_CHARS, RuleError, answer_text, clause_text, condition_text, parse_rule, rule_text, sum_text, term_text,
};
pub use words::{PlanName, Telling};

pub use crate::figure::options::colors::{Color, deal_text};
use crate::figure::options::{Choice, Mode, OptionError, Options, Report, Settings, Value, colors};
use crate::solver::Meter;
use crate::solver::hats::{Hat, MAX_PRISONERS, MAX_RULE_PRISONERS, Plan, Rule, Setup, deal};
use crate::words::say;

type RuleParser = fn(&str, &[Color]) -> Result<Rule, RuleError>;

const DEFAULT_PRISONERS: usize = 100;

/// A validated setup, with the names that the solver does not know.
#[derive(Clone, Debug, PartialEq)]
pub struct HatsPuzzle {
    pub setup: Setup,
    /// The colour that each colour number stands for.
    pub colors: Vec<Color>,
    /// The `rule` as typed. Under `mode=invent` it may be faulty, and is then not the setup's plan.
    pub draft: Option<String>,
    /// Whether `hats` fixed the deal.
    pub hats_given: bool,
    pub telling: Telling,
}

impl HatsPuzzle {
    /// The colour that a colour number stands for.
    pub fn color(&self, hat: Hat) -> Color {
        words::color_of(hat, &self.colors)
    }
}

/// The colours that `options` name, whatever else may be wrong with them.
pub fn read_colors(options: &Options) -> Result<Vec<Color>, OptionError> {
    colors::read(options.get(names::COLORS).unwrap_or("2")).map_err(|advice| options.refuse(names::COLORS, &advice))
}

/// A program without a `parser` for rules refuses them.
pub(super) fn read(
    options: &Options,
    &Settings { seed, mode, .. }: &Settings,
    parser: Option<RuleParser>,
) -> Result<HatsPuzzle, OptionError> {
    let colors = read_colors(options)?;
    let hats = read_hats(options, &colors, seed)?;
    let size = if options.get(names::PRISONERS).is_some() { names::PRISONERS } else { names::HATS };
    let inventing = mode == Mode::Invent;
    if inventing && colors.len() != 2 {
        return Err(options.refuse(names::COLORS, &say!(hats.invent_needs_two_colors)));
    }
    if inventing && hats.len() > MAX_RULE_PRISONERS {
        return Err(options.refuse(size, &say!(hats.invent_too_long, most = MAX_RULE_PRISONERS)));
    }
    let plan = match plan::read(options, &colors, parser) {
        // The editor opens with a faulty rule, so that it can be mended.
        Err(error) if inventing && error.option == names::RULE.key() => Plan::default(),
        plan => plan?,
    };
    let slips = positions::read(options.get(names::SLIPS).unwrap_or(""), hats.len())
        .map_err(|advice| options.refuse(names::SLIPS, &advice))?;
    // All else that a setup checks has been refused above, with its own advice.
    let setup = Setup::new(hats, colors.len() as u8, plan).and_then(|setup| setup.with_seed(seed).with_slips(slips));
    let too_long = |_| options.refuse(size, &say!(hats.rule_too_long, most = MAX_RULE_PRISONERS));
    let draft = options.get(names::RULE).map(|_| options.raw(names::RULE).into());
    Ok(HatsPuzzle {
        setup: setup.map_err(too_long)?,
        colors,
        draft,
        hats_given: options.get(names::HATS).is_some(),
        telling: options.choice(names::TELLING)?.unwrap_or_default(),
    })
}

fn read_hats(options: &Options, colors: &[Color], seed: u64) -> Result<Vec<Hat>, OptionError> {
    let prisoners = options.count(names::PRISONERS, &["gnomes"], 1, MAX_PRISONERS as u64)?.map(|count| count as usize);
    let Some(text) = options.get(names::HATS) else {
        return Ok(deal(prisoners.unwrap_or(DEFAULT_PRISONERS), colors.len() as u8, seed));
    };
    let hats = colors::read_deal(text, colors).map_err(|advice| options.refuse(names::HATS, &advice))?;
    match prisoners {
        _ if hats.len() > MAX_PRISONERS => {
            Err(options.refuse(names::HATS, &say!(hats.too_many_hats, most = MAX_PRISONERS)))
        }
        Some(prisoners) if prisoners != hats.len() => {
            Err(options.refuse(names::HATS, &say!(hats.wrong_number_of_hats, hats = hats.len(), prisoners)))
        }
        _ => Ok(hats),
    }
}

pub(super) async fn report(puzzle: &HatsPuzzle, meter: &Meter) -> Report {
    let analysis = puzzle.setup.analyse(meter).await;
    let run = puzzle.setup.run();
    let words: Vec<_> = puzzle.colors.iter().map(|color| color.word()).collect();
    let names = |hats: &[Hat]| Value::Words(hats.iter().map(|&hat| words[usize::from(hat)]).collect());
    vec![
        ("hats", names(puzzle.setup.hats())),
        ("calls", names(&run.calls().collect::<Vec<_>>())),
        ("wrong", Value::counts(run.wrong())),
        ("survivors", Value::count(run.survivors())),
        ("guaranteed", Value::count(analysis.guaranteed)),
        ("mean", Value::Number(analysis.mean)),
        ("distribution", Value::Numbers(analysis.distribution)),
        ("worstDeal", names(&analysis.worst_deal)),
    ]
}
