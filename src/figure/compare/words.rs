//! The words of `mode=compare`.

/// Cells by row. The first row and the first column are headings.
pub type Rows = Vec<Vec<String>>;

/// What is said about one plan's chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The plan's name, and how it fares.
    pub heading: [String; 2],
    /// The chart, for those who cannot see it.
    pub description: String,
}
