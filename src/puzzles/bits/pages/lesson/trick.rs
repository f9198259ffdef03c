//! The card trick, as it is watched, taken apart, laid, practised and performed.

use super::toy::{self, BUTTON, Laying, Round, SWITCHES, arrived, named, with_flip};
use crate::figure::scene::assayer::Mood;
use crate::figure::scene::shapes::group;
use crate::figure::scene::{Node, paint};
use crate::figure::widgets::div;
use crate::figure::words::sentences;
use crate::puzzles::bits::options::digit;
use crate::puzzles::bits::scene::board::{self, Board};
use crate::puzzles::bits::story::in_rows;
use crate::solver::bits::{Check, Plan, Setup, readable};
use crate::teaching::lesson::Toy;
use crate::words::say;

const SIDE: usize = 5;
const CARDS: usize = SIDE * SIDE;
/// A flip that has been made and found.
const SHOWN: u32 = Round { flipped: 8, is_ready: true, is_found: true, ..Round::NEW }.state();
/// Each screen starts from a seed of its own, so that no card can be found from memory.
const SEEDS: Seeds = Seeds { watched: 3, laid: 7, sought: 100_006, performed: 200_000 };

struct Seeds {
    watched: u32,
    laid: u32,
    sought: u32,
    performed: u32,
}

const fn toy(press: fn(u32, usize) -> u32, view: fn(u32, Option<usize>) -> Node, is_solved: fn(u32) -> bool) -> Toy {
    Toy { switches: SWITCHES, press, view, is_solved, answer: SHOWN, describe: |_| String::new() }
}

/// The learner flips a card, and the magician finds it.
pub const WATCHED: Toy = toy(press_watched, watched, |state| round(state).is_ready && round(state).flipped > 0);

/// The learner flips a card, with every count in sight.
pub const COUNTED: Toy =
    toy(|state, switch| round(state).flipping(switch + 1).state(), counted, |state| round(state).flipped > 0);

/// The learner lays the last row and column.
pub const LAID: Toy = Toy {
    answer: Laying::finished(2 * SIDE as u32 - 1),
    ..toy(
        |state, switch| Laying::of(state).press(switch, &dealt(SEEDS.laid)),
        laid,
        |state| Laying::of(state).is_finished(&dealt(SEEDS.laid)),
    )
};

/// The learner finds a flip that was dealt.
pub const SOUGHT: Toy = toy(
    |state, switch| round(state).seeking(switch, Plan::Grid, &hidden(round(state))).state(),
    |state, _| seeking(round(state), &hidden(round(state)), ""),
    |state| round(state).is_found,
);

/// A friend flips a card, and the learner finds it.
pub const PERFORMED: Toy = toy(press_performed, performed, |state| round(state).is_found);

fn round(state: u32) -> Round {
    Round::of(state, CARDS)
}

fn dealt(seed: u32) -> Setup {
    toy::dealt(Plan::Grid, (SIDE - 1) * (SIDE - 1), seed)
}

/// The cards of a screen's deal, with the flip that was made in it.
fn cards(seed: u32, round: Round) -> Vec<bool> {
    with_flip(&dealt(seed + round.deal).run().sent, round.flipped)
}

fn hidden(round: Round) -> Vec<bool> {
    arrived(&dealt(SEEDS.sought + round.deal))
}

fn press_watched(state: u32, switch: usize) -> u32 {
    let round = round(state);
    match (switch, round.is_ready) {
        (BUTTON, true) => round.next_deal(),
        (BUTTON, false) => Round { is_ready: true, ..round },
        (_, true) => round,
        (_, false) => round.flipping(switch + 1),
    }
    .state()
}

fn press_performed(state: u32, switch: usize) -> u32 {
    let round = round(state);
    match switch {
        _ if round.is_ready => round.seeking(switch, Plan::Grid, &cards(SEEDS.performed, round)),
        BUTTON => Round { is_ready: round.flipped > 0, ..round },
        _ => round.flipping(switch + 1),
    }
    .state()
}

fn watched(state: u32, pressed: Option<usize>) -> Node {
    let round = round(state);
    let word = cards(SEEDS.watched, round);
    if !round.is_ready {
        return flipping(round, &word, pressed, "", true);
    }
    let found = named(Plan::Grid, &word);
    let (remark, news) = match found {
        0 => (say!(bits_lesson.no_flip), say!(bits_lesson.found_none)),
        _ => (say!(bits.receiver_points), say!(bits_lesson.found, row = row(found), column = column(found))),
    };
    let table = Table { ring: (found, paint::GOOD), is_live: |_| false, ..Table::of(&word, Mood::Glad) };
    toy::framed(table.scene(&remark), "", &news, Some((say!(bits_lesson.again), true)))
}

fn performed(state: u32, pressed: Option<usize>) -> Node {
    let round = round(state);
    let word = cards(SEEDS.performed, round);
    match round.is_ready {
        true => seeking(round, &word, &say!(bits_lesson.turn_magician)),
        false => flipping(round, &word, pressed, &say!(bits_lesson.turn_friend), round.flipped > 0),
    }
}

/// A card is being flipped, while the magician looks away.
fn flipping(round: Round, word: &[bool], pressed: Option<usize>, words: &str, can_go_on: bool) -> Node {
    let table =
        Table { ring: (round.flipped, paint::INK), pressed, is_blindfolded: true, ..Table::of(word, Mood::Curious) };
    let change = Some(round.flipped).filter(|&it| it > 0).map(|position| table.name(position));
    let scene = table.scene(&say!(bits.receiver_looks_away));
    toy::framed(scene, &change.unwrap_or_default(), words, Some((say!(bits_lesson.ready), can_go_on)))
}

/// The learner is the magician. A guess shows the counts of its own row and column.
fn seeking(round: Round, word: &[bool], opening: &str) -> Node {
    let picked = if round.is_found { named(Plan::Grid, word) } else { round.guess };
    let mut table = Table::of(word, if round.is_found { Mood::Glad } else { Mood::Thinking });
    table.ring = (picked, if round.is_found { paint::GOOD } else { paint::BAD });
    table.counted = (1..=CARDS).filter(|&position| position == picked).collect();
    let (remark, news) = match picked {
        0 => (say!(figure.thinking), opening.into()),
        _ if round.is_found => {
            (say!(bits.receiver_points), sentences(&[&say!(lesson.right), &say!(bits_lesson.both_odd)]))
        }
        _ => (say!(figure.thinking), say!(bits_lesson.not_that_card, rows = !table.checks()[row(picked) - 1].fails)),
    };
    toy::framed(table.scene(&remark), "", &news, round.is_found.then(|| (say!(bits_lesson.again), true)))
}

fn counted(state: u32, pressed: Option<usize>) -> Node {
    let flipped = round(state).flipped;
    let word = cards(SEEDS.watched, round(state));
    let table = Table { ring: (flipped, paint::INK), pressed, ..Table::of(&word, Mood::Watching) }.with_counts();
    let news = (flipped > 0).then(|| say!(bits_lesson.now_odd, row = row(flipped), column = column(flipped)));
    let remark = if flipped == 0 { say!(bits.receiver_content) } else { say!(bits.receiver_points) };
    toy::framed(table.scene(&remark), "", &news.unwrap_or_default(), None)
}

fn laid(state: u32, pressed: Option<usize>) -> Node {
    let (laying, setup) = (Laying::of(state), dealt(SEEDS.laid));
    let is_finished = laying.is_finished(&setup);
    let table = Table {
        word: laying.word(&setup),
        pressed,
        marks_checks: true,
        is_live: |position| Plan::Grid.is_check(position, CARDS),
        ..Table::of(&[], if is_finished { Mood::Glad } else { Mood::Watching })
    }
    .with_counts();
    let is_odd = |check: &Check| check.fails && table.is_complete(*check);
    let news = if table.checks().iter().any(is_odd) { say!(bits_lesson.line_is_odd) } else { String::new() };
    let change = pressed.filter(|&switch| switch < CARDS).map(|switch| table.name(switch + 1));
    let remark = if is_finished { say!(bits.receiver_content) } else { say!(bits.sender_evens) };
    toy::framed(table.scene(&remark), &change.unwrap_or_default(), &news, None)
}

/// The magician's first cards. Any answer to a question about them brings out their counts.
pub fn unflipped(chosen: Option<usize>) -> Node {
    let table = Table::of(&cards(SEEDS.watched, Round::NEW), Mood::Watching);
    let table = if chosen.is_some() { table.with_counts() } else { table };
    let description = sentences(&[&say!(bits.picture_grid), &in_rows(&table.word)]);
    let scene = toy::scene(table.shapes(""), div("")).attr("role", "img").attr("aria-label", &description);
    div("bit-toy").child(scene)
}

fn row(position: usize) -> usize {
    1 + (position - 1) / SIDE
}

fn column(position: usize) -> usize {
    1 + (position - 1) % SIDE
}

/// What is to be drawn.
struct Table {
    word: Vec<Option<bool>>,
    /// A position, or 0 for none.
    ring: (usize, paint::Paint),
    /// The cards whose rows and columns show their counts.
    counted: Vec<usize>,
    pressed: Option<usize>,
    marks_checks: bool,
    is_live: fn(usize) -> bool,
    mood: Mood,
    is_blindfolded: bool,
}

impl Table {
    fn of(word: &[bool], mood: Mood) -> Self {
        Self {
            word: readable(word),
            ring: (0, paint::NONE),
            counted: Vec::new(),
            pressed: None,
            marks_checks: false,
            is_live: |_| true,
            mood,
            is_blindfolded: false,
        }
    }

    fn with_counts(self) -> Self {
        Self { counted: (1..=CARDS).collect(), ..self }
    }

    fn checks(&self) -> Vec<Check> {
        let word: Vec<bool> = self.word.iter().map(|&bit| bit == Some(true)).collect();
        Plan::Grid.receive(&readable(&word)).checks
    }

    fn is_complete(&self, check: Check) -> bool {
        (1..).zip(&self.word).all(|(position, bit)| bit.is_some() || !check.covers(position))
    }

    fn name(&self, position: usize) -> String {
        say!(bits_lesson.card, row = row(position), column = column(position), bit = digit(self.word[position - 1]))
    }

    fn shapes(&self, remark: &str) -> Node {
        let (board, mut stripes, mut counts, mut cards) = (Board::new(SIDE), group(), group(), group());
        for (line, check) in self.checks().into_iter().enumerate() {
            if self.counted.iter().any(|&position| check.covers(position)) {
                let is_judged = self.is_complete(check);
                stripes.push(if is_judged && check.fails { board.odd_stripe(line) } else { group() });
                counts.push(board.count(line, check, is_judged, 1.0));
            }
        }
        for (position, &bit) in (1..).zip(&self.word) {
            cards.push(
                board.put(position, toy::turning(board.card(bit, None), bit, self.pressed == Some(position - 1))),
            );
        }
        group()
            .child(board::room(board::WIDTH))
            .child(board.backing(self.marks_checks))
            .child(stripes)
            .child(cards)
            .child(if self.ring.0 > 0 { board.ring(self.ring.0, self.ring.1) } else { group() })
            .child(counts)
            .child(board::finder(self.mood, self.is_blindfolded))
            .child(board::remark(remark, f32::from(!remark.is_empty())))
    }

    fn scene(&self, remark: &str) -> Node {
        let switches = div("bit-cards").attr("role", "group").attr("aria-label", &say!(bits_lesson.the_cards));
        let switch = |position| toy::switch(position, &self.name(position), (self.is_live)(position));
        toy::scene(self.shapes(remark), (1..=CARDS).map(switch).fold(switches, Node::child))
    }
}
