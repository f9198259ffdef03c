//! A control for each stack in the picture: a count to type, or a button to accuse it.

use super::move_button;
use crate::player::Action;
use crate::player::coins::{Move, Table};
use crate::scene::Node;
use crate::scene::coins::floor::Floor;
use crate::scene::coins::game::{Touch, likely_count};
use crate::story::coins::{games, terms, trial};
use crate::story::words::capital;
use crate::ui::icons;
use crate::ui::widgets::{div, icon_button, span};

pub fn view(table: &Table, floor: &Floor, touch: Touch) -> Node {
    let name = if touch == Touch::Picks { trial::SUSPECTS } else { games::COUNTS };
    let class = if likely_count(table).max(floor.stacks as u32) > 999 { "coin-stacks roomy" } else { "coin-stacks" };
    let mut stacks = div(class).attr("role", "group").attr("aria-label", name);
    for stack in floor.visible() {
        let number = stack.to_string();
        stacks.push(if touch == Touch::Picks {
            move_button("choice", &number, Move::Pick(stack), false)
                .attr("aria-label", &capital(&terms::stack(stack)))
                .state("aria-pressed", table.chosen.contains(&stack))
        } else {
            let text = table.pan.text(stack);
            let count = field(&games::count_of(stack), &text, Move::Type(stack))
                .attr("placeholder", "0")
                .state("aria-invalid", table.pan.count(&text).is_none())
                .flag("disabled", touch == Touch::Nothing);
            Node::styled("label", "coin-count").child(span("label", &games::tag(stack, floor.stacks))).child(count)
        });
    }
    let panel = div("coin-pan").child(stacks);
    if floor.slots < floor.stacks { panel.child(camera(table, floor, touch)) } else { panel }
}

/// Ways to reach the stacks that are out of the picture.
fn camera(table: &Table, floor: &Floor, touch: Touch) -> Node {
    let (passed, farthest, over) = (floor.passed as usize, floor.stacks - floor.slots, touch == Touch::Nothing);
    let arrow = |name, data, to: usize| {
        icon_button("choice", name, data, Action::Coins(Move::Look(to))).state("aria-disabled", over || to == passed)
    };
    let seek = field(games::GO_TO_STACK, &table.sought, Move::Seek).flag("disabled", over);
    div("coin-camera")
        .child(arrow(games::EARLIER_STACKS, icons::PREVIOUS, passed.saturating_sub(floor.slots)))
        .child(Node::styled("label", "coin-count").child(span("label", games::GO_TO_STACK)).child(seek))
        .child(arrow(games::LATER_STACKS, icons::NEXT, farthest.min(passed + floor.slots)))
        .child(move_button(
            "quiet",
            games::CONTINUE,
            Move::Continue,
            touch != Touch::Moves || table.pan.take.coins() == 0,
        ))
}

fn field(name: &str, text: &str, play: Move) -> Node {
    Node::new("input")
        .attr("aria-label", name)
        .attr("inputmode", "numeric")
        .attr("autocomplete", "off")
        .attr("value", text)
        .on(Action::Coins(play))
}
