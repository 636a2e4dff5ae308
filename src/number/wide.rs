//! Four guard digits, for results that take many steps.

use super::decimal::{digit_count, ten_to};
use super::{Computed, Number, require};

/// Two such coefficients can be multiplied in an `i128`.
const DIGITS: u32 = 19;

#[derive(Debug, Clone, Copy)]
pub(super) struct Wide {
    coefficient: i128,
    exponent: i64,
}

impl Wide {
    pub const ONE: Self = Self { coefficient: 1, exponent: 0 };

    pub fn new(coefficient: i128, exponent: impl Into<i64>) -> Self {
        let excess = digit_count(coefficient).saturating_sub(DIGITS);
        let exponent = exponent.into() + i64::from(excess);
        Self { coefficient: coefficient / ten_to(excess), exponent }
    }

    pub fn times(self, other: Self) -> Self {
        Self::new(self.coefficient * other.coefficient, self.exponent + other.exponent)
    }

    pub fn over(self, divisor: Self) -> Computed<Self> {
        require(divisor.coefficient != 0)?;
        let scale = 2 * DIGITS - digit_count(self.coefficient);
        let quotient = self.coefficient * ten_to(scale) / divisor.coefficient;
        Ok(Self::new(quotient, self.exponent - divisor.exponent - i64::from(scale)))
    }

    pub fn negated_if(self, negate: bool) -> Self {
        Self { coefficient: if negate { -self.coefficient } else { self.coefficient }, ..self }
    }

    /// A value below 10 as a multiple of `10^-decimals`.
    pub fn fixed(self, decimals: u32) -> i128 {
        match self.exponent + i64::from(decimals) {
            _ if self.coefficient == 0 => 0,
            shift @ 0.. => self.coefficient * ten_to(shift as u32),
            shift => self.coefficient / ten_to((-shift).min(DIGITS.into()) as u32),
        }
    }

    pub fn narrowed(self) -> Computed {
        Number::new(self.coefficient, self.exponent.clamp(-1000, 1000) as i32)?.tidied()
    }
}

impl From<Number> for Wide {
    fn from(number: Number) -> Self {
        Self::new(number.coefficient.into(), number.exponent)
    }
}
