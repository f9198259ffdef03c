//! What a prisoner knows, and what follows from it under each plan.

use super::{HatsStory, who};
use crate::figure::Passage;
use crate::figure::words::{counted, number, parity};
use crate::puzzles::hats::options::clause_text;
use crate::solver::hats::{Hat, Plan, Thought, Turn};

const WHAT_CALL: &str = "What should he call?";
const WHAT_HAT: &str = "What colour is his own hat?";

impl HatsStory {
    /// The colour that the plan has prisoners count, where it has one.
    pub fn counted_color(&self) -> Hat {
        match self.run.setup().plan() {
            Plan::Parity(convention) => convention.counted,
            _ => 1,
        }
    }

    /// "15 blue".
    fn amount(&self, count: usize, hat: Hat) -> String {
        [&number(count), " ", self.name(hat)].concat()
    }

    /// "15 blue hats".
    fn amount_of(&self, count: usize, hat: Hat, noun: &str) -> String {
        counted(count, &[self.name(hat), " ", noun].concat())
    }

    pub(super) fn thinking(&self, turn: &Turn) -> Passage {
        let mut passage = Passage::default();
        let (he, meant) = (who(turn.position), self.name(turn.meant));
        let deduces = turn.thought.is_deduction();
        // After a slip he may be wrong, right only by luck, or left with a count that neither colour explains.
        let adds_up = match turn.thought {
            Thought::CountDeduce { total, heard, seen } => {
                let signal_is_true = self.run.setup().slips().iter().all(|&slip| slip > self.signallers());
                signal_is_true && total == heard + seen + usize::from(turn.meant)
            }
            _ => true,
        };
        let sound = adds_up && turn.meant == turn.hat;
        let concludes = if sound { "his own hat must be" } else { "he thinks his own hat is" };
        (passage.facts, passage.inference) = match turn.thought {
            Thought::Guess => {
                passage.given("", "clues to his hat", "none");
                (format!("{he} has no way to know his hat, so he guesses."), String::new())
            }
            Thought::MajoritySignal { seen } => {
                passage.given("", "sees", &self.amount(seen[0], 0));
                passage.given("", "and", &self.amount(seen[1], 1));
                let facts = format!("{he} sees {} and {}.", self.amount(seen[0], 0), self.amount(seen[1], 1));
                let reason = if seen[0] == seen[1] { "A tie goes to" } else { "The commoner colour is" };
                (facts, format!("{reason} {meant}."))
            }
            Thought::RepeatSignal { signal } => {
                passage.given("", "No. 1 called", self.name(signal));
                (format!("{he} heard No.\u{a0}1 call “{}”.", self.name(signal)), "The plan is to repeat it.".into())
            }
            Thought::NameNext { next: Some(next) } => {
                passage.given("", "hat just ahead", self.name(next));
                let partner = who(turn.position + 1);
                (
                    format!("{he} sees that the hat just ahead is {meant}."),
                    format!("Calling that tells {partner} his colour."),
                )
            }
            Thought::NameNext { next: None } => {
                passage.given("", "hat just ahead", "none");
                (format!("{he} has no partner ahead of him."), format!("The plan has him try {meant}."))
            }
            Thought::RepeatLast { last } => {
                passage.given("", "just heard", self.name(last));
                let facts = format!("{he} heard his partner call “{}”.", self.name(last));
                (facts, format!("His partner can see him, so {concludes} {meant}."))
            }
            Thought::CountBit { total, bit, one } => self.spell(&mut passage, turn, total, bit, one),
            Thought::CountDeduce { total, heard, seen } => {
                let facts = self.count_up(&mut passage, turn, heard, seen, 0);
                passage.derived("=", "without his hat", &number(heard + seen));
                passage.given("", "signalled total", &number(total));
                passage.question = format!("The signal spelt {}. ", number(total));
                let gap = if total > heard + seen {
                    "short of"
                } else if total == heard + seen {
                    "all of"
                } else {
                    "more than"
                };
                let (sum, total) = (number(heard + seen), number(total));
                (facts, format!("That makes {sum}, {gap} the {total} that the signal spelt, so {concludes} {meant}."))
            }
            Thought::ParitySignal { seen } => {
                let (color, parity) = (self.counted_color(), parity(seen.is_multiple_of(2)));
                passage.given("", "sees", &self.amount(seen, color));
                passage.derived("→", "which is", parity);
                (format!("He sees {}.", self.amount_of(seen, color, "hat")), format!("That is {parity}."))
            }
            Thought::ParityDeduce { announced_even, heard, seen, corrections } => {
                let facts = self.count_up(&mut passage, turn, heard, seen, corrections);
                let (sum, found, announced) =
                    (number(heard + seen), parity((heard + seen).is_multiple_of(2)), parity(announced_even));
                passage.derived("=", "without his hat", &format!("{sum}, {found}"));
                passage.given("", "No. 1 signalled", announced);
                passage.question = format!("No.\u{a0}1 signalled {announced}. ");
                let link = if found == announced {
                    "just as No.\u{a0}1 signalled".into()
                } else {
                    format!("but No.\u{a0}1 signalled {announced}")
                };
                (facts, format!("That makes {sum}, {found}, {link}, so {concludes} {meant}."))
            }
            Thought::SumSignal { seen } => {
                passage.given("", "sum", &number(seen));
                passage.derived("→", "lands on", &number(turn.meant.into()));
                (
                    format!("The hats he sees add up to {}.", number(seen)),
                    format!("That lands on {}, which is {meant}.", turn.meant),
                )
            }
            Thought::SumDeduce { signal, heard, seen } => {
                let (sum, hour) = (number(heard + seen), (heard + seen) % self.colors.len());
                let (heard, seen) = (number(heard), number(seen));
                passage.given("", "heard", &heard);
                passage.given("+", "sees", &seen);
                passage.derived("=", "sum", &sum);
                passage.derived("→", "lands on", &number(hour));
                passage.given("", "No. 1 signalled", &number(signal.into()));
                passage.question = format!("No.\u{a0}1 signalled {signal}. ");
                let more = turn.meant;
                (
                    format!("{he} has heard calls worth {heard} since the signal and sees hats worth {seen}."),
                    format!(
                        "That makes {sum}, which lands on {hour}. The signal, {signal}, is {more} further on, so {concludes} {meant} ({more})."
                    ),
                )
            }
            Thought::Rule { clause, knows } => {
                let both = |counts: [usize; 2]| [&self.amount(counts[0], 0), ", ", &self.amount(counts[1], 1)].concat();
                passage.given("", "heard", &both(knows.heard));
                passage.given("", "sees", &both(knows.seen));
                passage.derived("→", "rule, line", &number(clause + 1));
                let text = match self.run.setup().plan() {
                    Plan::Rule(rule) => clause_text(&rule.clauses[clause], &self.colors),
                    _ => String::new(),
                };
                (format!("{he} goes down the rule."), format!("The first line that applies is “{text}”."))
            }
        };
        let verdict = match (deduces, sound) {
            (true, true) => "so his hat is",
            (true, false) => "he thinks it is",
            (false, _) => "he means to call",
        };
        passage.question += if deduces { WHAT_HAT } else { WHAT_CALL };
        passage.conclusion("→", verdict, meant);
        passage
    }

    /// The counting that the parity and count plans share. Returns the facts.
    fn count_up(&self, passage: &mut Passage, turn: &Turn, heard: usize, seen: usize, corrections: usize) -> String {
        let color = self.counted_color();
        passage.given("", if corrections == 0 { "heard" } else { "counted" }, &self.amount(heard, color));
        passage.given("+", "sees", &self.amount(seen, color));
        let (he, calls, hats) =
            (who(turn.position), self.amount_of(heard, color, "call"), self.amount_of(seen, color, "hat"));
        match corrections {
            0 => format!("{he} has heard {calls} since the signal and sees {hats}."),
            _ => format!(
                "With {} corrected, {he} counts {calls} since the signal and sees {hats}.",
                counted(corrections, "call")
            ),
        }
    }

    /// A signaller's digit under the count plan. Returns the facts and the inference.
    fn spell(&self, passage: &mut Passage, turn: &Turn, total: usize, bit: usize, one: bool) -> (String, String) {
        let digits: String =
            (0..self.signallers()).rev().map(|bit| if (total >> bit) & 1 == 1 { '1' } else { '0' }).collect();
        let (place, digit) = (number(1 << bit), u8::from(one));
        passage.given("", "the rest wear", &self.amount(total, 1));
        passage.derived("=", "in binary", &digits);
        passage.derived("→", &format!("{place}s digit"), &number(digit.into()));
        (
            format!("{} sees {} on those who do not signal.", who(turn.position), self.amount_of(total, 1, "hat")),
            format!(
                "In binary that is {digits}. His is the {place}s digit, and {digit} means {}.",
                self.name(turn.meant)
            ),
        )
    }
}
