//! Hamming's code for seven bits, with each check as a circle round the bits that it watches.

use super::toy::{self, Laying, Round, SWITCHES, arrived, named, with_flip};
use crate::figure::scene::lettering::{fitted, strong};
use crate::figure::scene::shapes::{circle, group, rect};
use crate::figure::scene::{Node, paint};
use crate::figure::widgets::div;
use crate::figure::words::{and, sentences};
use crate::puzzles::bits::options::digit;
use crate::puzzles::bits::scene::bit;
use crate::solver::bits::{Check, Plan, Setup, readable};
use crate::teaching::lesson::Toy;
use crate::words::say;

const BITS: usize = 7;
const RADIUS: f32 = 88.0;
/// The middle of each position's part of the picture. `lesson.css` puts buttons over them.
const PLACES: [(f32, f32); BITS] =
    [(88.0, 94.0), (252.0, 94.0), (170.0, 74.0), (170.0, 236.0), (112.0, 175.0), (228.0, 175.0), (170.0, 141.0)];
const CIRCLES: [Circle; 3] = [
    Circle { name: "A", middle: (126.0, 116.0), label: (56.0, 24.0), paint: paint::BLUE },
    Circle { name: "B", middle: (214.0, 116.0), label: (284.0, 24.0), paint: paint::PURPLE },
    Circle { name: "C", middle: (170.0, 192.0), label: (284.0, 266.0), paint: paint::GREEN },
];
/// The first seeds of the screens that deal a message.
const LAID_SEED: u32 = 2;
const SOUGHT_SEED: u32 = 21;

struct Circle {
    name: &'static str,
    middle: (f32, f32),
    label: (f32, f32),
    paint: paint::Paint,
}

/// The learner flips a bit among so many circles, to make just the `ODD` checks fail. Those are added up.
const fn flipped<const COUNT: usize, const ODD: usize>() -> Toy {
    Toy {
        switches: BITS,
        press: |state, switch| round(state).flipping(switch + 1).state(),
        view: |state, pressed| flipping(COUNT, round(state).flipped, pressed),
        is_solved: |state| round(state).flipped % (1 << COUNT) == ODD,
        answer: Round { flipped: ODD, ..Round::NEW }.state(),
        describe: |_| String::new(),
    }
}

pub const ONE: Toy = flipped::<1, 1>();
pub const TWO: Toy = flipped::<2, { 1 + 2 }>();
pub const THREE: Toy = flipped::<3, { 1 + 4 }>();

/// The learner sets the check bits.
pub const LAID: Toy = Toy {
    press: |state, switch| Laying::of(state).press(switch, &dealt(LAID_SEED)),
    view: laid,
    is_solved: |state| Laying::of(state).is_finished(&dealt(LAID_SEED)),
    answer: Laying::finished(CIRCLES.len() as u32),
    ..ONE
};

/// The learner mends a flip that was dealt.
pub const SOUGHT: Toy = Toy {
    switches: SWITCHES,
    press: |state, switch| round(state).seeking(switch, Plan::Hamming, &hidden(round(state))).state(),
    view: seeking,
    is_solved: |state| round(state).is_found,
    answer: Round { is_found: true, ..Round::NEW }.state(),
    ..ONE
};

fn round(state: u32) -> Round {
    Round::of(state, BITS)
}

fn dealt(seed: u32) -> Setup {
    toy::dealt(Plan::Hamming, BITS - CIRCLES.len(), seed)
}

fn hidden(round: Round) -> Vec<bool> {
    arrived(&dealt(SOUGHT_SEED + round.deal))
}

/// After a flip, every bit that would have turned the same circles odd is a suspect.
fn flipping(count: usize, flipped: usize, pressed: Option<usize>) -> Node {
    let word = with_flip(&Setup::default().run().sent, flipped);
    let mut venn = Venn { count, pressed, ..Venn::of(&word) };
    let checks = venn.checks();
    let fits = |&position: &usize| venn.has(position) && checks.iter().all(|it| it.covers(position) == it.fails);
    let news = match checks.iter().any(|check| check.fails) {
        true => {
            venn.rings = (1..=BITS).filter(fits).collect();
            say!(bits_lesson.suspects, count = venn.rings.len())
        }
        false if flipped > 0 => say!(bits_lesson.unwatched),
        false => String::new(),
    };
    toy::framed(venn.scene(), &venn.readings(), &news, None)
}

fn laid(state: u32, pressed: Option<usize>) -> Node {
    let word = Laying::of(state).word(&dealt(LAID_SEED));
    let venn = Venn { word, pressed, is_live: usize::is_power_of_two, ..Venn::of(&[]) };
    let is_odd = venn.checks().iter().any(|&check| check.fails && venn.is_complete(check));
    let news = if is_odd { say!(bits_lesson.circle_is_odd) } else { String::new() };
    toy::framed(venn.scene(), &venn.readings(), &news, None)
}

/// A wrong guess is told of a circle that rules it out.
fn seeking(state: u32, pressed: Option<usize>) -> Node {
    let round = round(state);
    let word = hidden(round);
    let picked = if round.is_found { named(Plan::Hamming, &word) } else { round.guess };
    let (ring, news) = match picked {
        0 => (paint::NONE, String::new()),
        _ if round.is_found => (paint::GOOD, sentences(&[&say!(lesson.right), &say!(bits_lesson.all_even)])),
        _ => {
            let checks = Venn::of(&word).checks();
            let (circle, check) = CIRCLES.iter().zip(checks).find(|it| it.1.covers(picked) != it.1.fails).unzip();
            let (circle, odd) = (circle.map_or("", |it| it.name), check.is_some_and(|it| it.fails));
            (paint::BAD, say!(bits_lesson.not_that_bit, circle, odd))
        }
    };
    let shown = with_flip(&word, if round.is_found { picked } else { 0 });
    let venn = Venn { rings: vec![picked], ring, pressed: pressed.filter(|_| round.is_found), ..Venn::of(&shown) };
    toy::framed(venn.scene(), &venn.readings(), &news, round.is_found.then(|| (say!(bits_lesson.again), true)))
}

/// What is to be drawn.
struct Venn {
    word: Vec<Option<bool>>,
    /// How many circles there are so far.
    count: usize,
    rings: Vec<usize>,
    ring: paint::Paint,
    pressed: Option<usize>,
    is_live: fn(usize) -> bool,
}

impl Venn {
    fn of(word: &[bool]) -> Self {
        let (word, count) = (readable(word), CIRCLES.len());
        Self { word, count, rings: Vec::new(), ring: paint::INK, pressed: None, is_live: |_| true }
    }

    fn checks(&self) -> Vec<Check> {
        let word: Vec<bool> = self.word.iter().map(|&bit| bit == Some(true)).collect();
        Plan::Hamming.receive(&readable(&word)).checks[..self.count].into()
    }

    /// A check bit comes with its circle.
    fn has(&self, position: usize) -> bool {
        !position.is_power_of_two() || position < 1 << self.count
    }

    fn is_complete(&self, check: Check) -> bool {
        self.word[check.position - 1].is_some()
    }

    fn reading(&self, circle: &Circle, check: Check) -> String {
        match self.is_complete(check) {
            true => {
                say!(bits_lesson.circle_reads, circle = circle.name, reading = say!(bits.reading, odd = check.fails))
            }
            false => circle.name.into(),
        }
    }

    fn readings(&self) -> String {
        and(&CIRCLES.iter().zip(self.checks()).map(|(circle, check)| self.reading(circle, check)).collect::<Vec<_>>())
    }

    fn name(&self, position: usize) -> String {
        let around = CIRCLES.iter().zip(self.checks()).filter(|(_, check)| check.covers(position));
        let around: Vec<String> = around.map(|(circle, _)| circle.name.into()).collect();
        let (count, circles, bit) = (around.len(), and(&around), digit(self.word[position - 1]));
        match position.is_power_of_two() {
            true => say!(bits_lesson.check_bit_in, circles, bit),
            false => say!(bits_lesson.bit_in, count, circles, bit),
        }
    }

    fn shapes(&self) -> Node {
        let (mut fills, mut rims, mut labels, mut bits) = (group(), group(), group(), group());
        for (own, check) in CIRCLES.iter().zip(self.checks()) {
            let (is_odd, (x, y)) = (check.fails && self.is_complete(check), own.middle);
            let (paint, width) = if is_odd { (paint::BAD, 5.0) } else { (own.paint, 2.5) };
            fills.push(circle(x, y, RADIUS, if is_odd { paint::RED } else { paint::CARD }).tint(if is_odd {
                0.26
            } else {
                0.4
            }));
            rims.push(circle(x, y, RADIUS, paint::NONE).stroke(paint, width));
            let (reading, (fill, ink)) =
                (self.reading(own, check), if is_odd { (paint::BAD, paint::CARD) } else { (paint::CARD, paint::INK) });
            let label = group().child(rect(-48.0, -14.0, 96.0, 28.0, 14.0, fill).stroke(paint, 2.5)).child(strong(
                0.0,
                5.5,
                fitted(&reading, 16.0, 86.0),
                ink,
                &reading,
            ));
            labels.push(label.at(own.label.0, own.label.1));
        }
        for (position, (&bit, (x, y))) in (1..).zip(self.word.iter().zip(PLACES)) {
            let face = bit::draw(bit, Plan::Hamming.is_check(position, BITS), 17.0);
            let ring = circle(0.0, 0.0, 25.0, paint::GLOW).tint(0.6).stroke(self.ring, 3.0);
            let ring = if self.ring == paint::INK { ring.dashed() } else { ring };
            let place = group().child(if self.rings.contains(&position) { ring } else { group() }).child(toy::turning(
                face,
                bit,
                self.pressed == Some(position - 1),
            ));
            bits.push(if self.has(position) { place.at(x, y) } else { group() });
        }
        group().child(fills).child(rims).child(labels).child(bits)
    }

    fn scene(&self) -> Node {
        let switches = div("bit-circles").attr("role", "group").attr("aria-label", &say!(bits.the_bits));
        let switch = |position| {
            toy::switch(position, &self.name(position), (self.is_live)(position)).flag("hidden", !self.has(position))
        };
        toy::scene(self.shapes(), (1..=BITS).map(switch).fold(switches, Node::child))
    }
}
