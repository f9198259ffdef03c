//! The parts of a game. `static/figure/modes/game.css` arranges them for any room.

use super::controls::{move_button, tool};
use super::shell::{Move, Shell};
use super::{Game, Keys, Now, Words};
use crate::figure::options::Mode;
use crate::figure::scene::{Node, Picture};
use crate::figure::widgets::{self, button, div, icon_button, span};
use crate::figure::words::sentences;
use crate::figure::{Action, Activity, Drawer, Host, Showing, icons};
use crate::words::say;

/// What a game says and offers. It changes only with a move, so it is not worked out again for each frame.
#[derive(Default)]
pub(super) struct Panel {
    pub words: Words,
    /// The hint that is in sight, or nothing.
    pub hint: String,
    pub has_hints: bool,
    pub log: Vec<[String; 2]>,
    buttons: Vec<Node>,
}

impl Panel {
    pub fn of(game: &dyn Game, now: &Now, is_over: bool) -> Self {
        let mut hints = if is_over { Vec::new() } else { game.hints(now) };
        hints.truncate(now.hints.offered(hints.len()));
        let (mut words, hint) = (game.words(now), now.hints.shown(&hints));
        if now.host == Host::Any {
            words.caption = sentences(&[&words.premise, &words.caption]);
        }
        if hint.is_some() && now.hints.is_alone() {
            words.caption.clear();
        }
        let mut buttons = game.buttons(now);
        if is_over {
            let again = if game.kind().is_fixed { Action::Replay } else { Action::NewDeal };
            // In a lesson, the strong look is for its own Next.
            let look = if now.host == Host::Any { "primary" } else { "choice" };
            buttons.push(button(look, &say!(figure.play_again), again));
            buttons = buttons.into_iter().map(Node::deliberate).collect();
        }
        if now.gave_up {
            buttons.push(move_button("quiet", &say!(figure.undo), Move::Undo));
        } else if !hints.is_empty() {
            buttons.push(move_button(
                if buttons.is_empty() { "choice" } else { "quiet" },
                &say!(figure.hint),
                Move::Hint,
            ));
        }
        Self { words, hint: hint.unwrap_or_default(), has_hints: !hints.is_empty(), log: game.log(), buttons }
    }
}

impl Shell {
    pub(super) fn laid_out(&self, showing: &Showing) -> Node {
        let (game, now, kind) = (&self.game, &self.now, self.game.kind());
        let at = |layout| Now { layout, ..now.clone() };
        let mut stage = widgets::stage(&game.description(now), showing.layout, &|layout| game.stage(&at(layout)));
        if let Some(is_holding) = game.is_holding() {
            stage = stage.draggable().flag("data-holding", is_holding);
        }
        let overview = widgets::overview(showing, &|layout| game.overview(&at(layout)).unwrap_or_else(Picture::none));
        let board = game.board(now);
        let pictures =
            div("game-pictures").child(game.banner(now).unwrap_or_else(|| div(""))).child(stage).child(overview);
        div(if kind.mode == Mode::Invent { "game long" } else { "game" })
            .fixed("data-game", kind.name)
            .flag("data-cramped", now.is_cramped)
            .child(pictures)
            .child(board.into_iter().fold(div("game-board"), Node::child))
            .child(div("game-foot").child(self.telling()).child(self.controls()))
    }

    /// What is in sight. Until the picture has shown a move's result, that is what went before it.
    fn shown(&self) -> &Panel {
        if self.is_in_suspense() { &self.earlier } else { &self.panel }
    }

    fn telling(&self) -> Node {
        let Panel { words, hint, .. } = &self.panel;
        let caption = match self.is_in_suspense() {
            true => widgets::caption("").child(div("spacer").child(div("").attr("data-text", &words.caption))),
            false => widgets::caption(&words.caption).child(span("game-hint", hint).key("hint")),
        };
        let busy = Node::styled("progress", "progress").attr("aria-label", &say!(figure.working));
        let words = div("").child(widgets::quantities(&self.shown().words.quantities, span)).child(caption);
        let log = &self.shown().log;
        // With little room, the rest of the log is behind More.
        let hidden = if self.now.is_cramped { log.len().saturating_sub(1) } else { 0 };
        div("game-words")
            .child(div("telling").child(words))
            .child(self::log(log, hidden))
            .child(busy.flag("hidden", !self.is_working()))
    }

    fn controls(&self) -> Node {
        let (game, now) = (&self.game, &self.now);
        let mut row = div("row").child(game.choices().unwrap_or_else(|| div("").flag("hidden", true)));
        // A second press must not land on whatever the first has put under the finger.
        let waits = self.is_in_suspense() || (self.is_over() && self.is_moving());
        for button in self.shown().buttons.iter().cloned() {
            row.push(if waits { button.on(Action::play(Move::Wait)).state("aria-disabled", true) } else { button });
        }
        let mut corner = div("game-corner");
        if now.is_cramped && game.keys(now) == Keys::Spare && !self.is_over() {
            let keys = icon_button("quiet", &say!(figure.keyboard), icons::KEYBOARD, Action::play(Move::Keys));
            corner.push(keys.state("aria-expanded", now.shows_keys).key("keys"));
        }
        if let Some(plan) = game.plan() {
            let is_open = self.drawer == Drawer::Plan;
            let bulb = icon_button("quiet", &say!(figure.plan), icons::BULB, Action::Toggle(Drawer::Plan));
            corner.push(bulb.state("aria-expanded", is_open).key("plan"));
            corner.push(div("game-drawer").flag("hidden", !is_open).child(Node::styled("p", "plan").text(&plan)));
        }
        let tools = self.tools();
        if !tools.is_empty() && !self.is_over() {
            let is_open = self.drawer == Drawer::Options;
            let mut drawer = div("game-drawer game-tools");
            if is_open && now.is_cramped && self.shown().log.len() > 1 {
                drawer.push(log(&self.shown().log, 0).key("log"));
            }
            corner.push(widgets::more_button(Action::Toggle(Drawer::Options), is_open).key("more"));
            corner.push(tools.into_iter().fold(drawer, Node::child).key("tools"));
        }
        div("controls").attr("part", "controls").child(row.child(corner.key("corner")))
    }

    fn tools(&self) -> Vec<Node> {
        let mut tools = self.game.tools();
        let can_give_up = self.game.kind().can_give_up;
        if can_give_up || !tools.is_empty() || self.can_undo() {
            tools.push(tool(&say!(figure.undo), Move::Undo, !self.can_undo()));
        }
        if self.offers_answer() {
            tools.push(tool(&say!(figure.give_up), Move::GiveUp, false));
        }
        tools
    }
}

/// The rows of a log after the first few that are `hidden`.
fn log(rows: &[[String; 2]], hidden: usize) -> Node {
    let mut list = Node::new("ol").attr("aria-label", &say!(figure.log));
    for (index, [tried, result]) in rows.iter().enumerate().skip(hidden) {
        let row = Node::new("li").attr("value", &(index + 1).to_string());
        list.push(row.child(span("game-tried", tried)).child(span("game-result", result)));
    }
    // The keyboard must be able to scroll a long one.
    let log = div("game-log").flag("hidden", rows.is_empty()).child(list);
    if rows.len() - hidden > 1 { log.fixed("tabindex", "0") } else { log }
}
