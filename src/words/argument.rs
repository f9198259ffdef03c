//! What can fill a message's variable.

use std::borrow::Cow;

use super::{Word, say};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Value<'a> {
    pub text: Cow<'a, str>,
    /// If it is a count, which can choose a plural.
    pub count: Option<u64>,
}

impl Value<'_> {
    pub(super) fn owned(&self) -> Value<'static> {
        Value { text: self.text.to_string().into(), count: self.count }
    }
}

pub trait Argument {
    fn value(&self) -> Value<'_>;
}

impl Argument for &str {
    fn value(&self) -> Value<'_> {
        Value { text: Cow::Borrowed(self), count: None }
    }
}

impl Argument for String {
    fn value(&self) -> Value<'_> {
        Value { text: self.into(), count: None }
    }
}

/// It chooses between the variants `[yes]` and `[no]`.
impl Argument for bool {
    fn value(&self) -> Value<'_> {
        Value { text: if *self { "yes" } else { "no" }.into(), count: None }
    }
}

impl Argument for Word {
    fn value(&self) -> Value<'_> {
        Value { text: self.text().into(), count: None }
    }
}

impl<T: Argument> Argument for &T {
    fn value(&self) -> Value<'_> {
        (*self).value()
    }
}

macro_rules! counts {
    ($($count:ty),*) => {$(
        impl Argument for $count {
            fn value(&self) -> Value<'_> {
                Value { text: number(*self as u64).into(), count: Some(*self as u64) }
            }
        }
    )*};
}

counts!(u8, u32, u64, usize);

/// A number with its thousands marked.
pub fn number(number: u64) -> String {
    decimal(&number.to_string(), "")
}

/// A number from the digits on each side of its decimal mark, as the language writes it.
pub fn decimal(units: &str, fraction: &str) -> String {
    let mut text = String::new();
    for (index, digit) in units.chars().enumerate() {
        if index > 0 && (units.len() - index).is_multiple_of(3) {
            text += &say!(figure.thousands_mark);
        }
        text.push(digit);
    }
    if fraction.is_empty() { text } else { text + &say!(figure.decimal_mark) + fraction }
}
