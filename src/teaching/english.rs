//! Grammar for the pages, whose words are not Fluent messages.

use crate::figure::words::number;

/// "1 hat", "3 hats".
pub fn counted(count: usize, noun: &str) -> String {
    [&*number(count), " ", noun, if count == 1 { "" } else { "s" }].concat()
}

/// "even" or "odd".
pub fn parity(is_even: bool) -> &'static str {
    if is_even { "even" } else { "odd" }
}
