//! The game in which the learner designs weighings, and the solver proves or refutes them.

use super::{Game, GameState, Goal, Move, Pan};
use crate::figure::options::choice;
use crate::figure::options::watching;
use crate::figure::words::sentences;
use crate::figure::{Changes, Notes, Passage};
use crate::puzzles::coins::edit::facing;
use crate::puzzles::coins::options::names;
use crate::puzzles::coins::options::take_text;
use crate::puzzles::coins::story::{games, invent_game as words};
use crate::solver::Work;
use crate::solver::coins::{Analysis, Outcomes, Plan, Setup, Strategy, Take};
use crate::words::say;

/// Readings are listed in one go, so only for this many possibilities, and only as many as could be drawn.
const MOST_LISTED: (usize, usize) = (4096, 90);

choice!(
    /// What the learner has asked for since the plan last changed.
    Asked { Nothing "nothing", Hint "hint", Check "check" }
);

pub struct InventGame {
    state: GameState,
    pub goal: Option<Goal>,
    /// The goals that have ever been reached, and the plans that were left at the others.
    reached: Vec<usize>,
    other_plans: Vec<Notes>,
    /// The plan's weighings, and the one that is on the table.
    pans: Vec<Pan>,
    pub current: usize,
    /// What the weighing on the table could read.
    pub outcomes: Option<Outcomes>,
    /// How the plan fares, once that is worked out. There is no verdict while a count is refused.
    pub analysis: Option<Analysis>,
    pending: Option<Work<Option<Analysis>>>,
    asked: Asked,
    /// Whether the learner has made a move since the game opened. Until then it announces nothing.
    begun: bool,
}

impl InventGame {
    /// Opens with the puzzle's own weighings, else with those that `notes` have for this goal.
    pub fn new(mut state: GameState, notes: &Notes) -> Self {
        let (setup, goal) = (state.puzzle.setup.clone(), Goal::of(&state.puzzle.setup));
        let mut other_plans = notes.parts("other");
        other_plans.extend(notes.parts(names::TAKE.key()));
        let own = other_plans.iter().position(|plan| plan.number("goal") == goal.map_or(0, |goal| goal.0));
        let mut saved = own.map_or_else(Notes::default, |index| other_plans.remove(index));
        let mut pans: Vec<Pan> =
            saved.parts("pan").iter().take(setup.most_weighings()).map(|pan| Pan::restored(&setup, pan)).collect();
        if let Plan::Own(takes) = setup.plan()
            && (!pans.iter().map(|pan| &pan.take).eq(takes) || pans.iter().any(|pan| pan.fault().is_some()))
        {
            (pans, saved) = (takes.iter().map(|take| Pan::holding(&setup, take.clone())).collect(), Notes::default());
        }
        if pans.is_empty() {
            pans.push(Pan::holding(&setup, Take::default()));
        }
        let current = saved.number("current").min(pans.len() - 1);
        state.restore(&saved);
        state.pan = pans[current].clone();
        state.before = state.pan.take.clone();
        state.passage = words::opening(&state.puzzle);
        let (reached, asked) = (notes.numbers("reached"), saved.choice("asked"));
        let (outcomes, analysis, pending) = (None, None, None);
        let mut game =
            Self { state, goal, reached, other_plans, pans, current, outcomes, analysis, pending, asked, begun: false };
        game.reconsider();
        game
    }

    pub fn weighings(&self) -> usize {
        self.pans.len()
    }

    /// Whether the plan may have another weighing.
    pub fn has_room(&self) -> bool {
        self.pans.len() < self.setup().most_weighings()
    }

    pub fn has_reached(&self, goal: Goal) -> bool {
        self.reached.contains(&goal.0)
    }

    /// The goal to offer once this one is reached: the next that is still open, going round.
    pub fn next_goal(&self) -> Option<Goal> {
        let after = self.goal?.0 + 1;
        Goal::all().skip(after).chain(Goal::all()).find(|&goal| !self.has_reached(goal))
    }

    /// The plan as the value of `take`. That is empty if it weighs nothing, or if a count is refused.
    pub fn text(&self) -> String {
        let takes = self.takes();
        let is_plan = takes.iter().any(|take| take.coins() > 0) && self.refusal().is_none();
        if is_plan { take_text(&takes, self.setup().stacks()) } else { String::new() }
    }

    /// The options that play the plan. One that fails is best watched failing.
    pub fn replay(&self) -> Changes {
        let clash = self.analysis.as_ref().and_then(|analysis| analysis.clash.as_ref());
        watching(clash.map_or(Changes::new(), |[fakes, _]| facing(self.setup(), fakes)))
    }

    fn setup(&self) -> &Setup {
        &self.state.puzzle.setup
    }

    fn takes(&self) -> Vec<Take> {
        self.pans.iter().map(|pan| pan.take.clone()).collect()
    }

    /// What is wrong with a typed count, on the table or in another weighing.
    fn refusal(&self) -> Option<String> {
        let elsewhere = |(index, pan): (usize, &Pan)| {
            let refusal = self.state.refusal(pan)?;
            Some(sentences(&[&say!(coins.go_back_to_weighing, number = index + 1), &refusal]))
        };
        self.state.refusal(&self.state.pan).or_else(|| self.pans.iter().enumerate().find_map(elsewhere))
    }

    /// Starts to analyse the plan as it now stands, in place of any earlier analysis.
    fn reconsider(&mut self) {
        let (setup, pan) = (self.setup(), &self.state.pan);
        let listed = setup.possibilities() <= MOST_LISTED.0 && pan.fault().is_none();
        let outcomes = if listed { setup.outcomes(&pan.take, MOST_LISTED.1) } else { None };
        let setup = setup.with_plan(Plan::Own(self.takes())).ok().filter(|_| self.refusal().is_none());
        (self.outcomes, self.analysis) = (outcomes, None);
        self.pending =
            Some(Work::new(|meter| async move { Some(Strategy::find(&setup?, &meter).await.analyse(&meter).await) }));
        self.work();
    }

    fn conclude(&mut self, analysis: Option<Analysis>) {
        let best = self.state.best.analysis.worst_case;
        let won = analysis.as_ref().is_some_and(|analysis| analysis.works() && analysis.worst_case <= best);
        if won && !self.state.won && self.begun {
            self.state.answer = Some((self.text(), true));
        }
        if let Some(goal) = self.goal.filter(|&goal| won && !self.has_reached(goal)) {
            self.reached.push(goal.0);
        }
        (self.state.won, self.analysis) = (won, analysis);
        self.speak();
        self.state.announce_touch();
        if !self.begun {
            (self.state.t, self.state.announcement, self.state.answer) = (1.0, String::new(), None);
        }
    }

    /// Brings the words into line with the game. A check gives its verdict as an answer, and puts any clash on the scale.
    fn speak(&mut self) {
        let (text, takes, state) = (self.text(), self.takes(), &self.state);
        let is_check = self.asked == Asked::Check;
        let mut passage = match &self.analysis {
            Some(_) if text.is_empty() && !state.won && !is_check => words::opening(&state.puzzle),
            Some(analysis) => words::appraisal(&state.best, &takes, analysis, state.won),
            None => Passage::default(),
        };
        if state.won && self.goal.is_some() && self.next_goal().is_none() {
            passage.outcome = say!(coins.all_reached);
        } else if state.won && self.goal == Goal::all().last() {
            passage.outcome =
                self.next_goal().map(|goal| say!(coins.still_open, number = goal.0 + 1)).unwrap_or_default();
        } else if state.won && self.goal == Some(Goal(0)) && takes[0].coins() == Goal::THRIFTY_COINS {
            passage.outcome = say!(coins.also_thrifty);
        }
        let hint = (self.asked == Asked::Hint).then(|| state.hint(&games::planning_hints(&state.best)));
        let (aside, state) = (hint.or_else(|| self.refusal()), &mut self.state);
        state.say(passage, aside);
        (state.reading, state.chosen) = (None, Vec::new());
        state.remark = if state.won { say!(coins.remark_works) } else { String::new() };
        let Some(analysis) = self.analysis.as_ref().filter(|_| is_check) else { return };
        state.answer = Some((text, state.won));
        if let Some([first, second]) = &analysis.clash {
            state.read(state.puzzle.setup.rules().reading(&state.pan.take, first));
            state.chosen =
                (1..=state.puzzle.setup.stacks()).filter(|&it| first.weight(it) != second.weight(it)).collect();
            state.remark = say!(coins.remark_baffled);
        }
    }

    /// Answers at once, or else when the analysis is finished.
    fn ask(&mut self, asked: Asked) {
        self.asked = asked;
        if !self.is_working() {
            self.speak();
        }
    }

    fn select(&mut self, index: usize) {
        self.current = index.min(self.pans.len() - 1);
        self.state.replace(self.pans[self.current].clone());
    }
}

impl Game for InventGame {
    fn state(&self) -> &GameState {
        &self.state
    }

    fn state_mut(&mut self) -> &mut GameState {
        &mut self.state
    }

    fn play(&mut self, play: Move, typed: &str) {
        self.begun = true;
        match play {
            Move::Hint => {
                self.state.hints += 1;
                return self.ask(Asked::Hint);
            }
            Move::Check => return self.ask(Asked::Check),
            Move::Select => self.select(typed.parse().unwrap_or(self.current)),
            Move::AddWeighing if self.has_room() => {
                self.pans.push(Pan::holding(self.setup(), Take::default()));
                self.select(usize::MAX);
            }
            Move::RemoveWeighing if self.pans.len() > 1 => {
                self.pans.remove(self.current);
                self.select(self.current);
            }
            _ if self.state.edit(play, typed) => self.pans[self.current] = self.state.pan.clone(),
            _ => return,
        }
        self.asked = Asked::Nothing;
        self.state.remark.clear();
        self.reconsider();
    }

    fn save(&self) -> Notes {
        let mut notes = Notes::default().with_numbers("reached", &self.reached);
        notes = self.other_plans.iter().fold(notes, |notes, plan| notes.with_part("other", plan));
        let plan = self.state.save().with_number("current", self.current).with_choice("asked", self.asked);
        let pans: Vec<Notes> = self.pans.iter().map(Pan::save).collect();
        if plan.is_empty() && pans == [Notes::default()] {
            return notes;
        }
        let plan = pans.iter().fold(plan, |plan, pan| plan.with_part("pan", pan));
        notes.with_part(names::TAKE.key(), &plan.with_number("goal", self.goal.map_or(0, |goal| goal.0)))
    }

    fn is_working(&self) -> bool {
        self.pending.is_some()
    }

    fn work(&mut self) {
        if let Some(analysis) = self.pending.as_mut().and_then(Work::advance) {
            self.pending = None;
            self.conclude(analysis);
        }
    }
}
