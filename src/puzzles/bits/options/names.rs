//! The options of the bits puzzle, each declared once.

use crate::figure::options::Fold;
use crate::figure::options::Values::{self, Long, Short};
use crate::solver::bits::Plan;
use crate::words::word;

const NOISE: Fold = Fold::Titled(word!(bits.fold_noise));

crate::declare_options! {
    /// The message. Spaces and commas between its bits make no difference.
    BITS "bits": Setup List {
        values: Long("`0`s and `1`s, at most 26"), default: "`1011`", label: word!(bits.field_bits),
        hint: Some(word!(bits.field_bits_hint)), restarts: true, is_numeric: true, displaces: &[FLIPS, ERASED],
    }

    /// One even check bit, sent last; even check bits at positions 1, 2, 4, …
    PLAN "plan": Plan Single {
        values: Values::choice::<Plan>(), default: "`hamming`", label: word!(figure.plan), restarts: true,
        labels: &[word!(bits.plan_parity), word!(bits.plan_hamming)],
        hints: &[word!(bits.plan_parity_hint), word!(bits.plan_hamming_hint)], displaces: &[FLIPS, ERASED],
    }

    /// The positions that arrive as their opposites, or ranges such as `3-5`.
    FLIPS "flips": Setup List {
        values: Long("a list, or `none`"), default: "one, from the seed", label: word!(bits.field_flips),
        unset: Some(word!(bits.unset_flips)), hint: Some(word!(bits.field_flips_hint)), fold: NOISE, spoils: true,
        displaces: &[ERASED],
    }

    /// Under `parity`, one position that arrives unreadable, in place of `flips`. With `any`, the seed picks it.
    ERASED "erased": Setup Single {
        values: Short("a position, or `any`"), default: "`none`", label: word!(bits.field_erased),
        unset: Some(word!(figure.unset_none)), hint: Some(word!(bits.field_erased_hint)), fold: NOISE,
        displaces: &[FLIPS],
    }
}
