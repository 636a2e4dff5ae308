//! What a variable, or a cell of a list or a matrix, holds.

use std::fmt;
use std::ops::{Add, Div, Mul, Neg, Sub};
use std::str::FromStr;

use super::complex::Complex;
use super::fraction::Fraction;
use super::{Computed, Number, Undefined};
use crate::support::text::quoted;

/// Beyond this, repeated squaring would lose digits that are shown.
const HIGHEST_COMPLEX_POWER: u64 = 1_000_000;

/// A real, fractional or complex value, which prints and parses in full: `0.5`, `1/3`, `1.5 -2i`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scalar {
    Real(Number),
    Fraction(Fraction),
    /// A complex number whose imaginary part is not 0.
    Complex(Complex),
}

impl Scalar {
    pub const ZERO: Self = Self::Real(Number::ZERO);
    pub const ONE: Self = Self::Real(Number::ONE);

    pub fn complex(re: Number, im: Number) -> Self {
        if im.is_zero() { Self::Real(re) } else { Self::Complex(Complex { re, im }) }
    }

    pub(super) fn from_parts(Complex { re, im }: Complex) -> Self {
        Self::complex(re, im)
    }

    pub fn parts(self) -> Complex {
        match self {
            Self::Real(re) => Complex { re, im: Number::ZERO },
            Self::Fraction(fraction) => Complex { re: fraction.value(), im: Number::ZERO },
            Self::Complex(complex) => complex,
        }
    }

    #[inline]
    pub fn real(self) -> Computed {
        match self {
            Self::Real(number) => Ok(number),
            Self::Fraction(fraction) => Ok(fraction.value()),
            Self::Complex(_) => Err(Undefined),
        }
    }

    #[inline]
    pub fn is_zero(self) -> bool {
        self == Self::ZERO
    }

    /// Returns the numerator and the denominator, if this is a fraction or a whole number.
    pub(super) fn as_ratio(self) -> Option<(i128, i128)> {
        match self {
            Self::Real(number) => Some((number.to_integer()?.into(), 1)),
            Self::Fraction(fraction) => {
                Some((fraction.numerator.into(), fraction.denominator.into()))
            }
            Self::Complex(_) => None,
        }
    }

    /// Computes `self⌟denominator`.
    pub fn fraction(self, denominator: Self) -> Computed<Self> {
        match self.as_ratio().zip(denominator.as_ratio()) {
            Some(((a, b), (c, d))) => Fraction::reduced(a * d, b * c),
            None => self / denominator,
        }
    }

    /// Implements F↔D, which swaps fraction and decimal. A number that is no short fraction is kept.
    pub fn in_other_form(self) -> Self {
        match self {
            Self::Real(number) => Fraction::near(number).unwrap_or(self),
            _ => Self::from_parts(self.parts()),
        }
    }

    /// Applies an operation. A fraction combined with a fraction or a whole number stays exact.
    #[inline]
    fn combine(
        self,
        other: Self,
        real: impl Fn(Number, Number) -> Computed,
        ratio: impl Fn([i128; 4]) -> (i128, i128),
        complex: impl Fn(Complex, Complex) -> Computed<Complex>,
    ) -> Computed<Self> {
        match (self, other) {
            (Self::Real(x), Self::Real(y)) => real(x, y).map(Self::Real),
            (Self::Complex(_), _) | (_, Self::Complex(_)) => {
                complex(self.parts(), other.parts()).map(Self::from_parts)
            }
            _ => match self.as_ratio().zip(other.as_ratio()) {
                Some(((a, b), (c, d))) => {
                    let (numerator, denominator) = ratio([a, b, c, d]);
                    Fraction::reduced(numerator, denominator)
                }
                None => real(self.real()?, other.real()?).map(Self::Real),
            },
        }
    }

    pub fn map_parts(self, change: impl Fn(Number) -> Number) -> Self {
        let Complex { re, im } = self.parts();
        Self::complex(change(re), change(im))
    }

    pub fn abs(self) -> Computed<Self> {
        match self {
            Self::Complex(Complex { re, im }) => re.hypot(im).map(Self::Real),
            _ => Ok(if self.real()?.is_negative() { -self } else { self }),
        }
    }

    pub fn sqrt(self) -> Computed<Self> {
        match self.real() {
            Ok(x) if x.is_negative() => Ok(Self::complex(Number::ZERO, (-x).sqrt()?)),
            Ok(x) => x.sqrt().map(Self::Real),
            Err(Undefined) => self.parts().sqrt().map(Self::from_parts),
        }
    }

    /// Raises to a power. A complex base allows only whole powers.
    pub fn pow(self, power: Self) -> Computed<Self> {
        let power = power.real()?;
        let whole = power.to_integer().filter(|n| n.unsigned_abs() <= HIGHEST_COMPLEX_POWER);
        match (self, whole) {
            (Self::Complex(base), Some(whole)) => base.pow(whole).map(Self::from_parts),
            (Self::Fraction(base), Some(whole)) if let Some(exact) = base.pow(whole) => exact,
            _ => self.real()?.pow(power).map(Self::Real),
        }
    }

    /// Adds the terms. A result that is only rounding noise beside the largest partial sum becomes 0.
    pub fn sum<E: From<Undefined>>(
        terms: impl IntoIterator<Item = Result<Self, E>>,
    ) -> Result<Self, E> {
        let (mut sum, mut largest) = (Self::ZERO, [Number::ZERO; 2]);
        for term in terms {
            sum = (sum + term?)?;
            let Complex { re, im } = sum.parts();
            largest = [largest[0].max(re.abs()), largest[1].max(im.abs())];
        }
        let Complex { re, im } = sum.parts();
        let cleared = Self::complex(re.unless_noise_of(largest[0]), im.unless_noise_of(largest[1]));
        Ok(if matches!(sum, Self::Fraction(_)) { sum } else { cleared })
    }
}

impl Default for Scalar {
    fn default() -> Self {
        Self::ZERO
    }
}

impl<T: Into<Number>> From<T> for Scalar {
    #[inline]
    fn from(number: T) -> Self {
        Self::Real(number.into())
    }
}

impl Neg for Scalar {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        match self {
            Self::Real(number) => Self::Real(-number),
            Self::Fraction(fraction) => {
                Self::Fraction(Fraction { numerator: -fraction.numerator, ..fraction })
            }
            Self::Complex(Complex { re, im }) => Self::complex(-re, -im),
        }
    }
}

impl Add for Scalar {
    type Output = Computed<Self>;

    #[inline]
    fn add(self, other: Self) -> Computed<Self> {
        self.combine(other, Number::add, |[a, b, c, d]| (a * d + c * b, b * d), Complex::plus)
    }
}

impl Sub for Scalar {
    type Output = Computed<Self>;

    #[inline]
    fn sub(self, other: Self) -> Computed<Self> {
        self.add(-other)
    }
}

impl Mul for Scalar {
    type Output = Computed<Self>;

    fn mul(self, other: Self) -> Computed<Self> {
        self.combine(other, Number::mul, |[a, b, c, d]| (a * c, b * d), Complex::times)
    }
}

impl Div for Scalar {
    type Output = Computed<Self>;

    fn div(self, other: Self) -> Computed<Self> {
        self.combine(other, Number::div, |[a, b, c, d]| (a * d, b * c), Complex::over)
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Real(number) => f.write_str(&number.in_full()),
            Self::Fraction(Fraction { numerator, denominator }) => {
                write!(f, "{numerator}/{denominator}")
            }
            Self::Complex(Complex { re, im }) => write!(f, "{} {}i", re.in_full(), im.in_full()),
        }
    }
}

impl FromStr for Scalar {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some((numerator, denominator)) = text.split_once('/') {
            let fraction =
                Self::Real(numerator.parse()?).fraction(Self::Real(denominator.parse()?));
            return fraction.map_err(|Undefined| format!("{} is no fraction", quoted(text)));
        }
        match text.trim().strip_suffix(['i', 'I']).and_then(|parts| parts.split_once(' ')) {
            Some((re, im)) => Ok(Self::complex(re.parse()?, im.parse()?)),
            None => text.parse().map(Self::Real),
        }
    }
}
