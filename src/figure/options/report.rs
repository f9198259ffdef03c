//! Reports and the details of events, as plain data.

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
