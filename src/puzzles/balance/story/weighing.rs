//! The words of a weighing's three steps.

use super::terms;
use crate::figure::words::number;
use crate::figure::{Choices, Passage};
use crate::solver::balance::{Pans, Run, Suspects, Tip, Way, Weighing};
use crate::words::say;

/// How many possibilities each tip would leave, as quantities, and the most of those.
pub fn split(before: &Suspects, pans: &Pans) -> (Passage, usize) {
    let (mut passage, mut most) = (Passage::default(), 0);
    let labels = [say!(balance.chip_left_sinks), say!(balance.chip_level), say!(balance.chip_right_sinks)];
    for (left, (joint, label)) in before.split(pans).iter().zip(["", "+", "+"].into_iter().zip(&labels)) {
        let count = left.count();
        passage.given(joint, label, &number(count));
        most = most.max(count);
    }
    passage.given("=", &say!(balance.chip_in_all), &number(before.count()));
    (passage, most)
}

pub fn loading(run: &Run, index: usize) -> Passage {
    let (before, pans) = (run.suspects_after(index), &run.weighings()[index].pans);
    let (passage, most) = split(before, pans);
    let inference = if most == before.count() { say!(balance.tells_nothing) } else { say!(balance.at_most_left, most) };
    Passage { facts: terms::weigh_briefly(pans), inference, ..passage }
}

pub fn tipping(run: &Run, index: usize) -> Passage {
    let Weighing { pans, tip } = &run.weighings()[index];
    Passage { facts: say!(balance.beam_freed), outcome: terms::tip(*tip), ..split(run.suspects_after(index), pans).0 }
}

/// The coin that a reader is asked about: a suspect that this weighing tells something of, if there is one.
pub fn asked_coin(run: &Run, index: usize) -> usize {
    let (before, after) = (run.suspects_after(index), run.suspects_after(index + 1));
    let told = before.only(&|fake| after.ways_of(fake.coin) != [true; 2]);
    let choices = if told.count() > 0 { told.possibilities() } else { before.possibilities() };
    // It moves about from one weighing and one fake to the next, so that no answer is always right.
    choices[(5 * index + 3 * run.fake().coin) % choices.len()].coin
}

/// What follows from a weighing's tip.
pub fn inference(run: &Run, index: usize) -> String {
    let (before, after) = (run.suspects_after(index), run.suspects_after(index + 1));
    let tip = run.weighings()[index].tip;
    let left = tip == Tip::Left;
    match (tip, before.way(), after.way()) {
        (Tip::Level, ..) => say!(balance.so_all_are_real),
        (_, Some(Way::Heavier), _) => say!(balance.so_heavy_pan, left),
        (_, Some(Way::Lighter), _) => say!(balance.so_light_pan, left),
        (_, None, Some(Way::Heavier)) => say!(balance.so_heavy, left),
        (_, None, Some(Way::Lighter)) => say!(balance.so_light, left),
        (_, None, None) => say!(balance.so_heavy_or_light, left),
    }
}

pub fn reasoning(run: &Run, index: usize) -> Passage {
    let (before, after) = (run.suspects_after(index), run.suspects_after(index + 1));
    let (&Weighing { tip, .. }, coin) = (&run.weighings()[index], asked_coin(run, index));
    let mut answers = vec![say!(balance.answer_heavy), say!(balance.answer_light), say!(balance.answer_real)];
    let right = match after.ways_of(coin) {
        [true, true] => {
            answers[2] = say!(balance.answer_either);
            2
        }
        ways => ways.iter().position(|&may_be| may_be).unwrap_or(2),
    };
    let mut passage = Passage {
        facts: terms::tip(tip),
        question: say!(balance.what_about_coin, coin),
        choices: Choices { answers, right },
        inference: inference(run, index),
        outcome: after.accused().map(|coin| say!(balance.only_coin_fits, coin)).unwrap_or_default(),
        ..Passage::default()
    };
    passage.given("", &say!(balance.chip_possibilities), &number(before.count()));
    passage.derived("−", &say!(balance.chip_ruled_out), &number(before.count() - after.count()));
    passage.derived("=", &say!(balance.chip_still_possible), &number(after.count()));
    passage
}
