//! The words of each step.

use super::SilenceStory;
use crate::figure::options::Color;
use crate::figure::words::{and, capital, number, sentences};
use crate::figure::{Choices, Passage};
use crate::solver::silence::{People, Rules, Sight, Supply, Turn, Turns};
use crate::words::say;

/// "No. 1 and No. 3".
pub fn who(people: People) -> String {
    and(&people.positions().map(|position| say!(silence.who, position)).collect::<Vec<_>>())
}

/// All that everyone knows at the start.
pub fn rules(rules: &Rules, [first, second]: [Color; 2]) -> String {
    let people = rules.people;
    let sight = match rules.sight {
        Sight::Circle => say!(silence.rules_circle, people),
        Sight::Line => say!(silence.rules_line, people),
        Sight::Wall => sentences(&[&say!(silence.rules_line, people), &say!(silence.rules_wall, position = people)]),
    };
    let supply = match rules.supply {
        Supply::Box(held) => say!(silence.told_box, counted = amounts(held, [first, second])),
        Supply::AtLeast { count, color } => {
            say!(silence.told_at_least, counted = amount(count, if color == 0 { first } else { second }))
        }
        Supply::Any => say!(silence.told_nothing, first, second),
    };
    sentences(&[&sight, &supply, &say!(silence.rules_turns, together = rules.turns == Turns::Together)])
}

/// "2 blue hats".
fn amount(count: usize, color: Color) -> String {
    say!(silence.amount, count, color)
}

/// "3 red hats and 2 blue hats", without any colour of which there are none.
pub fn amounts(counts: [usize; 2], colors: [Color; 2]) -> String {
    let amounts = counts.into_iter().zip(colors).filter(|it| it.0 > 0).map(|it| amount(it.0, it.1));
    and(&amounts.collect::<Vec<_>>())
}

impl SilenceStory {
    pub(super) fn opening(&self) -> Passage {
        Passage { facts: sentences(&[&rules(&self.rules, self.colors), &say!(silence.who_can)]), ..Passage::default() }
    }

    /// The hats that the viewer sees, counted, or nothing if there are none.
    pub fn amounts_seen(&self) -> Option<String> {
        let seen = self.rules.seen_by(self.viewer);
        let counts = [(seen - self.deal).len(), (seen & self.deal).len()];
        (!seen.is_empty()).then(|| amounts(counts, self.colors))
    }

    /// What can be answered: each colour by its number, and then not knowing.
    pub fn answers(&self) -> Vec<String> {
        vec![capital(&self.colors[0].name()), capital(&self.colors[1].name()), say!(silence.dont_know)]
    }

    /// Which of those the one at `position` gives.
    pub fn answer(&self, turn: &Turn, position: usize) -> usize {
        if turn.knowers.has(position) { self.deal.hat(position).into() } else { 2 }
    }

    /// What is said at a turn.
    fn said(&self, turn: &Turn) -> String {
        let naming = |knowers: People, color: Color| match knowers.len() {
            0 => String::new(),
            count => say!(silence.say_color, count, who = who(knowers), color),
        };
        match (turn.knowers.is_empty(), self.rules.turns) {
            (true, Turns::InOrder) => say!(silence.says_dont_know, who = who(turn.asked)),
            (true, Turns::Together) => say!(silence.all_say_dont_know),
            (false, _) => sentences(&[
                &naming(turn.knowers - self.deal, self.colors[0]),
                &naming(turn.knowers & self.deal, self.colors[1]),
            ]),
        }
    }

    pub(super) fn tell(&self, step: usize, turn: &Turn) -> Passage {
        let left = self.run.left_after(step);
        let count = self.run.left_after(step - 1) - left;
        let starts_round = self.turn_at(step - 1).is_some_and(|before| before.round < turn.round);
        let opening = if starts_round { say!(silence.asked_again) } else { String::new() };
        let reason = match self.speaker_at(step) {
            _ if count == 0 => String::new(),
            _ if !turn.knowers.is_empty() => say!(silence.would_differ, count),
            Some(_) => say!(silence.would_know, count, who = who(turn.asked)),
            None => say!(silence.someone_would_know, count),
        };
        let (said, crossing) = (self.said(turn), say!(silence.crossing, count));
        if !self.is_viewers(step) {
            let least = count.saturating_sub(step % 3);
            return Passage {
                opening,
                brief: said.clone(),
                facts: said,
                question: say!(silence.ask_count),
                choices: Choices { answers: (least..least + 3).map(number).collect(), right: count - least },
                inference: reason,
                outcome: crossing,
                ..Passage::default()
            };
        }
        let (viewer, color) = (who(People::only(self.viewer)), self.color(self.deal, self.viewer));
        Passage {
            opening,
            facts: match self.amounts_seen() {
                Some(counted) => say!(silence.sees, who = viewer, counted),
                None => say!(silence.sees_nothing, who = viewer),
            },
            question: say!(silence.ask_answer, who = viewer),
            choices: Choices { answers: self.answers(), right: self.answer(turn, self.viewer) },
            inference: match turn.knowers.has(self.viewer) {
                true => say!(silence.one_color_fits, who = viewer, color),
                false => say!(silence.both_colors_fit, who = viewer),
            },
            outcome: sentences(&[&said, &reason, if count > 0 { &crossing } else { "" }]),
            brief: said,
            ..Passage::default()
        }
    }

    pub fn ending(&self) -> Passage {
        let stuck = self.rules.everyone() - self.run.named_after(usize::MAX);
        let outcome = match stuck.len() {
            0 => say!(silence.all_know),
            count if count == self.rules.people => sentences(&[&say!(silence.nobody_knows), &say!(silence.why_stuck)]),
            count => sentences(&[&say!(silence.never_know, count, who = who(stuck)), &say!(silence.why_stuck)]),
        };
        let first =
            self.run.turns.iter().find(|turn| !turn.knowers.is_empty() && turn.knowers != self.rules.everyone());
        let facts = first.map(|turn| say!(silence.knew_first, count = turn.knowers.len(), who = who(turn.knowers)));
        Passage { facts: facts.unwrap_or_default(), outcome, ..Passage::default() }
    }
}
