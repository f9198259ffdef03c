//! A letter and its parity bit, on their way through noise.

use super::{Toy, prose};
use crate::figure::Action;
use crate::figure::scene::Node;
use crate::figure::widgets::{bare_button, div, span};
use crate::teaching::english::{counted, parity};

pub const TOY: Toy = Toy { switches: Transmission::BITS, view, goal: None };

/// What each five-bit number stands for.
const ALPHABET: &[u8; 32] = b"_ABCDEFGHIJKLMNOPQRSTUVWXYZ#?!&%";
/// The letter H.
const LETTER: u8 = 8;
const SENT: u8 = LETTER << 1 | (LETTER.count_ones() % 2) as u8;

/// By default, nothing has been flipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Transmission {
    noise: u8,
}

impl Transmission {
    /// Bits are indexed from the letter's highest, and the parity bit is the last.
    pub const BITS: usize = 6;

    pub fn flip(&mut self, index: usize) {
        self.noise ^= mask(index);
    }

    pub fn is_flipped(self, index: usize) -> bool {
        self.noise & mask(index) != 0
    }

    pub fn flips(self) -> usize {
        self.noise.count_ones() as usize
    }

    pub fn bit(self, index: usize) -> bool {
        self.received() & mask(index) != 0
    }

    pub fn ones(self) -> usize {
        self.received().count_ones() as usize
    }

    pub fn is_caught(self) -> bool {
        self.ones() % 2 == 1
    }

    pub fn letter(self) -> char {
        ALPHABET[usize::from(self.received() >> 1)].into()
    }

    fn received(self) -> u8 {
        SENT ^ self.noise
    }
}

fn mask(index: usize) -> u8 {
    1 << (Transmission::BITS - 1 - index)
}

const CHECK_BIT: usize = Transmission::BITS - 1;

fn view(flips: u32, _: Option<usize>) -> Node {
    let (sent, mut received) = (Transmission::default(), Transmission::default());
    (0..Transmission::BITS).filter(|index| flips >> index & 1 == 1).for_each(|index| received.flip(index));
    let fooled = received.flips() > 0 && !received.is_caught();
    let verdict = if fooled { "lesson-reply lesson-bad" } else { "lesson-reply lesson-good" };
    let rows = div("lesson-toy parity-toy")
        .child(row(SENT_NAME, sent, |class, _| Node::styled("span", class)))
        .child(row(RECEIVED, received, |class, index| bare_button(class, Action::play(index))));
    let receipt = receipt(received.letter(), received.ones(), received.flips());
    prose::toy(PARITY_CUE, PARITY_BIT, rows, &[prose::paragraph(verdict, &receipt)])
}

/// `holder` makes the element for a bit, from its class and index.
fn row(name: &str, message: Transmission, holder: fn(&'static str, usize) -> Node) -> Node {
    let mut bits = div("parity-bits");
    for index in 0..Transmission::BITS {
        let (class, digit) = if message.bit(index) { ("parity-bit parity-one", "1") } else { ("parity-bit", "0") };
        bits.push(
            holder(class, index)
                .child(span("unseen", &bit((index < CHECK_BIT).then_some(index + 1))))
                .child(span("parity-digit", digit).attr("translate", "no"))
                .child(span("parity-flipped", FLIPPED).flag("hidden", !message.is_flipped(index)))
                .child(span("parity-check", CHECK).flag("hidden", index < CHECK_BIT).state("aria-hidden", true)),
        );
    }
    let spelt = prose::paragraph("", &word(&format!("*{}*", message.letter())));
    let heading = div("parity-word").child(span("", name).state("aria-hidden", true)).child(spelt);
    div("parity-row").attr("role", "group").attr("aria-label", name).child(heading).child(bits)
}

const PARITY_BIT: &str = "A parity bit";
const PARITY_CUE: &str = "You are the noise. Press a bit to flip it.";
const SENT_NAME: &str = "Sent";
const RECEIVED: &str = "Received";
const CHECK: &str = "parity";
const FLIPPED: &str = "flipped";

/// The word whose first letter is sent.
fn word(initial: &str) -> String {
    format!("{initial}AT")
}

/// Names a bit's button. The last bit has no number.
fn bit(number: Option<usize>) -> String {
    number.map_or("Parity bit:".into(), |number| format!("Bit {number}:"))
}

/// What the receiver makes of a letter that arrives with `ones` ones, after `flips` flips.
fn receipt(initial: char, ones: usize, flips: usize) -> String {
    let (word, even) = (word(&initial.to_string()), ones.is_multiple_of(2));
    let count = format!("The receiver counts {}, which is {}", counted(ones, "one"), parity(even));
    match (even, flips) {
        (true, 0) => format!("*All is well.* {count}, and accepts “{word}”."),
        (true, _) => format!("*Missed!* {count}, and accepts “{word}”."),
        (false, _) => format!("*Caught!* {count}, and asks for the letter again."),
    }
}
