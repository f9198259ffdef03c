//! The balance, the coins and the assayer, drawn.

pub mod coin;
mod furniture;
pub mod places;
pub mod pose;
mod tree;

use places::Places;
use pose::{Change, Pose};

use super::Edit;
use super::story::{BalanceStory, Stage, weighing};
use crate::figure::options::View;
use crate::figure::scene::assayer::Mood;
use crate::figure::scene::{DrawnStory, Frame, Picture};
use crate::figure::{Action, HOLD, Move, Reveal};
use crate::solver::balance::{SPARE, Tip};
use crate::words::say;

/// The beam for each tip, as an icon.
pub const BEAMS: [&str; 3] = ["M3 16L21 6M12 11l-4 9h8z", "M3 11h18M12 11l-4 9h8z", "M3 6l18 10M12 11l-4 9h8z"];

impl BalanceStory {
    /// How a step comes to rest.
    pub fn pose(&self, step: usize) -> Pose {
        let weighed = |index: usize, done: usize, is_free: bool| Pose {
            pans: self.weighing(index).pans.clone(),
            tip: is_free.then_some(self.weighing(index).tip),
            ..Pose::marking(self.run.suspects_after(done))
        };
        let accused = self.run.suspects().accused();
        let solved = |pose: Pose| match accused {
            Some(coin) => Pose {
                exposed: accused,
                is_convicted: true,
                mood: Mood::Glad,
                remark: say!(balance.remark_found, coin),
                ..pose
            },
            None => Pose { mood: Mood::Thinking, ..pose },
        };
        match (self.stage_of(step), self.analysis.clash) {
            (Stage::Question, _) => {
                Pose { remark: say!(balance.remark_which), ..Pose::marking(self.run.suspects_after(0)) }
            }
            (Stage::Load(index), _) => weighed(index, index, false),
            (Stage::Tip(index), _) => Pose { mood: Mood::Watching, ..weighed(index, index, true) },
            (Stage::Reason(index), _) if index + 1 < self.run.weighings().len() => weighed(index, index + 1, true),
            (Stage::Reason(index), _) => solved(weighed(index, index + 1, true)),
            (Stage::Ending, Some(clash)) => {
                let plan = self.setup.own_plan().unwrap_or_default();
                let telling = plan.iter().find(|pans| pans.tip(clash[0]) != Tip::Level).or(plan.first());
                Pose::of_clash(&self.setup, clash, &telling.cloned().unwrap_or_default())
            }
            _ => solved(Pose::marking(self.run.suspects())),
        }
    }
}

impl DrawnStory for BalanceStory {
    fn stage(&self, frame: &Frame) -> Picture {
        let (moment, places) = (frame.moment, Places::new(frame.layout, frame.layers, self.setup.rules()));
        let (stage, t) = (self.stage_of(moment.step), if moment.hurried { 1.0 } else { moment.t });
        if stage == Stage::Ending && self.analysis.works() {
            return tree::draw(self, &places, t);
        }
        let [mut from, mut to] = [moment.step.saturating_sub(1), moment.step].map(|step| self.pose(step));
        if frame.view == View::All && stage != Stage::Ending {
            (from.exposed, to.exposed) = (Some(self.run.fake().coin), Some(self.run.fake().coin));
        }
        if let (Stage::Reason(index), true) = (stage, moment.quizzes) {
            to.ringed.push(weighing::asked_coin(&self.run, index));
        }
        let t = if moment.reveal == Reveal::Question { t.min(HOLD) } else { t };
        let touch = |coin| (frame.editable && coin != SPARE).then(|| Action::Edit(Move::new(Edit(coin))));
        Change { places, from: &from, to: &to, t, carried: None, touch: &touch }.draw()
    }

    fn overview(&self, _: &Frame) -> Picture {
        Picture::none()
    }

    fn overview_time(&self, _: &Frame) -> f32 {
        0.0
    }
}
