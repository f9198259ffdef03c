//! `mode=compare`: the plans side by side, and the way from each to its worst deal.

mod random_deals;

pub use random_deals::RandomDeals;

use super::options::{HatsPuzzle, PlanName, Telling, deal_text, names};
use super::scene::survivors_chart;
use super::story::compare::{self as words, ComparedPlan};
use crate::figure::compare::{Charts, Comparison, Rows};
use crate::figure::options::{Choice, cleared, watching};
use crate::figure::scene::chart::Panel;
use crate::figure::scene::{Layout, Node, Picture, Poster};
use crate::figure::widgets::button;
use crate::figure::{Action, Activity, Changes, Notes, Outbox, Showing};
use crate::solver::Meter;
use crate::solver::hats::Analysis;
use crate::words::say;

const HILL_ROOM: f32 = 66.0;

#[derive(PartialEq)]
enum Move {
    Run,
    Stop,
}

pub struct Compare {
    deals: RandomDeals,
    telling: Telling,
    charts: Charts,
    reduced_motion: bool,
}

impl Compare {
    pub async fn new(puzzle: &HatsPuzzle, notes: &Notes, meter: &Meter) -> Self {
        let (mut deals, mut charts) = (RandomDeals::new(puzzle, meter).await, Charts::new(notes));
        deals.restore(notes);
        deals.plans.iter().for_each(|plan| charts.add(plan.entry(), Some(visit(plan))));
        Self { deals, telling: puzzle.telling, charts, reduced_motion: false }
    }
}

/// The options that open this plan's worst deal in the player.
pub fn visit(plan: &ComparedPlan) -> Changes {
    let mut changes = worst_deal(&plan.analysis);
    let Some(name) = PlanName::of(plan.setup.plan()) else { return changes };
    changes.extend([(names::PLAN, name.word().into()), (names::RULE, String::new())]);
    if name == PlanName::Parity { changes } else { cleared(changes, &names::PARITY_DETAILS) }
}

/// The options that play an analysis's worst deal, under whatever plan is set.
pub(super) fn worst_deal(analysis: &Analysis) -> Changes {
    watching(vec![(names::HATS, deal_text(&analysis.worst_deal)), (names::SLIPS, String::new())])
}

impl Comparison for Compare {
    fn chart(&self, index: usize, layout: Layout) -> Picture {
        let plan = &self.deals.plans[index];
        let room = HILL_ROOM + survivors_chart::extra_room(plan.setup.prisoners());
        // The histogram grows towards the outline, and a run that was cut short is scaled up to it.
        let deals = if self.deals.is_running() { words::DEALS } else { self.deals.dealt() };
        let share = |survivors: usize| f64::from(plan.counts[survivors]) / deals as f64;
        let panel = Panel::row(layout, &self.charts.entry(index).heading, room);
        survivors_chart::draw(panel, self.telling, &plan.analysis, if deals > 0 { Some(&share) } else { None })
    }

    fn caption(&self) -> String {
        words::caption(&self.deals.plans, self.deals.dealt(), self.deals.is_running())
    }

    fn tables(&self) -> Vec<Rows> {
        words::tables(&self.deals.plans, self.deals.dealt())
    }
}

impl Activity for Compare {
    fn act(&mut self, action: &Action, _: &str, outbox: &mut Outbox) {
        match action.as_move() {
            Some(Move::Run) => {
                self.deals.start(self.reduced_motion);
                outbox.announcement = say!(hats.trying);
            }
            Some(Move::Stop) => {
                self.deals.stop();
                outbox.announcement = self.caption();
            }
            None => self.charts.act(action),
        }
    }

    fn configure(&mut self, showing: &Showing) {
        self.reduced_motion = showing.reduced_motion;
    }

    fn is_moving(&self) -> bool {
        self.deals.is_paced()
    }

    fn tick(&mut self, seconds: f32, _: &mut Outbox) {
        self.deals.tick(seconds);
    }

    fn is_working(&self) -> bool {
        self.deals.is_due()
    }

    fn work(&mut self, outbox: &mut Outbox) {
        self.deals.deal();
        if !self.deals.is_running() {
            outbox.announcement = self.caption();
        }
    }

    fn save(&self) -> Notes {
        self.charts.save(self.deals.save())
    }

    fn title(&self) -> String {
        say!(hats.compare_title, prisoners = self.deals.plans[0].setup.prisoners())
    }

    fn view(&self, showing: &Showing) -> Node {
        let (text, play) = if self.deals.is_running() {
            (say!(hats.stop_trying), Move::Stop)
        } else {
            (say!(hats.try_many, lines = words::DEALS), Move::Run)
        };
        self.charts.view(self, showing, Some(button("primary", &text, Action::play(play))))
    }

    fn poster(&self, _: &Showing, layout: Layout) -> Poster {
        self.charts.poster(self, layout)
    }
}
