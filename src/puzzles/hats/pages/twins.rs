//! Two deals that No. 1 cannot tell apart.

use super::pictures;
use crate::figure::options::Choice;
use crate::figure::scene::Node;
use crate::figure::widgets::div;
use crate::puzzles::hats::options::Color;
use crate::solver::hats::{Hat, Plan, Setup};
use crate::teaching::lesson::{Toy, prose};

pub const TOY: Toy = Toy { switches: 0, view: |_, _| div("lesson-twins").child(deal(0)).child(deal(1)), goal: None };

/// A short line under the classic plan, in which No. 1 wears `own`.
fn deal(own: Hat) -> Node {
    let (hats, color) = ([own, 1, 0, 1], |hat: Hat| Color::ALL[usize::from(hat)]);
    let Ok(setup) = Setup::new(hats.to_vec(), 2, Plan::default()) else { return div("") };
    let (hats, call) = (hats.map(color), color(setup.run().turn(1).call));
    prose::picture(&pictures::first_call(&hats, call), &description(&hats, call))
}

fn description(hats: &[Color], call: Color) -> String {
    let ahead: Vec<&str> = hats[1..].iter().map(|hat| hat.word()).collect();
    let verdict = if hats[0] == call { "right" } else { "wrong" };
    let (own, ahead, call) = (hats[0].word(), ahead.join(", "), call.word());
    format!("No.\u{a0}1 wears {own} and sees {ahead}. He calls “{call}”, which is {verdict}.")
}
