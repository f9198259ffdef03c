//! Exact decimal weights.

use std::fmt;
use std::ops::{Add, Mul, Sub};

const MILLION: u32 = 1_000_000;

/// A weight, a reading or a signed difference, exact to six decimal places.
///
/// ```
/// use hats_and_coins::solver::coins::Amount;
///
/// let tenth = Amount::from_millionths(100_000);
/// assert_eq!((tenth * 55).to_string(), "5.5");
/// assert_eq!((tenth - Amount::whole(2)).to_string(), "-1.9");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amount(i128);

impl Amount {
    /// No weight at all.
    pub const ZERO: Self = Self(0);
    /// How many decimal places are kept.
    pub const PLACES: usize = 6;

    /// A whole number of units.
    pub const fn whole(units: u64) -> Self {
        Self(units as i128 * MILLION as i128)
    }

    /// A number of millionths of a unit.
    pub const fn from_millionths(millionths: i128) -> Self {
        Self(millionths)
    }

    /// The amount in millionths of a unit.
    pub const fn millionths(self) -> i128 {
        self.0
    }

    /// The amount without its sign.
    #[must_use]
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// Whether it is below zero.
    pub const fn is_negative(self) -> bool {
        self.0 < 0
    }

    /// How many times `step` goes into it, if that is a whole number.
    pub fn steps_of(self, step: Self) -> Option<i64> {
        i64::try_from(self.0.checked_div(step.0).filter(|steps| steps * step.0 == self.0)?).ok()
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<u64> for Amount {
    type Output = Self;

    fn mul(self, coins: u64) -> Self {
        Self(self.0 * i128::from(coins))
    }
}

impl fmt::Display for Amount {
    /// Plain digits, with no grouping and no trailing zeros.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, million) = (self.0.unsigned_abs(), u128::from(MILLION));
        let mut text = (size / million).to_string();
        if let fraction @ 1.. = (size % million) as u32 {
            text += format!(".{fraction:06}").trim_end_matches('0');
        }
        if self.is_negative() {
            text.insert(0, '-');
        }
        f.pad(&text)
    }
}
