//! The four operations, and whole and fractional parts.

use std::ops::{Add, Div, Mul, Neg, Sub};

use super::decimal::{DIGITS, digit_count, ten_to};
use super::display::SHOWN_DIGITS;
use super::{Computed, Number, require};

/// A term this many places below another's last digit cannot change it.
const OUT_OF_REACH: i32 = 22;
/// When a sum loses this many leading digits, what is left is rounding noise.
pub(super) const CANCELLED_DIGITS: i32 = 13;

impl Number {
    pub fn abs(self) -> Self {
        Self { coefficient: self.coefficient.abs(), ..self }
    }

    /// Implements `Int`, which rounds toward zero.
    pub fn trunc(self) -> Self {
        match -self.exponent {
            ..=0 => self,
            decimals @ ..=15 => Self::literal(self.coefficient / ten_to(decimals as u32) as i64, 0),
            _ => Self::ZERO,
        }
    }

    /// Implements `Frac`, which returns the fractional part with the number's sign.
    pub fn fract(self) -> Self {
        match -self.exponent {
            ..=0 => Self::ZERO,
            decimals @ ..=15 => {
                Self::literal(self.coefficient % ten_to(decimals as u32) as i64, self.exponent)
            }
            _ => self,
        }
    }

    /// Implements `Intg`, which rounds down.
    pub fn floor(self) -> Self {
        let lowered = self.trunc().to_integer().filter(|_| self.is_negative() && !self.is_whole());
        lowered.map_or(self.trunc(), |whole| Self::from(whole - 1))
    }

    /// Multiplies by a power of ten, which loses no digit.
    pub fn shifted(self, places: i32) -> Computed {
        Self::new(self.coefficient.into(), self.exponent + places)
    }

    /// Rounds a result whose last four digits are within 9 of a round number to that number, so
    /// that 1÷3×3 is 1. Whole numbers are left alone, because programs pack data into them.
    #[inline]
    pub(super) fn tidied(self) -> Self {
        let has_every_digit = i128::from(self.coefficient.abs()) >= ten_to(DIGITS - 1);
        if !has_every_digit || self.is_whole() || (self.coefficient.abs() + 9) % 10_000 >= 19 {
            return self;
        }
        // Going from 49999 up to 50000 would change the last digit shown.
        let round = self.with_digits(DIGITS - 4);
        if round.with_digits(SHOWN_DIGITS) == self.with_digits(SHOWN_DIGITS) { round } else { self }
    }

    /// Returns 0 if this sum is rounding noise beside its largest `term`. 15-digit integers are exact.
    #[inline]
    pub(super) fn unless_noise_of(self, term: Self) -> Self {
        let is_exact = self.is_whole() && term.abs() <= Self::literal(1, DIGITS as i32);
        let is_noise = !is_exact && term.magnitude() - self.magnitude() >= CANCELLED_DIGITS;
        if is_noise { Self::ZERO } else { self }
    }

    fn is_power_of_ten(self) -> bool {
        self.coefficient.abs() == 1
    }
}

impl Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        Self { coefficient: -self.coefficient, ..self }
    }
}

impl Add for Number {
    type Output = Computed;

    #[inline]
    fn add(self, other: Self) -> Computed {
        // Small integers, which programs count with, add exactly and need no rounding rules.
        match self.small_integer().zip(other.small_integer()) {
            Some((one, other)) => Ok(Self::literal(one + other, 0)),
            None => self.rounded_sum(other),
        }
    }
}

impl Number {
    /// Returns the number as an integer, if it is whole and has well under 15 digits.
    #[inline]
    fn small_integer(self) -> Option<i64> {
        let unit = [1, 10, 100, 1000].get(usize::try_from(self.exponent).ok()?)?;
        (self.coefficient.abs() < 10_000_000_000).then(|| self.coefficient * unit)
    }

    fn rounded_sum(self, other: Self) -> Computed {
        let (high, low) =
            if self.exponent > other.exponent { (self, other) } else { (other, self) };
        let gap = high.exponent - low.exponent;
        if high.is_zero() || low.is_zero() {
            return Ok(if high.is_zero() { low } else { high });
        }
        let scaled = |places: i32| i128::from(high.coefficient) * ten_to(places as u32);
        if gap > OUT_OF_REACH {
            let dropped = ten_to((gap - OUT_OF_REACH).min(DIGITS as i32) as u32);
            let sum = scaled(OUT_OF_REACH) + i128::from(low.coefficient) / dropped;
            return Self::new(sum, high.exponent - OUT_OF_REACH);
        }
        let sum = scaled(gap) + i128::from(low.coefficient);
        let sum = Self::new(sum, low.exponent)?.tidied();
        let may_cancel = high.is_negative() != low.is_negative();
        Ok(if may_cancel { sum.unless_noise_of(high.abs().max(low.abs())) } else { sum })
    }
}

impl Sub for Number {
    type Output = Computed;

    #[inline]
    fn sub(self, other: Self) -> Computed {
        self.add(-other)
    }
}

impl Mul for Number {
    type Output = Computed;

    fn mul(self, other: Self) -> Computed {
        let coefficient = i128::from(self.coefficient) * i128::from(other.coefficient);
        let product = Self::new(coefficient, self.exponent + other.exponent)?;
        let is_shift = self.is_power_of_ten() || other.is_power_of_ten();
        Ok(if is_shift { product } else { product.tidied() })
    }
}

impl Div for Number {
    type Output = Computed;

    fn div(self, divisor: Self) -> Computed {
        require(!divisor.is_zero())?;
        if self.coefficient % divisor.coefficient == 0 {
            let quotient = self.coefficient / divisor.coefficient;
            return Self::new(quotient.into(), self.exponent - divisor.exponent);
        }
        // Scaled to 32 digits, the quotient keeps more than 15 for any divisor.
        let scale = 32 - digit_count(self.coefficient.into());
        let quotient =
            i128::from(self.coefficient) * ten_to(scale) / i128::from(divisor.coefficient);
        Self::new(quotient, self.exponent - divisor.exponent - scale as i32).map(Self::tidied)
    }
}
