//! `plan` and `take`.

use super::{Scope, names};
use crate::figure::options::{Choice, OptionError, Options, typed};
use crate::figure::words::sentences;
use crate::solver::coins::{MAX_WEIGHINGS, Plan, Setup, Take};
use crate::words::{Word, say, word};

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
            return Err(options.refuse(names::PLAN, &say!(coins.take_and_plan)));
        }
        (None, Some(_)) if scope == Scope::OneFake => return Err(options.refuse_unlinked(names::TAKE)),
        (None, Some(text)) => {
            Plan::Own(read_takes(text, setup).map_err(|advice| options.refuse(names::TAKE, &advice))?)
        }
        (name, None) => name.unwrap_or_default().plan(),
    };
    setup.with_plan(plan).map_err(|_| options.refuse(names::PLAN, &say!(coins.halving_needs_one)))
}

/// The weighings in a value of `take`, or advice on what is wrong with it.
pub fn read_takes(text: &str, setup: &Setup) -> Result<Vec<Take>, String> {
    let (stacks, most) = (setup.stacks(), setup.coins());
    let weighings = weighings(text, stacks, setup.most_weighings());
    if weighings.len() > setup.most_weighings() {
        return Err(too_long(setup));
    }
    let one_each = |fault: &str| sentences(&[fault, &say!(coins.use_counts, stacks)]);
    if weighings.is_empty() {
        return Err(one_each(""));
    }
    let mut takes = Vec::new();
    for (number, weighing) in (1_usize..).zip(&weighings) {
        let mut counts = Vec::new();
        let place =
            |done: &[u32]| say!(coins.faulty_place, weighings = weighings.len(), number, stack = done.len() + 1);
        for item in typed::items(weighing) {
            match typed::digits(item) {
                _ if counts.len() == stacks => {
                    return Err(one_each(&say!(coins.count_too_many, place = place(&counts))));
                }
                Some(count) if count <= u64::from(most) => counts.push(count as u32),
                Some(_) => return Err(say!(coins.count_too_large, place = place(&counts), most)),
                None => return Err(say!(coins.count_unreadable, place = place(&counts), most)),
            }
        }
        if counts.len() < stacks {
            return Err(one_each(&say!(coins.count_missing, place = place(&counts))));
        }
        takes.push(Take::from_counts(&counts));
    }
    Ok(takes)
}

fn too_long(setup: &Setup) -> String {
    match setup.most_weighings() {
        most @ MAX_WEIGHINGS => say!(coins.plan_too_long, most),
        most => say!(coins.plan_too_long_for_so_many, most, answers = setup.possibilities()),
    }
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
