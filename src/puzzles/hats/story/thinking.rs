//! What a prisoner knows, and what follows from it under each plan. The inference is in the prisoner's own words.

use super::{HatsStory, who};
use crate::figure::words::{capital, counted, number, parity};
use crate::figure::{Choices, Passage};
use crate::solver::hats::{Hat, Plan, Thought, Turn};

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
    fn hats(&self, count: usize, hat: Hat) -> String {
        counted(count, &[self.name(hat), " hat"].concat())
    }

    pub(super) fn thinking(&self, turn: &Turn) -> Passage {
        let mut passage = Passage::default();
        let (speaker, meant) = (who(turn.position), self.name(turn.meant));
        // What the question has to add to the facts.
        let mut clue = String::new();
        let (facts, thought) = match turn.thought {
            Thought::Guess => (format!("{speaker} has no clue."), format!("I’ll guess {meant}.")),
            Thought::MajoritySignal { seen } => (
                format!("{speaker} sees {} and {}.", self.amount(seen[0], 0), self.amount(seen[1], 1)),
                match seen[0] == seen[1] {
                    true => format!("A tie, so I call {meant}."),
                    false => format!("Most are {meant}, so I call {meant}."),
                },
            ),
            Thought::RepeatSignal { signal } => {
                (format!("{speaker} heard No.\u{a0}1 call {}.", self.name(signal)), format!("So I call {meant} too."))
            }
            Thought::NameNext { next: Some(_) } => (
                format!("{speaker} sees that the next hat is {meant}."),
                format!("I call {meant}, to tell my partner."),
            ),
            Thought::NameNext { next: None } => (format!("{speaker} has no partner."), format!("I’ll try {meant}.")),
            Thought::RepeatLast { last } => (
                format!("{speaker} heard {} call {}.", who(turn.position - 1), self.name(last)),
                format!("My partner can see my hat, so it must be {meant}."),
            ),
            Thought::CountBit { total, bit, one } => {
                let digits = (0..self.signallers()).rev().map(|bit| if (total >> bit) & 1 == 1 { '1' } else { '0' });
                passage.given("", &[self.name(1), " hats"].concat(), &number(total));
                passage.derived("→", "in binary", &digits.collect::<String>());
                (
                    format!("{speaker} sends digit {} from the right.", bit + 1),
                    format!("My digit is {}, so I call {meant}.", u8::from(one)),
                )
            }
            Thought::CountDeduce { total, heard, seen } => {
                let total_text = number(total);
                clue = format!("The signal said {total_text}.");
                let thought = match total.checked_sub(heard + seen) {
                    Some(0) => format!("The signal said {total_text} too, so mine must be {meant}."),
                    Some(1) => format!("The signal said {total_text}, so mine must be {meant}."),
                    _ => format!("That can’t make {total_text}! I’ll try {meant}."),
                };
                (self.count_up(&mut passage, turn, heard, seen, 0), thought)
            }
            Thought::ParitySignal { seen } => (
                format!("{speaker} sees {}.", self.hats(seen, self.counted_color())),
                format!("That is {}, so I call {meant}.", parity(seen.is_multiple_of(2))),
            ),
            Thought::ParityDeduce { announced_even, heard, seen, corrections } => {
                let announced = parity(announced_even);
                clue = format!("No.\u{a0}1 saw an {announced} number.");
                let thought = match (heard + seen).is_multiple_of(2) == announced_even {
                    true => format!("No.\u{a0}1 saw an {announced} number too, so mine must be {meant}."),
                    false => format!("No.\u{a0}1 saw an {announced} number, so mine must be {meant}."),
                };
                (self.count_up(&mut passage, turn, heard, seen, corrections), thought)
            }
            Thought::SumSignal { seen } => (
                format!("{speaker} sees hats worth {}.", number(seen)),
                format!("That lands on {}, so I call {meant}.", turn.meant),
            ),
            Thought::SumDeduce { signal, heard, seen } => {
                passage.given("", "calls behind", &number(heard));
                passage.given("+", "hats ahead", &number(seen));
                passage.given("=", "in all", &number(heard + seen));
                clue = format!("No.\u{a0}1’s landed on {signal}.");
                (
                    format!("{speaker}’s sum lands on {}.", (heard + seen) % self.colors.len()),
                    format!("No.\u{a0}1’s landed on {signal}, so mine adds {}: {meant}.", turn.meant),
                )
            }
            Thought::Rule { clause, knows } => {
                let both = |counts: [usize; 2]| [&self.amount(counts[0], 0), ", ", &self.amount(counts[1], 1)].concat();
                passage.given("", "calls behind", &both(knows.heard));
                passage.given("", "hats ahead", &both(knows.seen));
                (
                    format!("{speaker} reads the rule."),
                    format!("Line {} fits: {}.", clause + 1, self.rule_lines[clause]),
                )
            }
        };
        passage.question = match turn.thought.is_deduction() {
            true => format!("{clue} What colour is {speaker}’s hat?").trim_start().into(),
            false => format!("What should {speaker} call?"),
        };
        let answers = (0..self.run.setup().colors()).map(|hat| capital(self.name(hat))).collect();
        Passage {
            facts,
            inference: ["“", &thought, "”"].concat(),
            choices: Choices { answers, right: turn.meant.into() },
            ..passage
        }
    }

    /// The counting that the parity and count plans share. Returns the facts.
    fn count_up(&self, passage: &mut Passage, turn: &Turn, heard: usize, seen: usize, corrections: usize) -> String {
        let (speaker, color) = (who(turn.position), self.counted_color());
        passage.given("", "called behind", &self.amount(heard, color));
        passage.given("+", "seen ahead", &self.amount(seen, color));
        passage.given("=", "in all", &self.amount(heard + seen, color));
        match corrections {
            0 => format!("{speaker} counts {}.", self.hats(heard + seen, color)),
            _ => format!(
                "{speaker} corrects {} and counts {}.",
                counted(corrections, "call"),
                self.amount(heard + seen, color)
            ),
        }
    }
}
