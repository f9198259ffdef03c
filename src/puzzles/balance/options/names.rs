//! The options of the balance, each declared once.

use crate::figure::options::Values::{self, Count, Lines, Long};
use crate::figure::options::{Fold, Mode};
use crate::solver::balance::{Goal, MAX_COINS, MIN_COINS, Way};
use crate::words::word;

const FAKE_AND_PLAN: Fold = Fold::Titled(word!(balance.fold_fake_and_plan));

crate::declare_options! {
    /// How many coins may be the fake. Two need a `fake` that is known, or a `spare`.
    COINS "coins": Setup Single {
        values: Count {
            least: MIN_COINS as u64, most: MAX_COINS as u64,
            fewer: word!(balance.one_coin_fewer), more: word!(balance.one_coin_more),
        },
        default: "`12`", label: word!(balance.field_coins), restarts: true, is_numeric: true,
        displaces: &[WEIGH, FAKE_COIN],
    }

    /// What is known of the fake's weight before any weighing.
    FAKE "fake": Setup Single {
        values: Values::choice::<Option<Way>>(), default: "`either`", label: word!(balance.field_fake), restarts: true,
        labels: &[word!(balance.heavy_button), word!(balance.light_button), word!(balance.fake_either)],
        displaces: &[COINS, FAKE_COIN],
    }

    /// Find the coin and whether it is heavy or light, or only the coin.
    GOAL "goal": Setup Single {
        values: Values::choice::<Goal>(), default: "`which-way`", label: word!(balance.field_goal), restarts: true,
        labels: &[word!(balance.goal_which_way), word!(balance.goal_coin)],
    }

    /// There is one more coin, known to be real. It is coin 0.
    SPARE "spare": Setup Flag { default: "`false`", label: word!(balance.field_spare), restarts: true, displaces: &[COINS, WEIGH] }

    /// In `try`, the player has only as many weighings as the best plan needs.
    STRICT "strict": Setup Flag { default: "`false`", label: word!(balance.field_strict), modes: &[Mode::Try] }

    /// Which coin is the fake, as in `7`, `7 heavier` or `7 lighter`.
    FAKE_COIN "fake-coin": Setup List {
        values: Long("a coin, and perhaps a way"), default: "from the seed", label: word!(balance.field_fake_coin),
        unset: Some(word!(balance.unset_fake_coin)), hint: Some(word!(balance.field_fake_coin_hint)),
        fold: FAKE_AND_PLAN, spoils: true, displaces: &[FAKE],
    }

    /// Your own fixed plan, as in `1,2 v 3,4; 1 v 3`, with `;` or a new line between weighings. A pan may list ranges
    /// such as `1-4`, and the two pans hold equally many. It may have up to 365 weighings.
    /// [Textbook forms](balance.md#typing-a-plan) work too.
    WEIGH "weigh": Plan Lists {
        values: Lines("weighings"), label: word!(balance.field_weigh), hint: Some(word!(balance.field_weigh_hint)),
        fold: FAKE_AND_PLAN, modes: &[Mode::Watch, Mode::Invent],
    }
}
