//! The game in which the learner weighs and accuses.

use super::{Game, GameState, Move, Pan};
use crate::figure::options::choice;
use crate::figure::options::cleared;
use crate::figure::options::watching;
use crate::figure::{Changes, GAVE_UP, Notes, OVER};
use crate::puzzles::coins::edit::facing;
use crate::puzzles::coins::options::names;
use crate::puzzles::coins::options::stacks_text;
use crate::puzzles::coins::story::{games, labels, try_game as words};
use crate::solver::coins::{Possibility, Scale, Verdict};
use crate::solver::{Meter, Work};
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Weighing,
    Accusing,
    Over,
}

choice!(
    /// The last thing to happen, which the words are about.
    Topic { Opening "opening", Loaded "loaded", Weighed "weighed", Judged "judged", GaveUp "gave-up" }
);
choice!(
    /// An answer to the learner that stands in place of those words.
    Aside {
        None "none", Hint "hint", Refusal "refusal", EmptyPan "empty-pan", AlreadyWeighed "already-weighed",
        Undone "undone", HowToAccuse "how-to-accuse", HowToLoad "how-to-load", WrongNumber "wrong-number"
    }
);

/// What the solver has worked out.
enum Reply {
    Weighed(Scale),
    Undone(Scale),
    Judged(Verdict),
}

pub struct TryGame {
    state: GameState,
    pub scale: Scale,
    pub phase: Phase,
    topic: Topic,
    aside: Aside,
    /// The last stacks to be accused, and the verdict on them, while that is the topic.
    judged: Option<(Vec<usize>, Verdict)>,
    /// Whether the assayer's remark is out of date, as the learner has picked a stack since.
    hushed: bool,
    /// How many accusations have failed.
    misses: usize,
    pending: Option<Work<Reply>>,
    /// Moves that came while the solver was busy.
    waiting: Vec<(Move, String)>,
}

impl TryGame {
    /// The game in `notes`. Its weighings and its last accusation are put to the scale again.
    pub async fn new(mut state: GameState, notes: &Notes, meter: &Meter) -> Self {
        let setup = state.puzzle.setup.clone();
        let mut scale = if state.puzzle.truth_given { Scale::truthful(&setup) } else { Scale::adversary(&setup) };
        for weighing in notes.parts("weighing") {
            scale = scale.weigh(&Pan::restored(&setup, &weighing).take, meter).await.unwrap_or(scale);
        }
        let stacks = |name| {
            let mut stacks = notes.numbers(name);
            stacks.retain(|stack| (1..=setup.stacks()).contains(stack));
            stacks
        };
        let (topic, accused) = (notes.choice("topic"), stacks("accused"));
        let mut judged = None;
        if topic == Topic::Judged {
            judged = Some((accused.clone(), scale.accuse(&accused, meter).await));
        }
        state.restore(notes);
        state.pan = Pan::restored(&setup, &notes.part("pan"));
        state.before = state.pan.take.clone();
        state.chosen = stacks("chosen");
        state.reading = scale.weighings().last().filter(|_| notes.flag("read")).map(|weighing| weighing.reading);
        let mut game = Self {
            state,
            scale,
            phase: if notes.flag("accusing") { Phase::Accusing } else { Phase::Weighing },
            topic,
            aside: notes.choice("aside"),
            judged,
            hushed: notes.flag("hushed"),
            misses: notes.number("misses"),
            pending: None,
            waiting: Vec::new(),
        };
        game.end_if_settled();
        game.speak();
        (game.state.t, game.state.announcement) = (1.0, String::new());
        game
    }

    /// The options that show the best plan finding the fakes, once they are out.
    pub fn replay(&self) -> Option<Changes> {
        let facing = facing(&self.state.puzzle.setup, self.state.exposed.as_ref()?);
        Some(watching(cleared(facing, &[names::PLAN, names::TAKE])))
    }

    /// Brings the words into line with the game. They follow from it, and so need no saving.
    fn speak(&mut self) {
        let (state, scale) = (&self.state, &self.scale);
        let puzzle = &state.puzzle;
        let (passage, remark) = match (self.topic, scale.weighings().last(), &self.judged, &state.exposed) {
            (Topic::Opening, ..) => (words::opening(puzzle), say!(coins.remark_where)),
            (Topic::Weighed, Some(last), ..) => (words::weighed(puzzle, scale, last), labels::reaction(last)),
            (Topic::Judged, _, Some((accused, verdict)), _) => {
                let accused = Possibility::of(accused, puzzle.setup.fake_weights()[0]);
                (words::judgement(&state.best, scale, &accused, verdict, self.misses), words::retort(verdict))
            }
            (Topic::GaveUp, .., Some(fakes)) => (words::surrender(&state.best, scale, fakes), String::new()),
            _ => (words::loading(puzzle, &state.pan.take), String::new()),
        };
        let aside = match self.aside {
            Aside::None => None,
            Aside::Hint if scale.left() == 1 => Some(state.hint(&words::decoding_hints(puzzle, scale))),
            Aside::Hint => Some(state.hint(&games::planning_hints(&state.best))),
            Aside::Refusal => state.refusal(&state.pan),
            Aside::EmptyPan => Some(say!(coins.pan_is_empty)),
            Aside::AlreadyWeighed => Some(say!(coins.already_weighed)),
            Aside::Undone => Some(say!(coins.undone, number = scale.weighings().len() + 1)),
            Aside::HowToAccuse => Some(words::accusing(puzzle)),
            Aside::HowToLoad => Some(say!(coins.how_to_load)),
            Aside::WrongNumber => Some(words::wrong_number(puzzle)),
        };
        self.state.remark = if self.hushed { String::new() } else { remark };
        self.state.say(passage, aside);
    }

    fn turn_to(&mut self, topic: Topic, aside: Aside) {
        (self.topic, self.hushed) = (topic, false);
        self.end_if_settled();
        self.answer(aside);
    }

    fn answer(&mut self, aside: Aside) {
        self.aside = aside;
        self.speak();
    }

    /// Hands a move to the solver.
    fn ask(&mut self, play: Move) {
        let (scale, take, chosen) = (self.scale.clone(), self.state.pan.take.clone(), self.state.chosen.clone());
        self.pending = Some(Work::new(|meter| async move {
            match play {
                Move::Weigh => Reply::Weighed(scale.weigh(&take, &meter).await.unwrap_or(scale)),
                Move::Undo => Reply::Undone(scale.undo(&meter).await),
                _ => Reply::Judged(scale.accuse(&chosen, &meter).await),
            }
        }));
        self.work();
    }

    fn weighed(&mut self, scale: Scale) {
        if let Some(weighing) = scale.weighings().last() {
            self.state.read(weighing.reading);
        }
        self.adopt(scale);
        self.turn_to(Topic::Weighed, Aside::None);
    }

    fn undone(&mut self, scale: Scale) {
        if let Some(undone) = self.scale.weighings().last() {
            self.state.replace(Pan::holding(&self.state.puzzle.setup, undone.take.clone()));
        }
        self.adopt(scale);
        self.turn_to(Topic::Loaded, Aside::Undone);
    }

    fn adopt(&mut self, scale: Scale) {
        // Planning and decoding have their own hints.
        if (scale.left() == 1) != (self.scale.left() == 1) {
            self.state.hints = 0;
        }
        (self.scale, self.phase) = (scale, Phase::Weighing);
    }

    fn judged(&mut self, verdict: Verdict) {
        let proven = matches!(verdict, Verdict::Proven(_));
        self.state.answer = Some((stacks_text(&self.state.chosen, ","), proven));
        self.misses += usize::from(!proven);
        self.judged = Some((self.state.chosen.clone(), verdict));
        self.turn_to(Topic::Judged, Aside::None);
    }

    /// Exposes the fakes if the learner has proven them or given up.
    fn end_if_settled(&mut self) {
        let state = &mut self.state;
        let fakes = match (self.topic, &self.judged) {
            (Topic::Judged, Some((_, Verdict::Proven(fakes)))) => fakes.clone(),
            (Topic::GaveUp, _) => {
                let fitting = self.scale.examples(1).pop().filter(|_| !state.puzzle.truth_given);
                fitting.unwrap_or_else(|| state.puzzle.setup.truth().clone())
            }
            _ => return,
        };
        state.chosen.clear();
        (state.before, state.t) = (state.pan.take.clone(), 0.0);
        (state.exposed, state.won, self.phase) = (Some(fakes), self.topic == Topic::Judged, Phase::Over);
    }

    fn pick(&mut self, stack: usize) {
        let state = &mut self.state;
        let was_chosen = state.chosen.contains(&stack);
        let several = *state.puzzle.setup.fake_count().end() > 1;
        state.chosen.retain(|&other| several && other != stack);
        if !was_chosen {
            state.chosen.insert(state.chosen.partition_point(|&other| other < stack), stack);
        }
        state.remark.clear();
        self.hushed = true;
    }
}

impl Game for TryGame {
    fn state(&self) -> &GameState {
        &self.state
    }

    fn state_mut(&mut self) -> &mut GameState {
        &mut self.state
    }

    fn play(&mut self, play: Move, typed: &str) {
        if self.is_working() {
            return self.waiting.push((play, typed.into()));
        }
        let state = &mut self.state;
        match (self.phase, play) {
            (Phase::Over, _) => {}
            (_, Move::Hint) => {
                state.hints += 1;
                self.answer(Aside::Hint);
            }
            (_, Move::Undo) if !self.scale.weighings().is_empty() => self.ask(play),
            (_, Move::GiveUp) => self.turn_to(Topic::GaveUp, Aside::None),
            (Phase::Weighing, Move::Turn) => {
                self.phase = Phase::Accusing;
                self.answer(Aside::HowToAccuse);
            }
            (Phase::Weighing, Move::Weigh) if state.pan.fault().is_some() => self.answer(Aside::Refusal),
            (Phase::Weighing, Move::Weigh) if state.pan.take.coins() == 0 => self.answer(Aside::EmptyPan),
            (Phase::Weighing, Move::Weigh) if state.reading.is_some() => self.answer(Aside::AlreadyWeighed),
            (Phase::Weighing, Move::Weigh) => self.ask(play),
            (Phase::Weighing, _) if state.edit(play, typed) => {
                self.turn_to(Topic::Loaded, Aside::Refusal);
                self.state.announce_touch();
            }
            (Phase::Accusing, Move::Turn) => {
                self.phase = Phase::Weighing;
                state.chosen.clear();
                self.answer(Aside::HowToLoad);
            }
            (Phase::Accusing, Move::Pick(stack)) => self.pick(stack),
            (Phase::Accusing, Move::Accuse) if state.puzzle.setup.fake_count().contains(&state.chosen.len()) => {
                self.ask(play)
            }
            (Phase::Accusing, Move::Accuse) => self.answer(Aside::WrongNumber),
            _ => {}
        }
    }

    fn save(&self) -> Notes {
        let state = &self.state;
        let mut notes = state.save();
        for weighing in self.scale.weighings() {
            notes = notes.with_part("weighing", &Pan::holding(&state.puzzle.setup, weighing.take.clone()).save());
        }
        let accused = self.judged.as_ref().filter(|_| self.topic == Topic::Judged).map(|judged| &*judged.0);
        notes
            .with_any_part("pan", &state.pan.save())
            .with_flag("read", state.reading.is_some())
            .with_flag("accusing", self.phase == Phase::Accusing)
            .with_numbers("chosen", &state.chosen)
            .with_numbers("accused", accused.unwrap_or_default())
            .with_number("misses", self.misses)
            .with_choice("topic", self.topic)
            .with_choice("aside", self.aside)
            .with_flag("hushed", self.hushed)
            .with_flag(OVER, self.phase == Phase::Over)
            .with_flag(GAVE_UP, self.phase == Phase::Over && !state.won)
    }

    fn is_working(&self) -> bool {
        self.pending.is_some()
    }

    fn work(&mut self) {
        if let Some(reply) = self.pending.as_mut().and_then(Work::advance) {
            self.pending = None;
            match reply {
                Reply::Weighed(scale) => self.weighed(scale),
                Reply::Undone(scale) => self.undone(scale),
                Reply::Judged(verdict) => self.judged(verdict),
            }
            for (play, typed) in std::mem::take(&mut self.waiting) {
                self.play(play, &typed);
            }
        }
    }
}
