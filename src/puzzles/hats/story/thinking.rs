//! What a prisoner knows, and what follows from it under each plan. The inference is in the prisoner's own words.

use super::HatsStory;
use crate::figure::words::{capital, listed, number, sentences};
use crate::figure::{Choices, Passage};
use crate::solver::hats::{Hat, Plan, Thought, Turn};
use crate::words::say;

impl HatsStory {
    /// The colour that the plan has prisoners count, where it has one.
    pub fn counted_color(&self) -> Hat {
        match self.run.setup().plan() {
            Plan::Parity(convention) => convention.counted,
            _ => 1,
        }
    }

    /// "15 blue".
    pub fn amount(&self, count: usize, hat: Hat) -> String {
        say!(hats.amount, count, color = self.color(hat))
    }

    pub(super) fn thinking(&self, turn: &Turn) -> Passage {
        let mut passage = Passage::default();
        let (position, color, counted) = (turn.position, self.color(turn.meant), self.color(self.counted_color()));
        // What the question has to add to the facts.
        let mut clue = String::new();
        let (facts, thought) = match turn.thought {
            Thought::Guess => (say!(hats.fact_guess, position), say!(hats.thought_guess, color)),
            Thought::MajoritySignal { seen } => (
                say!(hats.fact_majority, position, first = self.amount(seen[0], 0), second = self.amount(seen[1], 1)),
                if seen[0] == seen[1] { say!(hats.thought_tie, color) } else { say!(hats.thought_majority, color) },
            ),
            Thought::RepeatSignal { .. } => {
                (say!(hats.fact_heard, position, caller = 1_usize, color), say!(hats.thought_repeat, color))
            }
            Thought::NameNext { next: Some(_) } => {
                (say!(hats.fact_next, position, color), say!(hats.thought_next, color))
            }
            Thought::NameNext { next: None } => (say!(hats.fact_alone, position), say!(hats.thought_alone, color)),
            Thought::RepeatLast { .. } => {
                (say!(hats.fact_heard, position, caller = position - 1, color), say!(hats.thought_told, color))
            }
            Thought::CountBit { total, bit, one } => {
                let digits = (0..self.signallers()).rev().map(|bit| if (total >> bit) & 1 == 1 { '1' } else { '0' });
                passage.given("", &say!(hats.label_hats, color = counted), &number(total));
                passage.derived("→", &say!(hats.label_binary), &digits.collect::<String>());
                (
                    say!(hats.fact_digit, position, place = bit + 1),
                    say!(hats.thought_digit, digit = u8::from(one), color),
                )
            }
            Thought::CountDeduce { total, heard, seen } => {
                self.count_up(&mut passage, heard, seen);
                clue = say!(hats.clue_count, total);
                let thought = match total.checked_sub(heard + seen) {
                    Some(0) => say!(hats.thought_count_same, total, color),
                    Some(1) => say!(hats.thought_count_short, total, color),
                    _ => say!(hats.thought_count_wrong, total, color),
                };
                (say!(hats.fact_count, position, count = heard + seen, color = counted), thought)
            }
            Thought::ParitySignal { seen } => (
                say!(hats.fact_sees, position, count = seen, color = counted),
                say!(hats.thought_signal, even = seen.is_multiple_of(2), color),
            ),
            Thought::ParityDeduce { announced_even: even, heard, seen, corrections } => {
                self.count_up(&mut passage, heard, seen);
                clue = say!(hats.clue_parity, even);
                let counts_even = (heard + seen).is_multiple_of(2);
                let thought = match counts_even == even {
                    true => say!(hats.thought_parity_same, even, color),
                    false => say!(hats.thought_parity_other, even, color),
                };
                (say!(hats.fact_parity, position, corrections, color = counted, even = counts_even), thought)
            }
            Thought::SumSignal { seen } => {
                (say!(hats.fact_sum, position, sum = seen), say!(hats.thought_sum, hour = turn.meant, color))
            }
            Thought::SumDeduce { signal: hour, heard, seen } => {
                passage.given("", &say!(hats.label_calls), &number(heard));
                passage.given("+", &say!(hats.label_ahead), &number(seen));
                passage.given("=", &say!(hats.label_total), &number(heard + seen));
                clue = say!(hats.clue_lands, hour);
                (
                    say!(hats.fact_lands, position, hour = (heard + seen) % self.colors.len()),
                    say!(hats.thought_lands, hour, own = turn.meant, color),
                )
            }
            Thought::Rule { clause, knows } => {
                let both = |counts: [usize; 2]| listed(&[self.amount(counts[0], 0), self.amount(counts[1], 1)]);
                passage.given("", &say!(hats.label_calls), &both(knows.heard));
                passage.given("", &say!(hats.label_ahead), &both(knows.seen));
                (
                    say!(hats.fact_rule, position),
                    say!(hats.thought_rule, line = clause + 1, text = self.rule_lines[clause]),
                )
            }
        };
        passage.question = match turn.thought.is_deduction() {
            true => sentences(&[&clue, &say!(hats.ask_hat, position)]),
            false => say!(hats.ask_call, position),
        };
        let answers = self.colors.iter().map(|color| capital(&color.name())).collect();
        Passage {
            facts,
            inference: say!(figure.quoted, text = thought),
            choices: Choices { answers, right: turn.meant.into() },
            ..passage
        }
    }

    /// The sum that the parity and count plans share.
    fn count_up(&self, passage: &mut Passage, heard: usize, seen: usize) {
        let color = self.counted_color();
        passage.given("", &say!(hats.label_calls), &self.amount(heard, color));
        passage.given("+", &say!(hats.label_ahead), &self.amount(seen, color));
        passage.given("=", &say!(hats.label_total), &self.amount(heard + seen, color));
    }
}
