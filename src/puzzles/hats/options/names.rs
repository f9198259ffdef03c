//! The options of the hats puzzle, each declared once.

use super::{Color, PlanName, Telling};
use crate::figure::options::Values::{self, Count, Lines, Long};
use crate::figure::options::{Fold, Mode, Name, shared};
use crate::solver::hats::{Listeners, MAX_PRISONERS};
use crate::words::word;

const DEAL: Fold = Fold::Titled(word!(hats.fold_hats));
const SIGNAL: Fold = Fold::Titled(word!(hats.fold_signal));
/// The modes that play one deal under one plan.
pub const ONE_DEAL: &[Mode] = &[Mode::Watch, Mode::Try];
/// The options that go with two-colour parity alone.
pub const PARITY_DETAILS: [Name; 3] = [COUNTED, EVEN, LISTENERS];

crate::declare_options! {
    /// If `hats` is given, its length is the default.
    PRISONERS "prisoners": Setup Single {
        values: Count { least: 1, most: MAX_PRISONERS as u64, fewer: word!(hats.field_fewer), more: word!(hats.field_more) },
        default: "`100`", label: word!(hats.field_prisoners), restarts: true, is_numeric: true,
        displaces: &[RULE, SLIPS, HATS],
    }

    /// From 2 to 10 of these, or how many to take from the start of the list.
    COLORS "colors" or "colours": Setup List {
        values: Values::choice::<Color>(), default: "`red,blue`", label: word!(hats.field_colors),
        hint: Some(word!(hats.field_colors_hint)), displaces: &[PLAN, RULE, HATS, COUNTED, EVEN, LISTENERS],
    }

    /// Call at random; all repeat the more common hat colour; the first of each pair names the hat ahead; the first few spell a
    /// count in binary; No. 1 signals odd or even. `majority` and `count` need two colours.
    PLAN "plan": Plan Single {
        values: Values::choice::<PlanName>(), default: "`parity`", label: word!(figure.plan), modes: ONE_DEAL,
        restarts: true, labels: &PlanName::LABELS,
        hints: &[
            word!(hats.plan_guess_hint),
            word!(hats.plan_majority_hint),
            word!(hats.plan_pairs_hint),
            word!(hats.plan_count_hint),
            word!(hats.plan_parity_hint),
        ],
        displaces: &[COLORS, HATS, RULE, COUNTED, EVEN, LISTENERS],
    }

    /// The deal from position 1: names, colour numbers (`0110`) or unambiguous initials (`RBBR`).
    HATS "hats": Setup List {
        values: Long("a list"), default: "from the seed", label: word!(hats.field_hats),
        unset: Some(word!(hats.unset_hats)), hint: Some(word!(hats.field_hats_hint)), fold: DEAL, modes: ONE_DEAL,
        spoils: true, displaces: &[RULE, SLIPS, PRISONERS],
    }

    /// Under two-colour parity, the colour that is counted. The default is colour 1.
    COUNTED "counted": Plan Single {
        values: Long("a colour"), default: "`blue`", label: word!(hats.field_counted), fold: SIGNAL, modes: ONE_DEAL,
        displaces: &[COLORS, HATS, PLAN, RULE],
    }

    /// The call that means "even". The default is the counted colour.
    EVEN "even": Plan Single {
        values: Long("a colour"), default: "`blue`", label: word!(hats.field_even), fold: SIGNAL, modes: ONE_DEAL,
        displaces: &[COLORS, HATS, PLAN, RULE],
    }

    /// Positions, or ranges such as `3-5`, that call the colour after the one they mean.
    SLIPS "slips": Setup List {
        values: Long("a list"), default: "`none`", label: word!(hats.field_slips), unset: Some(word!(hats.unset_slips)),
        hint: Some(word!(hats.field_slips_hint)), fold: DEAL, modes: ONE_DEAL,
    }

    /// Under two-colour parity, what the others do with a call that proved wrong: flip it unless the one before was
    /// flipped too; nothing, as they hear no verdict; always flip it.
    LISTENERS "listeners": Plan Single {
        values: Values::choice::<Listeners>(), default: "`careful`", label: word!(hats.field_listeners),
        labels: &[word!(hats.listeners_careful), word!(hats.listeners_unaware), word!(hats.listeners_naive)],
        fold: DEAL, modes: ONE_DEAL, displaces: &[COLORS, HATS, PLAN, RULE],
    }

    /// Your own plan, written as under Rules, in place of `plan`. It is for two colours and up to 200 prisoners.
    RULE "rule": Plan Writing {
        values: Lines("up to 2,000 characters"), label: word!(hats.field_rule), hint: Some(word!(hats.field_rule_hint)),
        fold: SIGNAL, displaces: &[COLORS, HATS, PLAN, COUNTED, EVEN, LISTENERS],
    }

    /// Who wears the hats, in words and pictures. No gnome is shot.
    TELLING "telling": Wording Single {
        values: Values::choice::<Telling>(), default: "`prisoners`", label: word!(hats.field_telling),
        labels: &[word!(hats.telling_prisoners), word!(hats.telling_gnomes)], fold: shared::TELLING,
    }
}
