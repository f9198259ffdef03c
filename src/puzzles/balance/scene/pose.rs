//! The assayer's counter at rest, and on its way from one rest to the next. The story and the games both draw so.

use super::coin::{Beads, Look, has_number};
use super::furniture;
use super::places::{CELL, Places, Spot};
use crate::figure::options::Layer;
use crate::figure::scene::assayer::{self, Mood};
use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::motion::{arc, during, limit, mix, pop, smooth, wave};
use crate::figure::scene::shapes::{group, rect};
use crate::figure::scene::{Node, Picture, office, paint};
use crate::figure::{Action, HOLD};
use crate::solver::balance::{Pans, Place, Possibility, Setup, Suspects, Tip};
use crate::words::say;

/// The point in a change at which the assayer reacts to it.
pub const REACTION: f32 = 0.86;

/// The counter at rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    pub pans: Pans,
    /// How the beam lies, unless it is blocked.
    pub tip: Option<Tip>,
    pub marks: Suspects,
    /// Whether the marks are what a plan misses, rather than what the coins may be.
    pub marks_misses: bool,
    /// The coins that are being spoken of.
    pub ringed: Vec<usize>,
    /// The coin that looks fake.
    pub exposed: Option<usize>,
    /// Whether that coin has been proven fake, or given away.
    pub is_convicted: bool,
    pub mood: Mood,
    pub remark: String,
}

impl Pose {
    /// Empty pans, with these marks on the coins.
    pub fn marking(marks: &Suspects) -> Self {
        Self {
            pans: Pans::default(),
            tip: None,
            marks: marks.clone(),
            marks_misses: false,
            ringed: Vec::new(),
            exposed: None,
            is_convicted: false,
            mood: Mood::Curious,
            remark: String::new(),
        }
    }

    /// A plan's clash, with `pans` on the balance: all that its weighings would leave, and two of those ringed.
    pub fn of_clash(setup: &Setup, clash: [Possibility; 2], pans: &Pans) -> Self {
        let run = setup.with_truth(clash[0]).unwrap_or_default().run();
        Self {
            pans: pans.clone(),
            tip: Some(pans.tip(clash[0])),
            ringed: clash.map(|fake| fake.coin).into(),
            mood: Mood::Thinking,
            ..Self::marking(run.suspects())
        }
    }

    /// Shows which coin is the fake. The assayer cheers if it `was_found`, rather than given away.
    pub fn convict(&mut self, coin: usize, was_found: bool) {
        (self.exposed, self.is_convicted) = (Some(coin), true);
        if was_found {
            (self.mood, self.remark) = (Mood::Glad, say!(balance.remark_found, coin));
        }
    }

    pub fn tilt(&self) -> f32 {
        self.tip.map_or(0.0, super::tilt)
    }
}

/// An instant between two poses. Coins move first, then the beam, then the marks.
pub struct Change<'a> {
    pub places: Places,
    pub from: &'a Pose,
    pub to: &'a Pose,
    pub t: f32,
    /// A coin that the pointer carries, and where.
    pub carried: Option<(usize, (f32, f32))>,
    /// What touching a coin does.
    pub touch: &'a dyn Fn(usize) -> Option<Action>,
}

impl Change<'_> {
    pub fn draw(&self) -> Picture {
        let (places, to) = (&self.places, self.to);
        let (tilt, freed, moved) = self.movement();
        let [starts, ends] = [self.from, to].map(|pose| places.spots(&pose.pans, tilt));
        let counts = if moved < 1.0 { self.from.pans.counts() } else { to.pans.counts() };
        let mut scenery = group();
        if places.layers.has(Layer::Scenery) {
            scenery.push(office::wall(places.width, places.height, places.is_side_by_side()));
            scenery.push(assayer::draw(self.mood()).at(places.pivot, places.shelf - 4.0));
        }
        let shapes = scenery
            .child(furniture::counter(places))
            .child(furniture::balance(places, tilt, freed, counts))
            .child(furniture::key(places, to.marks_misses))
            .child(self.coins(&starts, &ends, moved))
            .child(self.bubble())
            .child(self.targets(&ends));
        Picture { width: places.width, height: places.height, shapes }
    }

    fn swings(&self) -> bool {
        self.to.tip.is_some() && (self.from.tip != self.to.tip || self.from.pans != self.to.pans)
    }

    /// The beam's tilt, how far its blocks have gone, and how far the coins have come.
    fn movement(&self) -> (f32, f32, f32) {
        let (from, to, t) = (self.from, self.to, self.t);
        let (was_free, is_reloaded) = (f32::from(from.tip.is_some()), from.pans != to.pans);
        if to.tip.is_some() && !self.swings() {
            return (to.tilt(), 1.0, 1.0);
        }
        let start = if is_reloaded { 0.45 } else { 0.0 };
        let moved = if to.tip.is_some() { during(t, 0.0, 0.45) } else { during(t, 0.15 * was_free, 0.9) };
        if to.tip.is_none() || t < start {
            let levelled = smooth(during(t, 0.0, 0.2));
            return (from.tilt() * (1.0 - levelled), was_free * (1.0 - during(t, 0.15, 0.3)), moved);
        }
        let swing = during(t, start, if is_reloaded || from.marks == to.marks { 0.9 } else { HOLD + 0.1 });
        let (falling, calm) = (during(swing, 0.15, 0.4), during(swing, 0.4, 1.0));
        // A pan drops and bounces. A level beam only quivers.
        let bounce = wave(1.5 * calm) * (1.0 - calm) * (1.0 - calm);
        let tilt = if to.tip == Some(Tip::Level) {
            0.2 * bounce
        } else {
            to.tilt() * (falling * falling - 0.4 * bounce.abs())
        };
        (tilt, during(swing, 0.0, 0.15), 1.0)
    }

    fn mood(&self) -> Mood {
        match self.t {
            REACTION.. => self.to.mood,
            _ if self.swings() => Mood::Watching,
            _ if self.from.pans != self.to.pans => Mood::Curious,
            _ if self.from.marks != self.to.marks => Mood::Thinking,
            _ => self.from.mood,
        }
    }

    fn coins(&self, starts: &[Spot], ends: &[Spot], moved: f32) -> Node {
        let (from, to, all) = (self.from, self.to, self.places.rules.all_coins());
        let travels = |coin: &usize| from.pans.place(*coin) != to.pans.place(*coin);
        let travellers = all.clone().filter(travels).count();
        let flight = if travellers > 1 { 0.55 } else { 1.0 };
        let known = if self.t >= REACTION { to } else { from };
        let (mut beads, mut resting, mut raised, mut waiting) = (Beads::default(), group(), group(), travellers);
        // From the last, so that no coin covers the marks of the one before it.
        for coin in all.rev() {
            waiting -= usize::from(travels(&coin));
            let delay = (1.0 - flight) * waiting as f32 / (travellers.max(2) - 1) as f32;
            let (flown, lift) =
                if travels(&coin) { (during(moved, delay, delay + flight), 34.0) } else { (moved, 0.0) };

            let (start, end, share) = (starts[coin], ends[coin], smooth(flown));
            let (x, y) = (mix(start.x, end.x, share), mix(start.y, end.y, share) - lift * arc(flown));
            let mut spot = Spot { x, y, size: mix(start.size, end.size, share) };
            let carried = self.carried.filter(|carried| carried.0 == coin);
            if let Some((_, (x, y))) = carried {
                spot = Spot { x, y, size: 46.0 };
            }
            let is_fake = known.exposed == Some(coin);
            let is_flagged = is_fake && known.is_convicted;
            let look = Look {
                coin,
                ways: [from.marks.ways_of(coin), to.marks.ways_of(coin)],
                marked: during(self.t, HOLD + 0.02, REACTION),
                is_fake,
                ring: is_flagged.then_some(paint::BAD).or(to.ringed.contains(&coin).then_some(paint::INK)),
            };
            if look.ring.is_some() || is_fake || carried.is_some() {
                // It is big enough to read, even among beads.
                let size = if has_number(coin, spot.size) { spot.size } else { CELL };
                let spot = Spot { x: limit(spot.x, 22.0, self.places.width - 22.0), size, ..spot };
                let grown = if from.is_convicted { 1.0 } else { pop(during(self.t, REACTION, 1.0)) };
                let flag =
                    is_flagged.then(|| furniture::flag().placed(spot.x - 2.0, spot.y - 0.56 * size - 7.0, grown));
                raised.push(group().child(look.draw(spot)).child(flag.unwrap_or_else(group)));
                resting.push(group());
            } else if has_number(coin, spot.size) {
                resting.push(look.draw(spot));
            } else {
                beads.add(&look, spot);
            }
        }
        group().child(beads.draw()).child(resting).child(raised)
    }

    fn bubble(&self) -> Node {
        let (places, remark) = (&self.places, &self.to.remark);
        if remark.is_empty() || !places.layers.has(Layer::Scenery) || !places.layers.has(Layer::Bubbles) {
            return group();
        }
        let grown = if *remark == self.from.remark { 1.0 } else { during(self.t, REACTION, 1.0) };
        let (bubble, tip) = (Bubble::remarking(remark, 280.0), (places.pivot, places.shelf - 4.0 - assayer::HEIGHT));
        Bubble { width: bubble.width + 22.0, ..bubble }.spoken((tip.0, tip.1 - 26.0), tip, grown)
    }

    /// A coin can be touched where it is, and at its hollow in the tray.
    fn targets(&self, spots: &[Spot]) -> Node {
        let (places, mut homes, mut piles) = (&self.places, group(), group());
        for coin in places.rules.all_coins() {
            let add = |layer: &mut Node, spot: Spot, (width, height): (f32, f32)| {
                if let Some(action) = (self.touch)(coin).filter(|_| has_number(coin, spot.size)) {
                    let target = rect(spot.x - width / 2.0, spot.y - height / 2.0, width, height, 8.0, paint::GLOW);
                    layer.push(target.tint(0.0).attr("class", "touchable").on(action));
                }
            };
            add(&mut homes, places.home(coin), places.homes.pitch);
            if self.to.pans.place(coin) != Place::Aside {
                add(&mut piles, spots[coin], (spots[coin].size, spots[coin].size));
            }
        }
        group().child(homes).child(piles)
    }
}
