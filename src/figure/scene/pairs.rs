//! Parity, seen: in a thought the counted hats pair off, and one may be left over.

use super::bubble::Bubble;
use super::lettering::{self, strong};
use super::motion::pop;
use super::shapes::{group, rect};
use super::{Node, headwear, paint};
use crate::figure::words::number;

const HAT_SCALE: f32 = 0.48;
const HAT_WIDTH: f32 = 20.0;
const GAP: f32 = 8.0;
const TEXT_SIZE: f32 = 13.0;
/// Where the hats' brims are.
const BRIM: f32 = 18.0;

pub struct Pairs {
    /// The kind of hat that is counted, and how many are known.
    pub hat: Node,
    pub known: usize,
    /// More pairs than this are drawn as one and a number.
    pub most_drawn: usize,
    /// The thinker's own hat, and the word beside it.
    pub own: Option<(Node, String)>,
    /// How far that hat has been worked out, from 0 to 1.
    pub inferred: f32,
}

impl Pairs {
    /// The thought, under one of two headings: before the inference and after it. It keeps one size throughout.
    pub fn bubble(self, headings: [&str; 2]) -> Bubble {
        let Self { hat, known, most_drawn, own, inferred } = self;
        let little = |hat: &Node, x: f32, size: f32| hat.clone().placed(x + HAT_WIDTH / 2.0, BRIM, HAT_SCALE * size);
        let frame = |x: f32| {
            rect(x - 2.0, BRIM - 19.0, 2.0 * HAT_WIDTH + 4.0, 24.0, 7.0, paint::CHIP).stroke(paint::MUTED, 1.2)
        };
        let text = |x: f32, text: &str| strong(x, BRIM - 2.0, TEXT_SIZE, paint::INK, text).starting();

        let (mut row, mut x, pairs) = (group(), 0.0, known / 2);
        let drawn = if pairs <= most_drawn { pairs } else { 1 };
        for _ in 0..drawn {
            row = row.child(frame(x)).child(little(&hat, x, 1.0)).child(little(&hat, x + HAT_WIDTH, 1.0));
            x += 2.0 * HAT_WIDTH + GAP;
        }
        if drawn < pairs || known == 0 {
            let count = if known == 0 { "0".into() } else { ["× ", &number(pairs)].concat() };
            row.push(text(x - 2.0, &count));
            x += lettering::width(&count, TEXT_SIZE) + GAP;
        }
        if known % 2 == 1 {
            let is_paired_by_own = inferred > 0.0 && own.as_ref().is_some_and(|own| own.0 == hat);
            row = row.child(if is_paired_by_own { frame(x) } else { group() }).child(little(&hat, x, 1.0));
            // A hat of another kind must not look like its partner.
            x += HAT_WIDTH + if is_paired_by_own { 0.0 } else { GAP * inferred };
        }
        if let Some((own, me)) = own {
            row.push(match inferred > 0.0 {
                true => little(&own, x, pop(inferred)),
                false => headwear::unknown().placed(x + HAT_WIDTH / 2.0, BRIM + 1.0, 0.56),
            });
            row.push(text(x + HAT_WIDTH + 5.0, &me));
            x += HAT_WIDTH + 5.0 + lettering::width(&me, TEXT_SIZE);
        }

        let width =
            lettering::width(headings[1], TEXT_SIZE).max(lettering::width(headings[0], TEXT_SIZE)).max(x) + 26.0;
        let heading = strong(0.0, -8.0, TEXT_SIZE, paint::INK, headings[usize::from(inferred > 0.0)]);
        Bubble { width, height: 56.0, contents: group().child(heading).child(row.at(-x / 2.0, 0.0)) }
    }
}
