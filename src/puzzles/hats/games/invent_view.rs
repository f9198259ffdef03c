//! `mode=invent`: the rule's chart and goals, over its editor.

use super::{InventGame, Move, rule_editor};
use crate::figure::options::{Mode, Options, Value};
use crate::figure::scene::chart::Panel;
use crate::figure::scene::{Layout, Node, Picture, Poster};
use crate::figure::widgets::{self, button, div, icon, span};
use crate::figure::words::sentences;
use crate::figure::{Action, Activity, Command, FigureEvent, Notes, Outbox, Showing, icons};
use crate::puzzles::hats::WORD;
use crate::puzzles::hats::options::{HatsPuzzle, Telling};
use crate::puzzles::hats::scene::survivors_chart;
use crate::puzzles::hats::story::goals::Goal;
use crate::puzzles::hats::story::{invent_game as words, odds};
use crate::words::say;

const CHART_ROOM: f32 = 96.0;

pub struct InventView {
    game: InventGame,
    telling: Telling,
    /// Drawn only when the rule changes, since it can hold thousands of menu entries.
    editor: [Node; 2],
    /// Whether the rule has changed since the figure opened. Until then a verdict is no answer.
    edited: bool,
}

impl InventView {
    pub fn new(puzzle: &HatsPuzzle, notes: &Notes) -> Self {
        let game = InventGame::new(puzzle, notes);
        Self { editor: rule_editor::view(&game), game, telling: puzzle.telling, edited: false }
    }

    fn chart(&self, layout: Layout) -> Picture {
        let Some(analysis) = self.game.latest() else {
            return survivors_chart::unknown(
                Panel::alone(layout, &[say!(hats.your_rule), String::new()], CHART_ROOM),
                self.telling,
            );
        };
        survivors_chart::draw(
            Panel::alone(layout, &words::headline(analysis), CHART_ROOM),
            self.telling,
            analysis,
            None,
        )
    }

    fn description(&self) -> String {
        self.game.analysis().map_or_else(|| self.game.caption(), odds::description)
    }

    fn goals(&self) -> Node {
        let mut list = Node::styled("ol", "rule-goals").attr("aria-label", &say!(hats.goals));
        for (index, goal) in Goal::ALL.into_iter().enumerate() {
            let won = index < self.game.won();
            let item = Node::styled("li", if won { "won" } else { "" })
                .state("aria-current", index == self.game.won())
                .child(icon(icons::STAR))
                .child(span("title", &goal.name()))
                .child(span("label", &goal.demand(self.game.prisoners())))
                .child(span("unseen", &if won { say!(hats.reached) } else { String::new() }));
            list.push(item);
        }
        list
    }
}

impl Activity for InventView {
    fn act(&mut self, action: &Action, typed: &str, outbox: &mut Outbox) {
        let game = &mut self.game;
        match (action, action.as_move()) {
            (_, Some(Move::Type)) => game.write(typed),
            (_, Some(Move::Reword(span, words))) => game.reword(span, &[words, typed].concat()),
            (_, Some(Move::Hint)) => {
                game.ask_for_hint();
                return outbox.announcement = game.hint();
            }
            (&Action::Browse(goes_on), _) if goes_on != game.browsing().is_some() => {
                game.browse(goes_on);
                return self.editor = rule_editor::view(game);
            }
            _ => return,
        }
        if let Some(fault) = game.fault() {
            outbox.announcement.clone_from(&fault.advice);
        }
        (self.editor, self.edited) = (rule_editor::view(game), true);
    }

    fn is_working(&self) -> bool {
        self.game.progress().is_some()
    }

    fn work(&mut self, outbox: &mut Outbox) {
        let finished = self.game.work();
        let Some(analysis) = self.game.analysis().filter(|_| finished && self.edited) else { return };
        let goals = Goal::reached(analysis);
        let event = FigureEvent::answer(WORD, Mode::Invent, self.game.text(), goals > 0)
            .with("goals", Value::count(goals))
            .with("guaranteed", Value::count(analysis.guaranteed))
            .with("mean", Value::Number(analysis.mean));
        outbox.events.push(event);
        outbox.announcement = sentences(&[&self.game.caption(), &self.game.diagnosis()]);
    }

    fn remember(&self, options: &mut Options) {
        if self.game.is_written() {
            *options = options.changed(&self.game.options());
        }
    }

    fn save(&self) -> Notes {
        self.game.save()
    }

    fn title(&self) -> String {
        say!(hats.invent_title, prisoners = self.game.prisoners())
    }

    fn view(&self, showing: &Showing) -> Node {
        let game = &self.game;
        let chart = widgets::stage(&self.description(), showing.layout, &|layout| self.chart(layout));
        let progress = widgets::progress(&say!(hats.rule_testing), game.progress().unwrap_or(0));
        // While there is no deal to watch, the button only pauses what is already still.
        let worst = game.worst_deal();
        let watch = button(
            "primary",
            &say!(hats.watch_worst),
            worst.clone().map_or(Action::Playback(Command::Pause), Action::Visit),
        );
        let hint =
            button("choice", &say!(figure.hint), Action::play(Move::Hint)).state("aria-disabled", !game.has_hint());
        let controls = div("controls")
            .attr("part", "controls")
            .child(div("row hat-actions").child(hint).child(watch.state("aria-disabled", worst.is_none())))
            .child(Node::styled("p", "rule-hint").text(&game.hint()));
        let [menus, typing] = self.editor.clone();
        let words = [
            div("telling").child(widgets::caption(&game.caption())),
            div("rule-editor").child(menus).child(rule_editor::standing(game)).child(typing),
        ];
        let class = if worst.is_some() { "activity rule-game long" } else { "activity rule-game long stale" };
        widgets::activity(class, &[chart, progress.flag("hidden", !self.is_working()), self.goals()], &words, controls)
    }

    fn poster(&self, _: &Showing, layout: Layout) -> Poster {
        let rule = self.game.text().replace('\n', "; ");
        Poster {
            pictures: self.game.analysis().map(|_| self.chart(layout)).into_iter().collect(),
            caption: sentences(&[&say!(hats.rule_quoted, rule), &self.game.caption()]),
            description: self.description(),
            ..Poster::default()
        }
    }
}
