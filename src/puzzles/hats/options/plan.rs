//! The options that make up a plan.

use super::names;
use super::words::{Color, PlanName, color_words};
use super::{RuleParser, lists};
use crate::figure::options::{Choice, Name, OptionError, Options, typed};
use crate::solver::hats::{Convention, Hat, Plan};

pub(super) fn read(options: &Options, colors: &[Color], parser: Option<RuleParser>) -> Result<Plan, OptionError> {
    let name = options.choice::<PlanName>(names::PLAN)?;
    let plan = match options.get(names::RULE) {
        None => name.unwrap_or_default().plan(),
        Some(_) if name.is_some() => {
            return Err(options.refuse(names::PLAN, "A rule takes the place of a plan. Remove either plan or rule."));
        }
        Some(_) if colors.len() != 2 => {
            let advice =
                format!("A rule needs two colours, not {}. Use two, or a plan in place of the rule.", colors.len());
            return Err(options.refuse(names::COLORS, &advice));
        }
        Some(text) => {
            let parse = parser.ok_or_else(|| options.refuse_unlinked(names::RULE))?;
            Plan::Rule(parse(text, colors).map_err(|error| options.refuse(names::RULE, &error.advice))?)
        }
    };
    if plan.needs_two_colors() && colors.len() != 2 {
        let count = colors.len();
        let advice = format!("It needs two colours, not {count}. Use guess, pairs or parity, or just two colours.");
        return Err(options.refuse(names::PLAN, &advice));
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
    let instead = match PlanName::of(&plan) {
        None => "a rule".into(),
        Some(PlanName::Parity) => format!("{} colours", colors.len()),
        Some(name) => format!("plan=\"{}\"", name.word()),
    };
    let advice = format!("It goes with two-colour parity, not with {instead}. Remove it, or use that plan.");
    Err(options.refuse(stray, &advice))
}

fn color(options: &Options, name: Name, colors: &[Color]) -> Result<Option<Hat>, OptionError> {
    let Some(text) = options.get(name) else { return Ok(None) };
    match lists::hats(text, colors).as_deref() {
        Ok(&[color]) => Ok(Some(color)),
        _ => Err(options.refuse(name, &format!("Use {}.", typed::either(&color_words(colors))))),
    }
}
