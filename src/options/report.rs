//! The solver without a picture: options in, plain data out.

use super::{Mode, Name, OptionError, Options, Puzzle, Request, coins, hats};
use crate::solver::Work;

/// Plain data that maps directly onto JavaScript's values.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    /// Lists that can be very long have forms of their own, which cross to JavaScript in bulk.
    Numbers(Vec<f64>),
    /// A list of single words.
    Words(Vec<&'static str>),
    /// A list of lists of two numbers.
    Pairs(Vec<[u32; 2]>),
    Record(Report),
}

/// Named fields, in the order in which they are documented.
pub type Report = Vec<(&'static str, Value)>;

impl Value {
    /// Counts or positions.
    pub fn counts(numbers: &[usize]) -> Self {
        Self::Numbers(numbers.iter().map(|&number| number as f64).collect())
    }

    /// A count or position.
    pub fn count(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

/// Validates `options` at once, and returns the work that yields their report.
pub fn solve(options: &Options) -> Result<Work<Report>, OptionError> {
    // A mode changes what a figure accepts, such as a rule that is still faulty, but never an answer.
    options.choice::<Mode>(Name::Mode)?;
    let puzzle = Request::read(&options.with(Name::Mode, ""))?.puzzle;
    Ok(Work::new(|meter| async move {
        match &puzzle {
            Puzzle::Hats(puzzle) => hats::report(puzzle, &meter).await,
            Puzzle::Coins(puzzle) => coins::report(puzzle, &meter).await,
        }
    }))
}
