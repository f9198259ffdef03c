//! The end: the camera pulls back to all who went free, with No. 1 beside them.

use super::people::{HAT_HEIGHT, Mood, SEATED_DROP, SKINS};
use super::{FOREGROUND, Instant, STAGE_HEIGHT, hat};
use crate::figure::options::Choice;
use crate::figure::scene::lettering::strong;
use crate::figure::scene::motion::{during, mix, scatter, smooth};
use crate::figure::scene::shapes::{group, numbers, path};
use crate::figure::scene::{Node, memo, paint};
use crate::puzzles::hats::edit::Touchable;
use crate::puzzles::hats::options::{Color, Telling};
use crate::puzzles::hats::story::who;

/// More than this would be specks. The banner gives the number.
const MOST_DRAWN: usize = 120;
/// A longer line is drawn simply, and without those who are out.
const MOST_IN_DETAIL: usize = 20;
/// The room on the left for No. 1.
const LEFT: f32 = 72.0;
const DEPTH: f32 = 92.0;

/// A position, its hat, and whether it went free.
type Member = (usize, Color, bool);

pub fn draw(instant: &Instant) -> Node {
    let (story, mut others) = (instant.story, Vec::new());
    let member = |position| {
        let hat = story.run.hat(position);
        (position, story.color(hat), story.run.call(position) == hat)
    };
    for position in 2..=instant.prisoners {
        if others.len() < MOST_DRAWN && (instant.prisoners <= MOST_IN_DETAIL || member(position).2) {
            others.push(member(position));
        }
    }
    let first = in_detail(story.telling, member(1)).child(strong(0.0, 20.0, 13.0, paint::INK, &who(1)));
    let crowd = (others, instant.width - LEFT - 8.0, story.telling);
    let (first, crowd) = match instant.frame.editable && instant.prisoners <= MOST_IN_DETAIL {
        // A shared drawing can hold no action.
        true => ((story.touchable)(first, 1), rows(&crowd, story.touchable)),
        false => (first, memo(crowd, |crowd| rows(crowd, |figure, _| figure))),
    };
    let all = group().child(crowd.at(LEFT, FOREGROUND - 4.0)).child(first.at(34.0, FOREGROUND - 24.0));
    // It starts close to the front of the line, where the camera was.
    let zoom = mix(2.6, 1.0, smooth(during(instant.frame.moment.t, 0.0, 0.65)));
    all.placed(instant.width * (1.0 - zoom), FOREGROUND * (1.0 - zoom) + instant.bottom() - STAGE_HEIGHT, zoom)
}

fn in_detail(telling: Telling, (position, color, is_free): Member) -> Node {
    let (mood, drop) = if is_free { (Mood::Glad, 0.0) } else { (Mood::Out, SEATED_DROP) };
    group().child(telling.person(position, mood, 0.0)).child(hat::draw(color).at(0.0, drop - HAT_HEIGHT))
}

/// Back row first, over `width` from the origin.
fn rows((members, width, telling): &(Vec<Member>, f32, Telling), touchable: Touchable) -> Node {
    let count = ((55.0 * members.len() as f32 / width - 0.3) as usize).isqrt() + 1;
    let columns = members.len().div_ceil(count).max(1);
    let pitch = (width / (columns as f32 + 0.5)).min(56.0);
    // A few stand under the middle of the picture, which starts further left.
    let margin = ((width - LEFT - pitch * columns as f32) / 2.0).max(0.0);
    let mut rows = group();
    for (index, row) in members.chunks(columns).enumerate() {
        let (x, y) = (margin + pitch * [0.5, 1.0][index % 2], -DEPTH / count as f32 * (count - 1 - index) as f32);
        if members.len() > MOST_IN_DETAIL {
            rows.push(simple_row(*telling, row).placed(x, y, pitch / 14.0));
            continue;
        }
        for (place, &member) in row.iter().enumerate() {
            let figure = touchable(in_detail(*telling, member), member.0);
            rows.push(figure.placed(x + pitch * place as f32, y, (pitch / 50.0).min(1.0)));
        }
    }
    rows
}

/// Little figures, 14 apart, in a few paths: the bodies, two skins, and the hats of each colour.
fn simple_row(telling: Telling, row: &[Member]) -> Node {
    let mut paths = [const { (paint::NONE, String::new()) }; 3 + Color::ALL.len()];
    for (place, &(position, color, _)) in row.iter().enumerate() {
        let hat = if color == Color::Blue { "M# #m-6-21h12l-2-1v-7h-8v7z" } else { "M# #m-5-21l5-10 5 10z" };
        for &(index, fill, shape) in &[
            (
                0,
                if telling == Telling::Gnomes { paint::LEAF } else { paint::WHITE },
                "M# #m-2 0v-3h-2v-7l-3-4 3 4h8l3-4-3 4v7h-2v3-3h-4m-2-3h8",
            ),
            (1 + place % 2, SKINS[place % 2], "M# #m0-22a5.5 5.5 0 1 0 .1 0zm-2 4v1m4-1v1m-4 2q2 2 4 0-2 2-4 0"),
            (3 + color as usize, hat::paint(color), hat),
        ] {
            paths[index].0 = fill;
            paths[index].1 += &numbers(shape, &[14.0 * place as f32, -3.0 * scatter(position)]);
        }
    }
    paths.iter().fold(group().stroke(paint::LINE, 0.9), |drawn, (fill, data)| drawn.child(path(data, fill)))
}
