//! `mode=invent`: a rule being written, and judged on every deal as it changes.

use std::ops::Range;

use crate::figure::game::Stars;
use crate::figure::options::cleared;
use crate::figure::{Changes, Notes};
use crate::puzzles::hats::compare::worst_deal;
use crate::puzzles::hats::options::names;
use crate::puzzles::hats::options::{Color, HatsPuzzle, RuleError, parse_rule};
use crate::puzzles::hats::story::goals::Goal;
use crate::puzzles::hats::story::{invent_game, menus};
use crate::solver::Work;
use crate::solver::hats::{Analysis, Answer, Clause, Plan, Rule, Setup};

/// A closed menu changes at every arrow key. Each entry on the way is tried on the rule as it stood
/// before the first, so that passing over one deletes nothing.
pub struct Browsing {
    pub rule: Rule,
    /// The menu's span in that rule, and the entry that it has reached.
    pub reached: Option<(Range<usize>, String)>,
}

/// Everyone calls the same colour.
fn plain_rule() -> Rule {
    Rule { clauses: vec![Clause { conditions: Vec::new(), answer: Answer::Color(0) }] }
}

/// The learner's rule and all that is known about it.
pub struct InventGame {
    setup: Setup,
    pub colors: Vec<Color>,
    /// Exactly what was typed, faulty or not.
    text: String,
    fault: Option<RuleError>,
    /// Whether that is anyone's rule, rather than the plain one that the game opens with.
    written: bool,
    /// The latest rule that could be read, and how it was typed, unless none could.
    rule: Rule,
    sound_text: Option<String>,
    browsing: Option<Browsing>,
    work: Option<Work<Analysis>>,
    /// Of the latest rule whose analysis was finished.
    analysis: Option<Analysis>,
}

impl InventGame {
    /// Opens with the puzzle's own rule, else with the one in `notes`, else with the best that has won a star.
    pub fn new(puzzle: &HatsPuzzle, notes: &Notes) -> Self {
        let mut game = Self {
            setup: puzzle.setup.clone(),
            colors: puzzle.colors.clone(),
            text: String::new(),
            fault: None,
            written: false,
            rule: plain_rule(),
            sound_text: None,
            browsing: None,
            work: None,
            analysis: None,
        };
        let stars = Stars::from_notes(notes);
        let starred = (0..Goal::ALL.len()).rev().find_map(|goal| stars.plan(goal));
        game.open(puzzle.draft.as_deref().or(notes.text(names::RULE.key())).or(starred), notes);
        game
    }

    fn open(&mut self, text: Option<&str>, notes: &Notes) {
        (self.written, self.browsing) = (text.is_some(), None);
        if let Some(sound) = notes.text("sound-rule") {
            self.read(sound);
        }
        self.read(text.unwrap_or(&menus::spelt(&plain_rule(), &self.colors)));
    }

    pub fn save(&self) -> Notes {
        let notes = if self.written { Notes::default().with(names::RULE.key(), &self.text) } else { Notes::default() };
        notes.with_any("sound-rule", self.sound_text.as_deref().filter(|_| self.fault.is_some()).unwrap_or_default())
    }

    pub fn restore(&mut self, notes: &Notes) {
        self.open(notes.text(names::RULE.key()), notes);
        self.written = true;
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
        (self.work, self.analysis) = (None, Some(analysis));
        true
    }

    pub fn is_working(&self) -> bool {
        self.work.is_some()
    }

    pub fn prisoners(&self) -> usize {
        self.setup.prisoners()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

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

    /// How many goals the rule reaches.
    pub fn reached(&self) -> usize {
        self.analysis().map_or(0, Goal::reached)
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
