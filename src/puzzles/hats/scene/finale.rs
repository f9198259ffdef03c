//! The last step: the freed celebrate under the tally.

use super::people::{self, HAT_HEIGHT, Mood};
use super::{FOREGROUND, Instant, hat};
use crate::figure::scene::lettering::{self, strong};
use crate::figure::scene::motion::{arc, during, mix, pop, scatter};
use crate::figure::scene::shapes::{group, numbers, path, rect};
use crate::figure::scene::{Node, paint};
use crate::figure::words::capital;
use crate::puzzles::hats::story::labels;

pub fn draw(instant: &Instant) -> Node {
    let (run, t) = (&instant.story.run, instant.frame.moment.t);
    let mut party = group();
    for position in instant.camera.visible().filter(|&position| run.call(position) == run.hat(position)) {
        let x = instant.camera.x(position);
        let delay = 0.25 * scatter(position);
        let (risen, jump) = (pop(during(t, delay, delay + 0.25)), arc(during(t, delay + 0.4, delay + 0.65)));
        let figure = group()
            .child(people::prisoner(position, Mood::Glad, 0.0))
            .child(hat::draw(instant.story.color(run.hat(position))).at(0.0, -HAT_HEIGHT - 14.0 * jump));
        let y = mix(FOREGROUND + 150.0, FOREGROUND - 4.0, risen) - 14.0 * scatter(position + 9) - 18.0 * jump;
        party.push(
            figure.transformed("translate(# #) rotate(#) scale(.9)", &[x, y, 10.0 * scatter(position + 3) - 5.0]),
        );
    }
    let mostly_free = 2 * run.survivors() > instant.prisoners;
    group().child(if mostly_free { confetti(instant.width, t) } else { group() }).child(party).child(banner(instant, t))
}

fn confetti(width: f32, t: f32) -> Node {
    let fallen = 1.0 - (1.0 - t) * (1.0 - t);
    let mut shower = group();
    for (batch, color) in [paint::GLOW, paint::BLUSH, paint::LEAF].into_iter().enumerate() {
        let mut pieces = String::new();
        for index in (batch..(width / 22.0) as usize).step_by(3) {
            let (x, y) =
                (22.0 * index as f32 + 16.0 * scatter(index), (20.0 + 100.0 * scatter(index + 50)) * fallen - 14.0);
            let tilt = 10.0 * scatter(index + 99) * fallen - 5.0;
            pieces += &numbers("M# #l6 # 2 5-6 #z", &[x, y, tilt, -tilt]);
        }
        shower.push(path(&pieces, color));
    }
    shower
}

fn banner(instant: &Instant, t: f32) -> Node {
    let text = capital(&labels::tally(instant.story.run.survivors(), instant.prisoners));
    let size = lettering::fitted(&text, 25.0, instant.width - 70.0);
    let half = lettering::width(&text, size) / 2.0 + 18.0;
    group()
        .child(rect(-half, -24.0, 2.0 * half, 48.0, 24.0, paint::CARD).stroke(paint::INK, 2.0))
        .child(strong(0.0, 0.35 * size, size, paint::INK, &text))
        .placed(instant.width / 2.0, 34.0, pop(during(t, 0.05, 0.3)))
}
