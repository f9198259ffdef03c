//! A control for each stack in the picture: a count to type, or a button to accuse it.

use super::view::move_button;
use super::{GameState, Move};
use crate::figure::scene::Node;
use crate::figure::widgets::{div, icon_button, span};
use crate::figure::words::capital;
use crate::figure::{Action, icons};
use crate::puzzles::coins::scene::game::{Touch, likely_count};
use crate::puzzles::coins::scene::places::Places;
use crate::puzzles::coins::story::games;
use crate::words::say;

pub fn view(state: &GameState, places: &Places, touch: Touch) -> Node {
    let name = if touch == Touch::Picks { say!(coins.suspects) } else { say!(coins.counts) };
    let class = if likely_count(state).max(places.stacks as u32) > 999 { "coin-stacks roomy" } else { "coin-stacks" };
    let mut stacks = div(class).attr("role", "group").attr("aria-label", &name);
    for stack in places.visible() {
        let number = stack.to_string();
        stacks.push(if touch == Touch::Picks {
            move_button("choice", &number, Move::Pick(stack), false)
                .attr("aria-label", &capital(&say!(coins.which_stack, stack)))
                .state("aria-pressed", state.chosen.contains(&stack))
        } else {
            let text = state.pan.text(stack);
            let count = field(&say!(coins.count_of, stack), &text, Move::Type(stack))
                .attr("placeholder", "0")
                .state("aria-invalid", state.pan.count(&text).is_none())
                .flag("disabled", touch == Touch::Nothing);
            Node::styled("label", "tray coin-count")
                .child(span("label", &games::tag(stack, places.stacks)))
                .child(count)
        });
    }
    let panel = div("coin-pan").child(stacks);
    if places.slots < places.stacks { panel.child(camera(state, places, touch)) } else { panel }
}

/// Ways to reach the stacks that are out of the picture.
fn camera(state: &GameState, places: &Places, touch: Touch) -> Node {
    let (passed, farthest, over) = (places.passed as usize, places.stacks - places.slots, touch == Touch::Nothing);
    let arrow = |name: &str, data, to: usize| {
        icon_button("choice", name, data, Action::play(Move::Look(to))).state("aria-disabled", over || to == passed)
    };
    let seek = field(&say!(coins.go_to_stack), &state.sought, Move::Seek).flag("disabled", over);
    div("coin-camera")
        .child(arrow(&say!(coins.earlier_stacks), icons::PREVIOUS, passed.saturating_sub(places.slots)))
        .child(Node::styled("label", "tray coin-count").child(span("label", &say!(coins.go_to_stack))).child(seek))
        .child(arrow(&say!(coins.later_stacks), icons::NEXT, farthest.min(passed + places.slots)))
        .child(move_button(
            "quiet",
            &say!(coins.continue_pattern),
            Move::Continue,
            touch != Touch::Moves || state.pan.take.coins() == 0,
        ))
}

fn field(name: &str, text: &str, play: Move) -> Node {
    Node::new("input")
        .attr("aria-label", name)
        .attr("inputmode", "numeric")
        .attr("autocomplete", "off")
        .attr("value", text)
        .on(Action::play(play))
}
