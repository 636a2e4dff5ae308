//! The calculator's numbers: decimal, with 15 digits inside and 10 on the display.

mod display;

const DIGITS: u32 = 15;

/// `coefficient × 10^exponent`, with at most 15 digits and no trailing zero in the coefficient.
///
/// It prints as the calculator shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Number {
    coefficient: i64,
    exponent: i32,
}

impl Number {
    pub const ZERO: Self = Self { coefficient: 0, exponent: 0 };

    /// `numerator ÷ denominator`, or `None` for a division by zero.
    pub fn ratio(numerator: i64, denominator: i64) -> Option<Self> {
        // Scaled to 38 digits, the quotient keeps more than 15 for any denominator.
        let scale = 37 - numerator.unsigned_abs().checked_ilog10().unwrap_or(0);
        let scaled = i128::from(numerator) * 10_i128.pow(scale);
        let quotient = scaled.checked_div(denominator.into())?;
        Some(Self::rounded(quotient, -(scale as i32), DIGITS))
    }

    /// Rounds half away from zero to `digits` significant digits.
    fn rounded(coefficient: i128, exponent: i32, digits: u32) -> Self {
        let Some(magnitude) = coefficient.unsigned_abs().checked_ilog10() else {
            return Self::ZERO;
        };
        let excess = (magnitude + 1).saturating_sub(digits);
        let unit = 10_i128.pow(excess);
        let coefficient = (coefficient + coefficient.signum() * (unit / 2)) / unit;
        let mut number =
            Self { coefficient: coefficient as i64, exponent: exponent + excess as i32 };
        while number.coefficient % 10 == 0 {
            number.coefficient /= 10;
            number.exponent += 1;
        }
        number
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number {
            fn from(integer: $integer) -> Self {
                Self::rounded(integer as i128, 0, DIGITS)
            }
        }
    )*};
}

from_integers!(u8, u32, u64, usize, i32, i64);
