//! `mode=invent`: design weighings, and see where each possibility lands.

use super::view::{GameView, move_button};
use super::{Game, Goal, InventGame, Move};
use crate::figure::options::Options;
use crate::figure::scene::{Layout, Node, Picture};
use crate::figure::widgets::{button, div, icon, icon_button, menu, span};
use crate::figure::{Action, icons};
use crate::puzzles::coins::options::names;
use crate::puzzles::coins::scene::landings;
use crate::puzzles::coins::story::invent_game as words;
use crate::words::say;

impl GameView for InventGame {
    fn title(&self) -> String {
        say!(coins.invent_title, stacks = self.state().puzzle.setup.stacks())
    }

    fn banner(&self) -> Node {
        let mut goals = div("coin-goals").attr("role", "group").attr("aria-label", &say!(coins.goals));
        for goal in Goal::all() {
            let posed = self.goal == Some(goal);
            // Pressing the present goal must not empty the pan.
            let action = Action::Change(if posed { Vec::new() } else { goal.changes() });
            let mut button = button("choice", &(goal.0 + 1).to_string(), action).state("aria-pressed", posed);
            let name = words::goal(goal.0, self.has_reached(goal));
            if self.has_reached(goal) {
                button.push(icon(icons::STAR));
            }
            goals.push(button.attr("aria-label", &name).attr("title", &name));
        }
        div("coin-banner")
            .child(goals.flag("hidden", self.goal.is_none()))
            .child(span("title", &words::aim(&self.state().best, self.goal.map(|goal| goal.0))))
    }

    fn overview(&self, layout: Layout, t: f32) -> Option<Picture> {
        Some(landings(self, layout, t))
    }

    fn moves(&self) -> [Node; 2] {
        let (state, plan) = (self.state(), self.text());
        let main = match self.next_goal() {
            Some(next) if state.won => button("primary", &say!(coins.next_goal), Action::Change(next.changes())),
            _ => move_button("primary", &say!(coins.check), Move::Check, false),
        };
        let action = if plan.is_empty() { Action::play(Move::Check) } else { Action::Visit(self.replay()) };
        [main, button("choice", &say!(coins.watch_mine), action).state("aria-disabled", plan.is_empty())]
    }

    fn tools(&self) -> Node {
        let count = self.weighings();
        let entries: Vec<_> = (0..count)
            .map(|index| (index.to_string(), say!(coins.weighing_of, number = index + 1, weighings = count)))
            .collect();
        let remove =
            icon_button("quiet", &say!(coins.remove_weighing), icons::MINUS, Action::play(Move::RemoveWeighing));
        let weighings = div("coin-weighings")
            .child(menu(&say!(coins.weighing_to_edit), &entries, &self.current.to_string(), Action::play(Move::Select)))
            .child(
                icon_button("quiet", &say!(coins.add_weighing), icons::PLUS, Action::play(Move::AddWeighing))
                    .state("aria-disabled", !self.has_room()),
            )
            .child(remove.deliberate().state("aria-disabled", count == 1));
        div("coin-tools").child(weighings).child(move_button("quiet", &say!(coins.empty_pan), Move::Empty, false))
    }

    fn remember(&self, options: &mut Options) {
        options.set(names::TAKE, &self.text());
        options.set(names::PLAN, "");
    }
}
