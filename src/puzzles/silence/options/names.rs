//! The options of the silence puzzle, each declared once.

use crate::figure::options::Values::{self, Count, Long};
use crate::figure::options::{Color, Fold};
use crate::solver::silence::{MAX_PEOPLE, MIN_PEOPLE, Sight, Turns};
use crate::words::word;

const DEAL: Fold = Fold::Titled(word!(silence.fold_hats));

crate::declare_options! {
    /// If `hats` is given, its length is the default.
    PEOPLE "people": Setup Single {
        values: Count {
            least: MIN_PEOPLE as u64, most: MAX_PEOPLE as u64,
            fewer: word!(silence.field_fewer), more: word!(silence.field_more),
        },
        default: "`3`", label: word!(silence.field_people), restarts: true, is_numeric: true,
        displaces: &[SUPPLY, HATS],
    }
    /// Each sees all the others; or those ahead, with No. 1 at the back; or the same, but the last is behind a wall,
    /// and neither sees nor is seen.
    SIGHT "sight": Setup Single {
        values: Values::choice::<Sight>(), default: "`circle`", label: word!(silence.field_sight), restarts: true,
        labels: &[word!(silence.sight_circle), word!(silence.sight_line), word!(silence.sight_wall)],
    }
    /// In a round, they answer one by one from No. 1, or all at once.
    TURNS "turns": Setup Single {
        values: Values::choice::<Turns>(), default: "`in-order`", label: word!(silence.field_turns), restarts: true,
        labels: &[word!(silence.turns_in_order), word!(silence.turns_together)],
    }
    /// What everyone is told: the box that the hats came from, a promise, or nothing.
    SUPPLY "supply": Setup List {
        values: Long("as in `3 red, 2 blue`, `at least 1 blue` or `any`"),
        default: "as many of the first colour as there are people, and one fewer of the second",
        label: word!(silence.field_supply), hint: Some(word!(silence.field_supply_hint)), restarts: true,
        displaces: &[PEOPLE, HATS],
    }
    /// Two of these.
    COLORS "colors" or "colours": Setup List {
        values: Values::choice::<Color>(), default: "`red,blue`", label: word!(silence.field_colors), fold: DEAL,
        displaces: &[SUPPLY, HATS],
    }
    /// The deal from No. 1: names, colour numbers (`011`) or unambiguous initials (`RBB`). With no `hats` and no
    /// `seed`, it is the deal in which the first naming comes latest, and of several such, the first in colour order.
    HATS "hats": Setup List {
        values: Long("a list"), default: "from the seed, if one is given", label: word!(silence.field_hats),
        unset: Some(word!(silence.unset_hats)), hint: Some(word!(silence.field_hats_hint)), fold: DEAL, spoils: true,
        displaces: &[SUPPLY, PEOPLE],
    }
}
