//! `mode=invent`: design weighings, which the solver proves or refutes.

use super::{Goal, Move, Pan, Table, board};
use crate::figure::game::controls::{move_button, tool};
use crate::figure::game::{Answer, Game, Keys, Kind, Now, Reply, Stars, Words};
use crate::figure::options::{Mode, Options, watching};
use crate::figure::scene::{Node, Picture};
use crate::figure::widgets::{button, div, icon_button, menu};
use crate::figure::words::sentences;
use crate::figure::{Action, Changes, Notes, icons};
use crate::puzzles::coins::WORD;
use crate::puzzles::coins::edit::facing;
use crate::puzzles::coins::options::{CoinsPuzzle, names, read_takes, take_text};
use crate::puzzles::coins::scene::game::{self, Pose, SETTLING_SECONDS, Touch};
use crate::puzzles::coins::scene::landings;
use crate::puzzles::coins::story::{games, invent_game as words, terms};
use crate::solver::coins::{Analysis, Outcomes, Plan, Possibility, Setup, Strategy, Take};
use crate::solver::{Meter, Work};
use crate::words::say;

/// Readings are listed in one go, so only for this many possibilities, and only as many as could be drawn.
const MOST_LISTED: (usize, usize) = (4096, 90);

pub struct InventGame {
    table: Table,
    goal: Option<Goal>,
    /// The plans that were left at the other goals.
    other_plans: Vec<Notes>,
    /// The plan's weighings, and the one that is on the table.
    pans: Vec<Pan>,
    current: usize,
    /// Whether an empty plan is the learner's own doing, so that a star's plan must not take its place.
    is_written: bool,
    /// What the weighing on the table could read.
    outcomes: Option<Outcomes>,
    /// How the plan fares, once that is worked out. There is no verdict while a count is refused.
    analysis: Option<Analysis>,
    pending: Option<Work<Option<Analysis>>>,
    /// Whether the last verdict was a win.
    had_won: bool,
    /// Whether the learner has asked for a check since the plan last changed.
    is_checked: bool,
    displaced: Option<Notes>,
}

impl InventGame {
    /// Opens with the puzzle's own weighings, else with those in `notes` for this goal, else with those that won it.
    /// It also gives the notes for the shell.
    pub async fn new(puzzle: &CoinsPuzzle, notes: &Notes, meter: &Meter) -> (Self, Notes) {
        let (setup, goal) = (&puzzle.setup, Goal::of(&puzzle.setup));
        let mut other_plans = [notes.parts("other"), notes.parts(names::TAKE.key())].concat();
        let own = other_plans.iter().position(|plan| plan.number("goal") == Goal::star(goal));
        let saved = own.map_or_else(Notes::default, |index| other_plans.remove(index));
        let mut game = Self {
            table: Table::new(puzzle, meter).await,
            goal,
            other_plans,
            pans: Vec::new(),
            current: 0,
            is_written: false,
            outcomes: None,
            analysis: None,
            pending: None,
            had_won: false,
            is_checked: false,
            displaced: None,
        };
        game.read(&saved);
        let takes = match setup.plan() {
            Plan::Own(takes) => Some(takes.clone()).filter(|takes| *takes != game.takes() || game.refusal().is_some()),
            _ if game.is_written => None,
            _ => Stars::from_notes(notes).plan(Goal::star(goal)).and_then(|plan| read_takes(plan, setup).ok()),
        };
        if let Some(takes) = takes {
            game.displaced = game.is_written.then(|| game.save());
            let pan = |plan: Notes, take| plan.with_part("pan", &Pan::holding(setup, take).save());
            game.read(&takes.into_iter().fold(Notes::default(), pan));
        }
        // Most plans take one slice, and then the game opens with its verdict.
        _ = game.work();
        // An earlier release counted hints in each goal's plan.
        (game, notes.clone().with_number("hints", saved.number("hints")))
    }

    fn read(&mut self, plan: &Notes) {
        let (setup, saved) = (&self.setup().clone(), plan.parts("pan"));
        self.pans = saved.iter().take(setup.most_weighings()).map(|pan| Pan::restored(setup, pan)).collect();
        self.pans.extend(saved.is_empty().then(|| Pan::holding(setup, Take::default())));
        (self.current, self.is_written) = (plan.number("current").min(self.pans.len() - 1), !saved.is_empty());
        self.table.restore(self.pans[self.current].clone(), plan);
        self.reconsider();
        self.is_checked = plan.text("asked") == Some("check");
    }

    fn setup(&self) -> &Setup {
        &self.table.puzzle.setup
    }

    fn takes(&self) -> Vec<Take> {
        self.pans.iter().map(|pan| pan.take.clone()).collect()
    }

    /// The plan as the value of `take`. That is empty if it weighs nothing, or if a count is refused.
    fn text(&self) -> String {
        let is_plan = self.pans.iter().any(|pan| pan.take.coins() > 0) && self.refusal().is_none();
        if is_plan { take_text(&self.takes(), self.setup().stacks()) } else { String::new() }
    }

    fn clash(&self) -> Option<&[Possibility; 2]> {
        self.analysis.as_ref()?.clash.as_ref()
    }

    /// Whether it wins the first goal with so few coins that it wins the thrifty one too.
    fn is_thrifty(&self) -> bool {
        self.is_won() && self.goal == Some(Goal(0)) && self.pans[0].take.coins() == Goal::THRIFTY_COINS
    }

    /// What is wrong with a typed count, on the table or in another weighing.
    fn refusal(&self) -> Option<String> {
        let elsewhere = |(index, pan): (usize, &Pan)| {
            let refusal = self.table.refusal(pan)?;
            Some(sentences(&[&say!(coins.go_back_to_weighing, number = index + 1), &refusal]))
        };
        self.table.refusal(&self.table.pan).or_else(|| self.pans.iter().enumerate().find_map(elsewhere))
    }

    /// Starts to analyse the plan as it now stands, in place of any earlier analysis.
    fn reconsider(&mut self) {
        let (setup, pan) = (self.setup(), &self.table.pan);
        let listed = setup.possibilities() <= MOST_LISTED.0 && pan.fault().is_none();
        let outcomes = if listed { setup.outcomes(&pan.take, MOST_LISTED.1) } else { None };
        let setup = setup.with_plan(Plan::Own(self.takes())).ok().filter(|_| self.refusal().is_none());
        (self.outcomes, self.analysis, self.is_checked) = (outcomes, None, false);
        self.pending =
            Some(Work::new(|meter| async move { Some(Strategy::find(&setup?, &meter).await.analyse(&meter).await) }));
    }

    /// The answer to a check, which puts any clash on the scale.
    fn check(&mut self) -> Reply {
        self.table.rest();
        let reply = Reply::turn().moving(if self.clash().is_some() { SETTLING_SECONDS } else { 0.0 });
        reply.answering(self.analysis.as_ref().map(|_| Answer::new(self.text(), self.is_won())))
    }

    fn pose(&self) -> Pose {
        let is_won = self.is_won();
        let remark = if is_won { say!(coins.remark_works) } else { String::new() };
        let mut pose = Pose { reading: None, chosen: Vec::new(), exposed: None, is_won, remark, touch: Touch::Moves };
        if let Some([first, second]) = self.clash().filter(|_| self.is_checked) {
            pose.reading = Some(self.setup().rules().reading(&self.table.pan.take, first));
            pose.chosen = (1..=self.setup().stacks()).filter(|&it| first.weight(it) != second.weight(it)).collect();
            pose.remark = say!(coins.remark_baffled);
        }
        pose
    }

    fn select(&mut self, index: usize) -> Reply {
        self.current = index.min(self.pans.len() - 1);
        self.table.replace(self.pans[self.current].clone())
    }
}

impl Game for InventGame {
    fn kind(&self) -> Kind {
        Kind::new(WORD, Mode::Invent, "coins")
    }

    fn play(&mut self, action: &Action, typed: &str, now: &Now) -> Option<Reply> {
        let reply = match action.as_move() {
            Some(Move::Check) => {
                self.is_checked = true;
                return Some(self.check());
            }
            Some(Move::Select) => self.select(typed.parse().unwrap_or(self.current)),
            Some(Move::AddWeighing) if self.pans.len() < self.setup().most_weighings() => {
                self.pans.push(Pan::holding(self.setup(), Take::default()));
                self.select(usize::MAX)
            }
            Some(Move::RemoveWeighing) if self.pans.len() > 1 => {
                self.pans.remove(self.current);
                self.select(self.current).undoable(true)
            }
            play => {
                let reply = self.table.play(action, typed, now, true)?;
                self.pans[self.current] = self.table.pan.clone();
                reply.undoable(matches!(play, Some(Move::Empty | Move::Continue)))
            }
        };
        self.is_written = true;
        self.reconsider();
        Some(reply)
    }

    fn key(&self, key: &str) -> Option<Action> {
        (key == "Enter").then(|| Action::play(Move::Check))
    }

    fn is_won(&self) -> bool {
        self.analysis.as_ref().is_some_and(|it| it.works() && it.worst_case <= self.table.best.analysis.worst_case)
    }

    fn reached(&self) -> Stars {
        let stars =
            if self.is_won() { Stars::default().with(Goal::star(self.goal), &self.text()) } else { Stars::default() };
        match self.is_thrifty() {
            true => stars.with(Goal::THRIFTY.0, &take_text(&self.takes()[..1], self.setup().stacks())),
            false => stars,
        }
    }

    fn is_working(&self) -> bool {
        self.pending.is_some()
    }

    fn work(&mut self) -> Option<Reply> {
        self.analysis = self.pending.as_mut()?.advance()?;
        let is_won = self.is_won();
        let is_new_win = is_won && !self.had_won;
        (self.pending, self.had_won) = (None, is_won);
        Some(match (self.is_checked, is_new_win) {
            (true, _) => self.check(),
            (false, true) => Reply::turn().answering(Some(Answer::new(self.text(), true))).telling(self.table.news()),
            (false, false) => Reply::edit().telling(self.table.news()),
        })
    }

    fn save(&self) -> Notes {
        let notes = self.other_plans.iter().fold(Notes::default(), |notes, plan| notes.with_part("other", plan));
        let plan = self.table.save().with_number("current", self.current);
        let plan = plan.with_any("asked", if self.is_checked { "check" } else { "" });
        let plan =
            self.pans.iter().filter(|_| self.is_written).fold(plan, |plan, pan| plan.with_part("pan", &pan.save()));
        if plan.is_empty() {
            notes
        } else {
            notes.with_part(names::TAKE.key(), &plan.with_number("goal", Goal::star(self.goal)))
        }
    }

    fn restore(&mut self, notes: &Notes) {
        self.read(&notes.part(names::TAKE.key()));
    }

    fn displaced(&self) -> Option<Notes> {
        self.displaced.clone()
    }

    fn remember(&self, options: &mut Options) {
        options.set(names::TAKE, &self.text());
        options.set(names::PLAN, "");
    }

    fn title(&self) -> String {
        say!(coins.invent_title, stacks = self.setup().stacks())
    }

    fn description(&self, _: &Now) -> String {
        terms::description(&self.table.puzzle, self.table.pan.take.coins(), self.pose().reading)
    }

    fn words(&self, now: &Now) -> Words {
        let Some(analysis) = &self.analysis else {
            return self.refusal().unwrap_or_else(|| say!(figure.working)).into();
        };
        if self.text().is_empty() && !self.is_won() && !self.is_checked {
            return words::opening(&self.table.puzzle);
        }
        let mut passage = words::appraisal(&self.table.best, &self.takes(), analysis, self.is_won());
        if let Some(goal) = self.goal.filter(|_| self.is_won()) {
            passage.outcome = match goal.next_open(&now.stars) {
                None => say!(coins.all_reached),
                Some(open) if Some(goal) == Goal::all().last() => say!(coins.still_open, number = open.0 + 1),
                Some(_) if self.is_thrifty() => say!(coins.also_thrifty),
                Some(_) => String::new(),
            };
        }
        passage.into()
    }

    fn hints(&self, _: &Now) -> Vec<String> {
        games::planning_hints(&self.table.best)
    }

    fn task(&self, _: &Now) -> usize {
        Goal::star(self.goal)
    }

    fn banner(&self, now: &Now) -> Option<Node> {
        Some(Goal::banner(self.goal, &words::aim(&self.table.best, self.goal.map(|goal| goal.0)), &now.stars))
    }

    fn stage(&self, now: &Now) -> Picture {
        game::stage(&self.table, &self.pose(), now)
    }

    fn overview(&self, now: &Now) -> Option<Picture> {
        let clash = self.clash().map(|clash| &clash[0]);
        Some(landings(&self.table, self.outcomes.as_ref(), clash, self.pans.len(), now))
    }

    fn is_holding(&self) -> Option<bool> {
        Some(self.table.dragged.is_some())
    }

    fn keys(&self, _: &Now) -> Keys {
        if self.table.pan.fault().is_some() { Keys::Needed } else { Keys::Spare }
    }

    fn board(&self, now: &Now) -> Option<Node> {
        Some(board::view(&self.table, now, None))
    }

    fn buttons(&self, now: &Now) -> Vec<Node> {
        let main = match self.goal.and_then(|goal| goal.next_open(&now.stars)) {
            Some(next) if self.is_won() => button("primary", &say!(coins.next_goal), Action::Change(next.changes())),
            _ => move_button("primary", &say!(coins.check), Move::Check),
        };
        // A plan that fails is best watched failing.
        let fakes = self.clash().map_or(Changes::new(), |[fakes, _]| facing(self.setup(), fakes));
        let is_empty = self.text().is_empty();
        let watch = if is_empty { Action::play(Move::Check) } else { Action::Visit(watching(fakes)) };
        vec![main, button("choice", &say!(coins.watch_mine), watch).state("aria-disabled", is_empty)]
    }

    fn tools(&self) -> Vec<Node> {
        let count = self.pans.len();
        let entries: Vec<_> = (0..count)
            .map(|index| (index.to_string(), say!(coins.weighing_of, number = index + 1, weighings = count)))
            .collect();
        let add = icon_button("quiet", &say!(coins.add_weighing), icons::PLUS, Action::play(Move::AddWeighing));
        let remove =
            icon_button("quiet", &say!(coins.remove_weighing), icons::MINUS, Action::play(Move::RemoveWeighing));
        let weighings = div("coin-weighings")
            .child(menu(&say!(coins.weighing_to_edit), &entries, &self.current.to_string(), Action::play(Move::Select)))
            .child(add.state("aria-disabled", count == self.setup().most_weighings()))
            .child(remove.deliberate().state("aria-disabled", count == 1));
        vec![weighings, tool(&say!(coins.empty_pan), Move::Empty, false)]
    }
}
