//! With three prisoners, No. 1's word for each thing that he might see.

use crate::figure::Action;
use crate::figure::options::Choice;
use crate::figure::scene::Node;
use crate::figure::widgets::{bare_button, div, span};
use crate::puzzles::hats::options::Color;
use crate::puzzles::hats::pages::pictures;
use crate::solver::hats::Hat;
use crate::teaching::lesson::{Toy, prose};
use crate::words::say;

pub const TOY: Toy = Toy {
    switches: Codebook::CARDS.len(),
    press: Toy::toggle,
    view,
    is_solved: |state| Codebook::of(state).doubt().is_none(),
    // The classic plan's code.
    answer: 0b1001,
    describe,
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

fn color(hat: Hat) -> Color {
    Color::ALL[usize::from(hat)]
}

fn describe(state: u32) -> String {
    let entry = |(hats, call): ([Hat; 2], Hat)| {
        let [second, third] = hats.map(color);
        say!(hats_lesson.codebook_entry, second, third, color = color(call))
    };
    Codebook::CARDS.into_iter().zip(Codebook::of(state).calls).map(entry).collect::<Vec<_>>().join("; ")
}

fn view(state: u32, changed: Option<usize>) -> Node {
    let code = Codebook::of(state);
    let doubt = code.doubt();
    let card = |index: usize| {
        let flag = doubt.filter(|doubt| doubt.cards.contains(&index)).map(|_| say!(hats_lesson.codebook_mixed_up));
        card(bare_button("code-card", Action::play(index)), code, index, flag, true)
    };
    let stuck = doubt.map(|Doubt { position, cards, other }| {
        let (signal, other) = (color(code.calls[cards[0]]).name(), color(other).name());
        match position {
            2 => say!(hats_lesson.codebook_second_stuck, signal, other),
            _ => say!(hats_lesson.codebook_third_stuck, signal, other),
        }
    });
    // The verdict may stay the same, so the change itself is announced too.
    let change = changed.map(|card| say!(hats_lesson.codebook_changed, color = color(code.calls[card]).name()));
    let verdict = div("code-verdict")
        .attr("role", "status")
        .child(prose::paragraph("unseen", &change.unwrap_or_default()))
        .child(prose::paragraph("", &stuck.unwrap_or_default()).key(&state.to_string()));
    div("code").child(cards(&card)).child(verdict)
}

/// The classic code, with what the chosen answer to "what do the blue cards have in common?" comes to on each card.
pub fn compared(chosen: Option<usize>) -> Node {
    let code = Codebook::of(TOY.answer);
    let card = |index: usize| {
        let ([second, third], calls_blue) = (Codebook::CARDS[index], code.calls[index] == 1);
        let count = say!(hats_lesson.codebook_blue_hats, count = second + third);
        let (flag, is_against) = match chosen {
            None => (None, false),
            Some(0) => {
                (calls_blue.then(|| say!(hats_lesson.codebook_second_wears, color = color(second).name())), true)
            }
            Some(1) => (calls_blue.then_some(count), second + third == 0),
            Some(_) => (Some(count), false),
        };
        card(div("code-card"), code, index, flag, is_against)
    };
    div("code").child(cards(&card))
}

fn cards(card: &dyn Fn(usize) -> Node) -> Node {
    let group = div("code-cards").attr("role", "group").attr("aria-label", &say!(hats_lesson.codebook));
    (0..Codebook::CARDS.len()).map(card).fold(group, Node::child)
}

/// What No. 1 sees and calls. A `flag` that `is_fault` marks the card as a reason against something.
fn card(element: Node, code: Codebook, index: usize, flag: Option<String>, is_fault: bool) -> Node {
    let ([second, third], call) = (Codebook::CARDS[index].map(color), color(code.calls[index]));
    element
        .flag("data-fault", is_fault && flag.is_some())
        .child(prose::drawing(&pictures::friends([second, third])))
        .child(span("unseen", &say!(hats_lesson.codebook_sight, second = second.name(), third = third.name())))
        .child(span("code-label", &say!(hats_lesson.codebook_calls)))
        .child(span("code-call", &say!(hats_lesson.called, color = call.name())).attr("data-color", call.word()))
        .child(span("code-flag", flag.as_deref().unwrap_or_default()).flag("hidden", flag.is_none()))
}
