//! `mode=invent`: the rule's chart and goals, over its editor.

use super::editor;
use crate::options::hats::HatsPuzzle;
use crate::options::{Kind, Mode, Options, Value};
use crate::player::hats::{Move, Workshop};
use crate::player::{Action, Command, Notes};
use crate::scene::charts::{Panel, survivors};
use crate::scene::{Layout, Node, Picture, Poster};
use crate::story::chrome::HINT;
use crate::story::hats::goals::Goal;
use crate::story::hats::{invent as words, odds};
use crate::story::words::sentences;
use crate::ui::FigureEvent;
use crate::ui::activity::{Activity, Frame, News};
use crate::ui::icons;
use crate::ui::widgets::{self, button, div, icon, span};

const CHART_ROOM: f32 = 96.0;

pub struct Invent {
    workshop: Workshop,
    /// Drawn only when the rule changes, since it can hold thousands of menu entries.
    editor: [Node; 2],
    /// Whether the rule has changed since the figure opened. Until then a verdict is no answer.
    edited: bool,
}

impl Invent {
    pub fn new(puzzle: &HatsPuzzle, notes: &Notes) -> Self {
        let workshop = Workshop::new(puzzle, notes);
        Self { editor: editor::view(&workshop), workshop, edited: false }
    }

    fn chart(&self, layout: Layout) -> Picture {
        let Some(analysis) = self.workshop.latest() else {
            return survivors::unknown(Panel::alone(layout, &[words::YOUR_RULE.into(), String::new()], CHART_ROOM));
        };
        survivors::draw(Panel::alone(layout, &words::headline(analysis), CHART_ROOM), analysis, None)
    }

    fn description(&self) -> String {
        self.workshop.analysis().map_or_else(|| self.workshop.caption(), odds::description)
    }

    fn goals(&self) -> Node {
        let mut list = Node::styled("ol", "rule-goals").attr("aria-label", words::GOALS);
        for (index, goal) in Goal::ALL.into_iter().enumerate() {
            let won = index < self.workshop.won();
            let item = Node::styled("li", if won { "won" } else { "" })
                .state("aria-current", index == self.workshop.won())
                .child(icon(icons::STAR))
                .child(span("title", goal.name()))
                .child(span("label", &goal.demand(self.workshop.prisoners())))
                .child(span("unseen", if won { words::REACHED } else { "" }));
            list.push(item);
        }
        list
    }
}

impl Activity for Invent {
    fn act(&mut self, action: &Action, typed: &str, news: &mut News) {
        let workshop = &mut self.workshop;
        match action {
            Action::Hats(Move::Type) => workshop.write(typed),
            Action::Hats(Move::Reword(span, words)) => workshop.reword(span, &[words, typed].concat()),
            Action::Hats(Move::Hint) => {
                workshop.ask_for_hint();
                return news.announcement = workshop.hint();
            }
            &Action::Browse(goes_on) if goes_on != workshop.browsing().is_some() => {
                workshop.browse(goes_on);
                return self.editor = editor::view(workshop);
            }
            _ => return,
        }
        if let Some(fault) = workshop.fault() {
            news.announcement.clone_from(&fault.advice);
        }
        (self.editor, self.edited) = (editor::view(workshop), true);
        // A simple rule is judged within the first slices, and its chart need not flicker.
        crate::ui::browser::for_a_while(&mut || {
            self.work(news);
            self.is_working()
        });
    }

    fn is_working(&self) -> bool {
        self.workshop.progress().is_some()
    }

    fn work(&mut self, news: &mut News) {
        let finished = self.workshop.work();
        let Some(analysis) = self.workshop.analysis().filter(|_| finished && self.edited) else { return };
        let goals = Goal::reached(analysis);
        let event = FigureEvent::answer(Kind::Hats, Mode::Invent, self.workshop.text(), goals > 0)
            .with("goals", Value::count(goals))
            .with("guaranteed", Value::count(analysis.guaranteed))
            .with("mean", Value::Number(analysis.mean));
        news.events.push(event);
        news.announcement = sentences(&[&self.workshop.caption(), &self.workshop.diagnosis()]);
    }

    fn remember(&self, options: &mut Options) {
        if self.workshop.is_written() {
            *options = options.changed(&self.workshop.options());
        }
    }

    fn save(&self) -> Notes {
        self.workshop.save()
    }

    fn title(&self) -> String {
        words::title(self.workshop.prisoners())
    }

    fn view(&self, frame: &Frame) -> Node {
        let workshop = &self.workshop;
        let chart = widgets::stage(&self.description(), frame.layout, &|layout| self.chart(layout));
        let progress = widgets::progress(words::TESTING, workshop.progress().unwrap_or(0));
        // While there is no deal to watch, the button only pauses what is already still.
        let worst = workshop.worst_deal();
        let watch = button(
            "primary",
            words::WATCH_WORST,
            worst.clone().map_or(Action::Playback(Command::Pause), Action::Visit),
        );
        let hint = button("choice", HINT, Action::Hats(Move::Hint)).state("aria-disabled", !workshop.has_hint());
        let controls = div("controls")
            .attr("part", "controls")
            .child(div("row hat-actions").child(hint).child(watch.state("aria-disabled", worst.is_none())))
            .child(Node::styled("p", "rule-hint").text(&workshop.hint()));
        let [menus, typing] = self.editor.clone();
        div(if worst.is_some() { "rule-game" } else { "rule-game stale" })
            .child(div("rule-chart").child(chart).child(progress.flag("hidden", !self.is_working())))
            .child(self.goals())
            .child(div("telling").child(widgets::caption(&workshop.caption())))
            .child(div("rule-editor").child(menus).child(editor::standing(workshop)).child(typing))
            .child(controls)
    }

    fn poster(&self, _: &Frame, layout: Layout) -> Poster {
        let rule = self.workshop.text().replace('\n', "; ");
        Poster {
            pictures: self.workshop.analysis().map(|_| self.chart(layout)).into_iter().collect(),
            caption: format!("{}: “{rule}”. {}", words::YOUR_RULE, self.workshop.caption()),
            description: self.description(),
            ..Poster::default()
        }
    }
}
