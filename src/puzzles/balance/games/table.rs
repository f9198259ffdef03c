//! The picture of both games: one pose giving way to the next, and the coin that the pointer carries.

use super::Move;
use crate::figure::game::{Now, Reply};
use crate::figure::scene::Picture;
use crate::figure::words::sentences;
use crate::figure::{Action, Pointer};
use crate::puzzles::balance::scene::coin::has_number;
use crate::puzzles::balance::scene::places::Places;
use crate::puzzles::balance::scene::pose::{Change, Pose, REACTION};
use crate::puzzles::balance::story::terms;

/// A pointer must move this far before it drags rather than taps.
const SLOP: f32 = 10.0;

/// A coin that the pointer has hold of.
#[derive(Clone, Copy)]
struct Held {
    coin: usize,
    at: (f32, f32),
    is_lifted: bool,
}

#[derive(Default)]
pub struct Table {
    /// The picture before the last move that changed it.
    from: Option<Pose>,
    held: Option<Held>,
}

/// A plan's marks come and go with every edit, so only suspects are ever set apart.
pub fn places(pose: &Pose, now: &Now) -> Places {
    let places = Places::new(now.layout, now.layers, pose.marks.rules());
    if pose.marks_misses { places } else { places.featuring(&pose.marks) }
}

pub fn description(Pose { pans, tip, marks, marks_misses, .. }: &Pose) -> String {
    sentences(&[&terms::description(marks.rules(), pans, *tip), &terms::marks(marks, *marks_misses)])
}

impl Table {
    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// The move that an action makes. A drag makes one when it ends, if the pans `can_be_loaded`.
    pub fn read(&mut self, action: &Action, pose: &Pose, now: &Now, can_be_loaded: bool) -> Option<Move> {
        let &Action::Point(pointer) = action else { return action.as_move().copied() };
        let places = places(pose, now);
        let place = |(x, y): (f32, f32)| (x * places.width, y * places.height);
        match (pointer, self.held.take()) {
            (Pointer::Down(at), _) if can_be_loaded => {
                let (at, spots) = (place(at), places.spots(&pose.pans, pose.tilt()));
                let is_under = |&coin: &usize| {
                    let spot = spots[coin];
                    has_number(coin, spot.size) && (spot.x - at.0).abs().max((spot.y - at.1).abs()) <= spot.size / 2.0
                };
                self.held = places.rules.all_coins().find(is_under).map(|coin| Held { coin, at, is_lifted: false });
            }
            (Pointer::Moved(to), Some(held)) => {
                let at = place(to);
                let is_lifted = held.is_lifted || (at.0 - held.at.0).abs() + (at.1 - held.at.1).abs() > SLOP;
                self.held = Some(if is_lifted { Held { at, is_lifted, ..held } } else { held });
            }
            (Pointer::Up, Some(Held { coin, at, is_lifted: true })) if places.place_at(at) != pose.pans.place(coin) => {
                return Some(Move::Drop(coin, places.place_at(at)));
            }
            _ => {}
        }
        None
    }

    /// Adds the motion between two poses to the `reply` to a move.
    pub fn show(&mut self, reply: Reply, play: Move, from: Pose, to: &Pose) -> Reply {
        if from == *to {
            return reply;
        }
        let reply = reply.telling(if from.pans == to.pans { String::new() } else { terms::load(&to.pans) });
        let reply = match play {
            // A coin that was carried need not fly.
            Move::Drop(..) => reply.moving(0.0),
            Move::Weigh if to.tip.is_some() => reply.revealing(2.2, REACTION),
            _ if to.is_convicted => reply.revealing(1.1, REACTION),
            _ => reply.moving(if to.tip.is_some() && from.tip != to.tip { 1.1 } else { 0.5 }),
        };
        self.from = Some(from);
        reply
    }

    pub fn stage(&self, to: &Pose, now: &Now, takes_touch: bool) -> Picture {
        let from = self.from.as_ref().filter(|_| now.t < 1.0).unwrap_or(to);
        let carried = self.held.filter(|held| held.is_lifted && now.is_live).map(|held| (held.coin, held.at));
        let touch = |coin| (now.is_live && takes_touch).then(|| Action::play(Move::Tap(coin)));
        // The tray must not be sorted before the beam has told why.
        let places = places(if now.t < REACTION { from } else { to }, now);
        Change { places, from, to, t: now.t, carried, touch: &touch }.draw()
    }
}
