//! What can fill a message's variable.

use std::borrow::Cow;

use super::Word;

pub struct Value<'a> {
    pub text: Cow<'a, str>,
    /// If it is a count, which can choose a plural.
    pub count: Option<u64>,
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

/// A number with commas between its thousands.
pub fn number(number: u64) -> String {
    group_thousands(&number.to_string())
}

/// A run of digits with commas between its thousands.
pub fn group_thousands(digits: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}
