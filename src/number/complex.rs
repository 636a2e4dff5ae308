//! Complex arithmetic.

use super::{Computed, Number};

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
        Ok(Self {
            re: ((self.re * other.re)? - (self.im * other.im)?)?,
            im: ((self.re * other.im)? + (self.im * other.re)?)?,
        })
    }

    pub(super) fn over(self, divisor: Self) -> Computed<Self> {
        // Scaled, so that the divisor's square neither overflows nor vanishes.
        let places = -divisor.re.abs().max(divisor.im.abs()).magnitude();
        let (re, im) = (divisor.re.shifted(places)?, divisor.im.shifted(places)?);
        let square = ((re * re)? + (im * im)?)?;
        let product = self.times(Self { re, im: -im })?;
        let part = |part: Number| (part / square)?.shifted(places);
        Ok(Self { re: part(product.re)?, im: part(product.im)? })
    }

    /// The root with a positive real part, of any number but 0.
    pub(super) fn sqrt(self) -> Computed<Self> {
        let two = Number::from(2);
        let larger = ((self.re.hypot(self.im)? / two)? + (self.re.abs() / two)?)?.sqrt()?;
        let smaller = (self.im.abs() / (two * larger)?)?;
        let (re, im) = if self.re.is_negative() { (smaller, larger) } else { (larger, smaller) };
        Ok(Self { re, im: if self.im.is_negative() { -im } else { im } })
    }
}
