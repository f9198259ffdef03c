//! `mode=try`: the prisoner's own view, and a button for each colour.

use super::{Move, TryGame};
use crate::figure::game::{Answer, Game, Kind, Now, Reply, Words};
use crate::figure::options::{Choice, Mode, Settings, Value};
use crate::figure::scene::{DrawnStory, Frame, Node, Picture};
use crate::figure::widgets::{bare_button, button, div, span};
use crate::figure::{Action, Command, HOLD, Notes, Story, VERDICT};
use crate::puzzles::hats::WORD;
use crate::puzzles::hats::scene::hat;
use crate::puzzles::hats::story::try_game::onward;
use crate::words::{Voice, say};

/// How long a whole turn takes to draw, without the learner's thinking.
const TURN_SECONDS: f32 = 2.0;

impl TryGame {
    /// The learner's own hat is drawn only after the verdict, whatever the `view` option says.
    fn frame(&self, now: &Now) -> Frame {
        Frame { layers: now.layers, ..Frame::new(now.layout, self.moment(self.hints_seen(now), now.t)) }
    }

    fn hints_seen(&self, now: &Now) -> usize {
        now.hints.seen(self.story().hint_count())
    }

    /// Whether they need rows of their own.
    fn has_many_colors(&self) -> bool {
        self.story().colors.len() > 3
    }

    fn colors(&self) -> Option<Node> {
        let (story, answer) = (self.story(), self.answer());
        let mut row = div(if self.has_many_colors() { "hat-choices many" } else { "hat-choices" });
        for (color, &shape) in (0..).zip(&story.colors) {
            let class = if answer.is_some_and(|turn| turn.call == color) { "choice called" } else { "choice" };
            let choice = bare_button(class, Action::play(Move::Call(color))).state("aria-disabled", answer.is_some());
            row.push(choice.child(hat::icon(shape)).child(span("word", &story.choice(color))));
        }
        self.position().map(|_| row.attr("role", "group").attr("aria-label", &say!(hats.your_call)))
    }

    fn report(&self, now: &Now) -> Option<Answer> {
        let (story, turn) = (self.story(), self.answer()?);
        let details = vec![
            ("position", Value::count(turn.position)),
            ("survived", Value::Flag(turn.right)),
            ("hints", Value::count(self.hints_seen(now))),
        ];
        let is_correct = if story.has_plan() { !turn.slipped } else { turn.right };
        Some(Answer { text: story.color(turn.call).word().into(), is_correct, details })
    }
}

impl Game for TryGame {
    fn kind(&self) -> Kind {
        Kind::new(WORD, Mode::Try, "hats")
    }

    fn play(&mut self, action: &Action, _: &str, now: &Now) -> Option<Reply> {
        match (action, action.as_move()) {
            (_, Some(&Move::Call(call))) if self.call(call) => {
                let (rest, verdict) = (1.0 - HOLD, VERDICT - HOLD);
                Some(Reply::turn().revealing(rest * TURN_SECONDS, verdict / rest).answering(self.report(now)))
            }
            (Action::Playback(Command::Next), _) if self.proceed() => {
                let share = if self.is_asking() { HOLD } else { 1.0 };
                Some(Reply::turn().moving(share * TURN_SECONDS).telling(self.description(now)))
            }
            _ => None,
        }
    }

    fn key(&self, key: &str) -> Option<Action> {
        ["PageDown", Voice::present().arrow_keys()[1]].contains(&key).then_some(Action::Playback(Command::Next))
    }

    /// Even the best plan leaves some turns to luck, so playing them all is what counts. A single turn needs no score.
    fn is_won(&self) -> bool {
        self.position().is_none() || (self.positions().len() == 1 && !self.is_asking())
    }

    fn configure(&mut self, settings: &Settings) {
        self.confine(settings);
    }

    fn save(&self) -> Notes {
        self.notes()
    }

    fn title(&self) -> String {
        self.story().game_title()
    }

    fn description(&self, _: &Now) -> String {
        let story = self.story();
        self.position().map_or_else(|| story.description(story.prisoners() + 1), |position| story.outlook(position))
    }

    fn words(&self, now: &Now) -> Words {
        self.passage(self.hints_seen(now)).into()
    }

    fn hints(&self, _: &Now) -> Vec<String> {
        self.position().filter(|_| self.is_asking()).map(|position| self.story().hints(position)).unwrap_or_default()
    }

    fn task(&self, _: &Now) -> usize {
        self.position().unwrap_or(0)
    }

    fn plan(&self) -> Option<String> {
        self.story().has_plan().then(|| self.story().plan())
    }

    fn stage(&self, now: &Now) -> Picture {
        self.story().stage(&self.frame(now))
    }

    fn overview(&self, now: &Now) -> Option<Picture> {
        Some(self.story().overview(&self.frame(now)))
    }

    fn board(&self, _: &Now) -> Option<Node> {
        self.colors().filter(|_| self.has_many_colors())
    }

    fn choices(&self) -> Option<Node> {
        self.colors().filter(|_| !self.has_many_colors())
    }

    fn buttons(&self, _: &Now) -> Vec<Node> {
        let next = |_| button("primary", &onward(self.next_position()), Action::Playback(Command::Next));
        self.answer().filter(|_| !self.is_won()).map(next).into_iter().collect()
    }
}
