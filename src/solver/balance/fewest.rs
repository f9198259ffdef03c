//! The fewest weighings from any position, and a weighing that keeps to it. Both have closed forms.
//!
//! Until the beam first tips, a suspect may be heavier or lighter. After that, each can be only one of the two.

use super::{Goal, Pans, Place, Rules, Suspects, Way};

/// Why no plan has a smaller worst case. Each speaks of a plan with one weighing fewer than the fewest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// There are more possibilities than series of tips. When only the coin is wanted, one coin can go unweighed,
    /// and its two possibilities then count as one.
    Counting,
    /// There are just enough series, if the first weighing leaves no more than a third of them for each tip. But
    /// that third is odd, and without a spare a sinking pan leaves an even number.
    FirstWeighing,
}

/// How many series of tips so many weighings have.
fn series(weighings: usize) -> usize {
    3_usize.pow(weighings as u32)
}

/// The suspect coins, by what each may be.
#[derive(Default)]
struct Kinds {
    either: Vec<usize>,
    heavier: Vec<usize>,
    lighter: Vec<usize>,
}

impl Suspects {
    fn kinds(&self) -> Kinds {
        let mut kinds = Kinds::default();
        for fake in self.possibilities() {
            match fake.way {
                Way::Heavier => &mut kinds.heavier,
                Way::Lighter if kinds.heavier.pop_if(|coin| *coin == fake.coin).is_some() => &mut kinds.either,
                Way::Lighter => &mut kinds.lighter,
            }
            .push(fake.coin);
        }
        kinds
    }

    /// Up to `most` coins that are known to be real.
    fn real_coins(&self, most: usize) -> Vec<usize> {
        self.rules().all_coins().filter(|&coin| self.ways_of(coin) == [false; 2]).take(most).collect()
    }

    /// How many more weighings the best plan needs at worst.
    pub fn fewest(&self) -> usize {
        let needed = match self.kinds().either.len() {
            0 => self.count(),
            coins => series_needed(self.rules(), coins, !self.real_coins(1).is_empty()),
        };
        (0..).find(|&weighings| series(weighings) >= needed).unwrap_or(0)
    }

    /// The next weighing of the best plan, unless the goal is reached. It splits them as nearly in three as it can.
    pub fn best_weighing(&self) -> Option<Pans> {
        let third = series(self.fewest().checked_sub(1)?);
        let Kinds { either, heavier, lighter } = self.kinds();
        let mut pans = Pans::default();
        let mut load = |left: &[usize], right: &[usize]| {
            left.iter().for_each(|&coin| pans.put(coin, Place::Left));
            right.iter().for_each(|&coin| pans.put(coin, Place::Right));
        };
        if either.is_empty() {
            // With the same mixture on both pans, a tip leaves as many suspects as one pan holds.
            let each = (self.count() + 1) / 3;
            let heavy = each.min(heavier.len() / 2);
            let light = (each - heavy).min(lighter.len() / 2);
            load(&heavier[..heavy], &heavier[heavy..2 * heavy]);
            load(&lighter[..light], &lighter[light..2 * light]);
            if heavy + light == 0 {
                load(heavier.get(..1)?, &self.real_coins(1));
            }
        } else {
            let real = self.real_coins(either.len());
            // A tip leaves as many possibilities as there are suspects on the pans.
            let works = |&weighed: &usize| {
                (weighed % 2 == 0 || !real.is_empty())
                    && series_needed(self.rules(), either.len() - weighed, true) <= third
            };
            let weighed = (1..=third.min(either.len()))
                .filter(works)
                .min_by_key(|&weighed| weighed.max(2 * (either.len() - weighed)))?;
            // Suspects against real coins is the easier weighing to follow.
            let left = if real.len() >= weighed { weighed } else { weighed.div_ceil(2) };
            load(&either[..left], &either[left..weighed]);
            load(&[], &real[..2 * left - weighed]);
        }
        Some(pans)
    }
}

/// The series of tips that it takes to settle coins that may each be heavier or lighter.
fn series_needed(rules: &Rules, coins: usize, has_real_coin: bool) -> usize {
    let told_apart = (2 * coins).saturating_sub(usize::from(rules.goal == Goal::Coin));
    // Without a real coin, each pan's sinking wastes one series.
    told_apart + if has_real_coin { 0 } else { 2 }
}

impl Rules {
    /// The smallest worst case of any plan.
    pub fn fewest(&self) -> usize {
        Suspects::all(*self).fewest()
    }

    /// Why no plan does better than [`Rules::fewest`].
    pub fn proof(&self) -> Proof {
        let told_apart = if self.fake.is_some() { self.coins } else { series_needed(self, self.coins, true) };
        if told_apart > series(self.fewest().saturating_sub(1)) { Proof::Counting } else { Proof::FirstWeighing }
    }
}
