//! A plan of your own for two colours: its parts, their meaning and its exact analysis.

mod analysis;
mod compiled;
mod meaning;
mod rows;

pub(super) use analysis::analyse;

use super::Hat;

/// Clauses, of which the first that applies decides the call. The last has no conditions.
///
/// ```
/// use hats_and_coins::solver::hats::*;
///
/// // if me is odd say next; say last
/// let pairs = Rule {
///     clauses: vec![
///         Clause { conditions: vec![Condition::Odd(Term::Me.into())], answer: Answer::Same(Source::Next) },
///         Clause { conditions: vec![], answer: Answer::Same(Source::Last) },
///     ],
/// };
/// assert_eq!(Setup::dealt(10, 2, Plan::Rule(pairs), 1)?.analysis().guaranteed, 5);
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// In the order in which they are tried.
    pub clauses: Vec<Clause>,
}

/// If all the conditions hold, say the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    /// With none, the clause always applies.
    pub conditions: Vec<Condition>,
    /// What to call if they hold.
    pub answer: Answer,
}

/// Something that a prisoner can check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// The sum is even.
    Even(Sum),
    /// The sum is odd, as −1 is.
    Odd(Sum),
    /// The first sum stands so to the second.
    Compare(Sum, Comparison, Sum),
    /// The source has this colour.
    Is(Source, Hat),
}

/// How the left sum stands to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Comparison {
    /// They are the same.
    Equal,
    /// The left is smaller.
    Less,
    /// The left is larger.
    Greater,
}

/// Terms added and subtracted. It may be negative.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    /// The term that it starts with.
    pub first: Term,
    /// The terms that follow.
    pub rest: Vec<(Sign, Term)>,
}

/// Whether a term is added or subtracted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// It is added.
    Plus,
    /// It is subtracted.
    Minus,
}

/// A number that a prisoner knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Term {
    /// From 0 to [`Term::MAX_NUMBER`].
    Number(u16),
    /// His position.
    Me,
    /// How many hats of this colour are ahead.
    Seen(Hat),
    /// How many earlier calls, the first included, were of this colour.
    Heard(Hat),
}

/// What to call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// This colour.
    Color(Hat),
    /// The source's colour.
    Same(Source),
    /// The colour that the source does not have.
    Opposite(Source),
}

/// A colour that a prisoner knows. Where there is none it reads as colour 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// Position 1's call.
    First,
    /// The call just made.
    Last,
    /// The hat directly ahead.
    Next,
}

/// Everything that a rule can refer to, at one position. Counts are by colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Observed {
    /// His position.
    pub me: usize,
    /// The hats ahead.
    pub seen: [usize; 2],
    /// The earlier calls, the first included.
    pub heard: [usize; 2],
    /// What [`Source::First`] reads as.
    pub first: Hat,
    /// What [`Source::Last`] reads as.
    pub last: Hat,
    /// What [`Source::Next`] reads as.
    pub next: Hat,
}
