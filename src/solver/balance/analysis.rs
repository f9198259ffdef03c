//! A plan, judged on every possibility.

use super::{Pans, Possibility, Setup, Suspects};

/// How a plan fares over every possibility.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The most weighings that any possibility takes.
    pub worst_case: usize,
    /// The smallest worst case of any plan.
    pub fewest: usize,
    /// Two possibilities that tip the beam alike in every weighing, though the goal has to tell them apart.
    pub clash: Option<[Possibility; 2]>,
    /// All the possibilities for which the plan ends in doubt.
    pub missed: Suspects,
}

impl Analysis {
    /// Whether the plan reaches the goal for every possibility.
    pub fn works(&self) -> bool {
        self.clash.is_none()
    }

    /// Whether it works, and no plan has a smaller worst case.
    pub fn proven_fewest(&self) -> bool {
        self.works() && self.worst_case == self.fewest
    }
}

impl Setup {
    /// Follows the plan down every series of tips that can happen.
    pub fn analysis(&self) -> Analysis {
        let (mut worst_case, mut clash, all) = (0, None, self.suspects());
        let mut is_missed = vec![[false; 2]; self.rules().coins + 1];
        let mut open = vec![(0, all.clone())];
        while let Some((done, suspects)) = open.pop() {
            let done = done + self.idle_weighings(done, &suspects);
            worst_case = worst_case.max(done);
            if let Some(pans) = self.next_weighing(done, &suspects) {
                for left in suspects.split(&pans).into_iter().rev() {
                    if left.count() > 0 {
                        open.push((done + 1, left));
                    }
                }
            } else if let Some(doubt) = suspects.doubt() {
                clash = clash.or(Some(doubt));
                for fake in suspects.possibilities() {
                    is_missed[fake.coin][fake.way as usize] = true;
                }
            }
        }
        let missed = all.only(&|fake| is_missed[fake.coin][fake.way as usize]);
        Analysis { worst_case, fewest: all.fewest(), clash, missed }
    }

    /// How many of a fixed plan's next weighings tell no suspects apart. In a long plan, that is most of them.
    fn idle_weighings(&self, done: usize, suspects: &Suspects) -> usize {
        let (Some(plan), Some([first, _])) = (self.own_plan(), suspects.doubt()) else { return 0 };
        let is_idle = |pans: &&Pans| suspects.possibilities().iter().all(|&fake| pans.tip(fake) == pans.tip(first));
        plan[done..].iter().take_while(is_idle).count()
    }
}
