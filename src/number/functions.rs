//! Roots, powers, logarithms and counting. Each checks its range first, as the library would panic.

use dashu_float::DBig;

use super::wide::Wide;
use super::{Computed, Exact, Number, Undefined, require};

const PRECISION: usize = 22;
/// The logarithm of the largest number.
const LARGEST_LOGARITHM: Number = Number::literal(2_302_585_092, -7);
/// Above this, repeated squaring would lose the guard digits.
const LARGEST_SQUARED_POWER: u64 = 1000;

pub(super) fn precise(x: Number) -> DBig {
    DBig::from_parts(x.coefficient.into(), x.exponent as isize).with_precision(PRECISION).value()
}

pub(super) fn widened(x: &DBig) -> Computed<Wide> {
    let coefficient = i128::try_from(x.repr().significand()).map_err(|_| Undefined)?;
    Ok(Wide::new(coefficient, x.repr().exponent() as i64))
}

fn exponential(x: &Exact) -> Computed {
    x.exp().map(Number::tidied)
}

impl Number {
    fn through(self, function: impl FnOnce(&DBig) -> DBig) -> Computed {
        widened(&function(&precise(self)))?.narrowed()
    }

    pub fn sqrt(self) -> Computed {
        require(!self.is_negative())?;
        Wide::from(self).sqrt().narrowed()
    }

    pub fn hypot(self, other: Self) -> Computed {
        let [x, y] = [self, other].map(Wide::from);
        x.times(x).plus(y.times(y)).sqrt().narrowed()
    }

    pub fn exp(self) -> Computed {
        exponential(&self.into())
    }

    pub fn ln(self) -> Computed {
        Exact::ln(self)?.rounded().map(Self::tidied)
    }

    pub fn log(self) -> Computed {
        require(self > Self::ZERO)?;
        if self.coefficient == 1 {
            return Ok(self.exponent.into());
        }
        Exact::ln(self)?.over(&Exact::ln(10.into())?)?.rounded().map(Self::tidied)
    }

    pub fn pow(self, power: Self) -> Computed {
        if self.is_zero() {
            return require(power > Self::ZERO).map(|()| self);
        }
        if let Some(whole) =
            power.to_integer().filter(|n| n.unsigned_abs() <= LARGEST_SQUARED_POWER)
        {
            return self.whole_power(whole);
        }
        if self.is_negative() && !power.is_whole() {
            // Only odd roots exist. The degree is limited, or any power would pass for an odd root.
            let degree = (Self::ONE / power)?.with_digits(13);
            return require(degree.magnitude() < 9).and_then(|()| self.root(degree));
        }
        let size = exponential(&(Exact::ln(self.abs())? * Exact::from(power)))?;
        Ok(if self.is_negative() && power.is_odd() { -size } else { size })
    }

    fn whole_power(self, power: i64) -> Computed {
        let bits = (0..=LARGEST_SQUARED_POWER.ilog2()).rev();
        let product = bits.fold(Wide::ONE, |product, bit| {
            let square = product.times(product);
            if power.abs() >> bit & 1 == 1 { square.times(self.into()) } else { square }
        });
        if power < 0 { Wide::ONE.over(product)? } else { product }.narrowed()
    }

    fn is_odd(self) -> bool {
        self.exponent == 0 && self.coefficient % 2 != 0
    }

    pub fn root(self, degree: Self) -> Computed {
        require(!degree.is_zero() && (!self.is_negative() || degree.is_odd()))?;
        if self.is_zero() {
            return self.pow(degree);
        }
        let size = exponential(&Exact::ln(self.abs())?.over(&degree.into())?)?;
        Ok(if self.is_negative() { -size } else { size })
    }

    pub fn sinh(self) -> Computed {
        require(self.abs() <= LARGEST_LOGARITHM)?;
        self.through(DBig::sinh)
    }

    pub fn cosh(self) -> Computed {
        require(self.abs() <= LARGEST_LOGARITHM)?;
        self.through(DBig::cosh)
    }

    pub fn tanh(self) -> Computed {
        // From 20 on, tanh rounds to 1 in 15 digits.
        let flat = Self::from(20);
        self.clamp(-flat, flat).through(DBig::tanh)
    }

    pub fn asinh(self) -> Computed {
        require(self.abs() < Self::literal(5, 99))?;
        self.through(DBig::asinh)
    }

    pub fn acosh(self) -> Computed {
        require((Self::ONE..Self::literal(5, 99)).contains(&self))?;
        self.through(DBig::acosh)
    }

    pub fn atanh(self) -> Computed {
        require(self.abs() < Self::ONE)?;
        self.through(DBig::atanh)
    }

    pub fn factorial(self) -> Computed {
        self.permutations(self)
    }

    pub fn permutations(self, chosen: Self) -> Computed {
        let (total, chosen) = self.choice(chosen)?;
        product((0..chosen).map(|taken| (total - taken, 1)))
    }

    pub fn combinations(self, chosen: Self) -> Computed {
        let (total, chosen) = self.choice(chosen)?;
        let factors = (0..chosen.min(total - chosen)).map(|taken| (total - taken, taken + 1));
        Ok(product(factors)?.with_decimals(0))
    }

    fn choice(self, chosen: Self) -> Computed<(i64, i64)> {
        let counts = self.to_integer().zip(chosen.to_integer());
        let fits = |&(total, chosen): &_| total < 10_000_000_000 && (0..=total).contains(&chosen);
        counts.filter(fits).ok_or(Undefined)
    }
}

/// Multiplies the fractions, and stops at the first overflow, which comes within a few hundred factors.
fn product(mut fractions: impl Iterator<Item = (i64, i64)>) -> Computed {
    let step = |product: Wide, (above, below): (i64, i64)| {
        let next = product.times(Wide::new(above.into(), 0)).over(Wide::new(below.into(), 0))?;
        next.narrowed().map(|_| next)
    };
    fractions.try_fold(Wide::ONE, step)?.narrowed()
}
