//! With three prisoners, No. 1's word for each thing that he might see.

use super::pictures::{self, quoted};
use crate::figure::Action;
use crate::figure::options::Choice;
use crate::figure::scene::Node;
use crate::figure::widgets::{bare_button, div, span};
use crate::figure::words::capital;
use crate::puzzles::hats::options::Color;
use crate::puzzles::hats::story::who;
use crate::solver::hats::Hat;
use crate::teaching::lesson::{Goal, Toy, prose};

pub const TOY: Toy = Toy {
    switches: Codebook::CARDS.len(),
    view,
    // The answer is the classic plan's code.
    goal: Some(Goal { is_met: |state| Codebook::of(state).doubt().is_none(), answer: 0b1001 }),
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Codebook {
    /// The call for each of [`Codebook::CARDS`].
    pub calls: [Hat; 4],
}

/// Two cards that a prisoner cannot tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub position: usize,
    pub cards: [usize; 2],
    /// The hat of No. 1's other friend, which is the same on both cards.
    pub other: Hat,
}

impl Codebook {
    /// The hats of No. 2 and No. 3.
    pub const CARDS: [[Hat; 2]; 4] = [[0, 0], [0, 1], [1, 0], [1, 1]];

    /// The code whose calls are the bits of `state`.
    pub fn of(state: u32) -> Self {
        Self { calls: [0, 1, 2, 3].map(|card| (state >> card & 1) as Hat) }
    }

    /// The first reason why the code fails. No. 2 sees No. 3's hat, and No. 3 has heard No. 2's.
    pub fn doubt(&self) -> Option<Doubt> {
        let doubts = [(2, [0, 2], 0), (2, [1, 3], 1), (3, [0, 1], 0), (3, [2, 3], 1)];
        let mut doubts = doubts.into_iter().map(|(position, cards, other)| Doubt { position, cards, other });
        doubts.find(|doubt| self.calls[doubt.cards[0]] == self.calls[doubt.cards[1]])
    }
}

fn view(state: u32, changed: Option<usize>) -> Node {
    let (code, color) = (Codebook::of(state), |hat: Hat| Color::ALL[usize::from(hat)]);
    let (doubt, mut cards) = (code.doubt(), div("code-cards"));
    for (index, hats) in Codebook::CARDS.into_iter().enumerate() {
        let (hats, call) = (hats.map(color), color(code.calls[index]));
        let mixed_up = doubt.is_some_and(|doubt| doubt.cards.contains(&index));
        cards.push(
            bare_button(if mixed_up { "code-card code-doubt" } else { "code-card" }, Action::play(index))
                .child(prose::drawing(&pictures::friends(hats)))
                .child(span("unseen", &sight(hats)))
                .child(span("code-label", HE_CALLS))
                .child(span("code-call", &quoted(call)).attr("data-color", call.word()).attr("translate", "no"))
                .child(span("code-flag", MIXED_UP).flag("hidden", !mixed_up)),
        );
    }
    let verdict = match doubt {
        Some(doubt) => {
            let stuck = stuck(doubt.position, color(doubt.other), color(code.calls[doubt.cards[0]]));
            prose::paragraph("lesson-reply lesson-bad", &stuck)
        }
        None => prose::paragraph("lesson-reply lesson-good", CODEBOOK_WORKS),
    };
    // The verdict may stay the same, so the change itself is announced too.
    let change = changed.map(|card| now_calls(color(code.calls[card]))).unwrap_or_default();
    prose::toy(CODEBOOK_CUE, CODEBOOK, div("lesson-toy").child(cards), &[prose::paragraph("unseen", &change), verdict])
}

const CODEBOOK: &str = "No.\u{a0}1’s code";
const CODEBOOK_CUE: &str = "Press a card to change No.\u{a0}1’s word.";
const CODEBOOK_WORKS: &str = "*It works!* Whatever the hats, No.\u{a0}2 and No.\u{a0}3 can both be sure.";
const HE_CALLS: &str = "No.\u{a0}1 calls";
const MIXED_UP: &str = "mixed up";

/// What No. 1 sees on a card of the code.
fn sight([second, third]: [Color; 2]) -> String {
    format!("{} on No.\u{a0}2 and {} on No.\u{a0}3:", capital(second.word()), third.word())
}

fn now_calls(color: Color) -> String {
    format!("For that card he now calls {}.", quoted(color))
}

/// Why a code fails: the prisoner at `position` knows the `other` friend's hat and hears `signal`.
fn stuck(position: usize, other: Color, signal: Color) -> String {
    let (he, other, signal) = (who(position), other.word(), quoted(signal));
    let clues = if position == 2 {
        format!("he hears {signal} and sees {other} ahead")
    } else {
        format!("he hears {signal} and then No.\u{a0}2’s “{other}”")
    };
    format!("*{he} is stuck.* If {clues}, two cards fit, and his own hat could be either colour.")
}
