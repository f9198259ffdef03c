//! The options of the coins puzzle, each declared once.

use super::{PlanName, Telling};
use crate::figure::options::Values::{self, Count, Lines, Long, Short};
use crate::figure::options::{Fold, Mode, shared};
use crate::solver::coins::{MAX_COINS, MAX_STACKS};
use crate::words::word;

const FAKES: Fold = Fold::Titled(word!(coins.fold_fakes));
const WEIGHTS: Values = Short("0.000001 to 1,000,000");

crate::declare_options! {
    /// How many stacks there are.
    STACKS "stacks": Setup Single {
        values: Count { least: 1, most: MAX_STACKS as u64, fewer: word!(coins.field_stacks_fewer), more: word!(coins.field_stacks_more) },
        default: "`10`", label: word!(coins.field_stacks), restarts: true, is_numeric: true,
        displaces: &[TAKE, FAKE_STACKS],
    }

    /// In each stack. Or `plenty` (also `unlimited`): as many as a plan needs. Use it when your puzzle gives no size,
    /// since small stacks can force a second weighing. Even then, one weighing takes at most a million from a stack.
    COINS "coins": Setup Single {
        values: Count { least: 1, most: MAX_COINS as u64, fewer: word!(coins.field_coins_fewer), more: word!(coins.field_coins_more) },
        default: "`10`", label: word!(coins.field_coins), hint: Some(word!(coins.field_coins_hint)), displaces: &[TAKE],
    }

    /// Exact, with up to six decimal places.
    GENUINE_WEIGHT "genuine-weight": Setup Single {
        values: WEIGHTS, default: "`10`", label: word!(coins.field_genuine_weight), is_decimal: true,
    }

    /// Different from the genuine weight. Up to four alternatives may be joined, as in `9 or 11` or `9, 10.5 or 11`.
    /// It may be a difference from the genuine weight, as in `1 g lighter` or `0.5 g more`.
    FAKE_WEIGHT "fake-weight": Setup Single {
        values: WEIGHTS, default: "`11`", label: word!(coins.field_fake_weight),
        hint: Some(word!(coins.field_fake_weight_hint)), displaces: &[FAKE_STACKS], is_decimal: true,
    }

    /// A coin from each stack in turn; half the suspects at a time, for exactly one fake; the fewest weighings that
    /// the solver can find.
    PLAN "plan": Plan Single {
        values: Values::choice::<PlanName>(), default: "`fewest`", label: word!(figure.plan), modes: &[Mode::Watch],
        restarts: true, labels: &PlanName::LABELS,
        hints: &[word!(coins.plan_one_by_one_hint), word!(coins.plan_halving_hint), word!(coins.plan_fewest_hint)],
        displaces: &[TAKE, FAKE_COUNT, FAKE_STACKS],
    }

    /// How many stacks are fake, as in `2` or `0-1`, with at most 1,048,576 possibilities in all. If `fake-stacks`
    /// names several, that is the default.
    FAKE_COUNT "fake-count": Setup Single {
        values: Long("a number, a range or `any`"), default: "`1`", label: word!(coins.field_fake_count),
        hint: Some(word!(coins.field_fake_count_hint)), fold: FAKES, displaces: &[PLAN, FAKE_STACKS],
    }

    /// Stack numbers from 1, or ranges such as `2-4`. `3:9` also fixes stack 3's weight.
    FAKE_STACKS "fake-stacks": Setup List {
        values: Long("a list, or `none`"), default: "from the seed", label: word!(coins.field_fake_stacks),
        unset: Some(word!(coins.unset_fake_stacks)), hint: Some(word!(coins.field_fake_stacks_hint)), fold: FAKES,
        modes: &[Mode::Watch, Mode::Try, Mode::Invent], spoils: true, displaces: &[PLAN, FAKE_COUNT],
    }

    /// Your own plan, in place of `plan`: a count for each stack, with `;` or a new line between weighings. It may
    /// have up to 10,000 weighings, and weighings times possibilities may not pass 134,217,728. That allows 128
    /// weighings with the most possibilities.
    TAKE "take": Plan Lists {
        values: Lines("lists"), label: word!(coins.field_take), hint: Some(word!(coins.field_take_hint)), fold: FAKES,
        modes: &[Mode::Watch, Mode::Invent, Mode::Compare], displaces: &[PLAN],
    }

    /// A unit typed with a weight also sets it. A common unit may touch the number (`9g`, `2oz`), and any other needs
    /// a space (`9 florins`).
    UNIT "unit": Setup Single {
        values: Short("up to 16 characters"), default: "`g`", label: word!(coins.field_unit), fold: FAKES,
    }

    /// Stacks of coins, bags of coins or bottles of pills, in words and pictures. The options keep their names.
    TELLING "telling": Wording Single {
        values: Values::choice::<Telling>(), default: "`stacks`", label: word!(coins.field_telling),
        labels: &[word!(coins.telling_stacks), word!(coins.telling_bags), word!(coins.telling_pills)],
        fold: shared::TELLING,
    }
}
