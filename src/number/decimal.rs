//! How a number is held, rounded and converted.

use std::cmp::Ordering;
use std::str::FromStr;

use super::{Computed, Undefined, require};
use crate::memory::stored_as_text;
use crate::support::text::quoted;

pub(super) const DIGITS: u32 = 15;
const LARGEST_MAGNITUDE: i32 = 99;

const POWERS_OF_TEN: [i128; 39] = {
    let (mut powers, mut index) = ([1; 39], 1);
    while index < powers.len() {
        powers[index] = 10 * powers[index - 1];
        index += 1;
    }
    powers
};

pub(super) fn ten_to(exponent: u32) -> i128 {
    POWERS_OF_TEN[exponent as usize]
}

pub(super) fn digit_count(coefficient: i128) -> u32 {
    coefficient.unsigned_abs().checked_ilog10().map_or(0, |log| log + 1)
}

/// `coefficient × 10^exponent`, with at most 15 digits and no trailing zero in the coefficient.
///
/// A number prints as the calculator shows it in Norm 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Number {
    pub(super) coefficient: i64,
    pub(super) exponent: i32,
}

impl Number {
    pub const ZERO: Self = Self::literal(0, 0);
    pub const ONE: Self = Self::literal(1, 0);
    /// π with the 14 digits that the real calculator is reported to hold.
    pub const PI: Self = Self::literal(31_415_926_535_898, -13);

    /// Makes a constant, without checks. The value must be in range and have at most 15 digits.
    pub const fn literal(mut coefficient: i64, mut exponent: i32) -> Self {
        if coefficient == 0 {
            return Self { coefficient, exponent: 0 };
        }
        while coefficient % 10 == 0 {
            coefficient /= 10;
            exponent += 1;
        }
        Self { coefficient, exponent }
    }

    /// Rounds to 15 digits. Anything below 1E-99 becomes 0.
    #[inline]
    pub fn new(coefficient: i128, exponent: i32) -> Computed {
        if coefficient.abs() < ten_to(DIGITS) && exponent.abs() < 80 {
            return Ok(Self::literal(coefficient as i64, exponent));
        }
        let number = Self::rounded(coefficient, exponent, DIGITS);
        require(number.magnitude() <= LARGEST_MAGNITUDE)?;
        Ok(if number.magnitude() < -LARGEST_MAGNITUDE { Self::ZERO } else { number })
    }

    /// `numerator ÷ denominator`, or `None` for a division by zero.
    pub fn ratio(numerator: i64, denominator: i64) -> Option<Self> {
        (Self::from(numerator) / Self::from(denominator)).ok()
    }

    /// Rounds half away from zero to `digits` significant digits.
    pub(super) fn rounded(coefficient: i128, exponent: i32, digits: u32) -> Self {
        let excess = digit_count(coefficient).saturating_sub(digits);
        let unit = ten_to(excess);
        let coefficient = (coefficient + coefficient.signum() * (unit / 2)) / unit;
        Self::literal(coefficient as i64, exponent + excess as i32)
    }

    /// Rounds to `digits` digits. This can give 1E100, which can be shown but not computed with.
    pub fn with_digits(self, digits: u32) -> Self {
        Self::rounded(self.coefficient.into(), self.exponent, digits)
    }

    pub fn with_decimals(self, decimals: i32) -> Self {
        let digits = u32::try_from(self.magnitude() + 1 + decimals);
        digits.map_or(Self::ZERO, |digits| self.with_digits(digits))
    }

    /// The power of ten of the first digit.
    pub fn magnitude(self) -> i32 {
        self.exponent + self.coefficient.unsigned_abs().checked_ilog10().unwrap_or(0) as i32
    }

    /// Returns the 15 digits, without sign or point. The first is 0 only for the number 0.
    pub fn mantissa(self) -> u64 {
        let digits = self.coefficient.unsigned_abs();
        digits * 10_u64.pow(15 - digit_count(digits.into()).clamp(1, 15))
    }

    pub fn is_zero(self) -> bool {
        self.coefficient == 0
    }

    pub fn is_negative(self) -> bool {
        self.coefficient < 0
    }

    pub fn is_whole(self) -> bool {
        self.exponent >= 0
    }

    /// Returns the number as an integer, if it is whole and fits an `i64`.
    pub fn to_integer(self) -> Option<i64> {
        self.coefficient.checked_mul(10_i64.checked_pow(self.exponent.try_into().ok()?)?)
    }

    /// Converts to `f64`, using only operations that give the same bits on every computer.
    pub fn to_f64(self) -> f64 {
        const LAST_EXACT_POWER: i32 = 22;
        let (mut value, mut exponent) = (self.coefficient as f64, self.exponent);
        while exponent != 0 {
            let step = exponent.clamp(-LAST_EXACT_POWER, LAST_EXACT_POWER);
            let power = ten_to(step.unsigned_abs()) as f64;
            value = if step > 0 { value * power } else { value / power };
            exponent -= step;
        }
        value
    }

    pub fn from_f64(value: f64) -> Computed {
        format!("{value:.14e}").parse().map_err(|_| Undefined)
    }

    /// Formats the number with all 15 digits, in the form that [`FromStr`] reads.
    pub fn in_full(self) -> String {
        if (-9..DIGITS as i32).contains(&self.magnitude()) {
            return self.plain(0);
        }
        let mantissa = Self::literal(self.coefficient, self.exponent - self.magnitude());
        format!("{}E{}", mantissa.plain(0), self.magnitude())
    }
}

impl FromStr for Number {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let text = text.trim();
            let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
            let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
            let coefficient: i128 = format!("{whole}{fraction}").parse().ok()?;
            let decimals = u8::try_from(fraction.len()).ok().filter(|_| !fraction.contains('-'))?;
            let exponent = i32::from(exponent.parse::<i16>().ok()?) - i32::from(decimals);
            (digit_count(coefficient) < 38).then(|| Self::new(coefficient, exponent).ok())?
        };
        parse().ok_or_else(|| format!("{} is no number below 1E100", quoted(text)))
    }
}

stored_as_text!(Number as Number::in_full);

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // If the exponents differ by more than 15, the larger one decides, so the gap is capped.
        let scaled = |number: &Self, by: i32| {
            i128::from(number.coefficient) * ten_to(by.clamp(0, DIGITS as i32 + 1) as u32)
        };
        let gap = self.exponent - other.exponent;
        scaled(self, gap).cmp(&scaled(other, -gap))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number { #[inline] fn from(integer: $integer) -> Self {
                Self::new(integer as i128, 0).expect("20 digits are in range")
            }
        }
    )*};
}

from_integers!(bool, u8, u32, u64, usize, i32, i64);
