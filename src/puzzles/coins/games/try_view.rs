//! `mode=try`: weigh, keep a log and accuse.

use super::view::{GameView, move_button};
use super::{Game, Move, Phase, TryGame};
use crate::figure::Action;
use crate::figure::scene::Node;
use crate::figure::widgets::{button, div, span};
use crate::puzzles::coins::scene::game::Touch;
use crate::puzzles::coins::story::try_game as words;
use crate::words::say;

impl GameView for TryGame {
    fn title(&self) -> String {
        say!(coins.try_title, stacks = self.state().puzzle.setup.stacks())
    }

    fn touch(&self) -> Touch {
        match self.phase {
            Phase::Weighing => Touch::Moves,
            Phase::Accusing => Touch::Picks,
            Phase::Over => Touch::Nothing,
        }
    }

    fn moves(&self) -> [Node; 2] {
        let (state, over) = (self.state(), self.phase == Phase::Over);
        // The strong look goes to whatever is worth doing next.
        let looks = if over || self.scale.left() == 1 { ["choice", "primary"] } else { ["primary", "choice"] };
        match self.replay() {
            Some(watch) => {
                let again = if state.puzzle.truth_given { Action::Replay } else { Action::NewDeal };
                // It stands where the accusation did, so a second press must not sweep the verdict away.
                let again = match state.t < 1.0 {
                    true => move_button("primary", &say!(figure.play_again), Move::Accuse, true),
                    false => button("primary", &say!(figure.play_again), again).deliberate(),
                };
                [button("choice", &say!(coins.watch_plan), Action::Visit(watch)), again]
            }
            None if self.phase == Phase::Accusing => [
                move_button("choice", &say!(coins.weigh_more), Move::Turn, false),
                move_button("primary", &words::accuse(&state.puzzle, &state.chosen), Move::Accuse, false),
            ],
            None => [
                move_button(looks[0], &say!(coins.weigh), Move::Weigh, false),
                move_button(looks[1], &say!(coins.start_accusing), Move::Turn, false),
            ],
        }
    }

    fn tools(&self) -> Node {
        let over = self.phase == Phase::Over;
        div("coin-tools")
            .child(move_button("quiet", &say!(coins.empty_pan), Move::Empty, self.phase != Phase::Weighing))
            .child(move_button("quiet", &say!(coins.undo), Move::Undo, over || self.scale.weighings().is_empty()))
            .child(move_button("quiet", &say!(coins.give_up), Move::GiveUp, over))
    }

    fn log(&self) -> Node {
        let (state, weighings) = (self.state(), self.scale.weighings());
        let mut log =
            Node::styled("ol", "coin-log").attr("aria-label", &say!(coins.log)).flag("hidden", weighings.is_empty());
        for weighing in weighings {
            let [take, reading] = words::logged(&state.puzzle, weighing);
            log.push(Node::new("li").child(span("", &take)).child(span("coin-reading", &reading)));
        }
        log
    }
}
