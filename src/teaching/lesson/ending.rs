//! The ending that joins the lessons.

use super::Block::{self, Ask, Moral, Text, Toy};
use super::{Section, parity_bit, right, wrong};

/// The blocks of an ending, after each lesson's own link to it.
pub const fn blocks(link: &'static str) -> [Block; 5] {
    [Text(link), BITS, Toy(&parity_bit::TOY), TWO_FLIPS, MORAL]
}

pub const fn section(blocks: &'static [Block]) -> Section {
    Section { id: "parity-bit", title: "The trick in your pocket", blocks }
}

const BITS: Block = Text(
    "Computers use the trick all day. They send letters as ones and zeros, and noise can flip them on the way. The simplest check \
     is a *parity bit*: one extra bit, chosen to make the number of ones even. Here is the first letter \
     of “HAT”, on its way.",
);

const TWO_FLIPS: Block = Ask(
    "What if noise flips two bits?",
    &[
        wrong("It is always caught", "Try it above. What does the second flip do to the count?"),
        wrong("It depends which two", "Try a few. Each flip turns even to odd, or odd to even."),
        right("It is always missed", "The count is even again. Catching that takes more check bits."),
    ],
);

const MORAL: Block = Moral(
    "With more check bits, every single flip can leave its own pattern, and be put right. That is a Hamming code. \
     Bar codes, bank cards and space probes all lean on the idea behind both puzzles: *make every possibility leave a \
     different trace.*",
);
