//! Plans for the hats, all tried on the same random deals.

use crate::figure::Notes;
use crate::figure::options::Choice;
use crate::puzzles::hats::options::{HatsPuzzle, PlanName};
use crate::puzzles::hats::story::compare::{ComparedPlan, DEALS};
use crate::solver::Meter;
use crate::solver::hats::Trials;

/// The least time that a run takes, so that the histograms can be seen to grow.
const SECONDS: f32 = 4.0;

pub struct RandomDeals {
    pub plans: Vec<ComparedPlan>,
    trials: Vec<Trials>,
    /// How many deals this run has played, and how many the runs before it did.
    dealt: usize,
    dealt_before: usize,
    /// How far the run's time has come, from 0 to 1, while it is running.
    clock: Option<f32>,
}

impl RandomDeals {
    /// Analyses each named plan that suits the puzzle, and then its own `rule`.
    pub async fn new(puzzle: &HatsPuzzle, meter: &Meter) -> Self {
        let own = puzzle.setup.plan();
        let mut named: Vec<_> = PlanName::ALL.iter().map(|name| name.plan()).collect();
        match PlanName::of(own) {
            // Parity keeps the puzzle's own convention.
            Some(name) => named[name as usize] = own.clone(),
            None => named.push(own.clone()),
        }
        let mut deals = Self { plans: Vec::new(), trials: Vec::new(), dealt: 0, dealt_before: 0, clock: None };
        for setup in named.into_iter().filter_map(|plan| puzzle.setup.with_plan(plan).ok()) {
            deals.trials.push(setup.trials());
            let (analysis, counts) = (setup.analyse(meter).await, vec![0; setup.prisoners() + 1]);
            deals.plans.push(ComparedPlan { setup, analysis, counts });
        }
        deals
    }

    pub fn save(&self) -> Notes {
        let mut notes = Notes::default().with_number("dealt-before", self.dealt_before);
        for plan in self.plans.iter().filter(|_| self.dealt > 0) {
            let least = plan.counts.iter().position(|&count| count > 0).unwrap_or(0);
            let most = plan.counts.iter().rposition(|&count| count > 0).unwrap_or(0);
            let counts: Vec<usize> = plan.counts[least..=most].iter().map(|&count| count as usize).collect();
            notes =
                notes.with_part("freed", &Notes::default().with_number("least", least).with_numbers("counts", &counts));
        }
        notes.with_flag("running", self.is_running())
    }

    /// Goes on from `notes`, in a race that has not begun. Counts that do not add up are left out.
    pub fn restore(&mut self, notes: &Notes) {
        for (plan, saved) in self.plans.iter_mut().zip(notes.parts("freed")) {
            for (count, saved) in plan.counts.iter_mut().skip(saved.number("least")).zip(saved.numbers("counts")) {
                *count = saved.min(DEALS) as u32;
            }
        }
        let total = |plan: &ComparedPlan| plan.counts.iter().sum::<u32>() as usize;
        self.dealt = total(&self.plans[0]);
        if self.dealt > DEALS || self.plans.iter().any(|plan| total(plan) != self.dealt) {
            self.forget_counts();
        }
        self.dealt_before = notes.number("dealt-before");
        if let Some(skipped) = (self.dealt_before + self.dealt).checked_sub(1) {
            self.trials.iter_mut().for_each(|trials| _ = trials.nth(skipped));
        }
        let is_running = notes.flag("running") && self.dealt < DEALS;
        self.clock = is_running.then(|| (self.dealt as f32 / DEALS as f32).sqrt());
    }

    /// Starts a run with fresh deals. One that is `hurried` goes as fast as it can.
    pub fn start(&mut self, hurried: bool) {
        self.dealt_before += self.dealt;
        self.forget_counts();
        self.clock = Some(if hurried { 1.0 } else { 0.0 });
    }

    pub fn stop(&mut self) {
        self.clock = None;
    }

    fn forget_counts(&mut self) {
        self.plans.iter_mut().for_each(|plan| plan.counts.fill(0));
        self.dealt = 0;
    }

    /// How many deals this run has played.
    pub fn dealt(&self) -> usize {
        self.dealt
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_some()
    }

    /// Whether more deals will fall due as time passes.
    pub fn is_paced(&self) -> bool {
        self.clock.is_some_and(|clock| clock < 1.0)
    }

    /// Lets `seconds` pass.
    pub fn tick(&mut self, seconds: f32) {
        self.clock = self.clock.map(|clock| (clock + seconds / SECONDS).min(1.0));
    }

    /// Whether a deal is due. They start slowly and gather speed.
    pub fn is_due(&self) -> bool {
        self.clock.is_some_and(|clock| (self.dealt as f32) < clock * clock * DEALS as f32)
    }

    /// Plays one deal under every plan.
    pub fn deal(&mut self) {
        for (plan, trials) in self.plans.iter_mut().zip(&mut self.trials) {
            plan.counts[trials.next().unwrap_or(0)] += 1;
        }
        self.dealt += 1;
        self.clock = self.clock.filter(|_| self.dealt < DEALS);
    }
}
