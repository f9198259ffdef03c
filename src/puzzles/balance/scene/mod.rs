//! The balance, the coins and the assayer, drawn.

pub mod coin;
mod furniture;
pub mod paper;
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
use crate::solver::balance::{Pans, SPARE, Tip};
use crate::words::say;

/// The beam for each tip, as an icon.
pub const BEAMS: [&str; 3] = ["M3 16L21 6M12 11l-4 9h8z", "M3 11h18M12 11l-4 9h8z", "M3 6l18 10M12 11l-4 9h8z"];

/// −1 with the left pan down, and 1 with the right.
fn tilt(tip: Tip) -> f32 {
    tip as u8 as f32 - 1.0
}

impl BalanceStory {
    /// How a step comes to rest.
    pub fn pose(&self, step: usize) -> Pose {
        let (stage, count) = (self.stage_of(step), self.run.weighings().len());
        if let (Stage::Ending, Some(clash), Some(plan)) = (stage, self.analysis.clash, self.setup.own_plan()) {
            let telling = plan.iter().find(|pans| pans.tip(clash[0]) != Tip::Level).or(plan.first());
            return Pose::of_clash(&self.setup, clash, telling.unwrap_or(&Pans::default()));
        }
        let done = (step / 3).min(count);
        let mut pose = Pose::marking(self.run.suspects_after(done));
        if let Stage::Load(index) | Stage::Tip(index) | Stage::Reason(index) = stage {
            pose.pans = self.weighing(index).pans.clone();
            pose.tip = (stage != Stage::Load(index)).then_some(self.weighing(index).tip);
        }
        match (stage, pose.marks.accused()) {
            (Stage::Question, _) => pose.remark = say!(balance.remark_which),
            (Stage::Tip(_), _) => pose.mood = Mood::Watching,
            (_, Some(coin)) => pose.convict(coin, true),
            _ if done == count => pose.mood = Mood::Thinking,
            (Stage::Reason(index), _) if pose.marks != *self.run.suspects_after(index) => {
                pose.remark = say!(balance.remark_down_to, count = pose.marks.count());
            }
            _ => {}
        }
        pose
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
