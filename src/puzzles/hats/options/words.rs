//! The words for plans, listeners and tellings.

use crate::figure::options::{Choice, Color};
use crate::solver::hats::{Convention, Hat, Listeners, Plan};
use crate::words::{Word, word};

/// The colour that a colour number stands for, or grey if there is none.
pub(super) fn color_of(hat: Hat, colors: &[Color]) -> Color {
    colors.get(usize::from(hat)).copied().unwrap_or(Color::Grey)
}

/// A plan that has a name, without its details.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlanName {
    Guess,
    Majority,
    Pairs,
    Count,
    #[default]
    Parity,
}

impl Choice for PlanName {
    const ALL: &[Self] = &[Self::Guess, Self::Majority, Self::Pairs, Self::Count, Self::Parity];
    const WORDS: &[&str] = &["guess", "majority", "pairs", "count", "parity"];
    const SYNONYMS: &[(&str, &str)] = &[("binary", "count"), ("random", "guess")];
}

impl PlanName {
    pub const LABELS: [Word; 5] = [
        word!(hats.plan_guess),
        word!(hats.plan_majority),
        word!(hats.plan_pairs),
        word!(hats.plan_count),
        word!(hats.plan_parity),
    ];

    /// The plan of this name. Parity has the classic convention.
    pub fn plan(self) -> Plan {
        match self {
            Self::Guess => Plan::Guess,
            Self::Majority => Plan::Majority,
            Self::Pairs => Plan::Pairs,
            Self::Count => Plan::Count,
            Self::Parity => Plan::Parity(Convention::default()),
        }
    }

    /// The name of `plan`, unless it is a rule.
    pub fn of(plan: &Plan) -> Option<Self> {
        match plan {
            Plan::Guess => Some(Self::Guess),
            Plan::Majority => Some(Self::Majority),
            Plan::Pairs => Some(Self::Pairs),
            Plan::Count => Some(Self::Count),
            Plan::Parity(_) => Some(Self::Parity),
            Plan::Rule(_) => None,
        }
    }
}

impl Choice for Listeners {
    const ALL: &[Self] = &[Self::Careful, Self::Unaware, Self::Naive];
    const WORDS: &[&str] = &["careful", "unaware", "naive"];
}

/// Who wears the hats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Telling {
    #[default]
    Prisoners,
    Gnomes,
}

impl Choice for Telling {
    const ALL: &[Self] = &[Self::Prisoners, Self::Gnomes];
    const WORDS: &[&str] = &["prisoners", "gnomes"];
    const SYNONYMS: &[(&str, &str)] = &[("prisoner", "prisoners"), ("gnome", "gnomes")];
}
