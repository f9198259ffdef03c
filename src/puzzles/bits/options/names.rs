//! The options of the bits puzzle, each declared once.

use super::Order;
use crate::figure::options::Fold;
use crate::figure::options::Values::{self, Long, Short};
use crate::solver::bits::{Parity, Plan};
use crate::words::word;

const NOISE: Fold = Fold::Titled(word!(bits.fold_noise));
const BOOK: Fold = Fold::Titled(word!(bits.fold_book));

crate::declare_options! {
    /// The message. Spaces and commas between its bits make no difference. Under `grid` it has 4, 9, 16 or 25 bits, row by row.
    BITS "bits": Setup List {
        values: Long("`0`s and `1`s, at most 26"), default: "`1011`", label: word!(bits.field_bits),
        hint: Some(word!(bits.field_bits_hint)), restarts: true, is_numeric: true,
        displaces: &[FLIPS, ERASED, RECEIVED],
    }

    /// One check bit, in the last position; check bits at positions 1, 2, 4, …; a check bit for each row and each column of a square.
    PLAN "plan": Plan Single {
        values: Values::choice::<Plan>(), default: "`hamming`", label: word!(figure.plan), restarts: true,
        labels: &[word!(bits.plan_parity), word!(bits.plan_hamming), word!(bits.plan_grid)],
        hints: &[word!(bits.plan_parity_hint), word!(bits.plan_hamming_hint), word!(bits.plan_grid_hint)],
        displaces: &[BITS, RECEIVED, PARITY, ORDER, FLIPS, ERASED],
    }

    /// The positions that arrive as their opposites, or ranges such as `3-5`.
    FLIPS "flips": Setup List {
        values: Long("a list, or `none`"), default: "one, from the seed", label: word!(bits.field_flips),
        unset: Some(word!(bits.unset_flips)), hint: Some(word!(bits.field_flips_hint)), fold: NOISE, spoils: true,
        displaces: &[ERASED, RECEIVED],
    }

    /// Under `parity`, one position that arrives unreadable, in place of `flips`. With `any`, the seed picks it.
    ERASED "erased": Setup Single {
        values: Short("a position, or `any`"), default: "`none`", label: word!(bits.field_erased),
        unset: Some(word!(figure.unset_none)), hint: Some(word!(bits.field_erased_hint)), fold: NOISE,
        displaces: &[FLIPS, RECEIVED],
    }

    /// A word as it arrived, in place of `bits` and `flips`. The story and the game then start at the receiver. Under `parity`, one bit may be `?`. With `any`, it is whatever the other options make arrive.
    RECEIVED "received": Setup List {
        values: Long("`0`s and `1`s, or `any`"), label: word!(bits.field_received),
        unset: Some(word!(figure.unset_none)), hint: Some(word!(bits.field_received_hint)), fold: BOOK, restarts: true,
        displaces: &[BITS, FLIPS, ERASED],
    }

    /// What each check makes its number of ones. A `grid` is always even.
    PARITY "parity": Setup Single {
        values: Values::choice::<Parity>(), default: "`even`", label: word!(bits.field_parity),
        labels: &[word!(bits.parity_even), word!(bits.parity_odd)], fold: BOOK,
    }

    /// The end at which position 1 stands, in every word that is typed, drawn or reported. A `grid` always starts at the left.
    ORDER "order": Setup Single {
        values: Values::choice::<Order>(), default: "`left-to-right`", label: word!(bits.field_order),
        labels: &[word!(bits.order_left), word!(bits.order_right)], fold: BOOK,
    }
}
