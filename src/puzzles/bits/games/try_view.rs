//! The game's picture and buttons.

use super::try_game::{Move, Round, TryGame};
use super::try_words::HINTS;
use crate::figure::game::controls::move_button;
use crate::figure::game::{Game, Keys, Kind, Now, Reply, Words};
use crate::figure::options::Mode;
use crate::figure::scene::motion::mix;
use crate::figure::scene::{Node, Picture};
use crate::figure::widgets::{div, icon_button};
use crate::figure::{Action, HOLD, Notes, Reveal, Story, icons};
use crate::puzzles::bits::WORD;
use crate::puzzles::bits::scene::Instant;
use crate::puzzles::bits::story::Stage;
use crate::words::say;

/// The bits of a word up to this long are far enough apart to touch, even on a phone.
const TOUCHABLE: usize = 7;
const TOUCHABLE_CARDS: usize = 25;

impl TryGame {
    fn stage_shown(&self) -> Stage {
        match self.round {
            Round::Striking => Stage::Send,
            Round::Seeking => Stage::Check(self.weighed.saturating_sub(1)),
            _ => self.story().finding_stage(),
        }
    }

    /// Whether the reader is the receiver of one check bit, who has answers to choose from and no bits.
    fn has_question(&self) -> bool {
        self.story().is_parity() && matches!(self.round, Round::Seeking | Round::Answered)
    }

    pub(super) fn outlook(&self) -> String {
        let (story, is_unweighed) = (self.story(), self.round == Round::Seeking && self.weighed == 0);
        story.describe(if is_unweighed && !story.is_parity() { Stage::Repair } else { self.stage_shown() })
    }
}

impl Game for TryGame {
    fn kind(&self) -> Kind {
        Kind::new(WORD, Mode::Try, "bits")
    }

    fn play(&mut self, action: &Action, _: &str, now: &Now) -> Option<Reply> {
        self.make(*action.as_move()?, now.hints.seen(HINTS))
    }

    fn is_won(&self) -> bool {
        self.round == Round::Answered && self.mistake().is_none()
    }

    fn save(&self) -> Notes {
        self.notes()
    }

    fn title(&self) -> String {
        self.story().title()
    }

    fn description(&self, _: &Now) -> String {
        self.outlook()
    }

    fn words(&self, _: &Now) -> Words {
        self.caption().into()
    }

    fn hints(&self, now: &Now) -> Vec<String> {
        if self.round == Round::Seeking { self.advice(now.layout).into() } else { Vec::new() }
    }

    fn plan(&self) -> Option<String> {
        Some(self.story().plan())
    }

    fn stage(&self, now: &Now) -> Picture {
        let (story, is_seeking, hints) = (self.story(), self.round == Round::Seeking, now.hints.seen(HINTS));
        let t = mix(self.from, 1.0, now.t);
        let (t, reveal) = match (is_seeking, story.is_parity()) {
            (false, _) => (t, Reveal::All),
            (true, true) => (if hints >= 2 { HOLD } else { 0.0 }, Reveal::Question),
            (true, false) => (if self.weighed == 0 { 0.0 } else { t }, Reveal::Outcome),
        };
        let mistake = self.mistake();
        let instant = Instant {
            story,
            stage: self.stage_shown(),
            width: now.layout.width(),
            layers: now.layers,
            t,
            reveal: if mistake.is_some() { Reveal::Outcome } else { reveal },
            shows_noise: !is_seeking && mistake.is_none(),
            shows_cleared: mistake.is_none() && (!is_seeking || hints > 0),
            shows_working: true,
            picked: Some(self.picked).filter(|&position| position > 0),
            mistake,
            touch: (self.takes_touch() && now.is_live).then_some(|position| Action::play(Move::Touch(position))),
        };
        instant.draw()
    }

    fn keys(&self, _: &Now) -> Keys {
        match self.story().length() {
            _ if self.has_question() => Keys::None,
            ..=TOUCHABLE => Keys::Spare,
            ..=TOUCHABLE_CARDS if self.story().is_grid() => Keys::Spare,
            _ => Keys::Needed,
        }
    }

    /// A button for each position, a row at a time if there are many.
    fn board(&self, now: &Now) -> Option<Node> {
        let (story, mut row) = (self.story(), div("bit-choices").attr("role", "group"));
        let (length, room) =
            (story.length(), if now.is_cramped { TOUCHABLE } else { (now.layout.width() / 48.0) as usize });
        let size = if length <= room { length } else { room - 2 };
        // Pages run from the left, whichever end position 1 is at.
        let slot = |position| story.order.slot(position, length);
        let first = (slot(self.page + 1) - 1) / size * size;
        let turn = |name: String, icon, to: usize, is_spent| {
            let page = slot(1 + if is_spent { first } else { to }) - 1;
            let turn = icon_button("quiet", &name, icon, Action::play(Move::Page(page)));
            turn.state("aria-disabled", is_spent).flag("hidden", size == length)
        };
        row.push(turn(say!(bits.earlier_bits), icons::PREVIOUS, first.saturating_sub(size), first == 0));
        let start = first.min(length - size);
        for position in (start + 1..=start + size).map(slot) {
            let is_pressed = match self.round {
                Round::Striking | Round::Sent => story.setup.noise().positions().contains(&position),
                _ => self.picked == position,
            };
            let choice = move_button("choice", &position.to_string(), Move::Touch(position))
                .attr("aria-label", &say!(bits.bit, position));
            row.push(choice.state("aria-pressed", is_pressed).state("aria-disabled", !self.takes_touch()));
        }
        row.push(turn(say!(bits.later_bits), icons::NEXT, first + size, first + size >= length));
        (now.shows_keys && !self.has_question()).then(|| row.attr("aria-label", &say!(bits.the_bits)))
    }

    fn choices(&self) -> Option<Node> {
        let (mut row, is_answered) = (div("bit-answers").attr("role", "group"), self.round == Round::Answered);
        let answers = self.has_question().then(|| self.story().tell(Stage::Check(0)).choices.answers)?;
        for (index, answer) in answers.iter().enumerate() {
            let choice = move_button("choice", answer, Move::Answer(index)).state("aria-disabled", is_answered);
            row.push(choice.state("aria-pressed", is_answered && self.picked == index));
        }
        Some(row.attr("aria-label", &say!(figure.your_answer)))
    }

    fn buttons(&self, _: &Now) -> Vec<Node> {
        let primary = |text: String, play| move_button("primary", &text, play);
        let mend = |class| move_button(class, &say!(bits.repair, position = self.picked), Move::Answer(self.picked));
        match (self.round, self.next_check()) {
            (Round::Striking, _) => vec![primary(say!(bits.send), Move::Send)],
            (Round::Sent, _) => vec![
                primary(say!(bits.be_receiver), Move::Receive).deliberate(),
                move_button("choice", &say!(bits.retry), Move::Retry),
            ],
            (Round::Answered, _) if self.is_won() => Vec::new(),
            (Round::Answered, _) => vec![primary(say!(bits.retry), Move::Retry).deliberate()],
            _ if self.has_question() => Vec::new(),
            (_, Some(round)) => {
                let text = match self.story().is_grid() {
                    true => say!(bits.grid_count, rows = round == 0),
                    false => say!(bits.weigh, position = self.story().checks()[round].position),
                };
                vec![primary(text, Move::Weigh), mend("choice").flag("hidden", self.picked == 0)]
            }
            _ if self.picked > 0 => vec![mend("primary")],
            _ => vec![primary(say!(bits.repair_none), Move::Answer(0)).deliberate()],
        }
    }
}
