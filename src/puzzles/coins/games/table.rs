//! The stacks and the pan, which both games load in the same way.

use super::{Move, Pan};
use crate::figure::game::{Now, Reply};
use crate::figure::options::typed;
use crate::figure::{Action, Notes, Pointer};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::puzzles::coins::scene::game::{self, DraggedCoins};
use crate::puzzles::coins::story::{CoinsStory, games};
use crate::solver::Meter;
use crate::solver::coins::{Plan, Take};
use crate::words::say;

/// How long coins fly.
const FLIGHT_SECONDS: f32 = 0.5;

pub struct Table {
    pub puzzle: CoinsPuzzle,
    /// The best known plan, for hints and scores.
    pub best: CoinsStory,
    pub pan: Pan,
    /// What was on the pan before the last move, and the stack that the move touched.
    pub before: Take,
    pub touched: Option<usize>,
    /// How many stacks are out of the picture on the left, and what was typed to find one.
    pub passed: usize,
    pub sought: String,
    pub dragged: Option<DraggedCoins>,
}

impl Table {
    pub async fn new(puzzle: &CoinsPuzzle, meter: &Meter) -> Self {
        let setup = puzzle.setup.with_plan(Plan::Fewest).unwrap_or_else(|_| puzzle.setup.clone());
        Self {
            puzzle: puzzle.clone(),
            best: CoinsStory::new(&CoinsPuzzle { setup, ..puzzle.clone() }, meter).await,
            pan: Pan::holding(&puzzle.setup, Take::default()),
            before: Take::default(),
            touched: None,
            passed: 0,
            sought: String::new(),
            dragged: None,
        }
    }

    /// Where the camera is.
    pub(super) fn save(&self) -> Notes {
        Notes::default().with_number("passed", self.passed).with_any("sought", &self.sought)
    }

    pub(super) fn restore(&mut self, pan: Pan, notes: &Notes) {
        (self.pan, self.passed) = (pan, notes.number("passed"));
        self.sought = notes.text("sought").unwrap_or_default().into();
        self.rest();
    }

    /// Moves the camera, or coins if it `can_load`. It replies only if the pan has changed.
    pub(super) fn play(&mut self, action: &Action, typed: &str, now: &Now, can_load: bool) -> Option<Reply> {
        match (action, action.as_move()) {
            (_, Some(&Move::Look(passed))) => (self.passed, self.sought) = (passed, String::new()),
            (_, Some(Move::Seek)) => {
                if let Some(stack) = typed::whole(typed.trim()) {
                    let places = game::places(self, now);
                    self.passed = places.centring(stack.min(places.stacks as u64) as usize) as usize;
                }
                self.sought = typed.into();
            }
            // Coins that were carried need not fly.
            (&Action::Point(pointer), _) if can_load => {
                return self.point(pointer, now).and_then(|play| self.load(play, "")).map(|reply| reply.moving(0.0));
            }
            (_, Some(&play)) if can_load => return self.load(play, typed),
            _ => {}
        }
        None
    }

    fn point(&mut self, pointer: Pointer, now: &Now) -> Option<Move> {
        let places = game::places(self, now);
        let place = |(x, y)| (x * places.width, y * places.height);
        match (pointer, self.dragged.take()) {
            (Pointer::Down(at), _) => self.dragged = DraggedCoins::grab(self, &places, place(at)),
            (Pointer::Moved(at), Some(dragged)) => self.dragged = Some(dragged.moved_to(place(at))),
            (Pointer::Up, Some(dragged)) => return dragged.dropped(&places),
            _ => {}
        }
        None
    }

    fn load(&mut self, play: Move, typed: &str) -> Option<Reply> {
        let mut pan = self.pan.clone();
        let reply = pan.edit(play, typed).then(|| self.replace(pan))?;
        self.touched = if let Move::Shift(stack, _) | Move::Type(stack) = play { Some(stack) } else { None };
        Some(reply.telling(self.news()))
    }

    /// Sends coins flying until the pan is as given.
    pub(super) fn replace(&mut self, pan: Pan) -> Reply {
        (self.before, self.touched) = (std::mem::replace(&mut self.pan, pan).take, None);
        Reply::edit().moving(FLIGHT_SECONDS)
    }

    /// Keeps the coins still through the next motion.
    pub(super) fn rest(&mut self) {
        (self.before, self.touched) = (self.pan.take.clone(), None);
    }

    /// What the stack that was last touched now gives.
    pub(super) fn news(&self) -> String {
        let stack = self.touched.filter(|_| self.pan.fault().is_none());
        stack.map(|stack| say!(coins.gives, stack, coins = self.pan.take.count(stack))).unwrap_or_default()
    }

    /// What is wrong with a count that was typed for `pan`, if anything is.
    pub(super) fn refusal(&self, pan: &Pan) -> Option<String> {
        pan.fault().map(|stack| games::faulty_count(&self.puzzle, stack))
    }
}
