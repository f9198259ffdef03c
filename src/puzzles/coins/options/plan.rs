//! `plan` and `take`.

use super::{Scope, names};
use crate::figure::options::{Choice, OptionError, Options, typed};
use crate::solver::coins::{MAX_WEIGHINGS, Plan, Setup, Take};
use crate::words::{Word, word};

/// A plan that has a name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlanName {
    /// `one-by-one`
    OneByOne,
    /// `halving`
    Halving,
    /// `fewest`
    #[default]
    Fewest,
}

impl Choice for PlanName {
    const ALL: &[Self] = &[Self::OneByOne, Self::Halving, Self::Fewest];
    const WORDS: &[&str] = &["one-by-one", "halving", "fewest"];
}

impl PlanName {
    pub const LABELS: [Word; 3] = [word!(coins.plan_one_by_one), word!(coins.plan_halving), word!(coins.plan_fewest)];

    /// The plan with this name.
    pub fn plan(self) -> Plan {
        match self {
            Self::OneByOne => Plan::OneByOne,
            Self::Halving => Plan::Halving,
            Self::Fewest => Plan::Fewest,
        }
    }

    /// The name of `plan`, unless it is the learner's own.
    pub fn of(plan: &Plan) -> Option<Self> {
        Self::ALL.iter().copied().find(|name| name.plan() == *plan)
    }
}

/// Weighings as the value of `take`, for a setup with this many stacks.
///
/// ```
/// use hats_and_coins::puzzles::coins::options::take_text;
/// use hats_and_coins::solver::coins::Take;
///
/// assert_eq!(take_text(&[Take::from_counts(&[1, 2]), Take::from_counts(&[0, 0, 1])], 3), "1,2,0;0,0,1");
/// ```
pub fn take_text(takes: &[Take], stacks: usize) -> String {
    let text = |take: &Take| take.counts(stacks).iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    takes.iter().map(text).collect::<Vec<_>>().join(";")
}

/// `setup` under the plan that the options ask for.
pub(super) fn read(options: &Options, setup: &Setup, scope: Scope) -> Result<Setup, OptionError> {
    let plan = match (options.choice::<PlanName>(names::PLAN)?, options.get(names::TAKE)) {
        (Some(_), Some(_)) => {
            return Err(options.refuse(names::PLAN, "The take option is a plan too. Remove one of them."));
        }
        (None, Some(_)) if scope == Scope::OneFake => return Err(options.refuse_unlinked(names::TAKE)),
        (None, Some(text)) => Plan::Own(takes(text, setup).map_err(|advice| options.refuse(names::TAKE, &advice))?),
        (name, None) => name.unwrap_or_default().plan(),
    };
    let advice = "Halving needs exactly one fake stack. Set fake-count to 1, or use one-by-one or fewest.";
    setup.with_plan(plan).map_err(|_| options.refuse(names::PLAN, advice))
}

fn takes(text: &str, setup: &Setup) -> Result<Vec<Take>, String> {
    let (stacks, coins) = (setup.stacks(), setup.coins());
    let weighings = weighings(text, stacks, setup.most_weighings());
    if weighings.len() > setup.most_weighings() {
        return Err(too_long(setup));
    }
    let one_each =
        format!("Give one count for each stack, {stacks} in all, with 0 to leave a stack out and ; between weighings.");
    if weighings.is_empty() {
        return Err(one_each);
    }
    let mut takes = Vec::new();
    for (number, weighing) in (1_usize..).zip(&weighings) {
        let stack = |stack: usize| match weighings.len() {
            1 => format!("Stack {stack}"),
            _ => format!("In weighing {number}, stack {stack}"),
        };
        let mut counts = Vec::new();
        for item in typed::items(weighing) {
            let fault = match typed::digits(item) {
                _ if counts.len() == stacks => format!("has a count, but there is no such stack. {one_each}"),
                Some(count) if count <= u64::from(coins) => {
                    counts.push(count as u32);
                    continue;
                }
                Some(_) => {
                    format!("is asked for more coins than it holds. Take 0 to {coins}, or raise the coins option.")
                }
                None => format!("needs a whole number of coins, from 0 to {coins}."),
            };
            return Err(format!("{} {fault}", stack(counts.len() + 1)));
        }
        if counts.len() < stacks {
            return Err(format!("{} has no count. {one_each}", stack(counts.len() + 1)));
        }
        takes.push(Take::from_counts(&counts));
    }
    Ok(takes)
}

fn too_long(setup: &Setup) -> String {
    let [most, possibilities] = [setup.most_weighings(), setup.possibilities()].map(|it| typed::grouped(it as u64));
    let reason = if setup.most_weighings() < MAX_WEIGHINGS {
        format!(" with {possibilities} possibilities")
    } else {
        String::new()
    };
    format!("A plan can have at most {most} weighings{reason}. Use fewer, or remove take and set plan to one-by-one.")
}

/// The text of each weighing, though it stops once it has more than `most`. A line is one if it has a
/// count for every stack, and otherwise has only wrapped.
fn weighings(text: &str, stacks: usize, most: usize) -> Vec<&str> {
    let mut weighings = Vec::new();
    for part in text.split(';') {
        let by_line = part.split('\n').any(|line| typed::items(line).count() == stacks);
        for weighing in part.split(if by_line { '\n' } else { ';' }) {
            weighings.extend(typed::items(weighing).next().map(|_| weighing));
            if weighings.len() > most {
                return weighings;
            }
        }
    }
    weighings
}
