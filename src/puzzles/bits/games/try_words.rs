//! What the game says.

use super::try_game::{HINTS, Round, TryGame};
use crate::figure::words::sentences;
use crate::puzzles::bits::story::Stage;
use crate::solver::bits::Outcome;
use crate::words::say;

impl TryGame {
    /// What can be said at once, and what must wait for the picture.
    pub fn caption(&self) -> [String; 2] {
        let story = self.story();
        let finding = story.tell(story.finding_stage());
        let ending = || sentences(&[&story.truth(), &story.moral()]);
        match self.round {
            Round::Striking => [say!(bits.game_strike, erases = self.erases()), String::new()],
            Round::Sent => {
                let verdict = match story.run.outcome() {
                    Outcome::Untouched => String::new(),
                    Outcome::Repaired => say!(bits.game_foiled),
                    Outcome::Detected => say!(bits.game_noticed),
                    Outcome::Misrepaired(_) | Outcome::Unnoticed => say!(bits.game_fooled),
                };
                [String::new(), sentences(&[&verdict, &ending()])]
            }
            Round::Seeking if self.shows_hint => {
                [say!(figure.numbered_hint, stage = self.hints, stages = HINTS, text = self.hint()), String::new()]
            }
            Round::Seeking if story.is_parity() => {
                [sentences(&[&say!(bits.game_receive), &finding.facts, &finding.question]), String::new()]
            }
            Round::Seeking if self.weighed == 0 => {
                [sentences(&[&say!(bits.game_receive), &say!(bits.game_seek)]), String::new()]
            }
            Round::Seeking => {
                let next = if self.next_check().is_some() { say!(bits.game_weigh_on) } else { say!(bits.game_pick) };
                [String::new(), sentences(&[&story.tell(Stage::Check(self.weighed - 1)).brief, &next])]
            }
            Round::Answered => {
                let verdict = if self.picked == self.right_answer() { say!(figure.right) } else { say!(figure.wrong) };
                let reason = match story.is_parity() {
                    true => sentences(&[&finding.inference, &finding.outcome]),
                    false => sentences(&[&finding.facts, &finding.inference]),
                };
                // When the code wins, the reason has said it all.
                let ending = if story.run.is_recovered() { String::new() } else { ending() };
                [String::new(), sentences(&[&verdict, &reason, &ending])]
            }
        }
    }

    fn hint(&self) -> String {
        let finding = self.story().tell(self.story().finding_stage());
        match (self.hints, self.story().is_parity()) {
            (1, true) => say!(bits.hint_even),
            (2, true) => say!(bits.hint_pairs),
            (_, true) => finding.inference,
            (1, false) => say!(bits.hint_odd_holds),
            (2, false) => say!(bits.hint_add_up),
            (_, false) => sentences(&[&finding.facts, &finding.inference]),
        }
    }
}
