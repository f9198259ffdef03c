//! The digital scale.

use super::lettering::{self, strong};
use super::shapes::{circle, group, numbers, outlined, path, rect};
use super::{Node, memo, paint};

/// It stands on the origin, with `display` on its screen. Its pan reaches `half` to each side, at the height `pan`.
pub fn draw(half: f32, pan: f32, display: &str) -> Node {
    let mut screen = group();
    let size = lettering::fitted(display, 27.0, 168.0);
    let lines = if size < 14.0 { lettering::wrap(display, 12.0, 200.0) } else { vec![display.into()] };
    let wide = if size < 14.0 { 103.0 } else { 88.0 };
    for (index, text) in lines.iter().enumerate() {
        let y = -27.0 + size.max(12.0) * 0.36 + 12.5 * (index as f32 - (lines.len() - 1) as f32 / 2.0);
        screen.push(strong(0.0, y, size.max(12.0), paint::MINT, text));
    }
    let body = memo((half, pan, wide), |&(half, pan, wide)| {
        outlined()
            .child(rect(-20.0, pan + 10.0, 40.0, 24.0, 2.0, paint::GREY))
            .child(path("M-92-6h22v6h-22zM70-6h22v6h-22z", paint::LINE))
            .child(path("M-116-12l6-32q2-8 10-8h200q8 0 10 8l6 32q1 9-8 9h-216q-9 0-8-9z", paint::WHITE))
            .child(circle(-101.0, -26.0, 4.5, paint::RED))
            .child(circle(101.0, -26.0, 4.5, paint::LEAF))
            .child(rect(-wide, -46.0, 2.0 * wide, 38.0, 7.0, paint::BLACK))
            .child(path(
                &numbers("M# #h#q0 17-10 17H#q-10 0-10-17z", &[-half, pan, 2.0 * half, 10.0 - half]),
                paint::STEEL,
            ))
    });

    group().child(body).child(screen)
}
