//! The hats puzzle as steps: the question, one step for each prisoner, and the tally.

pub mod compare;
pub mod first_and_last;
pub mod goals;
pub mod invent_game;
mod knowledge;
pub mod labels;
pub mod menus;
pub mod odds;
mod plans;
mod thinking;
pub mod try_game;
mod verdict;

use super::edit::{self, Touchable};
use super::options::{Color, HatsPuzzle, Telling, clause_text};
use crate::figure::options::Tone;
use crate::figure::{Passage, Story, Timing, pace, words};
use crate::solver::hats::{Convention, Hat, Listeners, Plan, Run, signallers};
use crate::words::say;

/// One deal under one plan.
#[derive(Clone, Debug)]
pub struct HatsStory {
    pub run: Run,
    pub colors: Vec<Color>,
    pub telling: Telling,
    /// Whether a wrong call means only staying behind.
    pub gentle: bool,
    /// How many the plan is sure to free. For a rule that takes a search, which the other modes do.
    pub guaranteed: Option<usize>,
    /// The lines of its rule, if it has one.
    pub rule_lines: Vec<String>,
    /// Adds the places to touch to a position's figure. The slim script has none.
    pub touchable: Touchable,
}

impl HatsStory {
    pub fn new(puzzle: &HatsPuzzle, tone: Tone) -> Self {
        let clauses = if let Plan::Rule(rule) = puzzle.setup.plan() { &rule.clauses[..] } else { &[] };
        let rule_lines = clauses.iter().map(|clause| clause_text(clause, &puzzle.colors)).collect();
        Self { rule_lines, touchable: edit::touchable, ..Self::without_rule(puzzle, tone) }
    }

    /// For a puzzle whose plan is not a rule.
    pub fn without_rule(HatsPuzzle { setup, colors, telling, .. }: &HatsPuzzle, tone: Tone) -> Self {
        let gentle = tone == Tone::Gentle || *telling == Telling::Gnomes;
        Self {
            run: setup.run(),
            colors: colors.clone(),
            telling: *telling,
            gentle,
            guaranteed: setup.guaranteed(),
            rule_lines: Vec::new(),
            touchable: |figure, _| figure,
        }
    }

    pub fn prisoners(&self) -> usize {
        self.run.setup().prisoners()
    }

    pub fn color(&self, hat: Hat) -> Color {
        self.colors[usize::from(hat)]
    }

    /// The name of a colour number.
    pub fn name(&self, hat: Hat) -> String {
        self.color(hat).name()
    }

    /// How many prisoners at the back call a signal for all the rest, rather than a hat.
    pub fn signallers(&self) -> usize {
        match self.run.setup().plan() {
            Plan::Parity(_) | Plan::Majority => 1,
            Plan::Count => signallers(self.prisoners()),
            Plan::Guess | Plan::Pairs | Plan::Rule(_) => 0,
        }
    }

    /// Whether the others hear if a call was right.
    fn verdicts_are_heard(&self) -> bool {
        !matches!(self.run.setup().plan(), Plan::Parity(Convention { listeners: Listeners::Unaware, .. }))
    }

    /// Whether the plan is sums on a clock face.
    pub fn uses_clock(&self) -> bool {
        self.colors.len() > 2 && matches!(self.run.setup().plan(), Plan::Parity(_))
    }
}

/// "No. 37", which never breaks across lines.
pub fn who(position: usize) -> String {
    say!(hats.who, position)
}

impl Story for HatsStory {
    fn puzzle(&self) -> &'static str {
        super::WORD
    }

    fn title(&self) -> String {
        say!(hats.title, prisoners = self.prisoners())
    }

    fn plan(&self) -> String {
        self.full_plan()
    }

    fn step_count(&self) -> usize {
        self.prisoners() + 2
    }

    fn passage(&self, step: usize) -> Passage {
        if step == 0 {
            return self.opening();
        }
        if step > self.prisoners() {
            return self.tally();
        }
        let turn = self.run.turn(step);
        let mut passage = self.thinking(&turn);
        if step == 1 {
            passage.opening = self.agreement();
            // The plan takes their room, and the thought bubble says the same.
            passage.quantities.clear();
        }
        passage.outcome = self.outcome(&turn);
        passage.brief = self.brief(&turn);
        passage
    }

    fn counter(&self, step: usize) -> String {
        match step {
            0 => say!(figure.the_puzzle),
            _ if step > self.prisoners() => say!(figure.the_result),
            _ => words::place(step, self.prisoners()),
        }
    }

    fn description(&self, step: usize) -> String {
        let prisoners = self.prisoners();
        match step {
            0 => say!(hats.picture_line, prisoners),
            _ if step > prisoners => say!(hats.picture_end, tally = self.banner()),
            position => say!(hats.picture_turn, position, ahead = prisoners - position),
        }
    }

    fn timing(&self, step: usize) -> Timing {
        let prisoners = self.prisoners();
        let is_turn = (1..=prisoners).contains(&step);
        // Linger on the first slips and what they lead to.
        let slips = self.run.setup().slips();
        let near_slip = slips.iter().take(3).any(|slip| (*slip..slip + 3).contains(&step));
        let index = step.saturating_sub(self.signallers().max(1));
        Timing {
            prelude: if step == 1 && prisoners > 1 { 5.0 } else { 0.0 },
            motion: if step == 0 { 0.0 } else { 2.8 },
            rest: if step == 0 { 3.0 } else { 3.4 },
            pace: if is_turn && !near_slip { pace(index, index + prisoners - step) } else { 1.0 },
            asks: is_turn && *self.run.setup().plan() != Plan::Guess,
        }
    }

    fn landmarks(&self) -> Vec<usize> {
        let prisoners = self.prisoners();
        let spread = (0..12).map(|part| 2 + part + prisoners * part / 12);
        let slips = self.run.setup().slips().iter().take(4).flat_map(|&slip| slip..slip + 4);
        spread.chain(slips).chain([self.signallers(), self.signallers() + 1, prisoners]).collect()
    }
}
