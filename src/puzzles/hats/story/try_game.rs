//! The words of `mode=try`, which speak to the learner as the prisoner.

use super::{HatsStory, labels, who};
use crate::figure::options::Tone;
use crate::figure::words::{capital, counted, number, sentences};
use crate::figure::{Passage, Reveal, Story};
use crate::solver::hats::{Hat, Plan, Thought, Turn};

/// Up to this many hats can be counted by eye, and this many turns played without tiring.
pub const SHORT_LINE: usize = 10;

pub const YOUR_CALL: &str = "Your call";
const REDEALT: &str = "You get a new hat, and so does anyone ahead.";

/// How the learner's calls went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub calls: usize,
    /// How many were what the plan said.
    pub followed: usize,
    /// How many were the caller's own colour.
    pub right: usize,
}

/// The button that leads to the learner's next position, or to the score.
pub fn onward(next: Option<usize>) -> String {
    next.map_or("Your score".into(), |position| format!("Be {}", who(position)))
}

impl HatsStory {
    pub fn game_title(&self) -> String {
        format!("The hat puzzle: be a prisoner in a line of {}", number(self.prisoners()))
    }

    /// Whether there is anything to follow.
    pub fn has_plan(&self) -> bool {
        *self.run.setup().plan() != Plan::Guess
    }

    /// What to count, the counts, and then the inference if there is one.
    pub fn hint_count(&self) -> usize {
        2 + usize::from(self.has_plan())
    }

    /// A colour's button, with its number if the plan adds colours up.
    pub fn choice(&self, hat: Hat) -> String {
        let name = capital(self.name(hat));
        if self.uses_clock() { format!("{name} ({hat})") } else { name }
    }

    /// The learner's turn before he calls, with the latest of `hints`. He last played `previous`.
    pub fn challenge(&self, position: usize, previous: Option<usize>, redealt: bool, hints: usize) -> Passage {
        let turn = self.run.turn(position);
        let thinking = self.thinking(&turn);
        let countable = self.prisoners() <= SHORT_LINE && self.colors.len() <= 3;
        let mut passage = if countable || !self.has_plan() { Passage::default() } else { self.knowledge(position) };
        let fresh = if redealt { REDEALT } else { "" };
        passage.facts = match hints {
            0 => sentences(&[&self.arrival(position, previous), fresh, &self.briefing(position), "What do you call?"]),
            1 => format!("Hint: {}", self.pointer(&turn)),
            2 if !self.has_plan() => "Hint: it does not. With no plan, you can only guess.".into(),
            2 => {
                passage.quantities = thinking.shown_quantities(Reveal::Question);
                format!("Hint: {}", thinking.caption(Reveal::Question))
            }
            _ => {
                passage.quantities = thinking.quantities.clone();
                format!("Hint: {}", thinking.caption(Reveal::All))
            }
        };
        passage
    }

    fn arrival(&self, position: usize, previous: Option<usize>) -> String {
        let you = who(position);
        match previous {
            None => format!("You are {you} of {}.", number(self.prisoners())),
            Some(previous) if previous + 1 == position => format!("Now you are {you}."),
            Some(previous) => {
                let passed = position - 1 - previous;
                let right = self.run.right_among(position - 1) - self.run.right_among(previous);
                format!("The line moves on, with {} of {} right. Now you are {you}.", number(right), number(passed))
            }
        }
    }

    fn briefing(&self, position: usize) -> String {
        match self.run.setup().plan() {
            Plan::Guess if position == 1 => "Name your own hat’s colour to go free. There is no plan.".into(),
            Plan::Guess => "There is no plan.".into(),
            Plan::Rule(_) => format!("{}\n", self.plan()),
            _ => format!("The plan: {}", self.gist()),
        }
    }

    /// What to look at, without what it comes to.
    fn pointer(&self, turn: &Turn) -> String {
        let color = self.name(self.counted_color());
        match turn.thought {
            Thought::Guess => "does anything that you see or hear depend on your own hat?".into(),
            Thought::MajoritySignal { .. } => "count the hats of each colour ahead.".into(),
            Thought::RepeatSignal { .. } => "only No.\u{a0}1’s call matters.".into(),
            Thought::NameNext { .. } => "you lead a pair. Look at the hat just ahead, if there is one.".into(),
            Thought::RepeatLast { .. } => "your partner, just behind, could see your hat. What was that call?".into(),
            Thought::CountBit { bit, .. } => format!(
                "count the {color} hats on those who do not signal, and write that in binary. You call digit {} from \
                 the right, with {color} for a 1.",
                bit + 1
            ),
            Thought::CountDeduce { .. } => format!(
                "read the signal in binary, lowest digit first, with {color} for a 1. Then count the {color} calls \
                 since the signal and the {color} hats ahead."
            ),
            Thought::ParitySignal { .. } => format!("count the {color} hats ahead. Is that even or odd?"),
            Thought::ParityDeduce { corrections, .. } => format!(
                "count the {color} hats ahead and the {color} calls since No.\u{a0}1’s, which is a signal and not a \
                 hat.{}",
                if corrections > 0 { " The plan says how to count a wrong call." } else { "" }
            ),
            Thought::SumSignal { .. } => "add up the numbers of the hats ahead, going round the clock.".into(),
            Thought::SumDeduce { .. } => {
                "add up the hats ahead and the calls since No.\u{a0}1’s. How much further round is that signal?".into()
            }
            Thought::Rule { .. } => "go down the plan’s lines, and stop at the first that applies to you.".into(),
        }
    }

    /// What came of the learner's call. Following the plan and being right are told apart.
    pub fn feedback(&self, turn: &Turn) -> Passage {
        let (hat, call, meant) = (self.name(turn.hat), self.name(turn.call), self.name(turn.meant));
        let fate = match (turn.right, self.tone) {
            (true, _) => "go free",
            (false, Tone::Classic) => "are shot",
            (false, Tone::Gentle) => "stay behind",
        };
        let result = format!("Your hat is {hat}, so you {fate}.");
        if !self.has_plan() {
            let luck = if turn.right { "Lucky!" } else { "Unlucky." };
            let facts = format!("{luck} {result} Nothing that you could see or hear from here would have told you.");
            return Passage { facts, ..Passage::default() };
        }
        let thinking = self.thinking(turn);
        let facts = match (turn.slipped, turn.right, turn.thought.is_deduction()) {
            (true, ..) => format!(
                "“{}” is a slip: the plan says “{meant}”. {} {result}",
                capital(call),
                thinking.caption(Reveal::All)
            ),
            (_, true, true) => format!("You followed the plan, and it told you your colour. {result}"),
            (_, false, true) => format!("You followed the plan, but a slip behind you misled you. {result}"),
            // A rule may or may not promise to save him.
            (_, _, false) if matches!(turn.thought, Thought::Rule { .. }) => format!("You followed the plan. {result}"),
            (_, true, false) => format!("You followed the plan, and it worked for you too. {result}"),
            (_, false, false) => format!("You followed the plan, which does not promise to save you. {result}"),
        };
        Passage { facts, quantities: thinking.quantities, ..Passage::default() }
    }

    pub fn score(&self, Score { calls, followed, right }: Score) -> Passage {
        let mut passage = Passage::default();
        if self.has_plan() {
            passage.derived("", "followed the plan", &crate::figure::words::place(followed, calls));
        }
        passage.given("", "right about the hat", &crate::figure::words::place(right, calls));
        let tally = capital(&labels::tally(self.run.survivors(), self.prisoners()));
        let (slips, turns) = (counted(calls - followed, "slip"), counted(calls, "turn"));
        let moral = match () {
            () if !self.has_plan() => {
                "With no plan, a prisoner can only be lucky. Could one prisoner’s call help the next?".into()
            }
            () if followed == calls => "You followed the plan every time.".into(),
            () => format!("You made {slips}."),
        };
        passage.facts = format!("{tally}. You named your own hat in {right} of {turns}. {moral}");
        passage
    }
}
