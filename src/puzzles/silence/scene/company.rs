//! The people: where they stand, whom they see, and the last thing that each has said.

use super::{Instant, Touch, signs};
use crate::figure::options::Layer;
use crate::figure::scene::lettering::{self, strong};
use crate::figure::scene::motion::arc;
use crate::figure::scene::people::{self, EYE_HEIGHT, HAT_HEIGHT, Mood, Outfit};
use crate::figure::scene::shapes::{circle, ellipse, group, line, numbers, outlined, path, rect, verdict};
use crate::figure::scene::{Node, headwear, paint};
use crate::solver::silence::{People, Sight, Turns};
use crate::words::say;

pub const HEIGHT: f32 = 176.0;
pub const FEET: f32 = 153.0;
/// With more people than this, lines for all that everyone sees would be a tangle.
const MOST_WITH_ALL_LINES: usize = 3;

/// They are nobody's prisoners.
const ROBE: Outfit = Outfit {
    clothes: &[("M-17-12l3-30q0-13 14-13t14 13l3 30q-17 5-34 0z", paint::STONE)],
    pattern: &[("M-14-30h28l.5 4h-29z", paint::WOOD)],
    ..people::STRIPES
};
const WALL: &str = "M-8 4v-132H8V4zM-8-18H8m-16-22H8m-16-22H8m-16-22H8m-16-22H8M0-18v-22m0-22v-22m0-22v-22";

pub fn draw(instant: &Instant, width: f32) -> Node {
    let (story, rules) = (instant.story, &instant.story.rules);
    let (count, is_circle) = (rules.people as f32, rules.sight == Sight::Circle);
    let gap = if rules.sight == Sight::Wall { 0.3 } else { 0.0 };
    let pitch = ((width - 12.0) / (count + gap)).min(112.0);
    let (size, left) =
        ((pitch / 52.0).min(if count > 3.0 { 0.6 } else { 0.66 }), (width - pitch * (count + gap)) / 2.0);
    let feet = |position: usize| {
        let place = position as f32 - 0.5 + if position == rules.people { gap } else { 0.0 };
        let depth = if is_circle { 7.0 * arc((position - 1) as f32 / (count - 1.0)) } else { 0.0 };
        (left + pitch * place, FEET - depth)
    };
    let turn = story.turn_at(instant.step);
    let lookers = match instant.lens {
        Some(position) => People::only(position),
        None if turn.is_none() && instant.step > 0 => People::NOBODY,
        None if rules.people <= MOST_WITH_ALL_LINES && !instant.is_game => rules.everyone(),
        None => People::only(story.viewer),
    };

    let (mut round, mut ground, mut sights) = (group(), group(), group());
    if let Some(turn) = turn.filter(|turn| turn.round > 1 || rules.turns == Turns::Together) {
        let text = say!(silence.round, round = turn.round);
        let length = lettering::width(&text, 14.0) + 16.0;
        // A lesson has its play button in the corner.
        let right = width - if width < 320.0 { 8.0 } else { 50.0 };
        round.push(rect(right - length, 7.0, length, 24.0, 12.0, paint::ACCENT));
        round.push(strong(right - length / 2.0, 24.0, 14.0, paint::ON_ACCENT, &text));
    }
    if is_circle && rules.people > 2 {
        ground.push(ellipse(width / 2.0, FEET + 3.0, pitch * (count - 0.4) / 2.0, 19.0, paint::PATH));
    }
    if gap > 0.0 {
        let wall = outlined().child(path(WALL, paint::STONE));
        ground.push(wall.placed(feet(rules.people).0 - pitch * (1.0 + gap) / 2.0, FEET, size));
    }
    let mut seen = People::NOBODY;
    for looker in lookers.positions() {
        let sight = rules.seen_by(looker);
        // In a crowd, one line each way reaches as far as they see.
        let is_furthest = |other: usize| !sight.has(if other < looker { other - 1 } else { other + 1 });
        for other in sight.positions().filter(|&other| sight.len() <= MOST_WITH_ALL_LINES || is_furthest(other)) {
            let ((x, y), (to_x, to_y)) = (feet(looker), feet(other));
            let (way, apart) = (1.0_f32.copysign(to_x - x), looker.abs_diff(other) as f32);
            let (start, end) = (x + way * 21.0 * size, to_x - way * 22.0 * size);
            let (top, end_y) = (y - (HAT_HEIGHT + 44.0 * apart.min(2.4) - 34.0) * size, to_y - 100.0 * size);
            let curve = [start, y - EYE_HEIGHT * size, (start + end) / 2.0, top, end, end_y];
            sights.push(line(&numbers("M# #Q# # # #", &curve), paint::INK, 1.8).dashed());
            sights.push(line(
                &numbers("M# #m# -4l# 4 # 4", &[end, end_y, -5.0 * way, 5.0 * way, -5.0 * way]),
                paint::INK,
                1.8,
            ));
        }
        seen = seen | sight;
    }

    let (mut people, mut bubbles) = (group(), group());
    for position in 1..=rules.people {
        let ((x, y), is_asked) = (feet(position), turn.is_some_and(|turn| turn.asked.has(position)));
        let is_you = instant.is_game && position == story.viewer;
        let mistake = instant.mistake.filter(|_| is_you);
        let answer = last_answer(instant, position);
        let mood = match answer {
            Some((0 | 1, _)) if mistake.is_none() => Mood::Glad,
            _ if is_asked => Mood::Thinking,
            _ => Mood::Waiting,
        };
        let facing = if is_circle && 2 * position > rules.people + 1 { -1.0 } else { 1.0 };
        let hat = if instant.shown.has(position) {
            headwear::draw(story.color(story.deal, position))
        } else {
            headwear::unknown()
        };
        let halo = if lookers.len() == 1 && seen.has(position) { 0.6 } else { 0.0 };
        let person = group()
            .child(circle(0.0, -HAT_HEIGHT - 15.0, 25.0, paint::GLOW).tint(halo))
            .child(people::dressed(&ROBE, position, mood, 0.0).transformed("scale(# 1)", &[facing]))
            .child(hat.at(0.0, -HAT_HEIGHT))
            .child(instant.target(Touch::Person(position), (pitch / size).min(90.0), 160.0).at(0.0, -44.0));
        people.push(signs::number(position, instant.lens == Some(position)).at(x, y + 13.0));
        let mut said = group();
        if is_you {
            let (text, is_tight) = (say!(silence.you), pitch < 60.0);
            let length = lettering::width(&text, 13.0) + 10.0;
            let tag = group().child(rect(-length / 2.0, -9.0, length, 18.0, 9.0, paint::GLOW).stroke(paint::LINE, 1.2));
            let tag = tag.child(strong(0.0, 4.5, 13.0, paint::LINE, &text));
            said.push(if is_tight { tag.at(x, y - 8.0) } else { tag.at(x + 11.0 + length / 2.0, y + 13.0) });
        }
        people.push(person.placed(x, y, size));
        if let Some((answer, shown)) = answer.filter(|_| instant.layers.has(Layer::Bubbles)) {
            let bubble = signs::answer(story.colors.get(answer).copied(), (pitch - 6.0).min(100.0));
            let (tip, half_width) = (y - 120.0 * size, bubble.width / 2.0);
            let middle = tip - 5.0 - bubble.height / 2.0;
            said.push(bubble.spoken((x, middle), (x, tip), shown));
            if mistake.is_some() {
                said.push(verdict(false).at(x + half_width - 2.0, middle + 14.0));
            }
        }
        bubbles.push(said);
    }
    [signs::supply(story).at(8.0, 5.0), round, ground, sights, people, bubbles].into_iter().fold(group(), Node::child)
}

/// The answer over someone's head, and how far it has appeared. It stays until they are asked again.
fn last_answer(instant: &Instant, position: usize) -> Option<(usize, f32)> {
    let story = instant.story;
    if let Some(mistake) = instant.mistake.filter(|_| position == story.viewer) {
        return Some((mistake, 1.0));
    }
    let mut turns = story.run.turns.iter().enumerate().take(instant.step).rev();
    let (index, turn) = turns.find(|(_, turn)| turn.asked.has(position))?;
    let shown = if index + 1 == instant.step { instant.said } else { 1.0 };
    (shown > 0.0).then(|| (story.answer(turn, position), shown))
}
