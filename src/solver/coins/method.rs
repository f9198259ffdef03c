//! How a plan's readings are decoded.

/// How a plan's readings are turned into an answer.
///
/// Below, a *step* is what one fake coin adds to a reading: its weight less the genuine weight.
/// Where the fake has several possible weights, only one of them fits the reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// There is only one possibility, whatever the plan.
    NoWeighing,
    /// One coin from each stack in turn.
    OneByOne,
    /// One coin each from half of the suspects.
    Halving,
    /// At most one fake. Stack K gives K coins, so K steps mean stack K, and none means no fake.
    Numbered,
    /// One fake. As [`Method::Numbered`], but the last stack gives nothing and plays "stack 0".
    NumberedWithZero,
    /// At most one fake. In weighing `d`, from 0, stack K gives digit `d` of K in `base`, lowest
    /// first, so the steps are that digit of the fake's number.
    Digits {
        /// One more than the coins in a stack.
        base: u32,
        /// How many digits there are.
        places: usize,
        /// Whether the last stack's number is `base` to the power `places`, and so is written as 0.
        last_is_zero: bool,
    },
    /// At most one stack differs from the rest, and each stack has a series of counts of its own.
    /// These are not plainly its number: either some counts are skipped, because two fake weights
    /// would confuse them, or the stack that differs is the genuine one.
    Labels {
        /// How many different counts are used, zero included.
        base: u32,
        /// The most weighings.
        places: usize,
    },
    /// Stacks give 1, 2, 4, … coins, so the steps, in binary, have a 1 for each fake stack.
    Binary,
    /// Fakes are lighter or heavier by the same amount. Stacks give 1, 3, 9, … coins, so the
    /// difference in balanced ternary has −1 for a light stack and +1 for a heavy one.
    Ternary,
    /// One weighing in which every possibility has a reading of its own.
    DistinctSums(Source),
    /// The stacks are weighed `size` at a time, with counts that settle each block in one weighing.
    Blocks {
        /// Stacks in a block. The last block may have fewer.
        size: usize,
    },
    /// Each weighing takes mixed counts from the suspects, chosen to split the possibilities that
    /// are left, and its reading rules out those that do not fit.
    Sieve,
    /// A fixed series of weighings in which blocks of stacks share the pan, so that no two
    /// possibilities give the same series of readings.
    Overlapping,
    /// A search found the plan. Each reading rules out the possibilities that do not fit, and decides
    /// the next weighing.
    Adaptive,
    /// The learner's own weighings. Each reading rules out the possibilities that do not fit.
    Own,
}

/// Where counts with distinct sums came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The Conway–Guy recurrence.
    ConwayGuy,
    /// A search, or a construction that needs no name in the telling.
    Search,
}
