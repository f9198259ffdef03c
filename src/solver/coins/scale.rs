//! A scale for a learner to play against.

use std::sync::Arc;

use super::classes::{Classes, fitting, statuses, zeros};
use super::gauge::Gauge;
use super::run::Log;
use super::space::{BATCH, Code};
use super::{Amount, Outcomes, Possibility, Setup, SetupError, Status, Take, Weighing};
use crate::solver::Meter;

/// The answer to an accusation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every possibility that fits the readings has just these fake stacks. Here is one.
    Proven(Possibility),
    /// The accusation fits the readings, but so does this possibility, with other fake stacks.
    Premature(Possibility),
    /// The accusation fits no possibility that is left. This one does fit.
    Contradicted(Possibility),
}

/// A scale and its log. Weighing gives a new one, and the old one is still good: keep it to undo
/// at once, or call [`Scale::undo`].
///
/// ```
/// use hats_and_coins::solver::Work;
/// use hats_and_coins::solver::coins::{Scale, Setup, Take, Verdict};
///
/// let verdict = Work::new(|meter| async move {
///     let scale = Scale::adversary(&Setup::default());
///     let scale = scale.weigh(&Take::from_counts(&[1]), &meter).await.unwrap();
///     assert_eq!(scale.left(), 9); // Luck never wins.
///     scale.accuse(&[2], &meter).await
/// });
/// assert!(matches!(verdict.finish(), Verdict::Premature(_)));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Scale {
    setup: Setup,
    adversary: bool,
    log: Arc<Log>,
    /// `None` while every possibility is alive.
    alive: Option<Arc<Vec<Code>>>,
}

impl Scale {
    /// An honest adversary. Each reading keeps the most possibilities alive, then the most stacks
    /// in doubt, and then favours the setup's truth.
    pub fn adversary(setup: &Setup) -> Self {
        Self { adversary: true, ..Self::truthful(setup) }
    }

    /// A scale that weighs the setup's truth.
    pub fn truthful(setup: &Setup) -> Self {
        Self { setup: setup.clone(), adversary: false, log: Arc::new(Log::new(&setup.space)), alive: None }
    }

    /// The scale after one more weighing, unless the stacks cannot supply `take`.
    pub async fn weigh(&self, take: &Take, meter: &Meter) -> Result<Self, SetupError> {
        self.setup.check(take)?;
        let alive = self.alive(meter).await;
        let mut reading = self.setup.rules().reading(take, self.setup.truth());
        if self.adversary {
            reading = self.least_helpful(&alive, take, reading, meter).await;
        }
        Ok(self.after(&alive, take, reading, meter).await)
    }

    /// The scale before its last weighing.
    pub async fn undo(&self, meter: &Meter) -> Self {
        let mut scale = Self { adversary: self.adversary, ..Self::truthful(&self.setup) };
        for Weighing { take, reading, .. } in self.weighings().split_last().map_or(&[][..], |(_, earlier)| earlier) {
            scale = scale.after(&scale.alive(meter).await, take, *reading, meter).await;
        }
        scale
    }

    /// Judges the claim that just these `stacks` are fake.
    pub async fn accuse(&self, stacks: &[usize], meter: &Meter) -> Verdict {
        let space = &self.setup.space;
        let mut odd = vec![space.mirrored; self.setup.stacks()];
        let mut exist = true;
        for stack in stacks {
            match odd.get_mut(stack.wrapping_sub(1)) {
                Some(odd) => *odd = !space.mirrored,
                None => exist = false,
            }
        }
        let claimed = odd.iter().filter(|&&odd| odd).count();
        let (mut agreeing, mut other) = (None, None);
        for batch in self.alive(meter).await.chunks(BATCH) {
            for &code in batch {
                let (mut rest, mut found, mut agrees) = (code, 0, exist);
                while let Some((stack, _)) = space.pop(&mut rest) {
                    (found, agrees) = (found + 1, agrees && odd[stack]);
                }
                if agrees && found == claimed { &mut agreeing } else { &mut other }.get_or_insert(code);
            }
            meter.spend(space.effort(batch.len())).await;
        }
        let example = space.possibility(other.or(agreeing).unwrap_or(0));
        match (agreeing, other) {
            (Some(_), None) => Verdict::Proven(example),
            (Some(_), Some(_)) => Verdict::Premature(example),
            (None, _) => Verdict::Contradicted(example),
        }
    }

    /// The puzzle that is being played.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The weighings so far.
    pub fn weighings(&self) -> &[Weighing] {
        &self.log.weighings
    }

    /// How many possibilities fit the readings.
    pub fn left(&self) -> usize {
        self.log.counts(usize::MAX).0
    }

    /// How many stacks are suspects.
    pub fn suspects(&self) -> usize {
        self.log.counts(usize::MAX).1
    }

    /// What the readings say about `stack`.
    pub fn status(&self, stack: usize) -> Status {
        self.log.status(usize::MAX, stack)
    }

    /// The first few possibilities that fit the readings.
    pub fn examples(&self, most: usize) -> Vec<Possibility> {
        self.first_codes(most).iter().map(|&code| self.setup.space.possibility(code)).collect()
    }

    /// The readings that `take` could give next, of which the lowest `cap` are listed. `None` while
    /// more than [`Outcomes::MAX_POSSIBILITIES`] are left.
    pub fn outcomes(&self, take: &Take, cap: usize) -> Option<Outcomes> {
        let cheap = self.left() <= Outcomes::MAX_POSSIBILITIES && self.setup.check(take).is_ok();
        cheap.then(|| Outcomes::among(&self.setup.space, &self.first_codes(usize::MAX), take, cap))
    }

    fn first_codes(&self, most: usize) -> Vec<Code> {
        match &self.alive {
            Some(alive) => alive[..most.min(alive.len())].to_vec(),
            None => self.setup.space.first(most),
        }
    }

    async fn alive(&self, meter: &Meter) -> Arc<Vec<Code>> {
        match &self.alive {
            Some(alive) => alive.clone(),
            None => Arc::new(self.setup.space.list(meter).await),
        }
    }

    async fn after(&self, alive: &[Code], take: &Take, reading: Amount, meter: &Meter) -> Self {
        let (space, mut log) = (&self.setup.space, Log::clone(&self.log));
        let gauge = Gauge::new(space, &take.counts(self.setup.stacks()));
        let alive = fitting(alive, &gauge, space.key_of(take, reading), meter).await;
        log.record(take.clone(), reading, alive.len(), 0, &statuses(space, &alive, meter).await);
        Self { log: Arc::new(log), alive: Some(Arc::new(alive)), ..self.clone() }
    }

    async fn least_helpful(&self, alive: &[Code], take: &Take, favoured: Amount, meter: &Meter) -> Amount {
        let space = &self.setup.space;
        let mut classes = Classes::new(alive.len(), space.most_readings(), meter).await;
        classes.sort(alive, &Gauge::new(space, &take.counts(self.setup.stacks())), meter).await;
        // For each class, the stacks that are odd in some of it, and plain in some. Past 64, stacks share bits.
        let mut seen: Box<[u64]> = zeros(2 * classes.count, meter).await;
        let (favoured, mut best) = (space.key_of(take, favoured), ((0, 0, false), 0));
        for (batch, of) in alive.chunks(BATCH).zip(classes.of.chunks(BATCH)) {
            for (&code, &class) in batch.iter().zip(of) {
                let (class, mut rest, mut odd) = (class as usize, code, 0_u64);
                if classes.table[class].size < best.0.0 {
                    continue;
                }
                while let Some((stack, _)) = space.pop(&mut rest) {
                    odd |= 1 << (stack % 64);
                }
                seen[2 * class] |= odd;
                seen[2 * class + 1] |= !odd;
                let in_doubt = (seen[2 * class] & seen[2 * class + 1]).count_ones();
                let merit = (classes.table[class].size, in_doubt, classes.table[class].key == favoured);
                if merit > best.0 {
                    best = (merit, code);
                }
            }
            meter.spend(space.effort(batch.len())).await;
        }
        space.reading(best.1, take)
    }
}
