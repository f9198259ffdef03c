//! Easing. All of it is plain arithmetic, so every platform draws the same frame.

/// How far `t` has come from `start` to `end`, from 0 to 1.
pub fn during(t: f32, start: f32, end: f32) -> f32 {
    limit((t - start) / (end - start), 0.0, 1.0)
}

/// `value` kept between two bounds. Unlike `f32::clamp` it cannot panic: the lower bound wins.
pub fn limit(value: f32, least: f32, most: f32) -> f32 {
    value.min(most).max(least)
}

/// The point that is `share` of the way from `from` to `to`.
pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Starts and stops gently.
pub fn smooth(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

/// Reaches 1 with a small overshoot.
pub fn pop(t: f32) -> f32 {
    let rest = t - 1.0;
    1.0 + rest * rest * (2.7 * rest + 1.7)
}

/// Rises from 0 to 1 and falls back, like a thrown ball.
pub fn arc(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}

/// The sine of a number of turns, to within 0.002.
pub fn wave(turns: f32) -> f32 {
    let half = 2.0 * (turns - turns.floor());
    let (t, sign) = if half < 1.0 { (half, 1.0) } else { (half - 1.0, -1.0) };
    sign * 4.0 * arc(t) / (5.0 - arc(t))
}

/// A fixed number from 0 to 1 for each `index`, to scatter things that should look unplanned.
pub fn scatter(index: usize) -> f32 {
    let mixed = (index as u32).wrapping_add(7).wrapping_mul(0x9e37_79b9);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 22) as f32 / 1024.0
}
