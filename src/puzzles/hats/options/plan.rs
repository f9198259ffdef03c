//! The options that make up a plan.

use super::RuleParser;
use super::names;
use super::words::PlanName;
use crate::figure::options::colors::{Color, color_words, read_deal};
use crate::figure::options::{Choice, Name, OptionError, Options};
use crate::solver::hats::{Convention, Hat, Plan};
use crate::words::say;

pub(super) fn read(options: &Options, colors: &[Color], parser: Option<RuleParser>) -> Result<Plan, OptionError> {
    let name = options.choice::<PlanName>(names::PLAN)?;
    let plan = match options.get(names::RULE) {
        None => name.unwrap_or_default().plan(),
        Some(_) if name.is_some() => {
            return Err(options.refuse(names::PLAN, &say!(hats.rule_and_plan)));
        }
        Some(_) if colors.len() != 2 => {
            return Err(options.refuse(names::COLORS, &say!(hats.rule_needs_two_colors, colors = colors.len())));
        }
        Some(text) => {
            let parse = parser.ok_or_else(|| options.refuse_unlinked(names::RULE))?;
            Plan::Rule(parse(text, colors).map_err(|error| options.refuse(names::RULE, &error.advice))?)
        }
    };
    if plan.needs_two_colors() && colors.len() != 2 {
        return Err(options.refuse(names::PLAN, &say!(hats.plan_needs_two_colors, colors = colors.len())));
    }
    if matches!(plan, Plan::Parity(_)) && colors.len() == 2 {
        let counted = color(options, names::COUNTED, colors)?.unwrap_or(Convention::default().counted);
        let even = color(options, names::EVEN, colors)?.unwrap_or(counted);
        let listeners = options.choice(names::LISTENERS)?.unwrap_or_default();
        return Ok(Plan::Parity(Convention { counted, even, listeners }));
    }
    let Some(stray) = names::PARITY_DETAILS.into_iter().find(|&n| options.get(n).is_some()) else {
        return Ok(plan);
    };
    let advice = match PlanName::of(&plan) {
        None => say!(hats.not_with_rule),
        Some(PlanName::Parity) => say!(hats.not_with_colors, colors = colors.len()),
        Some(name) => say!(hats.not_with_plan, plan = name.word()),
    };
    Err(options.refuse(stray, &advice))
}

fn color(options: &Options, name: Name, colors: &[Color]) -> Result<Option<Hat>, OptionError> {
    let Some(text) = options.get(name) else { return Ok(None) };
    match read_deal(text, colors).as_deref() {
        Ok(&[color]) => Ok(Some(color)),
        _ => Err(options.refuse_all_but(name, &color_words(colors))),
    }
}
