//! From the fakes on the pan to the stacks that gave them, under each method.

use super::{CoinsStory, terms};
use crate::figure::options::typed::grouped;
use crate::figure::words::{capital, sentences};
use crate::solver::coins::{Amount, Fake, Method, Weighing};

/// A sum with more terms is not written out.
const LONGEST_SUM: usize = 10;
const RULED_OUT: &str = "Every possibility that would read otherwise is ruled out.";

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
        let gave = terms::coins(fakes);
        match (self.run.method(), self.convicted_by(index)) {
            _ if self.run.suspects(index) == 0 => String::new(),
            (Method::Own | Method::Sieve | Method::Adaptive, _) if setup.fake_weights().len() > 1 => RULED_OUT.into(),
            (_, [fake]) if index == 0 => format!("Only {} gave {gave}.", terms::stack(fake.stack)),
            (_, [fake]) => format!("Of the suspects, only {} gave {gave}.", terms::stack(fake.stack)),
            _ if fakes > 0 => format!("The fake stack is one that gave {gave}."),
            _ => cleared(weighing),
        }
    }

    fn decode_several(&self, index: usize, fakes: Option<u64>) -> String {
        let (weighing, method) = (self.weighing(index), self.run.method());
        let settled = self.run.suspects(index) - weighing.suspects;
        let rest = if settled > weighing.take.parts().len() {
            "The rule on how many stacks are fake settles the rest."
        } else {
            ""
        };
        let sum = match (method, fakes) {
            // Here all the stacks but one, at most, are fake.
            (Method::Labels { .. }, Some(fakes)) => {
                let real = terms::coins(weighing.coins() - fakes);
                return format!("The real ones make up the rest, so any real stack gave {real}.");
            }
            (Method::Own | Method::Sieve | Method::Overlapping | Method::Adaptive | Method::Labels { .. }, _) => {
                return RULED_OUT.into();
            }
            (_, Some(0)) => cleared(weighing),
            (Method::OneByOne, _) => String::new(),
            _ => self.sum(index, fakes),
        };
        sentences(&[&sum, rest])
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
        let lead = match method {
            Method::Binary => "As in binary, doubling counts make that in just one way",
            Method::Ternary => "Adding heavy counts and subtracting light ones makes that in just one way",
            _ => "The counts make that in just one allowed way",
        };
        match on_pan.len() {
            0 => [lead, ": with no fake on the pan."].concat(),
            1 => [lead, ": ", &sum, " alone."].concat(),
            2..=LONGEST_SUM => [lead, ": ", &sum, "."].concat(),
            _ => [lead, "."].concat(),
        }
    }
}

/// What follows from a pan with no fake on it.
fn cleared(weighing: &Weighing) -> String {
    match weighing.take.parts() {
        [] => String::new(),
        [(only, _)] => format!("{} is cleared.", capital(&terms::stack(*only))),
        _ => "Every stack that gave coins is cleared.".into(),
    }
}
