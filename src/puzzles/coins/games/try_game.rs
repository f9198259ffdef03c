//! `mode=try`: weigh against an honest adversary, and accuse.

use super::accusation::{self, Accusation};
use super::{Move, Pan, Table, board};
use crate::figure::game::controls::{aim, move_button, tool};
use crate::figure::game::{Game, Keys, Kind, Now, Outcome, Reply, Words};
use crate::figure::options::{Mode, choice, cleared, watching};
use crate::figure::scene::{Node, Picture};
use crate::figure::widgets::button;
use crate::figure::{Action, Notes};
use crate::puzzles::coins::WORD;
use crate::puzzles::coins::edit::facing;
use crate::puzzles::coins::options::{CoinsPuzzle, names};
use crate::puzzles::coins::scene::game::{self, Pose, SETTLING_SECONDS, Touch};
use crate::puzzles::coins::story::{games, labels, terms, try_game as words};
use crate::solver::coins::{Possibility, Scale, Setup, Take, Verdict, Weighing};
use crate::solver::{Meter, Work};
use crate::words::say;

choice!(
    /// The last thing to happen, which the words are about.
    Topic {
        Opening "opening", Loaded "loaded", Refused "refused", Weighed "weighed", Undone "undone", Picked "picked",
        Judged "judged"
    }
);

pub struct TryGame {
    table: Table,
    /// What has been weighed. The scale catches up with it when the `pending` work is done.
    takes: Vec<Take>,
    scale: Scale,
    pending: Option<Work<Scale>>,
    /// Whether the last weighing is still on the pan.
    is_read: bool,
    is_accusing: bool,
    accusation: Accusation,
    /// How many accusations have failed.
    misses: usize,
    /// Whether it was won in an earlier release, which asked for no weights.
    was_won_by_stacks: bool,
    topic: Topic,
}

/// Puts `takes` to a scale, one after another.
async fn weigh(mut scale: Scale, takes: Vec<Take>, meter: Meter) -> Scale {
    for take in &takes {
        scale = scale.weigh(take, &meter).await.unwrap_or(scale);
    }
    scale
}

fn unused_scale(puzzle: &CoinsPuzzle) -> Scale {
    if puzzle.truth_given { Scale::truthful(&puzzle.setup) } else { Scale::adversary(&puzzle.setup) }
}

impl TryGame {
    pub async fn new(puzzle: &CoinsPuzzle, notes: &Notes, meter: &Meter) -> Self {
        let mut game = Self {
            table: Table::new(puzzle, meter).await,
            takes: Vec::new(),
            scale: unused_scale(puzzle),
            pending: None,
            is_read: false,
            is_accusing: false,
            accusation: Accusation::default(),
            misses: 0,
            was_won_by_stacks: false,
            topic: Topic::Opening,
        };
        game.read(notes);
        game.scale = weigh(unused_scale(puzzle), game.takes.clone(), meter.clone()).await;
        game
    }

    fn read(&mut self, notes: &Notes) {
        let setup = &self.setup().clone();
        self.takes = notes.parts("weighing").iter().map(|weighing| Pan::restored(setup, weighing).take).collect();
        self.table.restore(Pan::restored(setup, &notes.part("pan")), notes);
        (self.is_read, self.is_accusing) = (notes.flag("read"), notes.flag("accusing"));
        (self.misses, self.topic) = (notes.number("misses"), notes.choice("topic"));
        // An earlier release kept the stacks that had been judged apart from any that were picked since.
        if notes.flag("hushed") {
            self.topic = Topic::Picked;
        }
        let name = if self.topic == Topic::Judged && notes.text("accused").is_some() { "accused" } else { "chosen" };
        self.accusation = Accusation::restored(setup, &notes.numbers(name), notes);
        self.was_won_by_stacks = Outcome::from_notes(notes) == Outcome::Won && self.accusation.unweighed().is_some();
    }

    /// The notes on this game's `takes`, with `pan` on the scale.
    fn notes(&self, takes: &[Take], pan: &Pan) -> Notes {
        let weighing =
            |notes: Notes, take: &Take| notes.with_part("weighing", &Pan::holding(self.setup(), take.clone()).save());
        takes
            .iter()
            .fold(self.table.save(), weighing)
            .with_any_part("pan", &pan.save())
            .with_number("misses", self.misses)
    }

    fn setup(&self) -> &Setup {
        &self.table.puzzle.setup
    }

    /// The weighing that is still on the pan, if one is.
    fn on_pan(&self) -> Option<&Weighing> {
        self.scale.weighings().last().filter(|_| self.is_read && !self.is_working())
    }

    /// The accusation and the verdict on it, once it has been made.
    fn judged(&self) -> Option<(Possibility, Verdict)> {
        let claim = (self.topic == Topic::Judged).then(|| self.accusation.claim(self.setup()))??;
        let verdict = accusation::judge(&self.scale, &claim);
        Some((claim, verdict))
    }

    /// The fakes, once they are proven or asked for. An adversary may not have chosen yet, and then these merely fit.
    fn exposed(&self, now: &Now) -> Option<Possibility> {
        let fitting = || self.scale.examples(1).pop().filter(|_| !self.table.puzzle.truth_given);
        (now.gave_up || self.is_won()).then(|| fitting().unwrap_or_else(|| self.setup().truth().clone()))
    }

    /// Why the pan cannot be weighed, if it cannot.
    fn refusal(&self) -> Option<String> {
        let pan = &self.table.pan;
        let empty = || (pan.take.coins() == 0).then(|| say!(coins.pan_is_empty));
        self.table.refusal(pan).or_else(empty).or_else(|| self.is_read.then(|| say!(coins.already_weighed)))
    }

    fn accuse(&mut self) -> Reply {
        self.topic = Topic::Judged;
        let Some((claim, _)) = self.judged() else { return Reply::edit() };
        let is_proven = self.is_won();
        self.misses += usize::from(!is_proven);
        self.table.rest();
        let answer = accusation::answer(self.setup(), &claim, is_proven);
        Reply::turn().moving(if is_proven { SETTLING_SECONDS } else { 0.0 }).answering(Some(answer))
    }
}

impl Game for TryGame {
    fn kind(&self) -> Kind {
        Kind { can_give_up: true, is_fixed: self.table.puzzle.truth_given, ..Kind::new(WORD, Mode::Try, "coins") }
    }

    fn play(&mut self, action: &Action, typed: &str, now: &Now) -> Option<Reply> {
        self.topic = match (self.is_accusing, action.as_move()) {
            (_, Some(Move::Turn)) => {
                (self.is_accusing, self.accusation) = (!self.is_accusing, Accusation::default());
                if self.is_accusing { Topic::Picked } else { Topic::Loaded }
            }
            (false, Some(Move::Weigh)) if self.refusal().is_some() => Topic::Refused,
            (false, Some(Move::Weigh)) => {
                let (scale, take) = (self.scale.clone(), self.table.pan.take.clone());
                self.takes.push(take.clone());
                (self.pending, self.is_read) = (Some(Work::new(|meter| weigh(scale, vec![take], meter))), true);
                Topic::Weighed
            }
            (true, Some(&Move::Pick(stack))) => {
                self.accusation.pick(&self.table.puzzle.setup, stack);
                Topic::Picked
            }
            (true, Some(&Move::Choose(weight))) => {
                self.accusation.choose(weight);
                Topic::Picked
            }
            (true, Some(Move::Accuse)) => return Some(self.accuse()),
            _ => {
                let reply = self.table.play(action, typed, now, !self.is_accusing)?;
                (self.topic, self.is_read) = (Topic::Loaded, false);
                return Some(reply);
            }
        };
        Some(Reply::edit())
    }

    fn key(&self, key: &str) -> Option<Action> {
        (key == "Enter").then(|| Action::play(Move::Weigh))
    }

    fn is_won(&self) -> bool {
        self.was_won_by_stacks || matches!(self.judged(), Some((_, Verdict::Proven(_))))
    }

    fn is_working(&self) -> bool {
        self.pending.is_some()
    }

    fn work(&mut self) -> Option<Reply> {
        self.scale = self.pending.as_mut()?.advance()?;
        self.pending = None;
        self.table.rest();
        Some(if self.is_read { Reply::turn().revealing(SETTLING_SECONDS, game::SETTLED) } else { Reply::turn() })
    }

    fn save(&self) -> Notes {
        let notes = self.notes(&self.takes, &self.table.pan).with_flag("read", self.is_read);
        self.accusation.write(notes.with_flag("accusing", self.is_accusing)).with_choice("topic", self.topic)
    }

    fn restore(&mut self, notes: &Notes) {
        self.read(notes);
        let (scale, takes) = (unused_scale(&self.table.puzzle), self.takes.clone());
        self.pending = Some(Work::new(|meter| weigh(scale, takes, meter)));
    }

    fn before_last_row(&self) -> Option<Notes> {
        let (last, earlier) = self.takes.split_last()?;
        Some(self.notes(earlier, &Pan::holding(self.setup(), last.clone())).with_choice("topic", Topic::Undone))
    }

    fn title(&self) -> String {
        say!(coins.try_title, stacks = self.setup().stacks())
    }

    fn description(&self, _: &Now) -> String {
        terms::description(&self.table.puzzle, self.table.pan.take.coins(), self.on_pan().map(|last| last.reading))
    }

    fn words(&self, now: &Now) -> Words {
        let (Table { puzzle, best, pan, .. }, scale) = (&self.table, &self.scale);
        let loading = || words::loading(puzzle, &pan.take).into();
        let caption = match (self.topic, self.exposed(now), self.judged()) {
            (_, Some(fakes), _) if now.gave_up => words::surrender(best, scale, &fakes),
            (_, _, Some((claim, verdict))) => words::judgement(best, scale, &claim, &verdict, self.misses),
            (_, Some(fakes), None) => words::proven(&terms::claim(puzzle, fakes.fakes(), false), scale, self.misses),
            _ if let Some(stack) = self.accusation.unweighed() => say!(coins.pick_weight, stack),
            (Topic::Judged, ..) => words::wrong_number(puzzle),
            _ if self.is_accusing => words::accusing(puzzle),
            (Topic::Opening, ..) if self.takes.is_empty() => return words::opening(puzzle),
            (Topic::Undone, ..) => say!(coins.undone, number = self.takes.len() + 1),
            (Topic::Refused, ..) if let Some(refusal) = self.refusal() => refusal,
            _ if let Some(last) = self.on_pan() => words::weighed(puzzle, scale, last),
            _ if let Some(caption) = self.table.refusal(pan) => return Words { caption, ..loading() },
            _ => return loading(),
        };
        caption.into()
    }

    fn hints(&self, now: &Now) -> Vec<String> {
        match self.task(now) {
            0 => games::planning_hints(&self.table.best),
            _ => words::decoding_hints(&self.table.puzzle, &self.scale),
        }
    }

    /// Planning, and then decoding.
    fn task(&self, _: &Now) -> usize {
        usize::from(self.scale.left() == 1)
    }

    fn log(&self) -> Vec<[String; 2]> {
        self.scale.weighings().iter().map(|weighing| words::logged(&self.table.puzzle, weighing)).collect()
    }

    fn banner(&self, _: &Now) -> Option<Node> {
        self.table.puzzle.truth_given.then(|| aim(&say!(figure.fixed_fake)))
    }

    fn stage(&self, now: &Now) -> Picture {
        let (exposed, is_won) = (self.exposed(now), self.is_won());
        let remark = match (self.topic, self.judged(), self.on_pan()) {
            _ if now.gave_up => String::new(),
            (_, Some((_, verdict)), _) => words::retort(&verdict),
            (Topic::Opening, ..) => say!(coins.remark_where),
            (Topic::Weighed, _, Some(last)) => labels::reaction(last),
            _ => String::new(),
        };
        let (touch, chosen) = match (&exposed, self.is_accusing) {
            (Some(_), _) => (Touch::Nothing, Vec::new()),
            (None, true) => (Touch::Picks, self.accusation.stacks()),
            (None, false) => (Touch::Moves, Vec::new()),
        };
        let reading = self.on_pan().map(|last| last.reading);
        game::stage(&self.table, &Pose { reading, chosen, exposed, is_won, remark, touch }, now)
    }

    fn is_holding(&self) -> Option<bool> {
        Some(self.table.dragged.is_some())
    }

    fn keys(&self, _: &Now) -> Keys {
        if self.table.pan.fault().is_some() { Keys::Needed } else { Keys::Spare }
    }

    fn board(&self, now: &Now) -> Option<Node> {
        let picked = self.is_accusing.then(|| self.accusation.stacks());
        let weights = self.accusation.weights(&self.table.puzzle).filter(|_| self.is_accusing);
        let board = || weights.into_iter().fold(board::view(&self.table, now, picked.as_deref()), Node::child);
        (!now.gave_up && !self.is_won()).then(board)
    }

    fn buttons(&self, now: &Now) -> Vec<Node> {
        if let Some(fakes) = self.exposed(now) {
            let watch = watching(cleared(facing(self.setup(), &fakes), &[names::PLAN, names::TAKE]));
            return vec![button("choice", &say!(coins.watch_plan), Action::Visit(watch))];
        }
        // The strong look goes to whatever is worth doing next.
        let looks =
            if self.is_accusing || self.scale.left() == 1 { ["choice", "primary"] } else { ["primary", "choice"] };
        let [first, second] = match self.is_accusing {
            true => [
                (say!(coins.weigh_more), Move::Turn),
                (words::accuse(&self.table.puzzle, &self.accusation.stacks()), Move::Accuse),
            ],
            false => [(say!(coins.weigh), Move::Weigh), (say!(coins.start_accusing), Move::Turn)],
        };
        vec![move_button(looks[0], &first.0, first.1), move_button(looks[1], &second.0, second.1)]
    }

    fn tools(&self) -> Vec<Node> {
        vec![tool(&say!(coins.empty_pan), Move::Empty, self.is_accusing)]
    }
}
