//! A control for each stack in the picture: a count to type, or a button to accuse it.

use super::{Move, Table};
use crate::figure::game::Now;
use crate::figure::game::controls::{field, input, move_button, tool, tray};
use crate::figure::scene::Node;
use crate::figure::widgets::{div, icon_button};
use crate::figure::words::capital;
use crate::figure::{Action, icons};
use crate::puzzles::coins::scene::game::{self, likely_count};
use crate::puzzles::coins::scene::places::Places;
use crate::puzzles::coins::story::games;
use crate::words::say;

/// While some stacks are `picked`, or none yet, it is for accusing.
pub fn view(table: &Table, now: &Now, picked: Option<&[usize]>) -> Node {
    let (places, pan) = (game::places(table, now), &table.pan);
    let name = if picked.is_some() { say!(coins.suspects) } else { say!(coins.counts) };
    let class = if likely_count(table).max(places.stacks as u32) > 999 { "coin-stacks roomy" } else { "coin-stacks" };
    let mut stacks = div(class).attr("role", "group").attr("aria-label", &name).flag("hidden", !now.shows_keys);
    for stack in places.visible() {
        stacks.push(if let Some(picked) = picked {
            move_button("choice", &stack.to_string(), Move::Pick(stack))
                .attr("aria-label", &capital(&say!(coins.which_stack, stack)))
                .state("aria-pressed", picked.contains(&stack))
        } else {
            let text = pan.text(stack);
            let count = field(&say!(coins.count_of, stack), &text, Move::Type(stack))
                .fixed("inputmode", "numeric")
                .fixed("placeholder", "0")
                .state("aria-invalid", pan.count(&text).is_none());
            tray(&games::tag(stack, places.stacks), count)
        });
    }
    let board = div("coin-pan").child(stacks);
    if places.slots < places.stacks { board.child(camera(table, &places, picked.is_none())) } else { board }
}

/// Ways to reach the stacks that are out of the picture.
fn camera(table: &Table, places: &Places, can_load: bool) -> Node {
    let (passed, farthest) = (places.passed as usize, places.stacks - places.slots);
    let arrow = |name: &str, data, to: usize| {
        icon_button("choice", name, data, Action::play(Move::Look(to))).state("aria-disabled", to == passed)
    };
    let seek = input(&say!(coins.go_to_stack), &table.sought, Move::Seek).fixed("inputmode", "numeric");
    div("coin-camera")
        .child(arrow(&say!(coins.earlier_stacks), icons::PREVIOUS, passed.saturating_sub(places.slots)))
        .child(tray(&say!(coins.go_to_stack), seek))
        .child(arrow(&say!(coins.later_stacks), icons::NEXT, farthest.min(passed + places.slots)))
        .child(tool(&say!(coins.continue_pattern), Move::Continue, !can_load || table.pan.take.coins() == 0))
}
