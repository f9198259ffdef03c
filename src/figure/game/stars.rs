//! What a player has won, which only ever grows.

use crate::figure::Notes;

/// No game has more goals than this, so a higher number is damage.
const MOST_GOALS: usize = 64;

/// The goals that have been reached, by their numbers from 0, each with the plan that first reached it.
///
/// ```
/// use hats_and_coins::figure::Notes;
/// use hats_and_coins::figure::game::Stars;
///
/// let mut stars = Stars::default().with(1, "say last");
/// stars.merge(&Stars::default().with(0, "say next").with(1, "say next"));
/// let notes = stars.write(Notes::default());
/// assert_eq!(notes.to_text(), "star=&star.goal=0&star.plan=say+next&star=&star.goal=1&star.plan=say+last");
/// assert_eq!(Stars::from_notes(&notes), stars);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Stars(Vec<(usize, String)>);

impl Stars {
    /// The `star` parts of a game's notes. Earlier releases wrote a count or a list of goals instead, without plans.
    pub fn from_notes(notes: &Notes) -> Self {
        let mut stars = Self::default();
        for star in notes.parts("star") {
            if let Some(&goal) = star.numbers("goal").first() {
                stars.add(goal, star.text("plan").unwrap_or_default());
            }
        }
        (0..notes.number("won").min(MOST_GOALS)).chain(notes.numbers("reached")).for_each(|goal| stars.add(goal, ""));
        stars
    }

    /// `notes`, with these stars in place of any that they had.
    pub fn write(&self, mut notes: Notes) -> Notes {
        ["star", "won", "reached"].into_iter().for_each(|name| notes.remove(name));
        self.0.iter().fold(notes, |notes, (goal, plan)| {
            notes.with_part("star", &Notes::default().with_numbers("goal", &[*goal]).with_any("plan", plan))
        })
    }

    /// Adds the `later` stars. A goal that both have keeps its earlier plan, if that is known.
    pub fn merge(&mut self, later: &Self) {
        later.0.iter().for_each(|(goal, plan)| self.add(*goal, plan));
    }

    pub fn with(mut self, goal: usize, plan: &str) -> Self {
        self.add(goal, plan);
        self
    }

    fn add(&mut self, goal: usize, plan: &str) {
        match self.0.binary_search_by_key(&goal, |star| star.0) {
            Ok(index) if self.0[index].1.is_empty() => self.0[index].1 = plan.into(),
            Err(index) if goal < MOST_GOALS => self.0.insert(index, (goal, plan.into())),
            _ => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, goal: usize) -> bool {
        self.0.iter().any(|star| star.0 == goal)
    }

    /// The plan that won the highest goal for which one is known.
    pub fn best_plan(&self) -> Option<&str> {
        self.0.iter().rev().find_map(|star| self.plan(star.0))
    }

    /// The plan that won a goal, if that is known.
    pub fn plan(&self, goal: usize) -> Option<&str> {
        self.0.iter().find(|star| star.0 == goal && !star.1.is_empty()).map(|star| &*star.1)
    }
}
