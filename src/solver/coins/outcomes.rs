//! What a weighing could have read, for reading lines and decision trees.

use super::classes::Classes;
use super::gauge::Gauge;
use super::space::{Code, Space};
use super::{Amount, Method, Possibility, Run, Setup, Take};
use crate::solver::Work;

/// One reading that a weighing could give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// What the scale would show.
    pub reading: Amount,
    /// How many of the possibilities left give it.
    pub possibilities: usize,
    /// The first of them, and the second if there is one.
    pub examples: Vec<Possibility>,
}

/// The readings that a weighing could give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcomes {
    /// The lowest readings, ascending, up to the number asked for.
    pub listed: Vec<Outcome>,
    /// How many different readings there are in all.
    pub total: usize,
}

impl Outcomes {
    /// Outcomes are listed at once, without slices, and so only for setups with up to this many
    /// possibilities. That covers every setup with one fake.
    pub const MAX_POSSIBILITIES: usize = 1 << 16;

    pub(super) fn among(space: &Space, alive: &[Code], take: &Take, cap: usize) -> Self {
        let (room, readings) = (alive.len(), space.most_readings());
        let mut classes = Work::new(|meter| async move { Classes::new(room, readings, &meter).await }).finish();
        classes.add(alive, &Gauge::new(space, &take.counts(space.rules.stacks)));
        let mut examples = vec![[None; 2]; classes.count];
        for (&code, &class) in alive.iter().zip(&classes.of) {
            let pair = &mut examples[class as usize];
            pair[usize::from(pair[0].is_some())].get_or_insert(code);
        }
        let mut lowest: Vec<(Amount, usize)> = Vec::new();
        let reading = |class: usize| space.reading(examples[class][0].unwrap_or(0), take);
        // Lighter fakes give falling readings, which are quicker to keep from the far end.
        let total = examples.len();
        let falling = reading(0) > reading(total - 1);
        for class in (0..total).map(|class| if falling { total - 1 - class } else { class }) {
            let reading = reading(class);
            lowest.insert(lowest.partition_point(|lower| lower.0 < reading), (reading, class));
            lowest.truncate(cap);
        }
        let outcome = |&(reading, class): &(Amount, usize)| Outcome {
            reading,
            possibilities: classes.table[class].size as usize,
            examples: examples[class].iter().flatten().map(|&code| space.possibility(code)).collect(),
        };
        Self { listed: lowest.iter().map(outcome).collect(), total }
    }
}

impl Setup {
    /// The readings that `take` could give as a first weighing, of which the lowest `cap` are
    /// listed. `None` past [`Outcomes::MAX_POSSIBILITIES`].
    ///
    /// ```
    /// use hats_and_coins::solver::coins::{Setup, Take};
    ///
    /// let outcomes = Setup::default().outcomes(&Take::from_counts(&[1, 1, 1]), 50).unwrap();
    /// let line: Vec<_> = outcomes.listed.iter().map(|it| (it.reading.to_string(), it.possibilities)).collect();
    /// assert_eq!(line, [("30".into(), 7), ("31".into(), 3)]);
    /// ```
    pub fn outcomes(&self, take: &Take, cap: usize) -> Option<Outcomes> {
        self.check(take).ok()?;
        Some(Outcomes::among(&self.space, &listed(&self.space)?, take, cap))
    }
}

impl Run {
    /// The readings that the weighing at `index`, from 0, could have given after those before it,
    /// of which the lowest `cap` are listed. `None` past [`Outcomes::MAX_POSSIBILITIES`].
    ///
    /// To follow another branch, give one of its examples to [`super::Strategy::with_truth`].
    pub fn outcomes(&self, index: usize, cap: usize) -> Option<Outcomes> {
        let (space, take) = (&self.log.space, &self.weighings().get(index)?.take);
        let mut alive = listed(space)?;
        if let (Method::OneByOne, Some(accused)) = (self.method, self.accused()) {
            // Thousands of weighings may have come before, but each only showed its own stack.
            let shown = |mut code: Code| {
                let mut rest = code;
                while space.pop(&mut rest).is_some_and(|(stack, _)| stack >= index) {
                    code = rest;
                }
                code
            };
            let known = shown(space.code(accused));
            alive.retain(|&code| shown(code) == known);
        } else {
            for earlier in &self.weighings()[..index] {
                let gauge = Gauge::new(space, &earlier.take.counts(space.rules.stacks));
                let key = space.key_of(&earlier.take, earlier.reading);
                alive.retain(|&code| gauge.key(code) == key);
            }
        }
        Some(Outcomes::among(space, &alive, take, cap))
    }
}

fn listed(space: &Space) -> Option<Vec<Code>> {
    (space.size <= Outcomes::MAX_POSSIBILITIES).then(|| space.first(usize::MAX))
}
