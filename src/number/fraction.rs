//! Fractions, which stay exact for as long as they fit the display.

use super::{Computed, Number, Scalar, Undefined};

/// The longest fraction that is shown, in characters, including the ⌟ marks.
const LONGEST: usize = 10;

/// A fraction in lowest terms, with a positive denominator.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fraction {
    pub(super) numerator: i64,
    pub(super) denominator: i64,
}

impl Fraction {
    /// The quotient as a fraction, unless it is whole or too long.
    pub(super) fn reduced(numerator: i128, denominator: i128) -> Computed<Scalar> {
        let (mut divisor, mut rest) = (denominator.abs(), numerator.abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let reduce = |part: i128| part.checked_div(divisor * denominator.signum()).ok_or(Undefined);
        let (numerator, denominator) = (reduce(numerator)?, reduce(denominator)?);
        if let (Ok(numerator), Ok(denominator @ 2..)) =
            (numerator.try_into(), denominator.try_into())
            && let fraction = (Self { numerator, denominator })
            && fraction.mixed().trim_start_matches('-').chars().count() <= LONGEST
        {
            return Ok(Scalar::Fraction(fraction));
        }
        Ok(Scalar::Real((Number::new(numerator, 0)? / Number::new(denominator, 0)?)?))
    }

    /// The fraction that agrees with `number` to 13 digits, found by its continued fraction.
    pub(super) fn near(number: Number) -> Option<Scalar> {
        let (mut above, mut below) = (
            i128::from(number.coefficient),
            10_i128.checked_pow((-number.exponent).try_into().ok()?)?,
        );
        let (mut last, mut best) = ((0, 1), (1, 0));
        while below != 0 {
            let whole = above.div_euclid(below);
            (above, below) = (below, above.rem_euclid(below));
            (last, best) = (best, (whole * best.0 + last.0, whole * best.1 + last.1));
            if let Ok(found @ Scalar::Fraction(fraction)) = Self::reduced(best.0, best.1)
                && (fraction.value().to_f64() / number.to_f64() - 1.0).abs() < 1e-13
            {
                return Some(found);
            }
        }
        None
    }

    /// Raises to a whole power. Returns `None` if the numerator or the denominator would overflow.
    pub(super) fn pow(self, power: i64) -> Option<Computed<Scalar>> {
        let raised = |part: i64| part.checked_pow(power.unsigned_abs().try_into().ok()?);
        let (above, below) = (raised(self.numerator)?.into(), raised(self.denominator)?.into());
        Some(if power < 0 { Self::reduced(below, above) } else { Self::reduced(above, below) })
    }

    pub(super) fn value(self) -> Number {
        Number::ratio(self.numerator, self.denominator).expect("the denominator is positive")
    }

    pub(super) fn mixed(self) -> String {
        match self.numerator / self.denominator {
            0 => self.improper(),
            whole => {
                let rest = (self.numerator % self.denominator).abs();
                format!("{whole}⌟{rest}⌟{}", self.denominator)
            }
        }
    }

    pub(super) fn improper(self) -> String {
        format!("{}⌟{}", self.numerator, self.denominator)
    }
}
