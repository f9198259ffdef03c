//! The value of an attribute.

use std::ops::Deref;
use std::rc::Rc;

/// Text that is cheap to clone. Most values are written in the source, and need no copy at all.
#[derive(Clone, Debug, Eq)]
pub enum Text {
    Fixed(&'static str),
    Made(Rc<str>),
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Self::Fixed(text) => text,
            Self::Made(text) => text,
        }
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}
