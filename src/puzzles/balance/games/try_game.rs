//! `mode=try`: weigh against an honest adversary, and accuse.

use super::loading::{Loading, instructions};
use super::table::{self, Table};
use super::{Move, limit};
use crate::figure::game::controls::{aim, field, move_button, tool, tray};
use crate::figure::game::{Answer, Game, Keys, Kind, Now, Reply, Words};
use crate::figure::options::{Mode, choice, cleared, watching};
use crate::figure::scene::assayer::Mood;
use crate::figure::scene::{Node, Picture};
use crate::figure::widgets::{button, div};
use crate::figure::words::{number, place, sentences};
use crate::figure::{Action, Notes, Quantity, Role};
use crate::puzzles::balance::WORD;
use crate::puzzles::balance::options::{BalancePuzzle, facing, fake_text, names, read_fake};
use crate::puzzles::balance::scene::pose::Pose;
use crate::puzzles::balance::story::{terms, weighing};
use crate::solver::balance::{Place, Rules, Scale, Verdict, Way, Weighing};
use crate::words::say;

choice!(
    /// The last thing to happen, which the words are about.
    Topic {
        Opening "opening", Loaded "loaded", Refused "refused", Weighed "weighed", Undone "undone",
        Retried "retried", Picked "picked", Judged "judged"
    }
);

pub struct TryGame {
    puzzle: BalancePuzzle,
    rules: Rules,
    scale: Scale,
    loading: Loading,
    /// Whether the last weighing is still on the balance.
    is_weighed: bool,
    is_accusing: bool,
    /// The coin to accuse, as it was typed, and its way.
    suspect: String,
    way: Option<Way>,
    topic: Topic,
    table: Table,
}

impl TryGame {
    /// The game in `notes`. Its weighings are put to the balance again.
    pub fn new(puzzle: &BalancePuzzle, notes: &Notes) -> Self {
        let (setup, rules) = (&puzzle.setup, *puzzle.setup.rules());
        let mut scale = if puzzle.truth_given { Scale::truthful(setup) } else { Scale::adversary(setup) };
        for weighing in notes.parts("weighing") {
            scale = scale.weigh(&Loading::restored(&rules, &weighing).pans).unwrap_or(scale);
        }
        let loading = Loading::restored(&rules, &notes.part("pans"));
        Self {
            rules,
            puzzle: puzzle.clone(),
            is_weighed: notes.flag("weighed") && scale.weighings().last().is_some_and(|last| last.pans == loading.pans),
            scale,
            loading,
            is_accusing: notes.flag("accusing"),
            suspect: notes.text("suspect").unwrap_or_default().into(),
            way: notes.choice("way"),
            topic: notes.choice("topic"),
            table: Table::default(),
        }
    }

    fn picked(&self) -> Option<usize> {
        read_fake(&self.suspect, &self.rules).map(|fake| fake.0)
    }

    /// The verdict on the accusation as it stands, if that is complete.
    fn verdict(&self) -> Option<Verdict> {
        let way = self.way.filter(|_| self.rules.asks_way());
        self.picked().filter(|_| way.is_some() == self.rules.asks_way()).map(|coin| self.scale.accuse(coin, way))
    }

    fn is_settled(&self) -> bool {
        self.scale.suspects().accused().is_some()
    }

    /// Whether a strict game has had all its weighings.
    fn is_spent(&self) -> bool {
        self.puzzle.is_strict && limit::left_after(self.scale.run(), self.scale.weighings().len()) == 0
    }

    fn misstep(&self) -> Option<usize> {
        limit::misstep(self.scale.run()).filter(|_| self.puzzle.is_strict)
    }

    /// The misstep, once there is nothing left to do but go back to it.
    fn dead_end(&self) -> Option<usize> {
        self.misstep().filter(|_| self.is_spent())
    }

    fn judgement(&self, verdict: Verdict) -> String {
        let (weighings, fewest) = (self.scale.weighings().len(), self.rules.fewest());
        let score = match verdict {
            Verdict::Contradicted(weighing) => return say!(balance.refuted, weighing),
            Verdict::Premature(rival) => return say!(balance.unproven, rival = terms::fake(rival)),
            Verdict::Proven if weighings > fewest => say!(balance.score_longer, weighings, fewest),
            Verdict::Proven if weighings < fewest => say!(balance.score_lucky, weighings, fewest),
            Verdict::Proven => say!(balance.score_best, weighings),
        };
        sentences(&[&say!(figure.right), &terms::verdict(self.scale.suspects()), &score])
    }

    /// Makes a move, and returns what it comes to.
    fn make(&mut self, play: Move, typed: &str) -> Option<Topic> {
        Some(match (self.is_accusing, play) {
            (_, Move::Retry) => {
                for _ in self.dead_end()?..=self.scale.weighings().len() {
                    self.scale = self.scale.undo();
                }
                self.loading.edit(Move::Empty, "");
                (self.is_weighed, self.is_accusing) = (false, false);
                Topic::Retried
            }
            // With nothing more to weigh, a touch can only mean an accusation.
            (false, Move::Tap(_)) if self.is_spent() && self.is_settled() => {
                self.is_accusing = true;
                return self.make(play, typed);
            }
            (false, _) if self.is_spent() && play != Move::Turn => return None,
            (_, Move::Turn) => {
                self.is_accusing = !self.is_accusing;
                Topic::Loaded
            }
            (false, Move::Weigh) if self.is_weighed => Topic::Weighed,
            (false, Move::Weigh)
                if self.loading.fault.is_none()
                    && let Ok(scale) = self.scale.weigh(&self.loading.pans) =>
            {
                self.scale = scale;
                self.is_weighed = true;
                Topic::Weighed
            }
            (false, Move::Weigh) => Topic::Refused,
            (false, _) if self.loading.edit(play, typed) => {
                self.is_weighed = false;
                Topic::Loaded
            }
            (true, Move::Tap(coin)) => {
                self.suspect = coin.to_string();
                Topic::Picked
            }
            (true, Move::Name) => {
                self.suspect = typed.into();
                self.way = read_fake(typed, &self.rules).and_then(|fake| fake.1).or(self.way);
                Topic::Picked
            }
            (true, Move::Choose(way)) => {
                self.way = Some(way);
                Topic::Picked
            }
            (true, Move::Accuse) => Topic::Judged,
            _ => return None,
        })
    }

    fn answer(&self) -> Option<Answer> {
        let text = fake_text(self.picked()?, self.way.filter(|_| self.rules.asks_way()));
        Some(Answer::new(text, self.verdict()? == Verdict::Proven))
    }

    fn notes(&self, weighings: &[Weighing], loading: &Loading) -> Notes {
        let add =
            |notes: Notes, it: &Weighing| notes.with_part("weighing", &Loading::holding(&self.rules, &it.pans).save());
        let notes = weighings.iter().fold(Notes::default(), add).with_any_part("pans", &loading.save());
        notes.with_any("suspect", &self.suspect).with_choice("way", self.way)
    }

    fn pose(&self, now: &Now) -> Pose {
        let (mut pose, fake, is_won) = (Pose::marking(self.scale.suspects()), self.scale.run().fake(), self.is_won());
        if is_won || now.gave_up {
            pose.marks = pose.marks.only(&|other| other == fake || (is_won && other.coin == fake.coin));
            pose.convict(fake.coin, is_won);
            return pose;
        }
        pose.pans = self.loading.pans.clone();
        pose.tip = self.scale.weighings().last().filter(|_| self.is_weighed).map(|last| last.tip);
        if self.is_accusing {
            pose.mood = Mood::Thinking;
            pose.ringed.extend(self.picked());
        } else if self.dead_end().is_some() {
            (pose.mood, pose.remark) = (Mood::Thinking, say!(balance.remark_spent));
        } else if self.is_opening() {
            pose.remark = say!(balance.remark_which);
        }
        pose
    }

    fn is_opening(&self) -> bool {
        self.topic == Topic::Opening
            && self.scale.weighings().is_empty()
            && self.loading.is_blank()
            && !self.is_accusing
    }

    fn caption(&self, now: &Now) -> String {
        let (done, loading) = (self.scale.weighings().len(), &self.loading);
        let instructions = instructions(&table::places(&self.pose(now), now));
        match (self.topic, self.verdict()) {
            _ if now.gave_up => {
                say!(balance.gave_up, fake = terms::fake(self.scale.run().fake()), fewest = self.rules.fewest())
            }
            _ if self.is_opening() => instructions,
            _ if let Some(misstep) = self.dead_end() => limit::explanation(self.scale.run(), misstep),
            (Topic::Retried, _) => say!(balance.retried, weighing = done + 1),
            (Topic::Undone, _) => say!(balance.undone, weighing = done + 1),
            (Topic::Judged, Some(verdict)) => self.judgement(verdict),
            _ if self.is_accusing && self.picked().is_none() && !now.shows_keys => say!(balance.tap_a_coin),
            _ if self.is_accusing && self.picked().is_none() => say!(balance.pick_a_coin, coins = self.rules.coins),
            (_, None) if self.is_accusing => say!(balance.pick_a_way),
            _ if self.is_accusing => say!(balance.ready_to_accuse),
            _ if self.is_weighed => {
                let tip = terms::tip(self.scale.weighings()[done - 1].tip);
                let next = if self.is_settled() { say!(balance.now_accuse) } else { String::new() };
                sentences(&[&tip, &weighing::inference(self.scale.run(), done - 1), &next])
            }
            _ if self.topic == Topic::Refused || loading.fault.is_some() => loading.refusal().unwrap_or_default(),
            _ if loading.is_blank() => instructions,
            _ => {
                let [left, right] = loading.pans.counts();
                let coins = |count: usize| say!(balance.coins_on_pan, count);
                say!(balance.loaded, left = coins(left), right = coins(right), is_even = left == right)
            }
        }
    }
}

impl Game for TryGame {
    fn kind(&self) -> Kind {
        Kind { can_give_up: true, is_fixed: self.puzzle.truth_given, ..Kind::new(WORD, Mode::Try, "balance") }
    }

    fn play(&mut self, action: &Action, typed: &str, now: &Now) -> Option<Reply> {
        let before = self.pose(now);
        let play = self.table.read(action, &before, now, !self.is_accusing && !self.is_spent())?;
        self.topic = self.make(play, typed)?;
        let reply = if play == Move::Accuse { Reply::turn().answering(self.answer()) } else { Reply::edit() };
        Some(self.table.show(reply, play, before, &self.pose(now)))
    }

    fn key(&self, key: &str) -> Option<Action> {
        (key == "Enter").then(|| Action::play(if self.is_accusing { Move::Accuse } else { Move::Weigh }))
    }

    fn is_won(&self) -> bool {
        self.topic == Topic::Judged && self.verdict() == Some(Verdict::Proven)
    }

    fn save(&self) -> Notes {
        let notes = self.notes(self.scale.weighings(), &self.loading).with_flag("weighed", self.is_weighed);
        notes.with_flag("accusing", self.is_accusing).with_choice("topic", self.topic)
    }

    fn restore(&mut self, notes: &Notes) {
        *self = Self::new(&self.puzzle, notes);
    }

    fn before_last_row(&self) -> Option<Notes> {
        let (last, earlier) = self.scale.weighings().split_last()?;
        Some(self.notes(earlier, &Loading::holding(&self.rules, &last.pans)).with_choice("topic", Topic::Undone))
    }

    fn title(&self) -> String {
        say!(balance.try_title, coins = self.rules.coins)
    }

    fn description(&self, now: &Now) -> String {
        table::description(&self.pose(now))
    }

    fn words(&self, now: &Now) -> Words {
        if self.is_opening() {
            let premise = if now.gave_up { String::new() } else { terms::rules(&self.rules) };
            return Words { premise, ..self.caption(now).into() };
        }
        let given = |label, value| Quantity { joint: "", label, value, role: Role::Given };
        let done = self.scale.weighings().len();
        let weighings = if self.puzzle.is_strict { place(done, self.rules.fewest()) } else { number(done) };
        let quantities = vec![
            given(say!(balance.chip_weighings), weighings),
            given(say!(balance.chip_possibilities), number(self.scale.suspects().count())),
        ];
        Words { quantities, ..self.caption(now).into() }
    }

    fn hints(&self, _: &Now) -> Vec<String> {
        let suspects = self.scale.suspects();
        match self.misstep() {
            Some(_) if self.is_spent() => return Vec::new(),
            Some(misstep) => return vec![limit::explanation(self.scale.run(), misstep), say!(balance.hint_undo)],
            None => {}
        }
        let Some(best) = suspects.best_weighing() else {
            return vec![say!(balance.hint_settled), terms::verdict(suspects)];
        };
        let uses_real = best.coins(Place::Right).iter().any(|&coin| suspects.ways_of(coin) == [false; 2]);
        let real = if uses_real { say!(balance.hint_use_real) } else { String::new() };
        vec![
            say!(balance.hint_three_results),
            say!(balance.hint_weighings_left, weighings = suspects.fewest(), most = weighing::split(suspects, &best).1),
            sentences(&[&say!(balance.hint_how_many, each = best.counts()[0]), &real]),
            terms::weigh(&best),
        ]
    }

    fn task(&self, _: &Now) -> usize {
        self.scale.weighings().len()
    }

    fn log(&self) -> Vec<[String; 2]> {
        self.scale
            .weighings()
            .iter()
            .map(|weighing| [terms::against(&weighing.pans), terms::tip(weighing.tip)])
            .collect()
    }

    fn banner(&self, _: &Now) -> Option<Node> {
        let fixed = if self.puzzle.truth_given { say!(figure.fixed_fake) } else { String::new() };
        Some(aim(&sentences(&[&say!(balance.goal, fewest = self.rules.fewest()), &fixed])))
    }

    fn stage(&self, now: &Now) -> Picture {
        self.table.stage(&self.pose(now), now, !now.gave_up && !self.is_won() && self.dead_end().is_none())
    }

    fn is_holding(&self) -> Option<bool> {
        Some(self.table.is_holding())
    }

    fn keys(&self, now: &Now) -> Keys {
        self.loading.keys(&table::places(&self.pose(now), now))
    }

    fn board(&self, now: &Now) -> Option<Node> {
        if now.gave_up || self.is_won() || !self.is_accusing {
            return (now.shows_keys && !now.gave_up && !self.is_won()).then(|| self.loading.fields(self.is_spent()));
        }
        let name = say!(balance.fake_coin);
        let number = tray(&name, field(&name, &self.suspect, Move::Name).fixed("inputmode", "numeric"));
        let mut fields = div("balance-fields").key("accusing").child(number.flag("hidden", !now.shows_keys));
        for (way, text) in Way::BOTH.into_iter().zip([say!(balance.heavy_button), say!(balance.light_button)]) {
            let choice = move_button("choice", &text, Move::Choose(way)).state("aria-pressed", self.way == Some(way));
            fields.push(choice.flag("hidden", !self.rules.asks_way()));
        }
        Some(fields)
    }

    fn buttons(&self, now: &Now) -> Vec<Node> {
        if self.is_won() && self.puzzle.is_strict {
            return Vec::new();
        }
        if now.gave_up || self.is_won() {
            let watch = watching(cleared(facing(&self.rules, self.scale.run().fake()), &[names::WEIGH]));
            return vec![button("choice", &say!(balance.watch_best), Action::Visit(watch))];
        }
        if self.is_spent() {
            return vec![match (self.is_settled(), self.is_accusing) {
                (false, _) => move_button("primary", &say!(balance.retry), Move::Retry).deliberate(),
                (true, false) => move_button("primary", &say!(balance.begin_accusing), Move::Turn),
                (true, true) => move_button("primary", &say!(balance.accuse), Move::Accuse),
            }];
        }
        // The strong look goes to whatever is worth doing next.
        let looks = if self.is_accusing || self.is_settled() { ["choice", "primary"] } else { ["primary", "choice"] };
        let [first, second] = match (self.is_accusing, self.is_weighed) {
            (true, _) => [(say!(balance.weigh_more), Move::Turn), (say!(balance.accuse), Move::Accuse)],
            (_, true) => [(say!(balance.empty), Move::Empty), (say!(balance.begin_accusing), Move::Turn)],
            _ => [(say!(balance.weigh), Move::Weigh), (say!(balance.begin_accusing), Move::Turn)],
        };
        vec![move_button(looks[0], &first.0, first.1), move_button(looks[1], &second.0, second.1)]
    }

    fn tools(&self) -> Vec<Node> {
        vec![
            tool(&say!(balance.empty), Move::Empty, self.is_accusing)
                .flag("hidden", self.is_weighed || self.is_spent()),
        ]
    }
}
