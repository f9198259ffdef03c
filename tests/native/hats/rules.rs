//! The analysis of rules.

use hats_and_coins::figure::options::Choice;
use hats_and_coins::puzzles::hats::options::{Color, parse_rule};
use hats_and_coins::solver::hats::*;
use hats_and_coins::solver::{Dice, Purpose, Work};

use super::{assert_analysis_equals_brute_force, assert_analysis_is_consistent};

/// Five clauses that use every observation.
pub const BUSY: &str = "if seen blue + heard blue is even and first is red say next; \
    if heard red > seen blue and last is blue say opposite first; if me is odd and next is red say last; \
    if seen red - heard blue < 3 say opposite last; say next";

/// Random rules, with numbers small enough to matter on a short line.
pub struct Inventor(Dice);

impl Inventor {
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed, Purpose::Trial))
    }

    pub fn rule(&mut self) -> Rule {
        let clauses = (0..=self.0.roll(5)).rev().map(|left| {
            let conditions = if left == 0 { 0 } else { 1 + self.0.roll(2) };
            Clause { conditions: (0..conditions).map(|_| self.condition()).collect(), answer: self.answer() }
        });
        Rule { clauses: clauses.collect() }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.roll(choices.len() as u32) as usize]
    }

    fn condition(&mut self) -> Condition {
        match self.0.roll(4) {
            0 => Condition::Even(self.sum()),
            1 => Condition::Odd(self.sum()),
            2 => Condition::Compare(self.sum(), self.pick(Comparison::ALL), self.sum()),
            _ => Condition::Is(self.pick(Source::ALL), self.pick(&[0, 1])),
        }
    }

    fn sum(&mut self) -> Sum {
        Sum { first: self.term(), rest: (0..self.0.roll(3)).map(|_| (self.pick(Sign::ALL), self.term())).collect() }
    }

    fn term(&mut self) -> Term {
        let (number, color) = (self.0.roll(6) as u16, self.pick(&[0, 1]));
        self.pick(&[Term::Number(number), Term::Me, Term::Seen(color), Term::Heard(color)])
    }

    fn answer(&mut self) -> Answer {
        let (color, source) = (self.pick(&[0, 1]), self.pick(Source::ALL));
        self.pick(&[Answer::Color(color), Answer::Same(source), Answer::Opposite(source)])
    }
}

fn setup(rule: &str, prisoners: usize) -> Setup {
    Setup::dealt(prisoners, 2, Plan::Rule(parse_rule(rule, &[Color::Red, Color::Blue]).unwrap()), 1).unwrap()
}

/// The progress shown after each slice but the last.
fn slices(setup: Setup) -> Vec<u8> {
    let mut work = Work::new(|meter| async move { setup.analyse(&meter).await });
    std::iter::from_fn(|| work.advance().is_none().then(|| work.percent())).collect()
}

#[test]
fn random_rules_equal_brute_force() {
    for seed in 0..600 {
        let plan = Plan::Rule(Inventor::new(seed).rule());
        assert_analysis_equals_brute_force(&Setup::dealt(1 + seed as usize % 10, 2, plan, 1).unwrap());
    }
}

#[test]
fn worst_deals_replay_on_longer_lines() {
    for seed in 600..640 {
        assert_analysis_is_consistent(&Setup::dealt(30, 2, Plan::Rule(Inventor::new(seed).rule()), 1).unwrap());
    }
    assert_analysis_is_consistent(&setup(BUSY, 60));
}

#[test]
fn named_plans_written_as_rules_fare_the_same() {
    for (plan, rule) in [
        (Plan::default(), "if seen blue + heard blue is even say blue; say red"),
        (Plan::Pairs, "if me is odd say next; say last"),
        (Plan::Majority, "if me > 1 say first; if seen blue > seen red say blue; say red"),
    ] {
        let rule = setup(rule, MAX_RULE_PRISONERS);
        let (actual, expected) = (rule.analysis(), rule.with_plan(plan).unwrap().analysis());
        assert_eq!(actual.guaranteed, expected.guaranteed);
        for (actual, expected) in actual.distribution.iter().zip(&expected.distribution) {
            assert!((actual - expected).abs() <= 1e-12 * expected, "even the tails agree");
        }
        assert_analysis_is_consistent(&rule);
    }
}

#[test]
fn one_bad_deal_among_all_spoils_the_guarantee() {
    // The classic rule, but for a front prisoner who has heard nothing but blue.
    let rule = "if me = 200 and heard red = 0 say blue; if seen blue + heard blue is even say blue; say red";
    let analysis = setup(rule, 200).analysis();
    assert_eq!((analysis.guaranteed, analysis.distribution[198]), (198, 0.5_f64.powi(200)));
    assert_eq!(analysis.worst_deal, [&[0][..], &[1; 198], &[0]].concat());
}

#[test]
fn only_what_is_observed_is_tracked() {
    let classic = slices(setup("if seen blue + heard blue is even say blue; say red", 100)).len();
    let cancelling = "if seen red + seen blue < heard red + heard blue say next; say last";
    assert!(classic <= 2 && slices(setup(cancelling, 100)).len() <= classic);
}

#[test]
fn long_work_is_sliced_and_shows_progress() {
    let percents = slices(setup(BUSY, 50));
    assert!(percents.len() > 50 && percents.is_sorted(), "{percents:?}");
    assert!(percents[0] < 5 && percents[percents.len() - 1] > 95, "{percents:?}");
}

#[test]
fn a_thought_names_its_clause_and_what_he_knows() {
    let run = setup("if me is odd say next; say last", 5).with_hats(vec![0, 1, 0, 0, 1]).unwrap().run();
    let knows = Observed { me: 4, seen: [0, 1], heard: [1, 2], first: 1, last: 0, next: 1 };
    assert_eq!(run.turn(4).thought, Thought::Rule { clause: 1, knows });
}
