//! What the game says.

use super::try_game::{Round, TryGame};
use crate::figure::scene::Layout;
use crate::figure::words::sentences;
use crate::puzzles::bits::scene::has_ticks;
use crate::puzzles::bits::story::Stage;
use crate::solver::bits::Outcome;
use crate::words::say;

pub const HINTS: usize = 3;

impl TryGame {
    pub(super) fn caption(&self) -> String {
        let story = self.story();
        let finding = story.tell(story.finding_stage());
        let ending = || sentences(&[&story.truth(), &story.moral()]);
        let role = if story.is_received { say!(bits.game_arrived) } else { say!(bits.game_receive) };
        match self.round {
            Round::Striking => say!(bits.game_strike, erases = self.erases()),
            Round::Sent => {
                let verdict = match story.run.outcome() {
                    Outcome::Untouched => String::new(),
                    Outcome::Repaired => say!(bits.game_foiled),
                    Outcome::Detected => say!(bits.game_noticed),
                    Outcome::Misrepaired(_) | Outcome::Unnoticed => say!(bits.game_fooled),
                };
                sentences(&[&verdict, &ending()])
            }
            Round::Seeking if story.is_parity() => sentences(&[&role, &finding.facts, &finding.question]),
            Round::Seeking if story.is_grid() => match self.weighed {
                0 => sentences(&[&role, &say!(bits.grid_seek)]),
                1 => story.tell(Stage::Check(0)).inference,
                _ => sentences(&[&finding.facts, &say!(bits.grid_pick)]),
            },
            Round::Seeking if self.weighed == 0 => sentences(&[&role, &say!(bits.game_seek)]),
            Round::Seeking => {
                let next = if self.next_check().is_some() { say!(bits.game_weigh_on) } else { say!(bits.game_pick) };
                sentences(&[&story.tell(Stage::Check(self.weighed - 1)).brief, &next])
            }
            Round::Answered if let Some(answer) = self.mistake() => {
                sentences(&[&say!(figure.wrong), &self.result_of(answer)])
            }
            Round::Answered => {
                let reason = match story.is_parity() {
                    true => sentences(&[&finding.inference, &finding.outcome]),
                    false => sentences(&[&finding.facts, &finding.inference]),
                };
                // When the code wins, the reason has said it all.
                let ending = match story.run.is_recovered() {
                    true if story.is_received => story.truth(),
                    true => String::new(),
                    false => ending(),
                };
                sentences(&[&say!(figure.right), &reason, &ending])
            }
        }
    }

    /// What comes of a wrong `answer`.
    fn result_of(&self, answer: usize) -> String {
        let story = self.story();
        if self.erases() {
            return say!(bits.game_filled_wrongly, bit = answer);
        } else if story.is_parity() {
            return sentences(&[&say!(bits.pair_facts), &story.tell(Stage::Check(0)).inference]);
        }
        let deed = if answer == 0 { say!(bits.changes_nothing) } else { say!(bits.flips_bit, position = answer) };
        sentences(&[&deed, &story.failures_after(answer), &say!(bits.game_not_mended)])
    }

    /// The hints. They must be true however many bits have flipped, and must not tell how many have.
    pub(super) fn advice(&self, layout: Layout) -> [String; HINTS] {
        let story = self.story();
        let finding = story.tell(story.finding_stage());
        if story.is_parity() {
            return [say!(bits.hint_even), say!(bits.hint_pairs), finding.inference];
        }
        let answer = sentences(&[&finding.facts, &finding.inference]);
        if story.is_grid() {
            return [say!(bits.hint_lines), say!(bits.hint_cross), answer];
        }
        let marks = if has_ticks(story, layout.width()) { say!(bits.hint_ticks) } else { say!(bits.hint_fades) };
        [sentences(&[&say!(bits.hint_odd_holds), &marks]), say!(bits.hint_add_up), answer]
    }
}
