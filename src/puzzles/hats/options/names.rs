//! The options of the hats puzzle, each declared once.

use super::{Color, PlanName};
use crate::figure::options::Values::{self, Count, Lines, Long};
use crate::figure::options::{Fold, Mode, Name};
use crate::solver::hats::{Listeners, MAX_PRISONERS};

const DEAL: Fold = Fold::Titled("The deal, and slips");
const SIGNAL: Fold = Fold::Titled("The signal, or a rule of your own");
/// The modes that play one deal under one plan.
pub const ONE_DEAL: &[Mode] = &[Mode::Watch, Mode::Try];
/// The options that go with two-colour parity alone.
pub const PARITY_DETAILS: [Name; 3] = [COUNTED, EVEN, LISTENERS];

crate::declare_options! {
    /// If `hats` is given, its length is the default.
    PRISONERS "prisoners": Setup Single {
        values: Count { most: MAX_PRISONERS as u64, fewer: "One prisoner fewer", more: "One prisoner more" },
        default: "`100`", label: "Prisoners", unset: "100", restarts: true, is_numeric: true,
        displaces: &[RULE, SLIPS, HATS],
    }

    /// From 2 to 10 of these, or how many to take from the start of the list.
    COLORS "colors" or "colours": Setup List {
        values: Values::choice::<Color>(), default: "`red,blue`", label: "Hat colours", hint: "Pick from 2 to 10.",
        displaces: &[PLAN, RULE, HATS, COUNTED, EVEN, LISTENERS],
    }

    /// Call at random; all repeat the commoner colour; every other prisoner names the hat ahead; the first few spell a
    /// count in binary; No. 1 signals odd or even. `majority` and `count` need two colours.
    PLAN "plan": Plan Single {
        values: Values::choice::<PlanName>(), default: "`parity`", label: "Plan", modes: ONE_DEAL, restarts: true,
        hints: &[
            "Everyone calls at random.",
            "The first calls the commoner colour, and all repeat it.",
            "Every other prisoner names the hat just ahead.",
            "The first few spell out a count in binary.",
            "The first call sums up all the hats ahead.",
        ],
        displaces: &[COLORS, HATS, RULE, COUNTED, EVEN, LISTENERS],
    }

    /// The deal from position 1: names, colour numbers (`0110`) or unambiguous initials (`RBBR`).
    HATS "hats": Setup List {
        values: Long("a list"), default: "from the seed", label: "The hats", unset: "dealt at random",
        hint: "From the back of the line: names, initials or colour numbers.",
        fold: DEAL, modes: ONE_DEAL, spoils: true, displaces: &[RULE, SLIPS, PRISONERS],
    }

    /// Under two-colour parity, the colour that is counted. The default is colour 1.
    COUNTED "counted": Plan Single {
        values: Long("a colour"), default: "`blue`", label: "Colour to count",
        fold: SIGNAL, modes: ONE_DEAL, displaces: &[COLORS, HATS, PLAN, RULE],
    }

    /// The call that means "even". The default is the counted colour.
    EVEN "even": Plan Single {
        values: Long("a colour"), default: "`blue`", label: "Call that means even",
        fold: SIGNAL, modes: ONE_DEAL, displaces: &[COLORS, HATS, PLAN, RULE],
    }

    /// Positions, or ranges such as `3-5`, that call the colour after the one they mean.
    SLIPS "slips": Setup List {
        values: Long("a list"), default: "`none`", label: "Who slips", unset: "nobody",
        hint: "Positions that call the wrong word, such as 3, 7.", fold: DEAL, modes: ONE_DEAL,
    }

    /// Under two-colour parity, what the others do with a call that proved wrong: flip it unless the one before was
    /// flipped too; nothing, as they hear no verdict; always flip it.
    LISTENERS "listeners": Plan Single {
        values: Values::choice::<Listeners>(), default: "`careful`", label: "After a wrong call, the others",
        labels: &["Correct it with care", "Never know", "Always correct it"],
        fold: DEAL, modes: ONE_DEAL, displaces: &[COLORS, HATS, PLAN, RULE],
    }

    /// Your own plan, written as under Rules, in place of `plan`. It is for two colours and up to 200 prisoners.
    RULE "rule": Plan Writing {
        values: Lines("up to 2,000 characters"), label: "Your own rule",
        hint: "In place of a plan. For example: if me is odd say next; say last",
        fold: SIGNAL, displaces: &[COLORS, HATS, PLAN, COUNTED, EVEN, LISTENERS],
    }
}
