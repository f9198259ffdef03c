//! The stacks, the scale and the coins between them, for the story and the games alike.

use super::places::{Places, Row};
use super::{objects, room};
use crate::figure::Action;
use crate::figure::options::Layer;
use crate::figure::scene::assayer::{self, Mood};
use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::lettering::{self, label, strong};
use crate::figure::scene::motion::{arc, during, mix, pop, smooth};
use crate::figure::scene::shapes::{group, rect, verdict};
use crate::figure::scene::{Node, Picture, memo, office, paint};
use crate::puzzles::coins::options::Telling;
use crate::solver::coins::{Status, Take};
use crate::words::say;

/// How one stack is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub status: Status,
    /// How far the mark for its status has grown, from 0 to 1.
    pub marked: f32,
    /// Whether its coins look fake.
    pub fake: bool,
    /// Whether the learner has picked it out.
    pub chosen: bool,
}

/// One instant at the assayer's counter.
pub struct Stacks<'a> {
    pub places: Places,
    /// The coins that were on the pan, and those that will be.
    pub takes: [&'a Take; 2],
    /// How far the coins have come from the first take to the second, from 0 to 1.
    pub moved: f32,
    /// How far the pan has sunk.
    pub dip: f32,
    pub display: String,
    pub mood: Mood,
    /// What the assayer says, and how far its bubble has grown.
    pub remark: (String, f32),
    pub look: &'a dyn Fn(usize) -> Look,
    /// What touching a stack does, or (if true) touching its pile on the pan.
    pub touch: &'a dyn Fn(usize, bool) -> Option<Action>,
}

impl Stacks<'_> {
    pub fn draw(&self) -> Picture {
        let places = &self.places;
        let (mut columns, mut flags, mut air, mut targets) = (group(), group(), group(), group());
        let moving: u32 = places.visible().map(|stack| self.change(stack)).sum();
        let takes = &self.takes[usize::from(self.moved >= 1.0)..];
        let is_named =
            places.visible().any(|stack| takes.iter().any(|take| ![0, stack as u32].contains(&take.count(stack))));
        let (mut order, mut in_view) = (0, 0);
        for stack in places.visible() {
            let look = (self.look)(stack);
            let [piles, flying] = self.column(stack, &look, is_named, order, moving);
            columns.push(piles.opacity(places.opacity(stack)));
            air.push(flying);
            flags.push(self.mark(stack, &look).opacity(places.opacity(stack)));
            order += self.change(stack);
            in_view += u64::from(self.settled_take().count(stack));
            for (on_pan, row) in [(false, &places.counter), (true, &places.pan)] {
                if let Some(action) = (self.touch)(stack, on_pan) {
                    let (x, height) = (places.x(row, stack) - row.pitch / 2.0, if on_pan { 118.0 } else { 144.0 });
                    let target = rect(x, row.y - 100.0, row.pitch, height, 8.0, paint::GLOW).tint(0.0);
                    targets.push(target.attr("class", "touchable").on(action));
                }
            }
        }
        let unseen = self.settled_take().coins() - in_view;
        let note = if unseen > 0 { say!(coins.unseen_coins, coins = unseen) } else { String::new() };
        let mut scenery = group();
        if places.layers.has(Layer::Scenery) {
            scenery.push(office::wall(places.width, places.height, places.is_side_by_side()));
            scenery.push(assayer::draw(self.mood).at(places.assayer, places.shelf));
        }
        let shapes = scenery
            .child(room::furniture(places))
            .child(objects::scale(places, self.dip, &self.display))
            .child(label(places.width - 8.0, 13.0, 12.0, paint::INK, &note).ending())
            .child(columns)
            .child(flags)
            .child(air)
            .child(self.bubble())
            .child(targets);
        Picture { width: places.width, height: places.height, shapes }
    }

    /// The take that the labels speak of.
    fn settled_take(&self) -> &Take {
        self.takes[usize::from(self.moved > 0.0)]
    }

    /// How many drawn coins fly to or from this stack.
    fn change(&self, stack: usize) -> u32 {
        let [before, after] = self.takes.map(|take| self.places.drawn(take.count(stack)));
        before.abs_diff(after)
    }

    /// A stack with its pile on the pan, and its coins in the air, which follow `order` others of the `moving`.
    fn column(&self, stack: usize, look: &Look, is_named: bool, order: u32, moving: u32) -> [Node; 2] {
        let places = &self.places;
        let (counter, pan) = (&places.counter, &Row { y: places.pan.y + self.dip, ..places.pan });
        let (home, away) = (places.x(counter, stack), places.x(pan, stack));
        let [before, after] = self.takes.map(|take| take.count(stack));
        let (lower, flight) = (places.drawn(before.min(after)), if moving > 6 { 0.35 } else { 0.7 });
        let is_stack = places.telling == Telling::Stacks;
        let (mut air, mut departed, mut landed) = (group(), lower, lower);
        for coin in 0..self.change(stack) {
            let level = if after > before { lower + coin } else { places.drawn(before) - 1 - coin };
            let start = (1.0 - flight) * (order + coin) as f32 / moving as f32;
            let flown = during(self.moved, start, start + flight);
            let out = if after > before { flown } else { 1.0 - flown };
            (departed, landed) = (departed + u32::from(out > 0.0), landed + u32::from(out >= 1.0));
            if out > 0.0 && out < 1.0 {
                let from = counter.y - objects::stack_height(places)
                    + places.thickness * if is_stack { level + 1 } else { 1 } as f32;
                let to = pan.y - places.thickness * level as f32;
                // Beside the scale, even the lowest coin has to clear the assayer's ears.
                let lift = if places.is_side_by_side() { (from + to) / 2.0 - 62.0 } else { 52.0 };
                let y = mix(from, to, smooth(out)) - lift * arc(out);
                let coin = objects::pile(places, mix(counter.pitch, pan.pitch, out), 1, look.fake);
                air.push(
                    coin.transformed("translate(# #) rotate(#)", &[mix(home, away, smooth(out)), y, 32.0 * arc(out)]),
                );
            }
        }
        // An abbreviated pile's true count is known only at rest.
        let count = |drawn| [after, before].into_iter().find(|&count| places.drawn(count) == drawn).unwrap_or(drawn);
        let (gave, on_pan) = (count(departed), count(landed));
        [
            memo(
                Column { stack, gave, on_pan, landed, is_named, look: *look, pan: *pan, places: *places },
                Column::draw,
            ),
            air,
        ]
    }

    /// A tick over a cleared stack, or a flag over a fake one.
    fn mark(&self, stack: usize, look: &Look) -> Node {
        let (places, grown) = (&self.places, pop(look.marked));
        let (x, y) = (places.x(&places.counter, stack), places.counter.y - objects::stack_height(places) - 14.0);
        match look.status {
            Status::Cleared => verdict(true).placed(x, y, 0.8 * grown),
            Status::Convicted => objects::flag(places.counter.pitch).placed(x, y, grown),
            Status::Suspect => group(),
        }
    }

    fn bubble(&self) -> Node {
        let (places, (remark, grown)) = (&self.places, &self.remark);
        if remark.is_empty() || !places.layers.has(Layer::Scenery) || !places.layers.has(Layer::Bubbles) {
            return group();
        }
        // On a shelf the pan is close by, so the words wrap to stay clear of its piles.
        let beside = places.is_side_by_side();
        let Bubble { width, height, contents } =
            Bubble::remarking(remark, if beside { 200.0 } else { 2.0 * places.assayer - 20.0 });
        let tip = (places.assayer, places.shelf - assayer::HEIGHT);
        let centre = if beside {
            (tip.0 - width / 4.0, tip.1 - 38.0)
        } else {
            (tip.0.max(width / 2.0 + 12.0), (tip.1 - 12.0 - height / 2.0).max(height / 2.0 + 3.0))
        };
        Bubble { width: width + if beside { 22.0 } else { 12.0 }, height, contents }.spoken(centre, tip, *grown)
    }
}

/// One stack, and its pile on the pan.
#[derive(PartialEq)]
struct Column {
    stack: usize,
    gave: u32,
    /// How many of its coins are on the pan, and how many are drawn there.
    on_pan: u32,
    landed: u32,
    /// Whether its pile needs the stack's number, because the counts do not give that already.
    is_named: bool,
    look: Look,
    /// The pan, as far as it has sunk.
    pan: Row,
    places: Places,
}

impl Column {
    fn draw(&self) -> Node {
        let (places, counter, pan) = (&self.places, &self.places.counter, &self.pan);
        let weighed = if self.on_pan > 0 { self.weighed().at(places.x(pan, self.stack), pan.y) } else { group() };
        group().child(self.standing().at(places.x(counter, self.stack), counter.y)).child(weighed)
    }

    /// The stack on the counter, less the coins that it gave.
    fn standing(&self) -> Node {
        let (stack, look, gave) = (self.stack, &self.look, self.gave);
        let (places, counter) = (&self.places, &self.places.counter);
        let size = lettering::fitted(&stack.to_string(), 15.0, counter.pitch - 3.0).max(12.0);
        let faded = if look.status == Status::Cleared { 1.0 - 0.3 * look.marked } else { 1.0 };
        group()
            .child(objects::spotlight(places, look))
            .child(objects::stack(places, places.coins - gave, look.fake).opacity(faded))
            .child(strong(0.0, 24.0, size, paint::INK, &stack.to_string()))
    }

    /// Its pile on the pan.
    fn weighed(&self) -> Node {
        let (places, stack, look, count, drawn) = (&self.places, self.stack, &self.look, self.on_pan, self.landed);
        group()
            .child(objects::pile(places, places.pan.pitch, count, look.fake))
            .child(strong(0.0, -places.thickness * drawn as f32 - 5.0, 12.0, paint::INK, &count.to_string()))
            .child(if self.is_named { label(0.0, 12.5, 12.0, paint::LINE, &stack.to_string()) } else { group() })
    }
}
