//! How each plan turns what a prisoner knows into a call.

use super::knowledge::Knowledge;
use super::{Convention, Hat, Observed, Plan, signallers};

/// The facts from which a prisoner chose his call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Thought {
    /// He guesses.
    Guess,
    /// He calls the commoner colour that he sees.
    MajoritySignal {
        /// How many of each colour he sees.
        seen: [usize; 2],
    },
    /// He repeats position 1's call.
    RepeatSignal {
        /// That call.
        signal: Hat,
    },
    /// He names the hat directly ahead, or colour 0 if there is none.
    NameNext {
        /// That hat.
        next: Option<Hat>,
    },
    /// He repeats the call just made.
    RepeatLast {
        /// That call.
        last: Hat,
    },
    /// He calls one bit of a count.
    CountBit {
        /// How many of those who do not signal wear colour 1.
        total: usize,
        /// His bit is worth 2 to this power.
        bit: usize,
        /// Whether it is 1.
        one: bool,
    },
    /// He wears colour 1 if the count is more than he can account for.
    CountDeduce {
        /// The count that the signallers spelt.
        total: usize,
        /// How often he has heard colour 1 since.
        heard: usize,
        /// How many hats of colour 1 he sees.
        seen: usize,
    },
    /// He signals whether he sees an even number of the counted colour.
    ParitySignal {
        /// How many he sees.
        seen: usize,
    },
    /// He calls whichever colour makes the count agree with the signal.
    ParityDeduce {
        /// Whether position 1 signalled "even".
        announced_even: bool,
        /// How often he has heard the counted colour since, after corrections.
        heard: usize,
        /// How many hats of that colour he sees.
        seen: usize,
        /// How many calls he has flipped because they drew a shot.
        corrections: usize,
    },
    /// He calls the sum of the colour numbers ahead, modulo the number of colours.
    SumSignal {
        /// That sum.
        seen: usize,
    },
    /// He subtracts what he has heard and what he sees from the signal.
    SumDeduce {
        /// Position 1's call.
        signal: Hat,
        /// The plain sum of the calls since.
        heard: usize,
        /// The plain sum of the hats ahead.
        seen: usize,
    },
    /// He follows a [`Rule`](super::Rule).
    Rule {
        /// The index, from 0, of the first clause that applies.
        clause: usize,
        /// What he applied it to.
        knows: Observed,
    },
}

impl Thought {
    /// Whether he works out his own hat, rather than signalling or taking a chance.
    pub fn is_deduction(&self) -> bool {
        matches!(
            self,
            Self::RepeatLast { .. } | Self::CountDeduce { .. } | Self::ParityDeduce { .. } | Self::SumDeduce { .. }
        )
    }
}

impl Plan {
    /// The call that he means to make, and why.
    pub(super) fn think(&self, knows: &Knowledge) -> (Hat, Thought) {
        match self {
            Self::Guess => (knows.whim, Thought::Guess),
            Self::Majority => majority(knows),
            Self::Pairs => pairs(knows),
            Self::Count => count(knows),
            Self::Parity(convention) if knows.colors == 2 => parity(convention, knows),
            Self::Parity(_) => sum(knows),
            Self::Rule(rule) => {
                let knows = knows.observed();
                let (clause, call) = rule.decide(&knows);
                (call, Thought::Rule { clause, knows })
            }
        }
    }
}

fn majority(knows: &Knowledge) -> (Hat, Thought) {
    let seen = knows.seen_counts();
    match knows.first() {
        None => (Hat::from(seen[1] > seen[0]), Thought::MajoritySignal { seen }),
        Some(signal) => (signal, Thought::RepeatSignal { signal }),
    }
}

fn pairs(knows: &Knowledge) -> (Hat, Thought) {
    let (next, last) = (knows.next(), knows.last().call);
    if knows.position().is_multiple_of(2) {
        (last, Thought::RepeatLast { last })
    } else {
        (next.unwrap_or(0), Thought::NameNext { next })
    }
}

fn count(knows: &Knowledge) -> (Hat, Thought) {
    let bits = signallers(knows.prisoners());
    if knows.position() <= bits {
        let (total, bit) = (knows.seen_sum(bits - knows.position()), knows.position() - 1);
        let one = (total >> bit) & 1 == 1;
        return (Hat::from(one), Thought::CountBit { total, bit, one });
    }
    let total = knows.heard[..bits].iter().rfold(0, |higher, heard| 2 * higher + usize::from(heard.call));
    let (heard, seen) = (knows.heard_sum(bits), knows.seen_sum(0));
    (Hat::from(total > heard + seen), Thought::CountDeduce { total, heard, seen })
}

fn parity(&Convention { counted, even, .. }: &Convention, knows: &Knowledge) -> (Hat, Thought) {
    let seen = knows.seen_counts()[usize::from(counted)];
    let Some(signal) = knows.first() else {
        return (if seen.is_multiple_of(2) { even } else { 1 - even }, Thought::ParitySignal { seen });
    };
    let (announced_even, heard) = (signal == even, knows.heard_counts(1)[usize::from(counted)]);
    let call = if (heard + seen).is_multiple_of(2) == announced_even { 1 - counted } else { counted };
    (call, Thought::ParityDeduce { announced_even, heard, seen, corrections: knows.last().corrections.into() })
}

fn sum(knows: &Knowledge) -> (Hat, Thought) {
    let (colors, seen) = (usize::from(knows.colors), knows.seen_sum(0));
    let Some(signal) = knows.first() else { return ((seen % colors) as Hat, Thought::SumSignal { seen }) };
    let heard = knows.heard_sum(1);
    let call = (usize::from(signal) + colors - (heard + seen) % colors) % colors;
    (call as Hat, Thought::SumDeduce { signal, heard, seen })
}
