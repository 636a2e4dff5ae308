//! Guard digits and an unlimited exponent, for results that take many steps.

use super::decimal::{digit_count, ten_to};
use super::{Computed, Number, require};

/// The digits kept of a factor. The full product of two such factors fits in an `i128`.
const DIGITS: u32 = 19;
/// The digits kept of a term of a sum.
const SUMMED_DIGITS: i64 = 37;

#[derive(Debug, Clone, Copy)]
pub(super) struct Wide {
    coefficient: i128,
    exponent: i64,
}

impl Wide {
    pub const ZERO: Self = Self { coefficient: 0, exponent: 0 };
    pub const ONE: Self = Self { coefficient: 1, exponent: 0 };

    pub fn new(coefficient: i128, exponent: impl Into<i64>) -> Self {
        Self { coefficient, exponent: exponent.into() }
    }

    fn cut(self) -> Self {
        match digit_count(self.coefficient).saturating_sub(DIGITS) {
            0 => self,
            excess => Self::new(self.coefficient / ten_to(excess), self.exponent + excess as i64),
        }
    }

    pub fn is_zero(self) -> bool {
        self.coefficient == 0
    }

    /// Returns the power of ten of the first digit. For 0, the result is lower than any other.
    pub fn magnitude(self) -> i64 {
        let log = self.coefficient.unsigned_abs().checked_ilog10();
        log.map_or(i32::MIN.into(), |log| self.exponent + i64::from(log))
    }

    /// Returns a key that orders numbers by their absolute values.
    pub fn size(self) -> (i64, i128) {
        (self.magnitude(), self.in_units_of(self.magnitude() - i64::from(DIGITS)).abs())
    }

    /// Whether the number has at most 12 digits, and so is unlikely to have been rounded.
    pub fn is_short(self) -> bool {
        self.coefficient % ten_to(digit_count(self.coefficient).saturating_sub(12)) == 0
    }

    pub fn plus(self, other: Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { other } else { self };
        }
        let lowest = self.magnitude().max(other.magnitude()) + 1 - SUMMED_DIGITS;
        let exponent = self.exponent.min(other.exponent).max(lowest);
        Self::new(self.in_units_of(exponent) + other.in_units_of(exponent), exponent)
    }

    pub fn times(self, other: Self) -> Self {
        let (a, b) = (self.cut(), other.cut());
        Self::new(a.coefficient * b.coefficient, a.exponent + b.exponent)
    }

    pub fn over(self, divisor: Self) -> Computed<Self> {
        require(!divisor.is_zero())?;
        let (divisor, scale) = (divisor.cut(), 2 * DIGITS - digit_count(self.coefficient));
        let quotient = self.coefficient * ten_to(scale) / divisor.coefficient;
        Ok(Self::new(quotient, self.exponent - divisor.exponent - i64::from(scale)))
    }

    pub fn sqrt(self) -> Self {
        let exponent = (self.magnitude() + 2 - SUMMED_DIGITS).div_euclid(2);
        Self::new(self.in_units_of(2 * exponent).abs().isqrt(), exponent)
    }

    pub fn negated_if(self, negate: bool) -> Self {
        Self { coefficient: if negate { -self.coefficient } else { self.coefficient }, ..self }
    }

    /// Returns the number as a multiple of `10^exponent`. The result must have at most 38 digits.
    pub fn in_units_of(self, exponent: i64) -> i128 {
        match self.exponent - exponent {
            _ if self.is_zero() => 0,
            shift @ 0.. => self.coefficient * ten_to(shift as u32),
            shift => self.coefficient / ten_to((-shift).min(38) as u32),
        }
    }

    pub fn narrowed(self) -> Computed {
        Ok(Number::new(self.coefficient, self.exponent.clamp(-1000, 1000) as i32)?.tidied())
    }
}

impl From<Number> for Wide {
    fn from(number: Number) -> Self {
        Self::new(number.coefficient.into(), number.exponent)
    }
}
