//! `mode=try`: the prisoner's own view, and a button for each colour.

use super::{Move, TryGame};
use crate::figure::options::{Choice, Mode, Settings, Value};
use crate::figure::scene::{DrawnStory, Frame, Layout, Node, Poster};
use crate::figure::widgets::{self, bare_button, button, div, icon_button, span};
use crate::figure::words::sentences;
use crate::figure::{Action, Activity, Command, Drawer, FigureEvent, Notes, Outbox, Passage, Showing, Story, icons};
use crate::puzzles::hats::WORD;
use crate::puzzles::hats::options::HatsPuzzle;
use crate::puzzles::hats::scene::hat;
use crate::puzzles::hats::story::try_game::onward;
use crate::words::say;

pub struct TryView {
    puzzle: HatsPuzzle,
    game: TryGame,
    shows_plan: bool,
    reduced_motion: bool,
}

impl TryView {
    pub fn new(puzzle: &HatsPuzzle, settings: &Settings, notes: &Notes) -> Self {
        let mut game = TryGame::new(puzzle, settings);
        game.restore(notes);
        Self { puzzle: puzzle.clone(), game, shows_plan: notes.flag("shows-plan"), reduced_motion: false }
    }

    fn description(&self) -> String {
        let story = self.game.story();
        self.game
            .position()
            .map_or_else(|| story.description(story.prisoners() + 1), |position| story.outlook(position))
    }

    fn tell_answer(&self, outbox: &mut Outbox) {
        let (story, Some(turn)) = (self.game.story(), self.game.answer()) else { return };
        let correct = if story.has_plan() { !turn.slipped } else { turn.right };
        let event = FigureEvent::answer(WORD, Mode::Try, story.color(turn.call).word(), correct)
            .with("position", Value::count(turn.position))
            .with("survived", Value::Flag(turn.right))
            .with("hints", Value::count(self.game.hints()));
        outbox.events.push(event);
    }

    fn choices(&self) -> Node {
        let (story, answer) = (self.game.story(), self.game.answer());
        let mut row = div(if story.colors.len() > 3 { "hat-choices many" } else { "hat-choices" })
            .attr("role", "group")
            .attr("aria-label", &say!(hats.your_call))
            .flag("hidden", self.game.position().is_none());
        for (color, &shape) in (0..).zip(&story.colors) {
            let class = if answer.is_some_and(|turn| turn.call == color) { "choice called" } else { "choice" };
            row.push(
                bare_button(class, Action::play(Move::Call(color)))
                    .state("aria-disabled", answer.is_some())
                    .child(hat::icon(shape))
                    .child(span("word", &story.choice(color))),
            );
        }
        row
    }

    /// One button gives a hint before the call and goes on after it, so the focus is never lost.
    fn controls(&self) -> Node {
        let game = &self.game;
        let main = match game.position() {
            Some(_) if game.is_asking() => button("choice", &say!(figure.hint), Action::play(Move::Hint)),
            Some(_) => button("primary", &onward(game.next_position()), Action::Playback(Command::Next)),
            None => button("primary", &say!(figure.play_again), Action::NewDeal).deliberate(),
        };
        let plan = icon_button("quiet", &say!(figure.plan), icons::BULB, Action::Toggle(Drawer::Plan));
        let row = div("row hat-actions")
            .child(self.choices())
            .child(main.state("aria-disabled", game.is_asking() && !game.has_hint()))
            .child(plan.state("aria-expanded", self.shows_plan).flag("hidden", !game.story().has_plan()));
        div("controls").attr("part", "controls").child(row)
    }
}

/// The learner's own hat is drawn only after the verdict, whatever the `view` option says.
fn frame(game: &TryGame, showing: &Showing, layout: Layout) -> Frame {
    Frame { layers: showing.settings.layers, ..Frame::new(layout, game.moment()) }
}

impl Activity for TryView {
    fn act(&mut self, action: &Action, _: &str, outbox: &mut Outbox) {
        let mut outlook = String::new();
        match (action, action.as_move()) {
            (_, Some(&Move::Call(call))) if self.game.call(call) => self.tell_answer(outbox),
            (_, Some(Move::Hint)) if self.game.hint() => {}
            (Action::Playback(Command::Next), _) if self.game.proceed() => outlook = self.description(),
            (Action::Toggle(_), _) => return self.shows_plan = !self.shows_plan,
            _ => return,
        }
        if self.reduced_motion {
            self.game.settle();
        }
        outbox.announcement = sentences(&[&outlook, &self.game.passage().facts]);
    }

    fn key(&self, key: &str) -> Option<Action> {
        matches!(key, "ArrowRight" | "PageDown").then_some(Action::Playback(Command::Next))
    }

    fn configure(&mut self, showing: &Showing) {
        self.reduced_motion = showing.reduced_motion;
        let fresh = TryGame::new(&self.puzzle, showing.settings);
        if fresh.positions() != self.game.positions() {
            self.game = fresh;
        }
    }

    fn is_moving(&self) -> bool {
        self.game.is_moving()
    }

    fn tick(&mut self, seconds: f32, _: &mut Outbox) {
        self.game.tick(seconds);
    }

    fn save(&self) -> Notes {
        self.game.save().with_flag("shows-plan", self.shows_plan)
    }

    fn title(&self) -> String {
        self.game.story().game_title()
    }

    fn view(&self, showing: &Showing) -> Node {
        let passage = self.game.passage();
        let (story, told) =
            (self.game.story(), usize::from(self.game.answer().is_none() || self.game.moment().has_verdict()));
        let words = div("")
            .child(widgets::quantities(&passage.quantities, span))
            .child(widgets::unfolding_caption(&[&passage.facts], told));
        let pictures = [
            widgets::stage(&self.description(), showing.layout, &|layout| {
                story.stage(&frame(&self.game, showing, layout))
            }),
            widgets::overview(showing, &|layout| story.overview(&frame(&self.game, showing, layout))),
        ];
        let class = if story.has_plan() { "activity hat-game planned" } else { "activity hat-game" };
        let plan = div("drawer").child(Node::styled("p", "plan").text(&story.plan()));
        widgets::activity(class, &pictures, &[div("telling").child(words)], self.controls()).child(if self.shows_plan {
            div("more-menu").child(plan)
        } else {
            div("")
        })
    }

    fn poster(&self, showing: &Showing, layout: Layout) -> Poster {
        let mut game = self.game.clone();
        game.settle();
        let Passage { quantities, facts: caption, .. } = game.passage();
        Poster {
            quantities,
            caption,
            description: self.description(),
            ..Poster::of(game.story(), &frame(&game, showing, layout))
        }
    }
}
