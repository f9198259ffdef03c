//! The game's picture, words and buttons.

use super::try_game::{Move, TryGame};
use crate::figure::game::controls::move_button;
use crate::figure::game::{Game, Kind, Now, Reply, Words};
use crate::figure::options::{Layer, Mode};
use crate::figure::scene::motion::{during, mix};
use crate::figure::scene::{Node, Picture, headwear};
use crate::figure::widgets::{bare_button, div, span};
use crate::figure::words::{capital, sentences};
use crate::figure::{Action, HOLD, Notes, Story};
use crate::puzzles::silence::WORD;
use crate::puzzles::silence::scene::{Instant, Touch};
use crate::puzzles::silence::story::{rules, who};
use crate::solver::silence::People;
use crate::words::say;

const HINTS: usize = 3;
/// From this hint on, the picture crosses out the right cards.
const CROSSING_HINT: usize = 2;

impl TryGame {
    /// Why the right answer is right.
    fn reason(&self) -> String {
        match self.story.colors.get(self.right_answer()) {
            Some(color) => say!(silence.game_one_color_fits, color),
            None => say!(silence.game_both_colors_fit),
        }
    }

    fn caption(&self) -> String {
        // The player is the first who can know, so that is all there is to have heard.
        let heard = match self.step() {
            1 => String::new(),
            _ => say!(silence.game_heard),
        };
        let [verdict, more] = match (self.answer, self.mistake()) {
            (None, _) => return sentences(&[&heard, &say!(silence.game_ask)]),
            (_, Some(_)) if self.right_answer() == 2 => [say!(silence.game_guessed), String::new()],
            (_, Some(2)) => [say!(silence.game_could_know), String::new()],
            (_, Some(_)) => [say!(figure.wrong), String::new()],
            _ if self.is_finished() && self.right_answer() == 2 => [say!(figure.right), say!(silence.nobody_knows)],
            _ => [say!(figure.right), String::new()],
        };
        sentences(&[&verdict, &self.reason(), &more])
    }
}

impl Game for TryGame {
    fn kind(&self) -> Kind {
        Kind::new(WORD, Mode::Try, WORD)
    }

    fn play(&mut self, action: &Action, _: &str, now: &Now) -> Option<Reply> {
        self.make(*action.as_move()?, now.hints.seen(HINTS))
    }

    fn is_won(&self) -> bool {
        self.is_finished()
    }

    fn save(&self) -> Notes {
        self.notes()
    }

    fn title(&self) -> String {
        self.story.title()
    }

    fn description(&self, _: &Now) -> String {
        let you = say!(silence.game_you, position = self.story.viewer);
        sentences(&[&you, &self.story.outlook(0), &say!(silence.round, round = self.turn().round)])
    }

    fn words(&self, _: &Now) -> Words {
        let is_opening = self.rounds_over == 0 && self.answer.is_none();
        let premise = if is_opening { rules(&self.story.rules, self.story.colors) } else { String::new() };
        Words { premise, ..self.caption().into() }
    }

    fn hints(&self, _: &Now) -> Vec<String> {
        match (self.answer, self.step()) {
            (Some(_), _) => Vec::new(),
            (None, 1) => vec![say!(silence.hint_supply), say!(silence.hint_fitting), self.reason()],
            (None, _) => vec![say!(silence.hint_others), say!(silence.hint_crossed), self.reason()],
        }
    }

    fn task(&self, _: &Now) -> usize {
        self.rounds_over
    }

    fn stage(&self, now: &Now) -> Picture {
        let is_right = self.answer.is_some() && self.mistake().is_none();
        let mut instant = Instant::of(&self.story, self.step(), if is_right { mix(0.6, 1.0, now.t) } else { HOLD });
        (instant.is_game, instant.mistake) = (true, self.mistake());
        // Here the cards are no overview, but the game itself.
        instant.layers = if now.layers.has(Layer::Overview) { now.layers } else { now.layers.toggled(Layer::Overview) };
        (instant.lens, instant.earlier_lens) = (Some(self.lens), Some(self.earlier_lens));
        instant.sorted = during(now.t, 0.0, if self.answer.is_some() { 0.4 } else { 1.0 });
        if self.answer.is_some() {
            instant.thought = during(now.t, 0.3, 0.55);
            // What the player's own answer tells the others must not hide why it was right.
            instant.crossed = 0.0;
        } else {
            instant.marks = (now.hints.seen(HINTS) < CROSSING_HINT || self.step() == 1).then_some(&self.marks);
            instant.touch = now.is_live.then_some(|touch| match touch {
                Touch::Person(position) => Action::play(Move::Look(position)),
                Touch::Card { pile, .. } => Action::play(Move::Cross(pile)),
            });
        }
        instant.draw(now.layout)
    }

    /// Buttons that do what a touch does. They come into sight when the keyboard reaches them.
    fn board(&self, _: &Now) -> Option<Node> {
        let (story, mut keys) = (&self.story, div("card-keys").attr("role", "group"));
        let mut add = |text: &str, play, is_pressed| {
            let key = move_button("choice", text, play).state("aria-pressed", is_pressed);
            keys.push(key.state("aria-disabled", self.answer.is_some()));
        };
        for position in 1..=story.rules.people {
            add(&capital(&who(People::only(position))), Move::Look(position), self.lens == position);
        }
        for (index, pile) in story.piles.iter().enumerate() {
            let more = if pile.len() > 1 { say!(silence.and_alike, count = pile.len() - 1) } else { String::new() };
            let text = sentences(&[&story.spelt(pile[0], story.rules.everyone()), &more]);
            add(&text, Move::Cross(index), self.marks.contains(&index));
        }
        Some(keys.attr("aria-label", &say!(silence.keys)))
    }

    fn choices(&self) -> Option<Node> {
        let mut row = div("hat-choices").attr("role", "group").attr("aria-label", &say!(figure.your_answer));
        for (index, answer) in self.story.answers().iter().enumerate() {
            let icon = self.story.colors.get(index).map_or_else(|| span("", ""), |&color| headwear::icon(color));
            let choice =
                bare_button("choice", Action::play(Move::Answer(index))).child(icon).child(span("word", answer));
            row.push(choice.deliberate());
        }
        self.answer.is_none().then_some(row)
    }

    fn buttons(&self, _: &Now) -> Vec<Node> {
        let text = if self.mistake().is_some() { say!(silence.retry) } else { say!(silence.next_round) };
        let onward = self
            .answer
            .filter(|_| !self.is_finished())
            .map(|_| move_button("primary", &text, Move::Onward).deliberate());
        onward.into_iter().collect()
    }
}
