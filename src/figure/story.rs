//! A solved puzzle as steps.

use super::Passage;

/// A solved puzzle, told one step at a time. Every method takes constant time
/// in the number of steps.
pub trait Story {
    /// The value of the `puzzle` option.
    fn puzzle(&self) -> &'static str;

    /// A title that gives nothing away.
    fn title(&self) -> String;

    /// The plan, stated in full.
    fn plan(&self) -> String;

    /// Steps run from 0 to one less than this.
    fn step_count(&self) -> usize;

    /// The words of one step.
    fn passage(&self, step: usize) -> Passage;

    /// Where a step stands in the story: "37 of 100".
    fn counter(&self, step: usize) -> String;

    /// What the picture shows, for those who cannot see it. It never holds the step's inference.
    fn description(&self, step: usize) -> String;

    /// How a step is timed.
    fn timing(&self, step: usize) -> Timing;

    /// A few steps that between them show every kind of passage at its longest.
    fn landmarks(&self) -> Vec<usize>;
}

/// The timing of one step, in seconds at normal speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// A scene that comes before the step proper, such as the huddle.
    pub prelude: f32,
    /// The step's own animation.
    pub motion: f32,
    /// Time to read, when playing.
    pub rest: f32,
    /// Scales all three when playing, so that a long story speeds up.
    pub pace: f32,
    /// Whether the step has an inference that a reader can be asked for.
    pub asks: bool,
}

/// The pace of item `index` among `count` alike: unhurried for the first few and
/// the last, and quick enough between for the whole middle to take about half a minute.
pub fn pace(index: usize, count: usize) -> f32 {
    const EASING: [f32; 8] = [1.0, 1.0, 1.0, 0.7, 0.45, 0.3, 0.18, 0.1];
    let from_edge = index.min(2 * (count - index.min(count)));
    EASING.get(from_edge).copied().unwrap_or((5.0 / count as f32).min(0.1))
}
