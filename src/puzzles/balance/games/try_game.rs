//! `mode=try`: weigh against an honest adversary, and accuse.

use super::loading::{Loading, field, input};
use super::{Answer, Game, Move, move_button, staged_hint};
use crate::figure::options::{choice, cleared, watching};
use crate::figure::scene::Node;
use crate::figure::scene::assayer::Mood;
use crate::figure::widgets::{button, div};
use crate::figure::words::{number, sentences};
use crate::figure::{Action, Notes, OVER, Quantity, Role};
use crate::puzzles::balance::options::{BalancePuzzle, facing, fake_text, names, read_fake};
use crate::puzzles::balance::scene::pose::Pose;
use crate::puzzles::balance::story::{terms, weighing};
use crate::solver::balance::{Place, Rules, Scale, Verdict, Way};
use crate::words::say;

choice!(
    /// The last thing to happen, which the words are about.
    Topic {
        Opening "opening", Loaded "loaded", Refused "refused", Weighed "weighed", Undone "undone", Hint "hint",
        Picked "picked", Judged "judged", GaveUp "gave-up"
    }
);

pub struct TryGame {
    rules: Rules,
    truth_given: bool,
    scale: Scale,
    loading: Loading,
    /// Whether the last weighing is still on the balance.
    is_weighed: bool,
    is_accusing: bool,
    /// The coin to accuse, as it was typed, and its way.
    suspect: String,
    way: Option<Way>,
    topic: Topic,
    /// How many hints have been given towards the next weighing.
    hints: usize,
}

impl TryGame {
    /// The game in `notes`. Its weighings are put to the balance again.
    pub fn new(BalancePuzzle { setup, truth_given }: &BalancePuzzle, notes: &Notes) -> Self {
        let rules = *setup.rules();
        let mut scale = if *truth_given { Scale::truthful(setup) } else { Scale::adversary(setup) };
        for weighing in notes.parts("weighing") {
            scale = scale.weigh(&Loading::restored(&rules, &weighing).pans).unwrap_or(scale);
        }
        let loading = Loading::restored(&rules, &notes.part("pans"));
        Self {
            rules,
            truth_given: *truth_given,
            is_weighed: notes.flag("weighed") && scale.weighings().last().is_some_and(|last| last.pans == loading.pans),
            scale,
            loading,
            is_accusing: notes.flag("accusing"),
            suspect: notes.text("suspect").unwrap_or_default().into(),
            way: notes.choice("way"),
            topic: notes.choice("topic"),
            hints: notes.number("hints"),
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

    fn has_won(&self) -> bool {
        self.topic == Topic::Judged && self.verdict() == Some(Verdict::Proven)
    }

    fn is_settled(&self) -> bool {
        self.scale.suspects().accused().is_some()
    }

    fn hints(&self) -> Vec<String> {
        let suspects = self.scale.suspects();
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

    fn accusation_fields(&self) -> Node {
        let number = input(&self.suspect, Move::Name).fixed("inputmode", "numeric");
        let mut fields = div("balance-fields").child(field(&say!(balance.fake_coin), number));
        for (way, text) in Way::BOTH.into_iter().zip([say!(balance.heavy_button), say!(balance.light_button)]) {
            let choice =
                move_button("choice", &text, Move::Choose(way), false).state("aria-pressed", self.way == Some(way));
            fields.push(choice.flag("hidden", !self.rules.asks_way()));
        }
        fields
    }
}

impl Game for TryGame {
    fn play(&mut self, play: Move, typed: &str) -> Option<Answer> {
        self.topic = match (self.is_accusing, play) {
            _ if self.is_over() => return None,
            (_, Move::Hint) => {
                self.hints += 1;
                Topic::Hint
            }
            (_, Move::GiveUp) => Topic::GaveUp,
            (_, Move::Undo) => {
                self.loading = Loading::holding(&self.rules, &self.scale.weighings().last()?.pans);
                self.scale = self.scale.undo();
                (self.is_weighed, self.is_accusing, self.hints) = (false, false, 0);
                Topic::Undone
            }
            (_, Move::Turn) => {
                self.is_accusing = !self.is_accusing;
                Topic::Loaded
            }
            (false, Move::Weigh) if self.is_weighed => Topic::Weighed,
            (false, Move::Weigh) if self.loading.fault.is_none() && self.loading.pans.check(&self.rules).is_ok() => {
                self.scale = self.scale.weigh(&self.loading.pans).ok()?;
                (self.is_weighed, self.hints) = (true, 0);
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
        };
        let verdict = self.verdict().filter(|_| play == Move::Accuse)?;
        Some((fake_text(self.picked()?, self.way.filter(|_| self.rules.asks_way())), verdict == Verdict::Proven))
    }

    fn save(&self) -> Notes {
        let mut notes = Notes::default();
        for weighing in self.scale.weighings() {
            notes = notes.with_part("weighing", &Loading::holding(&self.rules, &weighing.pans).save());
        }
        notes
            .with_any_part("pans", &self.loading.save())
            .with_flag("weighed", self.is_weighed)
            .with_flag("accusing", self.is_accusing)
            .with_any("suspect", &self.suspect)
            .with_choice("way", self.way)
            .with_choice("topic", self.topic)
            .with_number("hints", self.hints)
            .with_flag(OVER, self.is_over())
    }

    fn title(&self) -> String {
        say!(balance.try_title, coins = self.rules.coins)
    }

    fn pose(&self) -> Pose {
        let (mut pose, fake) = (Pose::marking(self.scale.suspects()), self.scale.run().fake());
        if self.is_over() {
            let has_won = self.has_won();
            pose.marks = pose.marks.only(&|other| other == fake || (has_won && other.coin == fake.coin));
            pose.convict(fake.coin, has_won);
            return pose;
        }
        pose.pans = self.loading.pans.clone();
        pose.tip = self.scale.weighings().last().filter(|_| self.is_weighed).map(|last| last.tip);
        if self.is_accusing {
            pose.mood = Mood::Thinking;
            pose.ringed.extend(self.picked());
        } else if self.topic == Topic::Opening {
            pose.remark = say!(balance.remark_which);
        }
        pose
    }

    fn caption(&self) -> String {
        let (done, loading) = (self.scale.weighings().len(), &self.loading);
        match (self.topic, self.verdict()) {
            (Topic::Opening, _) => sentences(&[&terms::rules(&self.rules), &loading.instructions()]),
            (Topic::Hint, _) => staged_hint(&self.hints(), self.hints),
            (Topic::Undone, _) => say!(balance.undone, weighing = done + 1),
            (Topic::GaveUp, _) => {
                say!(balance.gave_up, fake = terms::fake(self.scale.run().fake()), fewest = self.rules.fewest())
            }
            (Topic::Judged, Some(verdict)) => self.judgement(verdict),
            _ if self.is_accusing && self.picked().is_none() => say!(balance.pick_a_coin, coins = self.rules.coins),
            (_, None) if self.is_accusing => say!(balance.pick_a_way),
            _ if self.is_accusing => say!(balance.ready_to_accuse),
            _ if self.is_weighed => {
                let tip = terms::tip(self.scale.weighings()[done - 1].tip);
                let next = if self.is_settled() { say!(balance.now_accuse) } else { String::new() };
                sentences(&[&tip, &weighing::inference(self.scale.run(), done - 1), &next])
            }
            (Topic::Loaded, _) if loading.is_blank() => loading.instructions(),
            (Topic::Loaded, _) if loading.fault.is_none() => {
                let [left, right] = loading.pans.counts();
                say!(balance.loaded, left, right, is_even = left == right)
            }
            _ => loading.refusal().unwrap_or_default(),
        }
    }

    fn quantities(&self) -> Vec<Quantity> {
        let given = |label, count| Quantity { joint: "", label, value: number(count), role: Role::Given };
        if self.topic == Topic::Opening {
            return Vec::new();
        }
        vec![
            given(say!(balance.chip_weighings), self.scale.weighings().len()),
            given(say!(balance.chip_possibilities), self.scale.suspects().count()),
        ]
    }

    fn is_loading(&self) -> bool {
        !self.is_accusing && !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.topic == Topic::GaveUp || self.has_won()
    }

    fn fields(&self) -> Node {
        match (self.is_over(), self.is_accusing) {
            (true, _) => Loading::restored(&self.rules, &Notes::default()).fields(true),
            (false, true) => self.accusation_fields().key("accusing"),
            (false, false) => self.loading.fields(false),
        }
    }

    fn moves(&self, is_moving: bool) -> [Node; 2] {
        if self.is_over() {
            let watch = watching(cleared(facing(&self.rules, self.scale.run().fake()), &[names::WEIGH]));
            // It stands where the accusation did, so a second press must not sweep the verdict away.
            let again = match (is_moving, self.truth_given) {
                (true, _) => Action::play(Move::Accuse),
                (false, true) => Action::Replay,
                (false, false) => Action::NewDeal,
            };
            let again = button("primary", &say!(figure.play_again), again).state("aria-disabled", is_moving);
            return [button("choice", &say!(balance.watch_best), Action::Visit(watch)), again.deliberate()];
        }
        if self.is_accusing {
            return [
                move_button("choice", &say!(balance.weigh_more), Move::Turn, false),
                move_button("primary", &say!(balance.accuse), Move::Accuse, false),
            ];
        }
        // The strong look goes to whatever is worth doing next.
        let looks = if self.is_settled() && !is_moving { ["choice", "primary"] } else { ["primary", "choice"] };
        let first = match self.is_weighed && !is_moving {
            true => move_button(looks[0], &say!(balance.empty), Move::Empty, false),
            false => move_button(looks[0], &say!(balance.weigh), Move::Weigh, self.is_weighed),
        };
        [first, move_button(looks[1], &say!(balance.begin_accusing), Move::Turn, false)]
    }

    fn menu(&self) -> Node {
        let (weighings, is_over) = (self.scale.weighings(), self.is_over());
        let tools = div("tabs")
            .child(move_button("quiet", &say!(balance.empty), Move::Empty, !self.is_loading()))
            .child(move_button("quiet", &say!(balance.undo), Move::Undo, is_over || weighings.is_empty()))
            .child(move_button("quiet", &say!(balance.give_up), Move::GiveUp, is_over));
        let mut log =
            Node::styled("ol", "drawer balance-log").attr("aria-label", &say!(balance.log)).fixed("tabindex", "0");
        for weighing in weighings {
            log.push(Node::new("li").text(&sentences(&[&terms::weigh(&weighing.pans), &terms::tip(weighing.tip)])));
        }
        div("more-menu").child(tools).child(log.flag("hidden", weighings.is_empty()))
    }
}
