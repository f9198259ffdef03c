//! Under `strict`, a game has only as many weighings as the best plan needs.

use crate::solver::balance::Run;
use crate::words::say;

/// How many weighings are left after the first `done`.
pub fn left_after(run: &Run, done: usize) -> usize {
    run.suspects().rules().fewest().saturating_sub(done)
}

/// The weighing, counted from 1, since which the rest have been too few to be sure of the fake. There may be none.
pub fn misstep(run: &Run) -> Option<usize> {
    let is_lost = |&done: &usize| run.suspects_after(done).fewest() > left_after(run, done);
    (1..=run.weighings().len()).rev().take_while(is_lost).last()
}

/// What was wrong with that weighing.
pub fn explanation(run: &Run, weighing: usize) -> String {
    let (count, weighings) = (run.suspects_after(weighing).count(), left_after(run, weighing));
    say!(balance.left_too_many, weighing, count, weighings, endings = 3_usize.pow(weighings as u32))
}
