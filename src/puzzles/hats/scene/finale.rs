//! The last step: the freed celebrate under the tally.

use super::{Instant, crowd};
use crate::figure::options::Layer;
use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::lettering::{self, strong};
use crate::figure::scene::motion::{during, pop, scatter};
use crate::figure::scene::shapes::{group, numbers, path, rect};
use crate::figure::scene::{Node, paint};
use crate::words::say;

pub fn draw(instant: &Instant) -> Node {
    let (story, t) = (instant.story, instant.frame.moment.t);
    let mostly_free = 2 * story.run.survivors() > instant.prisoners;
    let confetti = if mostly_free && instant.has(Layer::Scenery) { confetti(instant.width, t) } else { group() };
    let crowd = group().child(confetti).child(crowd::draw(instant));
    if !instant.has(Layer::Bubbles) {
        return crowd;
    }
    let has_helped = story.signallers() == 1 && mostly_free && instant.prisoners > 1 && !story.run.turn(1).slipped;
    let thanks = Bubble::saying(&say!(hats.thanks), 15.0);
    let (x, shown) = (instant.width / 2.0, if has_helped { during(t, 0.7, 0.8) } else { 0.0 });
    crowd.child(banner(instant, t)).child(thanks.spoken((x, 84.0), (x + 20.0, 118.0), shown))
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
    let text = instant.story.banner();
    // A bare picture has its play button in a top corner.
    let size = lettering::fitted(&text, 25.0, instant.width - 112.0);
    let half = lettering::width(&text, size) / 2.0 + 18.0;
    group()
        .child(rect(-half, -24.0, 2.0 * half, 48.0, 24.0, paint::CARD).stroke(paint::INK, 2.0))
        .child(strong(0.0, 0.35 * size, size, paint::INK, &text))
        .placed(instant.width / 2.0, 34.0, pop(during(t, 0.05, 0.3)))
}
