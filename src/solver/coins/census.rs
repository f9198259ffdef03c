//! Counting the weighings that each possibility needs.

use super::classes::{Classes, zeros};
use super::gauge::Gauge;
use super::packing::Packing;
use super::procedure::{Series, best};
use super::signatures;
use super::space::{BATCH, Code, Space};
use crate::solver::Meter;

/// The raw counts behind an analysis.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Census {
    pub needing: Vec<usize>,
    pub worst: Code,
    pub clash: Option<[Code; 2]>,
    pub unsettled: usize,
}

/// Possibilities that have given the same readings so far, and so lie together.
pub struct Branch {
    pub start: usize,
    pub len: usize,
    pub turn: usize,
    pub weighings: usize,
}

/// The place of a possibility that is alone in its class, and so is settled.
const SETTLED: u32 = u32::MAX;

impl Census {
    /// Notes that some `possibilities`, such as `example`, take this many weighings.
    pub fn count(&mut self, weighings: usize, possibilities: usize, example: Code) {
        if weighings >= self.needing.len() {
            self.needing.resize(weighings + 1, 0);
            self.worst = example;
        }
        self.needing[weighings] += possibilities;
    }

    pub fn worst_case(&self) -> usize {
        self.needing.len() - 1
    }

    pub async fn of(series: &Series, space: &Space, meter: &Meter) -> Self {
        let packing = if series.thrifty && series.tries == 1 { Packing::of(space, &series.takes) } else { None };
        Self::walk(series, space, packing.as_ref(), meter).await
    }

    /// Walks the decision tree of `series`, beyond the turns that `packing` takes care of. There may be
    /// a million small branches, so it turns to the meter only once it has a batch of effort to report.
    pub async fn walk(series: &Series, space: &Space, packing: Option<&Packing>, meter: &Meter) -> Self {
        let (mut census, mut gauges) = (Self::default(), Vec::new());
        let (codes, mut branches) = match packing {
            Some(packing) => signatures::settle(packing, space, &mut census, meter).await,
            None => (space.list(meter).await, vec![Branch { start: 0, len: space.size, turn: 0, weighings: 0 }]),
        };
        let mut classes = Classes::new(codes.len(), space.most_readings(), meter).await;
        // Each turn deals a branch from one of these into the same span of the other.
        let (mut odd, mut even) = (zeros(codes.len(), meter).await, codes.into_boxed_slice());
        let (first_turn, mut finished, mut owed) =
            (packing.map_or(0, |packing| packing.turns as usize), space.size - even.len(), 0);
        while let Some(Branch { start, len, turn, weighings }) = branches.pop() {
            if owed > BATCH {
                meter.report(finished + census.unsettled, space.size);
                meter.spend(std::mem::take(&mut owed)).await;
            }
            let (from, to) = if (turn - first_turn) % 2 == 0 { (&even, &mut odd) } else { (&odd, &mut even) };
            let (alive, next) = (&from[start..start + len], &mut to[start..start + len]);
            if !series.has_turn(turn) {
                census.clash.get_or_insert([alive[0], alive[1]]);
                census.unsettled += len;
                census.count(weighings, len, alive[0]);
                continue;
            }
            if gauges.len() < turn + series.tries {
                series.prepare(space, &mut gauges, turn, meter).await;
            }
            // With no branch waiting, no earlier turn can come up again, and a long plan's gauges are large.
            if branches.is_empty() && turn > 0 {
                gauges[turn - 1] = Gauge::default();
            }
            // Most branches are pairs, which need no sorting.
            if let &[one, other] = alive
                && gauges[turn].key(one) != gauges[turn].key(other)
            {
                census.count(weighings + 1, 2, one);
                (finished, owed) = (finished + 2, owed + 4);
                continue;
            }
            let mut choice = turn;
            if series.tries > 1 {
                choice += best(&gauges[turn..][..series.tries], alive, &mut classes, meter).await;
            }
            if len > BATCH {
                classes.sort(alive, &gauges[choice], meter).await;
            } else {
                classes.reset(len);
                classes.add(alive, &gauges[choice]);
            }
            let weighings = weighings + usize::from(classes.count > 1 || !series.thrifty);
            // Each class's size gives way to the place where its next member goes.
            let mut unsettled = 0;
            for class in &mut classes.table[..classes.count] {
                let len = class.size as usize;
                class.size = if len == 1 { SETTLED } else { unsettled as u32 };
                if len > 1 {
                    branches.push(Branch { start: start + unsettled, len, turn: turn + 1, weighings });
                    unsettled += len;
                }
            }
            let (mut dealt, mut settled) = (0, alive[0]);
            while dealt < len && unsettled > 0 {
                let end = len.min(dealt + BATCH);
                deal(&alive[dealt..end], dealt, &mut classes, next, &mut settled);
                if end < len {
                    meter.spend(BATCH / 2).await;
                }
                dealt = end;
            }
            if unsettled < len {
                census.count(weighings, len - unsettled, settled);
            }
            (finished, owed) = (finished + len - unsettled, owed + 8 + len);
        }
        census
    }
}

/// Moves each of `codes`, which were filed from `first` on, to its class's place.
fn deal(codes: &[Code], first: usize, classes: &mut Classes, next: &mut [Code], settled: &mut Code) {
    let (of, table) = (&*classes.of, &mut *classes.table);
    let mut index = 0;
    while index < codes.len() {
        let place = &mut table[of[first + index] as usize].size;
        if *place == SETTLED {
            *settled = codes[index];
        } else {
            next[*place as usize] = codes[index];
            *place += 1;
        }
        index += 1;
    }
}
