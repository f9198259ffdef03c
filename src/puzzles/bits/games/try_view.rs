//! The game's picture and buttons.

use super::try_game::{HINTS, Move, Round, TryGame};
use crate::figure::options::{Mode, Value};
use crate::figure::scene::{Layout, Node, Picture, Poster};
use crate::figure::widgets::{self, button, div, icon_button};
use crate::figure::words::sentences;
use crate::figure::{
    Action, Activity, Drawer, FigureEvent, HOLD, Notes, Outbox, Reveal, Showing, Story, VERDICT, icons,
};
use crate::puzzles::bits::WORD;
use crate::puzzles::bits::scene::Instant;
use crate::puzzles::bits::story::Stage;
use crate::solver::bits::Setup;
use crate::words::say;

/// Shows the buttons from this position on.
#[derive(PartialEq)]
struct Page(usize);

pub struct TryView {
    game: TryGame,
    /// A position whose button is in sight, less one.
    page: usize,
    shows_plan: bool,
    reduced_motion: bool,
}

impl TryView {
    pub fn new(setup: &Setup, notes: &Notes) -> Self {
        let (page, shows_plan) = (notes.number("page").min(setup.length() - 1), notes.flag("shows-plan"));
        Self { game: TryGame::new(setup, notes), page, shows_plan, reduced_motion: false }
    }

    fn stage(&self) -> Stage {
        match self.game.round {
            Round::Striking => Stage::Send,
            Round::Seeking => Stage::Check(self.game.weighed.saturating_sub(1)),
            _ => self.game.story().finding_stage(),
        }
    }

    fn description(&self) -> String {
        let is_unweighed = self.game.round == Round::Seeking && self.game.weighed == 0;
        let story = self.game.story();
        story.describe(if is_unweighed && !story.is_parity() { Stage::Repair } else { self.stage() })
    }

    fn picture(&self, showing: &Showing, layout: Layout, t: f32) -> Picture {
        let (game, story) = (&self.game, self.game.story());
        let is_seeking = game.round == Round::Seeking;
        let (t, reveal) = match (is_seeking, story.is_parity()) {
            (false, _) => (t, Reveal::All),
            (true, true) => (if game.hints >= 2 { HOLD } else { 0.0 }, Reveal::Question),
            (true, false) => (if game.weighed == 0 { 0.0 } else { t }, Reveal::Outcome),
        };
        let instant = Instant {
            story,
            stage: self.stage(),
            width: layout.width(),
            layers: showing.settings.layers,
            t,
            reveal,
            shows_noise: !is_seeking,
            shows_cleared: !is_seeking || game.hints > 0,
            picked: Some(game.picked).filter(|&position| position > 0),
            touch: game.takes_touch().then_some(|position| Action::play(Move::Touch(position))),
        };
        instant.draw()
    }

    /// A button for each position, a row at a time if there are many. Under parity, the receiver has answers instead.
    fn choices(&self, layout: Layout) -> Node {
        let (game, story) = (&self.game, self.game.story());
        let mut row = div("bit-choices").attr("role", "group");
        if story.is_parity() && matches!(game.round, Round::Seeking | Round::Answered) {
            let is_over = game.round == Round::Answered;
            for (index, answer) in story.tell(Stage::Check(0)).choices.answers.iter().enumerate() {
                let choice = button("choice", answer, Action::play(Move::Answer(index)));
                row.push(choice.state("aria-pressed", is_over && game.picked == index).state("aria-disabled", is_over));
            }
            return row.attr("aria-label", &say!(figure.your_answer));
        }

        let (length, room) = (story.length(), (layout.width() / 48.0) as usize);
        let size = if length <= room { length } else { room - 2 };
        let first = self.page / size * size;
        let turn = |name: String, icon, to: usize, is_spent| {
            let turn = icon_button("quiet", &name, icon, Action::play(Page(if is_spent { first } else { to })));
            turn.state("aria-disabled", is_spent).flag("hidden", size == length)
        };
        row.push(turn(say!(bits.earlier_bits), icons::PREVIOUS, first.saturating_sub(size), first == 0));
        let start = first.min(length - size);
        for position in start + 1..=start + size {
            let is_pressed = match game.round {
                Round::Striking | Round::Sent => story.setup.noise().positions().contains(&position),
                _ => game.picked == position,
            };
            let choice = button("choice", &position.to_string(), Action::play(Move::Touch(position)))
                .attr("aria-label", &say!(bits.bit, position));
            row.push(choice.state("aria-pressed", is_pressed).state("aria-disabled", !game.takes_touch()));
        }
        row.push(turn(say!(bits.later_bits), icons::NEXT, first + size, first + size >= length));
        row.attr("aria-label", &say!(bits.the_bits))
    }

    /// The main button keeps its place from round to round, so the focus is never lost.
    fn controls(&self) -> Node {
        let (game, primary) = (&self.game, |text: String, play| button("primary", &text, Action::play(play)));
        let is_seeking = game.round == Round::Seeking;
        let main = match (game.round, game.next_check()) {
            (Round::Striking, _) => primary(say!(bits.send), Move::Send),
            (Round::Sent, _) => primary(say!(bits.be_receiver), Move::Receive).deliberate(),
            (Round::Answered, _) => button("primary", &say!(figure.play_again), Action::NewDeal).deliberate(),
            _ if game.story().is_parity() => button("choice", &say!(figure.hint), Action::play(Move::Hint))
                .state("aria-disabled", game.hints == HINTS),
            _ if game.picked > 0 => primary(say!(bits.repair, position = game.picked), Move::Answer(game.picked)),
            (_, Some(position)) => primary(say!(bits.weigh, position), Move::Weigh),
            _ => primary(say!(bits.repair_none), Move::Answer(0)).deliberate(),
        };
        let second = match game.round {
            Round::Sent => button("choice", &say!(bits.retry), Action::play(Move::Retry)),
            _ => button("choice", &say!(figure.hint), Action::play(Move::Hint))
                .state("aria-disabled", game.hints == HINTS)
                .flag("hidden", !is_seeking || game.story().is_parity()),
        };
        let plan = icon_button("quiet", &say!(figure.plan), icons::BULB, Action::Toggle(Drawer::Plan));
        let row = div("row bit-actions").child(main).child(second).child(plan.state("aria-expanded", self.shows_plan));
        div("controls").attr("part", "controls").child(row)
    }

    fn words(&self) -> String {
        let [first, second] = self.game.caption();
        sentences(&[&first, &second])
    }

    fn answer_event(&self) -> FigureEvent {
        let (game, story) = (&self.game, self.game.story());
        let answer = match game.picked {
            _ if game.erases() => game.picked.to_string(),
            picked if story.is_parity() => if picked == 0 { "yes" } else { "no" }.into(),
            0 => "none".into(),
            position => position.to_string(),
        };
        FigureEvent::answer(WORD, Mode::Try, &answer, game.picked == game.right_answer())
            .with("hints", Value::count(game.hints))
    }
}

impl Activity for TryView {
    fn act(&mut self, action: &Action, _: &str, outbox: &mut Outbox) {
        match (action, action.as_move(), action.as_move()) {
            (_, Some(&play), _) if self.game.play(play) => {
                if self.reduced_motion {
                    self.game.t = 1.0;
                }
                outbox.announcement = match play {
                    Move::Touch(position) => {
                        self.page = position - 1;
                        self.description()
                    }
                    Move::Receive | Move::Weigh => sentences(&[&self.description(), &self.words()]),
                    _ => self.words(),
                };
                outbox.events.extend(matches!(play, Move::Answer(_)).then(|| self.answer_event()));
            }
            (_, _, Some(&Page(page))) => self.page = page,
            (Action::Toggle(_), ..) => self.shows_plan = !self.shows_plan,
            _ => {}
        }
    }

    fn configure(&mut self, showing: &Showing) {
        self.reduced_motion = showing.reduced_motion;
    }

    fn is_moving(&self) -> bool {
        self.game.t < 1.0
    }

    fn tick(&mut self, seconds: f32, _: &mut Outbox) {
        self.game.tick(seconds);
    }

    fn save(&self) -> Notes {
        self.game.save().with_number("page", self.page).with_flag("shows-plan", self.shows_plan)
    }

    fn title(&self) -> String {
        self.game.story().title()
    }

    fn view(&self, showing: &Showing) -> Node {
        let [first, second] = self.game.caption();
        let caption = widgets::unfolding_caption(&[&first, &second], if self.game.t >= VERDICT { 2 } else { 1 });
        let pictures = [
            widgets::stage(&self.description(), showing.layout, &|layout| self.picture(showing, layout, self.game.t)),
            self.choices(showing.layout.unwrap_or(Layout::Narrow)),
        ];
        let words = [div("telling").child(div("").child(caption))];
        let game = widgets::activity("activity bit-game", &pictures, &words, self.controls());
        let plan = div("drawer").child(Node::styled("p", "plan").text(&self.game.story().plan()));
        game.child(if self.shows_plan { div("more-menu").child(plan) } else { div("") })
    }

    fn poster(&self, showing: &Showing, layout: Layout) -> Poster {
        let pictures = vec![self.picture(showing, layout, 1.0)];
        let layers = showing.settings.layers;
        Poster { pictures, layers, caption: self.words(), description: self.description(), ..Poster::default() }
    }
}
