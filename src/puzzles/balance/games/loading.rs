//! The coins that the learner has chosen for one weighing, as the two lists that they can type in.

use super::Move;
use crate::figure::Notes;
use crate::figure::game::Keys;
use crate::figure::game::controls::{field, tray};
use crate::figure::scene::Node;
use crate::figure::widgets::div;
use crate::puzzles::balance::options::weighings::{Fault, items, read_pans, unweighable};
use crate::puzzles::balance::scene::places::Places;
use crate::solver::balance::{Pans, Place, Rules};
use crate::words::say;

#[derive(Clone, Debug)]
pub struct Loading {
    rules: Rules,
    lists: [String; 2],
    /// As much of the lists as makes sense.
    pub pans: Pans,
    pub fault: Option<Fault>,
}

impl Loading {
    fn new(rules: &Rules, lists: [String; 2]) -> Self {
        let (pans, fault) = read_pans([&lists[0], &lists[1]], rules);
        Self { rules: *rules, lists, pans, fault }
    }

    pub fn holding(rules: &Rules, pans: &Pans) -> Self {
        Self::new(rules, Place::PANS.map(|pan| items(&pans.coins(pan), "-").join(", ")))
    }

    pub fn restored(rules: &Rules, notes: &Notes) -> Self {
        Self::new(rules, ["left", "right"].map(|name| notes.text(name).unwrap_or_default().into()))
    }

    pub fn save(&self) -> Notes {
        Notes::default().with_any("left", &self.lists[0]).with_any("right", &self.lists[1])
    }

    pub fn is_blank(&self) -> bool {
        self.pans.is_empty() && self.fault.is_none()
    }

    /// Why it cannot be weighed, if it cannot.
    pub fn refusal(&self) -> Option<String> {
        self.fault.as_ref().map(|fault| fault.advice.clone()).or_else(|| unweighable(&self.pans, &self.rules))
    }

    /// Makes a move, and returns whether it was one that loads the pans.
    pub fn edit(&mut self, play: Move, typed: &str) -> bool {
        let (mut lists, [left, right]) = (self.lists.clone(), self.pans.counts());
        match play {
            Move::Tap(coin) if self.pans.place(coin) != Place::Aside => {
                return self.edit(Move::Drop(coin, Place::Aside), "");
            }
            Move::Tap(coin) => return self.edit(Move::Drop(coin, Place::PANS[usize::from(right < left)]), ""),
            Move::Drop(coin, place) if self.rules.all_coins().contains(&coin) => {
                let mut pans = self.pans.clone();
                pans.put(coin, place);
                // A list that the move does not touch stays as it was typed.
                let fresh = Self::holding(&self.rules, &pans).lists;
                for pan in [self.pans.place(coin), place].into_iter().filter(|&pan| pan != Place::Aside) {
                    lists[pan as usize].clone_from(&fresh[pan as usize]);
                }
            }
            Move::Type(pan) => lists[pan as usize] = typed.into(),
            Move::Empty => lists = Default::default(),
            _ => return false,
        }
        *self = Self::new(&self.rules, lists);
        true
    }

    /// A field for each pan. They can only be read once there is nothing more to weigh.
    pub fn fields(&self, is_final: bool) -> Node {
        let mut fields = div("balance-fields");
        for (pan, name) in Place::PANS.into_iter().zip([say!(balance.left_pan), say!(balance.right_pan)]) {
            let is_faulty = self.fault.as_ref().is_some_and(|fault| fault.pan == pan);
            let input = field(&name, &self.lists[pan as usize], Move::Type(pan)).state("aria-invalid", is_faulty);
            fields.push(tray(&name, input.flag("readonly", is_final)));
        }
        fields
    }

    /// Only typing can mend a list, or reach coins that are drawn as beads.
    pub fn keys(&self, places: &Places) -> Keys {
        if places.can_be_touched() && self.fault.is_none() { Keys::Spare } else { Keys::Needed }
    }
}

/// How to load the pans.
pub fn instructions(places: &Places) -> String {
    if places.can_be_touched() { say!(balance.how_to_load) } else { say!(balance.how_to_type) }
}
