//! The order of the possibilities: fewest odd stacks first, then dictionary order. Seeds deal by it.

use super::classes::zeros;
use super::space::{Code, Space};
use crate::solver::Meter;

/// The limit on possibilities allows no more odd stacks than this.
const MAX_ODD: usize = 22;

/// Lists the possibilities. It has a wheel for each odd stack, which shows the stack and its weight.
struct Odometer<'a> {
    space: &'a Space,
    odd: usize,
    wheels: [(usize, usize); MAX_ODD + 1],
    /// The code of the wheels before each wheel.
    prefixes: [Code; MAX_ODD + 2],
    /// The wheels from this one on must start again.
    reset: usize,
}

impl<'a> Odometer<'a> {
    fn new(space: &'a Space) -> Self {
        Self { space, odd: space.least, wheels: [(0, 0); _], prefixes: [0; _], reset: 0 }
    }

    /// The next possibility, which must exist.
    #[inline(always)]
    fn turn(&mut self) -> Code {
        let Self { space, odd, wheels, prefixes, reset } = self;
        while *reset < *odd {
            let stack = if *reset == 0 { 0 } else { wheels[*reset - 1].0 + 1 };
            wheels[*reset] = (stack, 0);
            prefixes[*reset + 1] = space.with(prefixes[*reset], stack, 0);
            *reset += 1;
        }
        let code = prefixes[*odd];
        while *reset > 0 {
            let (stack, weight) = wheels[*reset - 1];
            let (stack, weight) = if weight + 1 < space.excesses.len() { (stack, weight + 1) } else { (stack + 1, 0) };
            if stack + *odd - *reset < space.rules.stacks {
                wheels[*reset - 1] = (stack, weight);
                prefixes[*reset] = space.with(prefixes[*reset - 1], stack, weight);
                return code;
            }
            *reset -= 1;
        }
        *odd += 1;
        code
    }

    fn fill(&mut self, codes: &mut [Code]) {
        let mut index = 0;
        while index < codes.len() {
            codes[index] = self.turn();
            index += 1;
        }
    }
}

impl Space {
    /// The possibility at `rank`, from 0.
    pub fn nth(&self, mut rank: usize) -> Code {
        let mut odd = self.least;
        while let Some(beyond) = rank.checked_sub(self.ways(self.rules.stacks, odd)) {
            (rank, odd) = (beyond, odd + 1);
        }
        let (mut code, mut stack) = (0, 0);
        while odd > 0 {
            let each = self.ways(self.rules.stacks - stack - 1, odd - 1);
            match rank.checked_sub(each * self.excesses.len()) {
                Some(beyond) => rank = beyond,
                None => (code, rank, odd) = (self.with(code, stack, rank / each), rank % each, odd - 1),
            }
            stack += 1;
        }
        code
    }

    /// The first possibilities, up to `most` of them.
    pub fn first(&self, most: usize) -> Vec<Code> {
        let mut codes = vec![0; most.min(self.size)];
        Odometer::new(self).fill(&mut codes);
        codes
    }

    /// Every possibility, listed a slice at a time.
    pub async fn list(&self, meter: &Meter) -> Vec<Code> {
        let (mut codes, mut odometer) = (zeros(self.size, meter).await, Odometer::new(self));
        meter.sweep(self.size, &mut |places| odometer.fill(&mut codes[places])).await;
        codes.into()
    }
}
