//! Decimals of any length. Sums and products lose nothing, so no order of steps can spoil a result.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Neg, Sub};
use std::str::FromStr;
use std::sync::LazyLock;

use dashu_int::IBig;
use dashu_int::ops::{BitTest, SquareRoot, UnsignedAbs};

use super::{Computed, Number, Undefined, require};
use crate::memory::stored_as_text;
use crate::support::text::quoted;

/// The digits kept of a quotient or a root. With this many, rounding noise is below 1E-99, and so 0.
pub(super) const DIGITS: i32 = 450;
/// The decimals kept of a logarithm, and of the argument of an exponential.
const DECIMALS: i32 = 50;

/// `coefficient × 10^exponent`.
#[derive(Debug, Clone, Default)]
pub(crate) struct Exact {
    coefficient: IBig,
    exponent: i32,
}

static LN_2: LazyLock<IBig> = LazyLock::new(|| ln_of_ratio(2, 1));
static LN_10: LazyLock<IBig> = LazyLock::new(|| 3 * &*LN_2 + ln_of_ratio(10, 8));

fn ten_to(exponent: i32) -> IBig {
    IBig::from(10).pow(exponent.unsigned_abs() as usize)
}

/// Returns `ln(above ÷ below)` in units of the last decimal. The series is fast for a ratio near 1.
fn ln_of_ratio(above: u64, below: u64) -> IBig {
    let [difference, sum] = [IBig::from(above) - below, IBig::from(above) + below];
    let (mut power, mut total): (IBig, _) = (2 * ten_to(DECIMALS) * &difference / &sum, IBig::ZERO);
    let [factor, divisor] = [difference, sum].map(|part| part.pow(2));
    for odd in (1_u32..).step_by(2) {
        if power.is_zero() {
            break;
        }
        total += &power / odd;
        power = power * &factor / &divisor;
    }
    total
}

impl Exact {
    pub fn is_zero(&self) -> bool {
        self.coefficient.is_zero()
    }

    pub fn is_negative(&self) -> bool {
        self.coefficient < IBig::ZERO
    }

    /// Estimates the number of digits in the coefficient. The estimate may be one too low.
    fn digit_count(&self) -> i32 {
        (self.coefficient.bit_len() * 30_103 / 100_000) as i32
    }

    /// Whether this number's first digit is at least `digits` places below that of `other`.
    pub(super) fn is_far_below(&self, other: &Self, digits: i32) -> bool {
        let magnitude = |number: &Self| number.exponent + number.digit_count();
        self.is_zero() || !other.is_zero() && magnitude(other) - magnitude(self) >= digits
    }

    fn in_units_of(&self, exponent: i32) -> IBig {
        match self.exponent - exponent {
            0 => self.coefficient.clone(),
            shift @ 1.. => &self.coefficient * ten_to(shift),
            shift => &self.coefficient / ten_to(shift),
        }
    }

    /// Drops the low digits, keeping at least `digits` of them.
    pub(super) fn cut(&self, digits: i32) -> Self {
        let exponent = self.exponent + (self.digit_count() - digits).max(0);
        Self { coefficient: self.in_units_of(exponent), exponent }
    }

    pub fn over(&self, divisor: &Self) -> Computed<Self> {
        require(!divisor.is_zero())?;
        let exponent = self.exponent + self.digit_count() - divisor.digit_count() - DIGITS;
        let coefficient = self.in_units_of(exponent) / &divisor.coefficient;
        Ok(Self { coefficient, exponent: exponent - divisor.exponent })
    }

    pub fn sqrt(&self) -> Computed<Self> {
        require(!self.is_negative())?;
        let exponent = (self.exponent + self.digit_count()).div_euclid(2) - DIGITS;
        let square = self.in_units_of(2 * exponent).unsigned_abs();
        Ok(Self { coefficient: square.sqrt().into(), exponent })
    }

    /// Returns ln x. A fit or a table needs hundreds, and the library's ln is several times slower.
    pub(super) fn ln(x: Number) -> Computed<Self> {
        require(x > Number::ZERO)?;
        let digits = x.coefficient.unsigned_abs();
        let bits = (digits + digits / 2).ilog2();
        let coefficient = ln_of_ratio(digits, 1 << bits) + bits * &*LN_2 + x.exponent * &*LN_10;
        Ok(Self { coefficient, exponent: -DECIMALS })
    }

    pub(super) fn exp(&self) -> Computed {
        if *self > 231.into() || *self < (-231).into() {
            return require(self.is_negative()).map(|()| Number::ZERO);
        }
        // The series is for what is left after whole powers of ten.
        let (power, one) = (self.in_units_of(-DECIMALS), ten_to(DECIMALS));
        let (tens, rest) = (&power / &*LN_10, &power % &*LN_10);
        let (mut term, mut coefficient) = (one.clone(), IBig::ZERO);
        for index in 1_u32.. {
            // The remaining terms lie beyond the 25th decimal.
            if term.bit_len() < 80 {
                break;
            }
            coefficient += &term;
            term = term * &rest / &one / index;
        }
        let tens: i32 = tens.try_into().map_err(|_| Undefined)?;
        Self { coefficient, exponent: tens - DECIMALS }.rounded()
    }

    pub fn rounded(&self) -> Computed {
        let Self { coefficient, exponent } = self.cut(30);
        Number::new(coefficient.try_into().map_err(|_| Undefined)?, exponent)
    }
}

impl<T: Into<Number>> From<T> for Exact {
    fn from(number: T) -> Self {
        let Number { coefficient, exponent } = number.into();
        Self { coefficient: coefficient.into(), exponent }
    }
}

impl Add for &Exact {
    type Output = Exact;

    fn add(self, other: Self) -> Exact {
        let exponent = self.exponent.min(other.exponent);
        Exact { coefficient: self.in_units_of(exponent) + other.in_units_of(exponent), exponent }
    }
}

impl Sub for &Exact {
    type Output = Exact;

    fn sub(self, other: Self) -> Exact {
        self.add(&-other)
    }
}

impl Mul for &Exact {
    type Output = Exact;

    fn mul(self, other: Self) -> Exact {
        let coefficient = &self.coefficient * &other.coefficient;
        Exact { coefficient, exponent: self.exponent + other.exponent }
    }
}

impl Neg for &Exact {
    type Output = Exact;

    fn neg(self) -> Exact {
        Exact { coefficient: -&self.coefficient, exponent: self.exponent }
    }
}

/// Implements the operators for any mix of owned values, borrowed values and small whole factors.
macro_rules! for_any_operands {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Exact {
            type Output = Exact;

            fn $method(self, other: Exact) -> Exact {
                (&self).$method(&other)
            }
        }

        impl $operator<&Exact> for Exact {
            type Output = Exact;

            fn $method(self, other: &Exact) -> Exact {
                (&self).$method(other)
            }
        }

        impl $operator<&Exact> for i32 {
            type Output = Exact;

            fn $method(self, other: &Exact) -> Exact {
                Exact::from(self).$method(other)
            }
        }
    )*};
}

for_any_operands!(Add add, Sub sub, Mul mul);

impl Sum for Exact {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl PartialEq for Exact {
    fn eq(&self, other: &Self) -> bool {
        (self - other).is_zero()
    }
}

impl PartialOrd for Exact {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some((self - other).coefficient.cmp(&IBig::ZERO))
    }
}

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = self.coefficient.to_string();
        match whole.trim_end_matches('0') {
            "" => f.write_str("0E0"),
            digits => write!(f, "{digits}E{}", self.exponent + (whole.len() - digits.len()) as i32),
        }
    }
}

impl FromStr for Exact {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let (digits, exponent) = text.trim().split_once(['e', 'E'])?;
            let exponent = exponent.parse().ok().filter(|power| (-9999..=9999).contains(power))?;
            let digits = Some(digits).filter(|digits| digits.len() <= DIGITS as usize)?;
            Some(Self { coefficient: digits.parse().ok()?, exponent })
        };
        parse().ok_or_else(|| format!("{} is no number of the form 123E-2", quoted(text)))
    }
}

stored_as_text!(Exact);
