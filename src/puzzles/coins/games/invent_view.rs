//! `mode=invent`: design weighings, and see where each possibility lands.

use super::view::{GameView, move_button};
use super::{Game, Goal, InventGame, Move};
use crate::figure::options::Options;
use crate::figure::scene::{Layout, Node, Picture};
use crate::figure::widgets::{button, div, icon, icon_button, menu, span};
use crate::figure::{Action, icons};
use crate::puzzles::coins::options::names;
use crate::puzzles::coins::scene::landings;
use crate::puzzles::coins::story::{games, invent_game as words};

impl GameView for InventGame {
    fn title(&self) -> String {
        words::title(&self.state().puzzle)
    }

    fn banner(&self) -> Node {
        let mut goals = div("coin-goals").attr("role", "group").attr("aria-label", words::GOAL_LIST);
        for goal in Goal::all() {
            let posed = self.goal == Some(goal);
            // Pressing the present goal must not empty the pan.
            let action = Action::Change(if posed { Vec::new() } else { goal.changes() });
            let mut button = button("choice", &(goal.0 + 1).to_string(), action).state("aria-pressed", posed);
            let mut name = words::goal(goal.0);
            if self.has_reached(goal) {
                button.push(icon(icons::STAR));
                name = words::reached_goal(goal.0);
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
            Some(next) if state.won => button("primary", words::NEXT_GOAL, Action::Change(next.changes())),
            _ => move_button("primary", words::CHECK, Move::Check, false),
        };
        let action = if plan.is_empty() { Action::play(Move::Check) } else { Action::Visit(self.replay()) };
        [main, button("choice", words::WATCH, action).state("aria-disabled", plan.is_empty())]
    }

    fn tools(&self) -> Node {
        let count = self.weighings();
        let entries: Vec<_> = (0..count).map(|index| (index.to_string(), words::weighing(index, count))).collect();
        let remove = icon_button("quiet", words::REMOVE, icons::MINUS, Action::play(Move::RemoveWeighing));
        let weighings = div("coin-weighings")
            .child(menu(words::WEIGHING, &entries, &self.current.to_string(), Action::play(Move::Select)))
            .child(
                icon_button("quiet", words::ADD, icons::PLUS, Action::play(Move::AddWeighing))
                    .state("aria-disabled", !self.has_room()),
            )
            .child(remove.deliberate().state("aria-disabled", count == 1));
        div("coin-tools").child(weighings).child(move_button("quiet", games::EMPTY, Move::Empty, false))
    }

    fn remember(&self, options: &mut Options) {
        options.set(names::TAKE, &self.text());
        options.set(names::PLAN, "");
    }
}
