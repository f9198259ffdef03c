//! `mode=invent`: fix every weighing beforehand, and see which possibilities the plan misses.

use super::loading::Loading;
use super::{Answer, Game, Move, move_button, staged_hint};
use crate::figure::options::{Options, choice, watching};
use crate::figure::scene::Node;
use crate::figure::scene::assayer::Mood;
use crate::figure::widgets::{button, div, icon, icon_button};
use crate::figure::words::{number, sentences};
use crate::figure::{Action, Notes, icons};
use crate::puzzles::balance::options::weighings::{in_weighing, plan_text};
use crate::puzzles::balance::options::{facing, names};
use crate::puzzles::balance::scene::BEAMS;
use crate::puzzles::balance::scene::pose::Pose;
use crate::puzzles::balance::story::terms;
use crate::solver::balance::{Analysis, MAX_WEIGHINGS, Pans, Place, Plan, Possibility, Setup};
use crate::words::say;

choice!(
    /// The last thing to happen, which the words are about.
    Topic { Opening "opening", Edited "edited", Hint "hint", Checked "checked" }
);

pub struct InventGame {
    drafts: Vec<Loading>,
    current: usize,
    /// Its plan is as much of the drafts as can be weighed.
    setup: Setup,
    analysis: Analysis,
    topic: Topic,
    hints: usize,
}

/// The weighings among `drafts`. A pan that is ahead of the other waits for it, so that the marks do not flicker.
fn plan_of(drafts: &[Loading]) -> Vec<Pans> {
    let evened = |draft: &Loading| {
        let [left, right] = Place::PANS.map(|pan| draft.pans.coins(pan));
        let each = left.len().min(right.len());
        Pans::new(&left[..each], &right[..each]).ok().filter(|_| each > 0)
    };
    drafts.iter().filter_map(evened).collect()
}

impl InventGame {
    pub fn new(setup: &Setup, notes: &Notes) -> Self {
        let (rules, given) = (setup.rules(), setup.own_plan().unwrap_or_default());
        let saved = notes.parts(names::WEIGH.key());
        let mut drafts: Vec<_> =
            saved.iter().take(MAX_WEIGHINGS).map(|draft| Loading::restored(rules, draft)).collect();
        // The option has the last word. The notes add only what it cannot hold.
        if drafts.is_empty() || plan_of(&drafts) != given {
            let (count, empty) = (given.len().max(rules.fewest()), Pans::default());
            drafts = (0..count).map(|index| Loading::holding(rules, given.get(index).unwrap_or(&empty))).collect();
        }
        let setup = setup.with_plan(Plan::Own(given.into())).unwrap_or_default();
        Self {
            current: notes.number("current").min(drafts.len() - 1),
            drafts,
            analysis: setup.analysis(),
            setup,
            topic: notes.choice("topic"),
            hints: notes.number("hints"),
        }
    }

    fn text(&self) -> String {
        plan_text(self.setup.own_plan().unwrap_or_default())
    }

    /// A weighing that has been begun and cannot be made: the one that is showing, if that is one.
    fn unfinished(&self) -> Option<usize> {
        let is_unfinished = |&index: &usize| !self.drafts[index].is_blank() && self.drafts[index].refusal().is_some();
        [self.current].into_iter().chain(0..self.drafts.len()).find(is_unfinished)
    }

    fn has_won(&self) -> bool {
        self.analysis.proven_fewest() && self.unfinished().is_none()
    }

    /// The clash that Check has put on the balance.
    fn shown_clash(&self) -> Option<[Possibility; 2]> {
        let is_shown = self.topic == Topic::Checked && self.unfinished().is_none() && !self.text().is_empty();
        self.analysis.clash.filter(|_| is_shown)
    }
}

impl Game for InventGame {
    fn play(&mut self, play: Move, typed: &str) -> Option<Answer> {
        let (had_won, topic) = (self.has_won(), std::mem::replace(&mut self.topic, Topic::Edited));
        match play {
            Move::Hint => (self.topic, self.hints) = (Topic::Hint, self.hints + 1),
            Move::Check => (self.topic, self.current) = (Topic::Checked, self.unfinished().unwrap_or(self.current)),
            Move::Select(index) if index < self.drafts.len() => (self.topic, self.current) = (topic, index),
            Move::AddWeighing if self.drafts.len() < MAX_WEIGHINGS => {
                self.current = self.drafts.len();
                self.drafts.push(Loading::restored(self.setup.rules(), &Notes::default()));
            }
            Move::RemoveWeighing if self.drafts.len() > 1 => {
                self.drafts.remove(self.current);
                self.current = self.current.min(self.drafts.len() - 1);
            }
            _ if self.drafts[self.current].edit(play, typed) => {}
            _ => self.topic = topic,
        }
        self.setup = self.setup.with_plan(Plan::Own(plan_of(&self.drafts))).unwrap_or_default();
        self.analysis = self.setup.analysis();
        let is_checked = play == Move::Check && self.unfinished().is_none() && !self.text().is_empty();
        (is_checked || (self.has_won() && !had_won)).then(|| (self.text(), self.has_won()))
    }

    fn save(&self) -> Notes {
        let mut notes = Notes::default().with_number("current", self.current).with_number("hints", self.hints);
        for draft in self.drafts.iter().filter(|_| self.topic != Topic::Opening) {
            notes = notes.with_part(names::WEIGH.key(), &draft.save());
        }
        notes.with_choice("topic", self.topic)
    }

    fn remember(&self, options: &mut Options) {
        options.set(names::WEIGH, &self.text());
    }

    fn title(&self) -> String {
        say!(balance.invent_title, coins = self.setup.rules().coins)
    }

    fn pose(&self) -> Pose {
        let pans = &self.drafts[self.current].pans;
        if let Some(clash) = self.shown_clash() {
            return Pose::of_clash(&self.setup, clash, pans);
        }
        let mut pose = Pose::marking(&self.analysis.missed);
        (pose.pans, pose.marks_misses) = (pans.clone(), true);
        if self.has_won() {
            (pose.mood, pose.remark) = (Mood::Glad, say!(balance.remark_won));
        }
        pose
    }

    fn caption(&self) -> String {
        let (rules, Analysis { worst_case, fewest, .. }) = (self.setup.rules(), &self.analysis);
        let draft = &self.drafts[self.current];
        match (self.topic, self.unfinished(), self.shown_clash()) {
            (Topic::Hint, ..) => {
                let mirrors = say!(balance.hint_mirror_patterns);
                let third = if rules.fake.is_none() { mirrors } else { say!(balance.hint_opposite_patterns) };
                let each = self.setup.suspects().best_weighing().unwrap_or_default().counts()[0];
                let hints = [
                    say!(balance.hint_patterns),
                    say!(balance.hint_same_patterns),
                    third,
                    say!(balance.hint_thirds, each),
                ];
                staged_hint(&hints, self.hints)
            }
            (_, Some(index), _) => in_weighing(index, &self.drafts[index].refusal().unwrap_or_default()),
            (.., Some(clash)) => terms::clash(clash),
            _ if self.has_won() => say!(balance.plan_wins, fewest),
            _ if self.analysis.works() => say!(balance.works_but_longer, worst_case, fewest),
            (Topic::Opening, ..) => sentences(&[&terms::rules(rules), &say!(balance.invent_aim, fewest)]),
            _ if draft.is_blank() => draft.instructions(),
            _ => {
                let all = self.setup.suspects().count();
                say!(balance.caught_so_far, caught = all - self.analysis.missed.count(), all)
            }
        }
    }

    fn fields(&self) -> Node {
        let mut tabs =
            div("balance-weighings").fixed("role", "group").attr("aria-label", &say!(balance.your_weighings));
        let clash = self.shown_clash();
        for (index, draft) in self.drafts.iter().enumerate() {
            let tip = clash.map(|clash| draft.pans.tip(clash[0]));
            let weighing = terms::weighing(index);
            let name = tip.map(|tip| say!(balance.numbered, weighing, text = terms::tip(tip))).unwrap_or(weighing);
            let text = if self.drafts.len() > 3 || tip.is_some() { number(index + 1) } else { name.clone() };
            let mut tab = move_button("choice", &text, Move::Select(index), false).attr("aria-label", &name);
            tip.into_iter().for_each(|tip| tab.push(icon(BEAMS[tip as usize])));
            tabs.push(tab.state("aria-pressed", index == self.current));
        }
        let add = icon_button("quiet", &say!(balance.add_weighing), icons::PLUS, Action::play(Move::AddWeighing));
        let row = div("balance-plan").child(tabs).child(add.state("aria-disabled", self.drafts.len() == MAX_WEIGHINGS));
        div("").child(row).child(self.drafts[self.current].fields(false))
    }

    fn moves(&self, _: bool) -> [Node; 2] {
        let text = self.text();
        let mut replay = self.analysis.clash.map(|clash| facing(self.setup.rules(), clash[0])).unwrap_or_default();
        replay.push((names::WEIGH, text.clone()));
        let watch = if text.is_empty() { Action::play(Move::Check) } else { Action::Visit(watching(replay)) };
        [
            move_button("primary", &say!(balance.check), Move::Check, false),
            button("choice", &say!(balance.watch_mine), watch).state("aria-disabled", text.is_empty()),
        ]
    }

    fn menu(&self) -> Node {
        let remove = move_button("quiet", &say!(balance.remove_weighing), Move::RemoveWeighing, self.drafts.len() == 1);
        let tools = div("tabs").child(move_button("quiet", &say!(balance.empty), Move::Empty, false));
        div("more-menu").child(tools.child(remove.deliberate()))
    }
}
