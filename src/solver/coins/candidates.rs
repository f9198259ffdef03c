//! The possibilities that still fit, crossed off reading by reading.

use std::sync::Arc;

use super::classes::{fitting, statuses};
use super::gauge::Gauge;
use super::run::Log;
use super::space::{Code, Space};
use super::{Amount, Finding, Take};
use crate::solver::Meter;

/// The scale, as a plan knows it: what it reads for a take.
pub type Weigh<'a> = dyn Fn(&Take) -> Amount + Sync + 'a;

pub struct Candidates {
    pub alive: Vec<Code>,
    pub log: Log,
}

impl Candidates {
    pub async fn new(space: &Arc<Space>, meter: &Meter) -> Self {
        Self { alive: space.list(meter).await, log: Log::new(space) }
    }

    /// Weighs `counts`, whose `gauge` is given, and keeps the possibilities that would read the same.
    pub async fn weigh(&mut self, counts: &[u32], gauge: &Gauge, scale: &Weigh<'_>, meter: &Meter) {
        let (space, take, before) = (&self.log.space, Take::from_counts(counts), self.alive.len());
        let reading = scale(&take);
        self.alive = fitting(&self.alive, gauge, space.key_of(&take, reading), meter).await;
        let statuses = if self.alive.len() < before { statuses(space, &self.alive, meter).await } else { Vec::new() };
        self.log.record(take, reading, self.alive.len(), 0, &statuses);
        meter.spend(counts.len()).await;
    }

    pub fn finish(self) -> (Log, Finding) {
        let space = &self.log.space;
        let finding = match self.alive[..] {
            [first, second, ..] => Finding::Doubt([first, second].map(|code| space.possibility(code))),
            _ => Finding::Settled(space.possibility(self.alive[0])),
        };
        (self.log, finding)
    }
}
