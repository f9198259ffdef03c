//! `mode=try`: the prisoner's own view, and a button for each colour.

use crate::options::hats::HatsPuzzle;
use crate::options::{Kind, Mode, Settings, Value, View};
use crate::player::hats::{Game, Move};
use crate::player::{Action, Command, Drawer, Moment, Notes};
use crate::scene::{Layout, Node, Picture, Poster, Shot, Show};
use crate::story::hats::game::{self as words, onward};
use crate::story::words::sentences;
use crate::story::{Reveal, Story, chrome};
use crate::ui::FigureEvent;
use crate::ui::activity::{Activity, Frame, News};
use crate::ui::widgets::{self, bare_button, button, div, hat_icon, span};

/// The point in a turn at which the verdict has been given, and the hat can be shown.
const UNVEILING: f32 = 0.9;

pub struct Try {
    puzzle: HatsPuzzle,
    game: Game,
    shows_plan: bool,
    reduced_motion: bool,
}

impl Try {
    pub fn new(puzzle: &HatsPuzzle, settings: &Settings, notes: &Notes) -> Self {
        let mut game = Game::new(puzzle, settings);
        game.restore(notes);
        Self { puzzle: puzzle.clone(), game, shows_plan: notes.flag("shows-plan"), reduced_motion: false }
    }

    fn description(&self) -> String {
        let story = self.game.story();
        self.game
            .position()
            .map_or_else(|| story.description(story.prisoners() + 1), |position| story.outlook(position))
    }

    fn tell_answer(&self, news: &mut News) {
        let (story, Some(turn)) = (self.game.story(), self.game.answer()) else { return };
        let correct = if story.has_plan() { !turn.slipped } else { turn.right };
        let event = FigureEvent::answer(Kind::Hats, Mode::Try, story.name(turn.call), correct)
            .with("position", Value::count(turn.position))
            .with("survived", Value::Flag(turn.right))
            .with("hints", Value::count(self.game.hints()));
        news.events.push(event);
    }

    fn choices(&self) -> Node {
        let (story, answer) = (self.game.story(), self.game.answer());
        let mut row = div(if story.colors.len() > 3 { "hat-choices many" } else { "hat-choices" })
            .attr("role", "group")
            .attr("aria-label", words::YOUR_CALL)
            .flag("hidden", self.game.position().is_none());
        for (color, &shape) in (0..).zip(&story.colors) {
            let class = if answer.is_some_and(|turn| turn.call == color) { "choice called" } else { "choice" };
            row.push(
                bare_button(class, Action::Hats(Move::Call(color)))
                    .state("aria-disabled", answer.is_some())
                    .child(hat_icon(shape))
                    .child(span("word", &story.choice(color))),
            );
        }
        row
    }

    /// Each button keeps its place through the game, so the focus is never lost.
    fn controls(&self) -> Node {
        let game = &self.game;
        let onward = match game.position() {
            Some(_) => button("primary", &onward(game.next_position()), Action::Playback(Command::Next)),
            None => button("primary", chrome::PLAY_AGAIN, Action::NewDeal).deliberate(),
        };
        let plan = button("quiet", chrome::PLAN, Action::Toggle(Drawer::Plan));
        let row = div("row hat-actions")
            .child(button("choice", chrome::HINT, Action::Hats(Move::Hint)).state("aria-disabled", !game.has_hint()))
            .child(plan.state("aria-expanded", self.shows_plan).flag("hidden", !game.story().has_plan()))
            .child(onward.state("aria-disabled", game.is_asking()));
        div("controls").attr("part", "controls").child(self.choices()).child(row)
    }
}

/// The learner's own hat is drawn only after his verdict, whatever the `view` option says.
fn stage(game: &Game, layout: Layout) -> Picture {
    let moment = game.moment();
    let view = if game.answer().is_some() && moment.t >= UNVEILING { View::All } else { View::Speaker };
    game.story().stage(&Shot { layout, moment, view, editable: false })
}

/// Before the counts are given, the strip still marks the signal and the clock has its numbers.
fn overview(game: &Game, layout: Layout) -> Picture {
    let mut moment = game.moment();
    if moment.reveal == Reveal::Outcome {
        moment = Moment { t: 0.0, reveal: Reveal::Question, ..moment };
    }
    game.story().overview(&Shot { layout, moment, view: View::Speaker, editable: false })
}

impl Activity for Try {
    fn act(&mut self, action: &Action, _: &str, news: &mut News) {
        let mut outlook = String::new();
        match action {
            Action::Hats(Move::Call(call)) if self.game.call(*call) => self.tell_answer(news),
            Action::Hats(Move::Hint) if self.game.hint() => {}
            Action::Playback(Command::Next) if self.game.proceed() => outlook = self.description(),
            Action::Toggle(_) => return self.shows_plan = !self.shows_plan,
            _ => return,
        }
        if self.reduced_motion {
            self.game.settle();
        }
        news.announcement = sentences(&[&outlook, &self.game.passage().facts]);
    }

    fn key(&self, key: &str) -> Option<Action> {
        matches!(key, "ArrowRight" | "PageDown").then_some(Action::Playback(Command::Next))
    }

    fn configure(&mut self, frame: &Frame) {
        self.reduced_motion = frame.reduced_motion;
        let fresh = Game::new(&self.puzzle, frame.settings);
        if fresh.positions() != self.game.positions() {
            self.game = fresh;
        }
    }

    fn is_moving(&self) -> bool {
        self.game.is_moving()
    }

    fn tick(&mut self, seconds: f32, _: &mut News) {
        self.game.tick(seconds);
    }

    fn save(&self) -> Notes {
        self.game.save().with_flag("shows-plan", self.shows_plan)
    }

    fn title(&self) -> String {
        self.game.story().game_title()
    }

    fn view(&self, frame: &Frame) -> Node {
        let passage = self.game.passage();
        let words =
            div("").child(widgets::quantities(&passage.quantities, span)).child(widgets::caption(&passage.facts));
        let plan = Node::styled("p", "plan").text(&self.game.story().plan());
        div(if self.game.story().has_plan() { "hat-game planned" } else { "hat-game" })
            .child(widgets::stage(&self.description(), frame.layout, &|layout| stage(&self.game, layout)))
            .child(widgets::pictured("picture overview", frame.layout, &|layout| overview(&self.game, layout)))
            .child(div("telling").child(words))
            .child(self.controls())
            .child(if self.shows_plan { div("drawer").child(plan) } else { div("") })
    }

    fn poster(&self, _: &Frame, layout: Layout) -> Poster {
        let mut game = self.game.clone();
        game.settle();
        let passage = game.passage();
        Poster {
            title: None,
            pictures: vec![stage(&game, layout), overview(&game, layout)],
            quantities: passage.quantities,
            caption: passage.facts,
            description: self.description(),
        }
    }
}
