//! `mode=invent`: design weighings, and see where each possibility lands.

use super::{Dressed, move_button};
use crate::options::{Name, Options};
use crate::player::Action;
use crate::player::coins::{Game, Goal, Invention, Move};
use crate::scene::coins::landings;
use crate::scene::{Layout, Node, Picture};
use crate::story::chrome;
use crate::story::coins::{games, invention as words};
use crate::ui::icons;
use crate::ui::widgets::{button, div, icon, icon_button, menu, span};

impl Dressed for Invention {
    fn title(&self) -> String {
        words::title(&self.table().puzzle)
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
            .child(span("title", &words::aim(&self.table().best, self.goal.map(|goal| goal.0))))
    }

    fn overview(&self, layout: Layout, t: f32) -> Option<Picture> {
        Some(landings(self, layout, t))
    }

    fn controls(&self) -> Node {
        let (table, plan, count) = (self.table(), self.text(), self.weighings());
        let main = match self.next_goal() {
            Some(next) if table.won => button("primary", words::NEXT_GOAL, Action::Change(next.changes())),
            _ => move_button("primary", words::CHECK, Move::Check, false),
        };
        let action = if plan.is_empty() { Action::Coins(Move::Check) } else { Action::Visit(self.replay()) };
        let watch = button("choice", words::WATCH, action).state("aria-disabled", plan.is_empty());

        let entries: Vec<_> = (0..count).map(|index| (index.to_string(), words::weighing(index, count))).collect();
        let remove = icon_button("quiet", words::REMOVE, icons::MINUS, Action::Coins(Move::RemoveWeighing));
        let weighings = div("coin-weighings")
            .child(menu(words::WEIGHING, &entries, &self.current.to_string(), Action::Coins(Move::Select)))
            .child(
                icon_button("quiet", words::ADD, icons::PLUS, Action::Coins(Move::AddWeighing))
                    .state("aria-disabled", !self.has_room()),
            )
            .child(remove.deliberate().state("aria-disabled", count == 1));
        let tools = div("coin-tools")
            .child(weighings)
            .child(move_button("quiet", games::EMPTY, Move::Empty, false))
            .child(move_button("quiet", chrome::HINT, Move::Hint, false));
        div("controls").child(div("coin-moves").child(main).child(watch)).child(tools)
    }

    fn remember(&self, options: &mut Options) {
        options.set(Name::Take, &self.text());
        options.set(Name::Plan, "");
    }
}
