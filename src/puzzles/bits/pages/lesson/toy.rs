//! What the cards and the circles share: their states, and the frame round their pictures.

use crate::figure::Action;
use crate::figure::scene::shapes::group;
use crate::figure::scene::{Node, Picture};
use crate::figure::widgets::{bare_button, button, div, span};
use crate::puzzles::bits::options::digit;
use crate::puzzles::bits::scene::{HEIGHT, board};
use crate::solver::bits::{Finding, Plan, Setup, readable};
use crate::solver::{Dice, Purpose};
use crate::teaching::lesson::prose;

/// The switch under the picture. Each other switch is a position, less one.
pub const BUTTON: usize = 25;
pub const SWITCHES: usize = BUTTON + 1;
/// After so many deals they come round again.
const DEALS: u32 = 1 << 16;

/// One flip, and the search for it. A position of 0 is none.
#[derive(Clone, Copy, Default)]
pub struct Round {
    pub deal: u32,
    pub flipped: usize,
    /// The last wrong guess.
    pub guess: usize,
    /// Whether the flip is made, and the search is on.
    pub is_ready: bool,
    pub is_found: bool,
}

impl Round {
    pub const NEW: Self = Self { deal: 0, flipped: 0, guess: 0, is_ready: false, is_found: false };

    /// Positions beyond `length` come only from damaged notes.
    pub fn of(state: u32, length: usize) -> Self {
        let position = |shift: u32| Some((state >> shift & 31) as usize).filter(|&it| it <= length).unwrap_or(0);
        let (is_ready, is_found) = (state >> 10 & 1 == 1, state >> 11 & 1 == 1);
        Self { deal: state >> 12, flipped: position(0), guess: position(5), is_ready, is_found }
    }

    pub const fn state(self) -> u32 {
        let Self { deal, flipped, guess, is_ready, is_found } = self;
        flipped as u32 | (guess as u32) << 5 | (is_ready as u32) << 10 | (is_found as u32) << 11 | deal << 12
    }

    pub fn next_deal(self) -> Self {
        Self { deal: (self.deal + 1) % DEALS, ..Self::NEW }
    }

    /// With this bit flipped in place of any other, or flipped back.
    pub fn flipping(self, position: usize) -> Self {
        Self { flipped: if self.flipped == position { 0 } else { position }, ..self }
    }

    /// After a press by a learner who is looking for the flip in `word`.
    pub fn seeking(self, switch: usize, plan: Plan, word: &[bool]) -> Self {
        match switch {
            BUTTON => self.next_deal(),
            _ if self.is_found => self,
            _ if switch + 1 == named(plan, word) => Self { guess: 0, is_found: true, ..self },
            _ => Self { guess: switch + 1, ..self },
        }
    }
}

/// Check bits that a learner lays. Bit `n` of each number is about the `n`th of them.
#[derive(Clone, Copy)]
pub struct Laying {
    laid: u32,
    wrong: u32,
}

impl Laying {
    pub fn of(state: u32) -> Self {
        Self { laid: state & 0xfff, wrong: state >> 12 }
    }

    /// The state in which all of so many `checks` are right.
    pub const fn finished(checks: u32) -> u32 {
        (1 << checks) - 1
    }

    /// The state after a press, which lays a 0 and after that flips it.
    pub fn press(self, switch: usize, setup: &Setup) -> u32 {
        let Self { mut laid, mut wrong } = self;
        if let Some(index) = setup.plan().checks(setup.length()).iter().position(|&check| check == switch + 1) {
            wrong ^= u32::from(laid >> index & 1 == 1 || setup.run().sent[switch]) << index;
            laid |= 1 << index;
        }
        laid | wrong << 12
    }

    pub fn word(self, setup: &Setup) -> Vec<Option<bool>> {
        let mut word = readable(&setup.run().sent);
        for (index, check) in setup.plan().checks(word.len()).into_iter().enumerate() {
            let bit = word[check - 1].filter(|_| self.laid >> index & 1 == 1);
            word[check - 1] = bit.map(|bit| bit != (self.wrong >> index & 1 == 1));
        }
        word
    }

    pub fn is_finished(self, setup: &Setup) -> bool {
        setup.plan().receive(&self.word(setup)).finding == Finding::Nothing
    }
}

/// A message of so many `bits` from the `seed`, with one flip.
pub fn dealt(plan: Plan, bits: usize, seed: u32) -> Setup {
    let mut dice = Dice::new(seed.into(), Purpose::Deal);
    Setup::new((0..bits).map(|_| dice.roll(2) == 1).collect(), plan).unwrap_or_default().with_seed(seed.into())
}

pub fn with_flip(word: &[bool], flipped: usize) -> Vec<bool> {
    (1..).zip(word).map(|(position, &bit)| bit != (position == flipped)).collect()
}

/// The word of a setup as it arrives.
pub fn arrived(setup: &Setup) -> Vec<bool> {
    setup.run().received.into_iter().flatten().collect()
}

/// The position that the checks name, or 0. Like any receiver, it sees only the word.
pub fn named(plan: Plan, word: &[bool]) -> usize {
    if let Finding::Flipped(position) = plan.receive(&readable(word)).finding { position } else { 0 }
}

/// A face that turns over whenever its bit changes, if it `was_pressed` last.
pub fn turning(face: Node, bit: Option<bool>, was_pressed: bool) -> Node {
    group().child(group().fixed("class", if was_pressed { "bit-turning" } else { "" }).child(face).key(digit(bit)))
}

/// The unseen button over a position. `lesson.css` puts it there.
pub fn switch(position: usize, name: &str, is_live: bool) -> Node {
    bare_button("", Action::play(position - 1)).attr("aria-label", name).state("aria-disabled", !is_live)
}

pub fn picture(shapes: Node) -> Picture {
    Picture { width: board::WIDTH, height: HEIGHT, shapes }
}

/// A picture, with `switches` over it.
pub fn scene(shapes: Node, switches: Node) -> Node {
    div("bit-scene").child(div("bit-picture").child(prose::drawing(&picture(shapes))).child(switches))
}

/// The row under a scene: what has just happened, in sight and `unseen`, and any button with whether it is live.
pub fn framed(scene: Node, unseen: &str, words: &str, action: Option<(String, bool)>) -> Node {
    let news = div("").attr("role", "status").child(span("unseen", unseen)).child(prose::paragraph("", words));
    let (text, is_live) = action.clone().unwrap_or_default();
    let press = button("choice", &text, Action::play(BUTTON)).state("aria-disabled", !is_live).deliberate();
    div("bit-toy").child(scene).child(div("bit-foot").child(news).child(press.flag("hidden", action.is_none())))
}
