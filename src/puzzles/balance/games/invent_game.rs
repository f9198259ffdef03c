//! `mode=invent`: fix every weighing beforehand, and see which possibilities the plan misses.

use super::Move;
use super::loading::{Loading, instructions};
use super::table::{self, Table};
use crate::figure::game::controls::{move_button, starred_aim, tool};
use crate::figure::game::{Answer, Game, Keys, Kind, Now, Reply, Stars, Words};
use crate::figure::options::{Mode, Options, choice, watching};
use crate::figure::scene::assayer::Mood;
use crate::figure::scene::{Node, Picture};
use crate::figure::widgets::{button, div, icon, icon_button};
use crate::figure::words::{number, sentences};
use crate::figure::{Action, Host, Notes, icons};
use crate::puzzles::balance::WORD;
use crate::puzzles::balance::options::weighings::{in_weighing, plan_text, with_plan};
use crate::puzzles::balance::options::{facing, names};
use crate::puzzles::balance::scene::BEAMS;
use crate::puzzles::balance::scene::pose::Pose;
use crate::puzzles::balance::story::terms;
use crate::solver::balance::{Analysis, MAX_WEIGHINGS, Pans, Place, Plan, Possibility, Setup};
use crate::words::say;

choice!(
    /// The last thing to happen, which the words are about.
    Topic { Opening "opening", Edited "edited", Checked "checked" }
);

pub struct InventGame {
    drafts: Vec<Loading>,
    current: usize,
    /// Its plan is as much of the drafts as can be weighed.
    setup: Setup,
    analysis: Analysis,
    topic: Topic,
    table: Table,
    displaced: Option<Notes>,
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
    /// Opens with the puzzle's own plan, else with the one in `notes`, else with the one that won the star.
    pub fn new(setup: &Setup, notes: &Notes) -> Self {
        let (rules, saved) = (setup.rules(), notes.parts(names::WEIGH.key()));
        let mut drafts: Vec<_> =
            saved.iter().take(MAX_WEIGHINGS).map(|draft| Loading::restored(rules, draft)).collect();
        // The option has the last word. The notes add only what it cannot hold.
        let is_overruled = setup.own_plan().is_some_and(|given| plan_of(&drafts) != given);
        let own = saved.iter().fold(Notes::default(), |own, draft| own.with_part(names::WEIGH.key(), draft));
        let displaced = (is_overruled && !saved.is_empty()).then(|| own.with_choice("topic", Topic::Edited));
        if drafts.is_empty() || is_overruled {
            let starred = Stars::from_notes(notes).plan(0).and_then(|plan| with_plan(setup.clone(), plan).ok());
            let given = setup.own_plan().or(starred.as_ref().and_then(Setup::own_plan)).unwrap_or_default();
            let (count, empty) = (given.len().max(rules.fewest()), Pans::default());
            drafts = (0..count).map(|index| Loading::holding(rules, given.get(index).unwrap_or(&empty))).collect();
        }
        let setup = setup.with_plan(Plan::Own(plan_of(&drafts))).unwrap_or_default();
        let (current, topic) = (notes.number("current").min(drafts.len() - 1), notes.choice("topic"));
        Self { current, drafts, analysis: setup.analysis(), setup, topic, table: Table::default(), displaced }
    }

    fn text(&self) -> String {
        plan_text(self.setup.own_plan().unwrap_or_default())
    }

    /// A weighing that has been begun and cannot be made: the one that is showing, if that is one.
    fn unfinished(&self) -> Option<usize> {
        let is_unfinished = |&index: &usize| !self.drafts[index].is_blank() && self.drafts[index].refusal().is_some();
        [self.current].into_iter().chain(0..self.drafts.len()).find(is_unfinished)
    }

    /// Whether every weighing can be made, and there is at least one.
    fn is_complete(&self) -> bool {
        self.unfinished().is_none() && !self.text().is_empty()
    }

    /// The clash that Check has put on the balance.
    fn shown_clash(&self) -> Option<[Possibility; 2]> {
        self.analysis.clash.filter(|_| self.topic == Topic::Checked && self.is_complete())
    }

    fn pose(&self) -> Pose {
        let pans = &self.drafts[self.current].pans;
        if let Some(clash) = self.shown_clash() {
            return Pose::of_clash(&self.setup, clash, pans);
        }
        let mut pose = Pose::marking(&self.analysis.missed);
        (pose.pans, pose.marks_misses) = (pans.clone(), true);
        if self.is_won() {
            (pose.mood, pose.remark) = (Mood::Glad, say!(balance.remark_won));
        }
        pose
    }
}

impl Game for InventGame {
    fn kind(&self) -> Kind {
        Kind::new(WORD, Mode::Invent, "balance")
    }

    fn play(&mut self, action: &Action, typed: &str, now: &Now) -> Option<Reply> {
        let (before, had_won) = (self.pose(), self.is_won());
        let play = self.table.read(action, &before, now, true)?;
        (self.topic, self.current) = match play {
            Move::Check => (Topic::Checked, self.unfinished().unwrap_or(self.current)),
            Move::Select(index) if index < self.drafts.len() => (self.topic, index),
            Move::AddWeighing if self.drafts.len() < MAX_WEIGHINGS => {
                self.drafts.push(Loading::restored(self.setup.rules(), &Notes::default()));
                (Topic::Edited, self.drafts.len() - 1)
            }
            Move::RemoveWeighing if self.drafts.len() > 1 => {
                self.drafts.remove(self.current);
                (Topic::Edited, self.current.min(self.drafts.len() - 1))
            }
            _ if self.drafts[self.current].edit(play, typed) => (Topic::Edited, self.current),
            _ => return None,
        };
        self.setup = self.setup.with_plan(Plan::Own(plan_of(&self.drafts))).unwrap_or_default();
        self.analysis = self.setup.analysis();
        let is_answer = (play == Move::Check && self.is_complete()) || (self.is_won() && !had_won);
        let reply = match is_answer {
            true => Reply::turn().answering(Some(Answer::new(self.text(), self.is_won()))),
            false => Reply::edit(),
        };
        let reply = reply.undoable(matches!(play, Move::Empty | Move::RemoveWeighing));
        Some(self.table.show(reply, play, before, &self.pose()))
    }

    fn key(&self, key: &str) -> Option<Action> {
        (key == "Enter").then(|| Action::play(Move::Check))
    }

    fn is_won(&self) -> bool {
        self.analysis.proven_fewest() && self.unfinished().is_none()
    }

    fn reached(&self) -> Stars {
        if self.is_won() { Stars::default().with(0, &self.text()) } else { Stars::default() }
    }

    fn save(&self) -> Notes {
        let mut notes = Notes::default().with_number("current", self.current);
        if self.topic != Topic::Opening || !self.drafts.iter().all(Loading::is_blank) {
            notes = self.drafts.iter().fold(notes, |notes, draft| notes.with_part(names::WEIGH.key(), &draft.save()));
        }
        notes.with_choice("topic", self.topic)
    }

    fn restore(&mut self, notes: &Notes) {
        *self = Self::new(&self.setup.with_plan(Plan::Fewest).unwrap_or_default(), notes);
    }

    fn displaced(&self) -> Option<Notes> {
        self.displaced.clone()
    }

    fn remember(&self, options: &mut Options) {
        options.set(names::WEIGH, &self.text());
    }

    fn title(&self) -> String {
        say!(balance.invent_title, coins = self.setup.rules().coins)
    }

    fn description(&self, _: &Now) -> String {
        table::description(&self.pose())
    }

    fn words(&self, now: &Now) -> Words {
        let (rules, Analysis { worst_case, fewest, .. }) = (self.setup.rules(), &self.analysis);
        let caption = match (self.unfinished(), self.shown_clash()) {
            (Some(index), _) => in_weighing(index, &self.drafts[index].refusal().unwrap_or_default()),
            (_, Some(clash)) => terms::clash(clash),
            _ if self.is_won() => say!(balance.plan_wins, fewest),
            _ if self.analysis.works() => say!(balance.works_but_longer, worst_case, fewest),
            _ if self.topic == Topic::Opening && now.host == Host::Any => {
                sentences(&[&terms::rules(rules), &say!(balance.invent_aim, fewest)])
            }
            _ if self.drafts[self.current].is_blank() => instructions(&table::places(&self.pose(), now)),
            _ => {
                let all = self.setup.suspects().count();
                say!(balance.caught_so_far, caught = all - self.analysis.missed.count(), all)
            }
        };
        caption.into()
    }

    fn hints(&self, _: &Now) -> Vec<String> {
        let is_either_way = self.setup.rules().fake.is_none();
        let third =
            if is_either_way { say!(balance.hint_mirror_patterns) } else { say!(balance.hint_opposite_patterns) };
        let each = self.setup.suspects().best_weighing().unwrap_or_default().counts()[0];
        vec![say!(balance.hint_patterns), say!(balance.hint_same_patterns), third, say!(balance.hint_thirds, each)]
    }

    fn banner(&self, now: &Now) -> Option<Node> {
        Some(starred_aim(&say!(balance.goal, fewest = self.analysis.fewest), now.stars.has(0)))
    }

    fn stage(&self, now: &Now) -> Picture {
        self.table.stage(&self.pose(), now, true)
    }

    fn is_holding(&self) -> Option<bool> {
        Some(self.table.is_holding())
    }

    fn keys(&self, now: &Now) -> Keys {
        self.drafts[self.current].keys(&table::places(&self.pose(), now))
    }

    fn board(&self, now: &Now) -> Option<Node> {
        let mut tabs =
            div("balance-weighings").fixed("role", "group").attr("aria-label", &say!(balance.your_weighings));
        let clash = self.shown_clash();
        for (index, draft) in self.drafts.iter().enumerate() {
            let tip = clash.map(|clash| draft.pans.tip(clash[0]));
            let weighing = terms::weighing(index);
            let name = tip.map(|tip| say!(balance.numbered, weighing, text = terms::tip(tip))).unwrap_or(weighing);
            let text = if self.drafts.len() > 3 || tip.is_some() { number(index + 1) } else { name.clone() };
            let mut tab = move_button("choice", &text, Move::Select(index)).attr("aria-label", &name);
            tip.into_iter().for_each(|tip| tab.push(icon(BEAMS[tip as usize])));
            tabs.push(tab.state("aria-pressed", index == self.current));
        }
        let add = icon_button("quiet", &say!(balance.add_weighing), icons::PLUS, Action::play(Move::AddWeighing));
        let row = div("balance-plan").child(tabs).child(add.state("aria-disabled", self.drafts.len() == MAX_WEIGHINGS));
        Some(div("").child(row).child(self.drafts[self.current].fields(false).flag("hidden", !now.shows_keys)))
    }

    fn buttons(&self, _: &Now) -> Vec<Node> {
        let mut replay = self.analysis.clash.map(|clash| facing(self.setup.rules(), clash[0])).unwrap_or_default();
        replay.push((names::WEIGH, self.text()));
        // A check says what keeps a plan from being played.
        let watch = if self.is_complete() { Action::Visit(watching(replay)) } else { Action::play(Move::Check) };
        vec![
            move_button("primary", &say!(balance.check), Move::Check),
            button("choice", &say!(balance.watch_mine), watch).state("aria-disabled", !self.is_complete()),
        ]
    }

    fn tools(&self) -> Vec<Node> {
        let remove = tool(&say!(balance.remove_weighing), Move::RemoveWeighing, self.drafts.len() == 1);
        vec![tool(&say!(balance.empty), Move::Empty, false), remove.deliberate()]
    }
}
