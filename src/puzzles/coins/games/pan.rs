//! The coins that the learner has chosen for one weighing.

use super::Move;
use crate::figure::Notes;
use crate::figure::options::typed;
use crate::solver::coins::{MAX_COINS, Setup, Take};
use crate::words::say;

#[derive(Clone, Debug)]
pub struct Pan {
    pub take: Take,
    stacks: usize,
    coins: u32,
    /// What was typed for some stacks, where that is not simply their count.
    drafts: Vec<(usize, String)>,
}

impl Pan {
    pub fn holding(setup: &Setup, take: Take) -> Self {
        Self { take, stacks: setup.stacks(), coins: setup.coins(), drafts: Vec::new() }
    }

    pub fn save(&self) -> Notes {
        let parts = self.take.parts().iter();
        let (stacks, counts): (Vec<_>, Vec<_>) = parts.map(|&(stack, count)| (stack, count as usize)).unzip();
        let notes = Notes::default().with_numbers("stacks", &stacks).with_numbers("counts", &counts);
        self.drafts.iter().fold(notes, |notes, (stack, text)| notes.with(&stack.to_string(), text))
    }

    /// The pan in `notes`, without whatever `setup` cannot supply.
    pub fn restored(setup: &Setup, notes: &Notes) -> Self {
        let mut counts = vec![0; setup.stacks()];
        for (stack, saved) in notes.numbers("stacks").into_iter().zip(notes.numbers("counts")) {
            if let Some(count) = counts.get_mut(stack.wrapping_sub(1)).filter(|_| saved <= setup.coins() as usize) {
                *count = saved as u32;
            }
        }
        let mut pan = Self::holding(setup, Take::from_counts(&counts));
        for (stack, text) in notes.pairs() {
            _ = stack.parse().map(|stack| pan.edit(Move::Type(stack), text));
        }
        pan
    }

    /// What a stack's field shows.
    pub fn text(&self, stack: usize) -> String {
        let draft = self.drafts.iter().find(|draft| draft.0 == stack);
        draft.map_or_else(|| shown(self.take.count(stack)), |draft| draft.1.clone())
    }

    /// The count that `text` asks for, if a stack can give it.
    pub fn count(&self, text: &str) -> Option<u32> {
        let thousands_mark = say!(figure.thousands_mark);
        let text = text.trim().replace(|character| thousands_mark.starts_with(character), ",");
        let count = if text.is_empty() { 0 } else { typed::whole(&text)? };
        u32::try_from(count).ok().filter(|&count| count <= self.coins)
    }

    /// A stack whose field asks for what it cannot give.
    pub fn fault(&self) -> Option<usize> {
        self.drafts.iter().rfind(|draft| self.count(&draft.1).is_none()).map(|draft| draft.0)
    }

    /// Makes a move, and returns whether it changed the pan.
    pub fn edit(&mut self, play: Move, typed: &str) -> bool {
        let (mut counts, drafts) = (self.take.counts(self.stacks), self.drafts.clone());
        match play {
            Move::Shift(stack, _) | Move::Type(stack) if (1..=self.stacks).contains(&stack) => {
                self.drafts.retain(|draft| draft.0 != stack);
                counts[stack - 1] = if let Move::Shift(_, coins) = play {
                    counts[stack - 1].saturating_add_signed(coins).min(self.coins)
                } else {
                    let count = self.count(typed).unwrap_or(0);
                    self.drafts.extend((typed != shown(count)).then(|| (stack, typed.into())));
                    count
                };
            }
            Move::Continue => {
                let (last, round) = (self.take.parts().last().map_or(self.stacks, |part| part.0), self.coins + 1);
                let step = round + self.take.count(last) - self.take.count(last - 1);
                for index in last..self.stacks {
                    let next = counts[index - 1] + step;
                    // With plenty of coins there is no top for a falling pattern to wrap round to.
                    counts[index] =
                        if self.coins == MAX_COINS { next.saturating_sub(round) % round } else { next % round };
                }
                self.drafts.retain(|draft| draft.0 <= last);
            }
            Move::Empty => {
                counts.clear();
                self.drafts.clear();
            }
            _ => return false,
        }
        let take = Take::from_counts(&counts);
        let changed = take != self.take || self.drafts != drafts;
        self.take = take;
        changed
    }
}

fn shown(count: u32) -> String {
    if count == 0 { String::new() } else { count.to_string() }
}
