//! Reports and the details of events, as plain data.

#![deny(missing_docs)] // The library's reference shows this file, though its module is hidden.

/// Plain data that maps directly onto JavaScript's values.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// No value.
    Null,
    /// True or false.
    Flag(bool),
    /// A count, a position or a measure.
    Number(f64),
    /// A string.
    Text(String),
    /// A list of any values.
    List(Vec<Value>),
    /// A list of numbers. Lists that can be very long have forms of their own, which cross to JavaScript in bulk.
    Numbers(Vec<f64>),
    /// A list of single words.
    Words(Vec<&'static str>),
    /// A list of lists of two numbers.
    Pairs(Vec<[u32; 2]>),
    /// Named fields.
    Record(Report),
}

/// Named fields, in the order in which they are documented.
pub type Report = Vec<(&'static str, Value)>;

impl Value {
    /// Counts or positions.
    #[doc(hidden)]
    pub fn counts(numbers: &[usize]) -> Self {
        Self::Numbers(numbers.iter().map(|&number| number as f64).collect())
    }

    /// A count or position.
    #[doc(hidden)]
    pub fn count(number: usize) -> Self {
        Self::Number(number as f64)
    }
}
