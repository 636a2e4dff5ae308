//! Complex arithmetic, with guard digits because the products within a part may nearly cancel.

use super::arithmetic::CANCELLED_DIGITS;
use super::wide::Wide;
use super::{Computed, Number, Scalar};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Complex {
    pub re: Number,
    pub im: Number,
}

impl Complex {
    pub(super) fn plus(self, other: Self) -> Computed<Self> {
        Ok(Self { re: (self.re + other.re)?, im: (self.im + other.im)? })
    }

    pub(super) fn times(self, other: Self) -> Computed<Self> {
        if [self.re, self.im, other.re, other.im].contains(&Number::ZERO) {
            // Nothing can cancel, and a typed `bi` must keep the digits of b.
            return Ok(Self {
                re: ((self.re * other.re)? - (self.im * other.im)?)?,
                im: ((self.re * other.im)? + (self.im * other.re)?)?,
            });
        }
        WideComplex::from(self).times(other.into()).narrowed()
    }

    pub(super) fn over(self, divisor: Self) -> Computed<Self> {
        WideComplex::from(self).over(divisor.into())?.narrowed()
    }

    pub(super) fn pow(self, power: i64) -> Computed<Self> {
        let bits = (0..u64::BITS - power.unsigned_abs().leading_zeros()).rev();
        let product = bits.fold(WideComplex::ONE, |product, bit| {
            let square = product.times(product);
            if power.abs() >> bit & 1 == 1 { square.times(self.into()) } else { square }
        });
        if power < 0 { WideComplex::ONE.over(product)? } else { product }.narrowed()
    }

    /// Returns the square root with a positive real part. The number must not be 0.
    pub(super) fn sqrt(self) -> Computed<Self> {
        let half = Wide::new(5, -1);
        let modulus = WideComplex::from(self).norm().sqrt();
        let larger = modulus.plus(self.re.abs().into()).times(half).sqrt();
        let smaller = half.times(self.im.abs().into()).over(larger)?;
        let (re, im) = if self.re.is_negative() { (smaller, larger) } else { (larger, smaller) };
        Ok(Self { re: re.narrowed()?, im: im.negated_if(self.im.is_negative()).narrowed()? })
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct WideComplex {
    re: Wide,
    im: Wide,
}

impl WideComplex {
    pub const ZERO: Self = Self { re: Wide::ZERO, im: Wide::ZERO };
    pub const ONE: Self = Self { re: Wide::ONE, im: Wide::ZERO };

    pub fn is_zero(self) -> bool {
        self.re.is_zero() && self.im.is_zero()
    }

    pub fn is_short(self) -> bool {
        self.re.is_short() && self.im.is_short()
    }

    /// Returns the magnitude of the larger of the real and the imaginary part.
    pub fn magnitude(self) -> i64 {
        self.re.magnitude().max(self.im.magnitude())
    }

    /// The square of the absolute value.
    pub fn norm(self) -> Wide {
        self.re.times(self.re).plus(self.im.times(self.im))
    }

    pub fn minus(self, other: Self) -> Self {
        let part = |own: Wide, other: Wide| own.plus(other.negated_if(true));
        Self { re: part(self.re, other.re), im: part(self.im, other.im) }
    }

    pub fn times(self, other: Self) -> Self {
        if self.im.is_zero() && other.im.is_zero() {
            return Self { re: self.re.times(other.re), ..self };
        }
        Self {
            re: products([self.re, other.re, self.im.negated_if(true), other.im]),
            im: products([self.re, other.im, self.im, other.re]),
        }
    }

    pub fn over(self, divisor: Self) -> Computed<Self> {
        let (above, below) = if divisor.im.is_zero() {
            (self, divisor.re)
        } else {
            (self.times(Self { im: divisor.im.negated_if(true), ..divisor }), divisor.norm())
        };
        Ok(Self { re: above.re.over(below)?, im: above.im.over(below)? })
    }

    pub fn narrowed(self) -> Computed<Complex> {
        Ok(Complex { re: self.re.narrowed()?, im: self.im.narrowed()? })
    }
}

/// Returns ab + cd, or 0 if the products cancel and leave only the rounding error of a factor.
fn products(factors @ [a, b, c, d]: [Wide; 4]) -> Wide {
    let (first, second) = (a.times(b), c.times(d));
    let sum = first.plus(second);
    let cancelled = first.magnitude().max(second.magnitude()) - sum.magnitude();
    let is_noise = cancelled >= CANCELLED_DIGITS.into() && !factors.into_iter().all(Wide::is_short);
    if is_noise { Wide::ZERO } else { sum }
}

impl From<Complex> for WideComplex {
    fn from(Complex { re, im }: Complex) -> Self {
        Self { re: re.into(), im: im.into() }
    }
}

impl From<Scalar> for WideComplex {
    fn from(scalar: Scalar) -> Self {
        let Scalar::Fraction(fraction) = scalar else { return scalar.parts().into() };
        let [above, below] = [fraction.numerator, fraction.denominator].map(i128::from);
        let re = Wide::new(above, 0).over(Wide::new(below, 0));
        Self { re: re.expect("the denominator is positive"), im: Wide::ZERO }
    }
}
