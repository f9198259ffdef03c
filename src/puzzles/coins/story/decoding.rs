//! From the fakes on the pan to the stacks that gave them, under each method.

use super::{CoinsStory, terms};
use crate::figure::options::typed::grouped;
use crate::figure::words::sentences;
use crate::solver::coins::{Amount, Fake, Method, Weighing};
use crate::words::say;

/// A sum with more terms is not written out.
const LONGEST_SUM: usize = 10;

impl CoinsStory {
    /// What the weighing at `index` says about the stacks, given the number of `fakes` on the pan if that is known.
    pub(super) fn decoding(&self, index: usize, fakes: Option<u64>) -> String {
        match fakes {
            Some(fakes) if *self.puzzle.setup.fake_count().end() == 1 => self.decode_one(index, fakes),
            _ => self.decode_several(index, fakes),
        }
    }

    /// With one fake stack at most, all the `fakes` on the pan came from it.
    fn decode_one(&self, index: usize, fakes: u64) -> String {
        let (weighing, setup) = (self.weighing(index), &self.puzzle.setup);
        match (self.run.method(), self.convicted_by(index)) {
            _ if self.run.suspects(index) == 0 => String::new(),
            (Method::Own | Method::Sieve | Method::Adaptive, _) if setup.fake_weights().len() > 1 => String::new(),
            (_, [fake]) if index == 0 => say!(coins.only_one_gave, stack = fake.stack, coins = fakes),
            (_, [fake]) => say!(coins.only_one_suspect_gave, stack = fake.stack, coins = fakes),
            _ if fakes > 0 => say!(coins.fake_gave, coins = fakes),
            _ => cleared(weighing),
        }
    }

    fn decode_several(&self, index: usize, fakes: Option<u64>) -> String {
        let (weighing, method) = (self.weighing(index), self.run.method());
        let settled = self.run.suspects(index) - weighing.suspects;
        let rest = if settled > weighing.take.parts().len() { say!(coins.rest_settled) } else { String::new() };
        let sum = match (method, fakes) {
            // Here all the stacks but one, at most, are fake.
            (Method::Labels { .. }, Some(fakes)) => {
                return say!(coins.real_gave, coins = weighing.coins() - fakes);
            }
            (Method::Own | Method::Sieve | Method::Overlapping | Method::Adaptive | Method::Labels { .. }, _) => {
                return String::new();
            }
            (_, Some(0)) => cleared(weighing),
            (Method::OneByOne, _) => String::new(),
            _ => self.sum(index, fakes),
        };
        sentences(&[&sum, &rest])
    }

    /// The one way in which the counts make the reading.
    fn sum(&self, index: usize, fakes: Option<u64>) -> String {
        let (weighing, real, method) = (self.weighing(index), self.puzzle.setup.genuine_weight(), self.run.method());
        // Not just those convicted now: a stack that was already known to be fake may be weighed for its weight.
        let mut on_pan = self.run.accused().map_or(Vec::new(), |accused| accused.fakes().to_vec());
        on_pan.retain(|fake| weighing.take.count(fake.stack) > 0);
        let mut sum = String::new();
        for Fake { stack, weight } in &on_pan {
            let (count, excess) = (u64::from(weighing.take.count(*stack)), *weight - real);
            // The sum makes the number of fakes if that is known, and otherwise the signed difference.
            let subtracts = fakes.is_none() && excess.is_negative();
            sum += [[" + ", " − "], ["", "−"]][usize::from(sum.is_empty())][usize::from(subtracts)];
            sum += &grouped(count);
            if fakes.is_none() && !(method == Method::Ternary && excess.abs() == Amount::whole(1)) {
                sum.extend(["\u{a0}×\u{a0}", &terms::weight(&self.puzzle, excess)]);
            }
        }
        match on_pan.len() {
            0 => say!(coins.no_fakes),
            1..=LONGEST_SUM => say!(coins.only_sum, sum),
            _ => say!(coins.only_one_sum),
        }
    }
}

/// What follows from a pan with no fake on it.
fn cleared(weighing: &Weighing) -> String {
    let parts = weighing.take.parts();
    parts.first().map(|&(stack, _)| say!(coins.cleared, stacks = parts.len(), stack)).unwrap_or_default()
}
