//! A game as an activity: its moves, Undo, hints, clock, events and saving.

use super::reply::Motion;
use super::view::Panel;
use super::{Game, Hints, Keys, Now, Outcome, Record, Reply, Stars};
use crate::figure::options::{Layer, Layers, Mode, Options};
use crate::figure::scene::{Layout, Node, Poster};
use crate::figure::words::sentences;
use crate::figure::{Action, Activity, Drawer, FigureEvent, Host, Notes, Outbox, Showing};

/// How many copies of the game Undo keeps. They are all saved with it.
const MOST_UNDONE: usize = 8;

/// A move that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    Hint,
    Undo,
    GiveUp,
    /// Show the game's keys, or put them away.
    Keys,
    /// What a button does while it waits for the picture.
    Wait,
}

pub struct Shell {
    pub(super) game: Box<dyn Game>,
    pub(super) now: Now,
    /// The game before each move that swept work away, oldest first.
    past: Vec<Notes>,
    motion: Motion,
    /// What is said and offered now, and what was before the last motion began.
    pub(super) panel: Panel,
    pub(super) earlier: Panel,
    pub(super) drawer: Drawer,
    wants_keys: bool,
    /// Moves that came while the solver was busy with another.
    waiting: Vec<(Action, String)>,
    /// Whether the reader has made a move since the game opened. Until then it tells nobody anything.
    has_begun: bool,
    reduced_motion: bool,
}

impl Shell {
    /// Goes on with a `game` that was made from the same `notes`.
    pub fn open(game: impl Game + 'static, notes: &Notes) -> Box<dyn Activity> {
        Box::new(Self::new(Box::new(game), notes))
    }

    fn new(game: Box<dyn Game>, notes: &Notes) -> Self {
        let mut now = Now {
            stars: Stars::from_notes(notes),
            hints: Hints::default(),
            gave_up: game.kind().can_give_up && Outcome::from_notes(notes) == Outcome::GaveUp,
            t: 1.0,
            layout: Layout::Wide,
            layers: Layers::default(),
            is_cramped: false,
            shows_keys: true,
            is_live: true,
            host: Host::Any,
        };
        let task = game.task(&now);
        // The options may have turned to another goal of the same game.
        let is_same_task = notes.numbers("task").first().is_none_or(|&noted| noted == task);
        let of_task = if is_same_task { notes } else { &Notes::default() };
        now.hints = Hints::from_notes(of_task, task);
        let past = of_task.parts("undo").into_iter().chain(game.displaced()).collect();
        let mut shell = Self {
            game,
            now,
            past,
            motion: Motion::default(),
            panel: Panel::default(),
            earlier: Panel::default(),
            drawer: notes.choice("drawer"),
            wants_keys: notes.flag("keys"),
            waiting: Vec::new(),
            has_begun: false,
            reduced_motion: false,
        };
        shell.catch_up();
        shell
    }

    fn standing(&self) -> Outcome {
        match (self.now.gave_up, self.game.is_won()) {
            (true, _) => Outcome::GaveUp,
            (false, true) => Outcome::Won,
            (false, false) => Outcome::Playing,
        }
    }

    /// Whether it takes no more moves. A plan that has won can still be changed.
    pub(super) fn is_over(&self) -> bool {
        self.now.gave_up || (self.game.is_won() && self.game.kind().mode == Mode::Try)
    }

    /// Whether it has a Show me of its own.
    pub(super) fn offers_answer(&self) -> bool {
        self.game.kind().can_give_up && self.now.host == Host::Any
    }

    pub(super) fn can_undo(&self) -> bool {
        let has_past = !self.past.is_empty() || !self.panel.log.is_empty();
        self.now.gave_up || (has_past && !self.is_over())
    }

    /// Whether the picture has yet to show what the last move came to.
    pub(super) fn is_in_suspense(&self) -> bool {
        self.now.t < self.motion.suspense
    }

    /// Brings all that follows from the game into line with it.
    fn catch_up(&mut self) {
        self.now.stars.merge(&self.game.reached());
        self.now.hints.follow(self.game.task(&self.now));
        self.now.hints.keeps_answer = self.now.host == Host::Handout;
        self.now.shows_keys = !self.now.is_cramped || self.wants_keys || self.game.keys(&self.now) == Keys::Needed;
        self.panel = Panel::of(&*self.game, &self.now, self.is_over());
    }

    fn play(&mut self, action: &Action, typed: &str, outbox: &mut Outbox) {
        if self.game.is_working() && self.game.kind().mode == Mode::Try {
            return self.waiting.push((action.clone(), typed.into()));
        }
        match (action, action.as_move()) {
            (&Action::Toggle(drawer), _) => self.drawer = self.drawer.toggled(drawer),
            (Action::Submit, _) => self.game.key("Enter").iter().for_each(|action| self.play(action, "", outbox)),
            (_, Some(Move::Keys)) => {
                self.wants_keys = !self.wants_keys;
                self.catch_up();
            }
            (_, Some(Move::Undo)) if self.can_undo() => {
                self.undo();
                self.answer(Reply::turn().moving(0.0), outbox);
            }
            _ if self.is_over() => {}
            (_, Some(Move::Hint)) if self.panel.has_hints => {
                self.now.hints.ask();
                self.drawer = Drawer::Closed;
                self.catch_up();
                outbox.announcement.clone_from(&self.panel.hint);
            }
            (_, Some(Move::GiveUp)) if self.offers_answer() => {
                self.now.gave_up = true;
                self.answer(Reply::turn().moving(0.0), outbox);
            }
            (_, Some(_)) => {}
            (_, None) => self.pass_on(action, typed, outbox),
        }
    }

    /// Lets the game answer one of its own moves.
    fn pass_on(&mut self, action: &Action, typed: &str, outbox: &mut Outbox) {
        let before = self.game.save();
        let Some(reply) = self.game.play(action, typed, &self.now) else { return };
        if reply.can_be_undone && self.game.save() != before {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDONE));
        }
        // A field that is being typed in must not go away because it is no longer needed.
        self.wants_keys |= self.now.is_cramped && self.now.shows_keys && !typed.is_empty();
        self.answer(reply, outbox);
    }

    fn undo(&mut self) {
        if !std::mem::take(&mut self.now.gave_up)
            && let Some(notes) = self.past.pop().or_else(|| self.game.before_last_row())
        {
            self.game.restore(&notes);
        }
    }

    /// Plays a move out, and tells of it.
    fn answer(&mut self, reply: Reply, outbox: &mut Outbox) {
        if let Some(motion) = reply.motion {
            (self.motion, self.earlier) = (motion, std::mem::take(&mut self.panel));
            self.now.t = f32::from(self.reduced_motion || motion.seconds == 0.0);
        }
        self.now.hints.make_way(reply.ends_turn);
        (self.drawer, self.has_begun) = (Drawer::Closed, true);
        self.catch_up();
        self.tell(reply, outbox);
    }

    fn tell(&self, reply: Reply, outbox: &mut Outbox) {
        if !self.game.is_working() {
            outbox.announcement = sentences(&[&reply.news, &self.panel.words.caption]);
        }
        if let Some(answer) = reply.answer {
            let kind = self.game.kind();
            let mut event = FigureEvent::answer(kind.puzzle, kind.mode, &answer.text, answer.is_correct);
            event.detail.extend(answer.details);
            outbox.events.push(event);
        }
    }
}

impl Activity for Shell {
    fn act(&mut self, action: &Action, typed: &str, outbox: &mut Outbox) {
        let before = self.save();
        self.play(action, typed, outbox);
        if self.save() != before {
            outbox.events.push(FigureEvent::new(FigureEvent::WORK));
        }
    }

    fn key(&self, key: &str) -> Option<Action> {
        self.game.key(key).filter(|_| key != "Enter")
    }

    fn configure(&mut self, showing: &Showing) {
        (self.now.layout, self.now.layers) = (showing.layout.unwrap_or(Layout::Wide), showing.settings.layers);
        (self.now.is_cramped, self.reduced_motion) = (showing.is_cramped, showing.reduced_motion);
        self.now.host = showing.host;
        self.game.configure(showing.settings);
        self.catch_up();
    }

    fn is_moving(&self) -> bool {
        self.now.t < 1.0
    }

    fn tick(&mut self, seconds: f32, _: &mut Outbox) {
        if self.is_moving() {
            self.now.t = (self.now.t + seconds / self.motion.seconds).min(1.0);
        }
    }

    fn is_working(&self) -> bool {
        self.game.is_working()
    }

    fn work(&mut self, outbox: &mut Outbox) {
        let Some(reply) = self.game.work() else { return };
        if !self.has_begun {
            self.catch_up();
        } else {
            self.answer(reply, outbox);
            outbox.events.push(FigureEvent::new(FigureEvent::WORK));
        }
        for (action, typed) in std::mem::take(&mut self.waiting) {
            self.act(&action, &typed, outbox);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(self.standing())
    }

    fn record(&self) -> Option<Record> {
        let mut options = Options::default();
        self.game.remember(&mut options);
        let written = options.pairs().find(|(name, _)| name.is_plan()).map(|(_, plan)| plan);
        let plan = match written.or(self.now.stars.best_plan()) {
            Some(plan) => plan.trim().replace('\n', "; "),
            None => self.panel.log.iter().map(|row| row.join(": ")).collect::<Vec<_>>().join("; "),
        };
        Some(Record { hints: self.now.hints.seen(self.game.hints(&self.now).len()), plan })
    }

    fn remember(&self, options: &mut Options) {
        self.game.remember(options);
    }

    fn save(&self) -> Notes {
        let of_task = self.now.hints.write(Notes::default());
        let of_task = self.past.iter().fold(of_task, |notes, past| notes.with_part("undo", past));
        let mut notes = of_task.pairs().fold(self.game.save(), |notes, (name, text)| notes.with(name, text));
        if !of_task.is_empty() {
            notes = notes.with_numbers("task", &[self.now.hints.task()]);
        }
        let notes = notes.with_choice("drawer", self.drawer).with_flag("keys", self.wants_keys);
        self.now.stars.write(self.standing().write(notes))
    }

    fn title(&self) -> String {
        self.game.title()
    }

    fn view(&self, showing: &Showing) -> Node {
        self.laid_out(showing)
    }

    fn poster(&self, _: &Showing, layout: Layout) -> Poster {
        let now = Now { layout, t: 1.0, is_live: false, is_cramped: false, ..self.now.clone() };
        let panel = Panel::of(&*self.game, &now, self.is_over());
        let mut pictures = vec![self.game.stage(&now)];
        pictures.extend(self.game.overview(&now).filter(|_| now.layers.has(Layer::Overview)));
        self.game.poster(Poster {
            pictures,
            caption: sentences(&[&panel.words.caption, &panel.hint]),
            quantities: panel.words.quantities,
            description: self.game.description(&now),
            ..Poster::default()
        })
    }
}
