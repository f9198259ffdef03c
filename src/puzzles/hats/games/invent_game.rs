//! `mode=invent`: a rule being written, and judged on every deal as it changes.

use std::ops::Range;

use crate::figure::options::cleared;
use crate::figure::{Changes, Notes};
use crate::puzzles::hats::compare::worst_deal;
use crate::puzzles::hats::options::names;
use crate::puzzles::hats::options::{Color, HatsPuzzle, RuleError, parse_rule};
use crate::puzzles::hats::story::goals::Goal;
use crate::puzzles::hats::story::{invent_game, menus};
use crate::solver::Work;
use crate::solver::hats::{Analysis, Answer, Clause, Plan, Rule, Setup};
use crate::words::say;

/// A closed menu changes at every arrow key. Each entry on the way is tried on the rule as it stood
/// before the first, so that passing over one deletes nothing.
pub struct Browsing {
    pub rule: Rule,
    /// The menu's span in that rule, and the entry that it has reached.
    pub reached: Option<(Range<usize>, String)>,
}

/// The learner's rule and all that is known about it.
pub struct InventGame {
    setup: Setup,
    pub colors: Vec<Color>,
    /// Exactly what was typed, faulty or not.
    text: String,
    fault: Option<RuleError>,
    /// Whether the learner wrote that text.
    written: bool,
    /// The latest rule that could be read, and how it was typed, unless none could.
    rule: Rule,
    sound_text: Option<String>,
    browsing: Option<Browsing>,
    work: Option<Work<Analysis>>,
    /// Of the latest rule whose analysis was finished.
    analysis: Option<Analysis>,
    /// The most goals that any rule has reached, so that a hint outlasts the edits that follow it.
    won: usize,
    hints: usize,
}

impl InventGame {
    /// Opens with the puzzle's own rule, else with the one in `notes`, else with everyone calling the same colour.
    pub fn new(puzzle: &HatsPuzzle, notes: &Notes) -> Self {
        let rule = Rule { clauses: vec![Clause { conditions: Vec::new(), answer: Answer::Color(0) }] };
        let (plain, noted) = (menus::spelt(&rule, &puzzle.colors), notes.text(names::RULE.key()));
        let mut game = Self {
            setup: puzzle.setup.clone(),
            colors: puzzle.colors.clone(),
            text: String::new(),
            fault: None,
            written: noted.is_some(),
            rule,
            sound_text: None,
            browsing: None,
            work: None,
            analysis: None,
            won: notes.number("won").min(Goal::ALL.len()),
            hints: notes.number("hints").min(Goal::HINTS),
        };
        if let Some(sound) = notes.text("sound-rule") {
            game.read(sound);
        }
        game.read(puzzle.draft.as_deref().or(noted).unwrap_or(&plain));
        game
    }

    pub fn save(&self) -> Notes {
        let mut notes = Notes::default().with_number("won", self.won).with_number("hints", self.hints);
        if self.written {
            notes = notes.with(names::RULE.key(), &self.text);
        }
        notes.with_any("sound-rule", self.sound_text.as_deref().filter(|_| self.fault.is_some()).unwrap_or_default())
    }

    /// Makes `text` the learner's rule.
    pub fn write(&mut self, text: &str) {
        (self.written, self.browsing) = (true, None);
        self.read(text);
    }

    /// If `text` can be read, its analysis takes the place of any under way.
    fn read(&mut self, text: &str) {
        self.text = text.into();
        self.fault = parse_rule(text, &self.colors).map(|rule| self.rule = rule).err();
        if self.fault.is_none() {
            self.sound_text = Some(text.into());
            let setup = self.setup.with_plan(Plan::Rule(self.rule.clone())).ok();
            self.work = setup.map(|setup| Work::new(|meter| async move { setup.analyse(&meter).await }));
        }
    }

    /// Replaces part of the rule as the menus spell it.
    pub fn reword(&mut self, span: &Range<usize>, words: &str) {
        let spelt = menus::spelt(self.rule_in_menus(), &self.colors);
        if let (Some(before), Some(after)) = (spelt.get(..span.start), spelt.get(span.end..)) {
            let browsing = self.browsing.take();
            self.write(&[before, words, after].concat());
            self.browsing = browsing.map(|it| Browsing { reached: Some((span.clone(), words.into())), ..it });
        }
    }

    /// Begins or ends a run of arrow keys in a menu.
    pub fn browse(&mut self, goes_on: bool) {
        let begin = || Browsing { rule: self.rule.clone(), reached: None };
        self.browsing = goes_on.then(|| self.browsing.take().unwrap_or_else(begin));
    }

    pub fn browsing(&self) -> Option<&Browsing> {
        self.browsing.as_ref()
    }

    /// The rule that the menus show.
    pub fn rule_in_menus(&self) -> &Rule {
        self.browsing.as_ref().map_or(&self.rule, |browsing| &browsing.rule)
    }

    /// Does a slice of the analysis, and returns whether that finished it.
    pub fn work(&mut self) -> bool {
        let Some(analysis) = self.work.as_mut().and_then(Work::advance) else { return false };
        let reached = Goal::reached(&analysis);
        if reached > self.won {
            (self.won, self.hints) = (reached, 0);
        }
        (self.work, self.analysis) = (None, Some(analysis));
        true
    }

    /// How far the analysis has come, while there is one under way.
    pub fn progress(&self) -> Option<u8> {
        self.work.as_ref().map(Work::percent)
    }

    pub fn prisoners(&self) -> usize {
        self.setup.prisoners()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the rule is the learner's, rather than the one that it opened with.
    pub fn is_written(&self) -> bool {
        self.written
    }

    pub fn fault(&self) -> Option<&RuleError> {
        self.fault.as_ref()
    }

    /// The latest rule that could be read.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The latest finished analysis, which may be of an earlier rule.
    pub fn latest(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// The analysis of the rule as it now stands.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.latest().filter(|_| self.fault.is_none() && self.work.is_none())
    }

    /// How many goals have been reached.
    pub fn won(&self) -> usize {
        self.won
    }

    pub fn has_hint(&self) -> bool {
        self.won < Goal::ALL.len() && self.hints < Goal::HINTS
    }

    pub fn ask_for_hint(&mut self) {
        self.hints += usize::from(self.has_hint());
    }

    /// The latest hint towards the next goal, or nothing.
    pub fn hint(&self) -> String {
        let goal = Goal::ALL.get(self.won).filter(|_| self.hints > 0);
        goal.map(|goal| goal.hint(self.hints, &self.colors)).unwrap_or_default()
    }

    pub fn caption(&self) -> String {
        match self.analysis() {
            Some(analysis) => invent_game::verdict(analysis, self.won),
            None if self.fault.is_some() => say!(hats.rule_faulty),
            None => say!(hats.rule_testing),
        }
    }

    /// What holds the rule back, if it has been tested and anything does.
    pub fn diagnosis(&self) -> String {
        let worst =
            self.analysis().and_then(|it| Setup::new(it.worst_deal.clone(), 2, Plan::Rule(self.rule.clone())).ok());
        let spelt = menus::spelt(&self.rule, &self.colors);
        worst.map(|setup| invent_game::diagnosis(&spelt, setup.run().wrong())).unwrap_or_default()
    }

    /// The options that keep the rule as typed, and drop any plan that it replaces.
    pub fn options(&self) -> Changes {
        cleared(vec![(names::RULE, self.text.clone()), (names::PLAN, String::new())], &names::PARITY_DETAILS)
    }

    /// The options that play the rule's worst deal.
    pub fn worst_deal(&self) -> Option<Changes> {
        Some([self.options(), worst_deal(self.analysis()?)].concat())
    }
}
