//! Converting between intervals and the calculator's numbers.

use super::Interval;
use crate::number::Number;
use crate::number::analysis::{Answer, Failure};

/// Bounds with this relative width give ten digits, give or take one in the last.
const TEN_DIGITS: f64 = 5e-11;
/// The largest relative error of a stored result. Results have 15 digits, but π has only 14.
const STORED_ERROR: f64 = 1e-14;

fn ten_to(exponent: i32) -> Interval {
    Interval::from(10.0).whole_power(exponent.into())
}

/// Finds a fraction of small whole numbers that is within the relative `error` of `x`.
fn fraction_near(x: f64, error: f64) -> Option<Interval> {
    let (mut rest, mut last, mut best) = (x.abs(), [0.0, 1.0], [1.0, 0.0]);
    loop {
        (last, best) = (best, [0, 1].map(|part| rest.floor() * best[part] + last[part]));
        if best[0] > 1e6 || best[1] > 1e4 {
            return None;
        } else if (best[0] / best[1] - x.abs()).abs() <= error * x.abs() {
            return Some(Interval::from(best[0].copysign(x)) / best[1].into());
        }
        rest = 1.0 / rest.fract();
    }
}

impl Interval {
    pub fn of(number: Number) -> Self {
        Self::from(number.coefficient as f64) * ten_to(number.exponent)
    }

    /// Returns the value that a stored number stands for, such as the true 1÷3, π÷2 or √2.
    pub fn meant_by(number: Number) -> Self {
        let is_long = |number: Number| number != number.with_digits(11);
        let (x, pi) = (number.to_f64(), Self::half_pi() * 2.0.into());
        let root = || {
            let root = fraction_near(x * x, 2.0 * STORED_ERROR)?.power(0.5.into());
            Some(if x < 0.0 { -root } else { root })
        };
        let meant = || {
            fraction_near(x, STORED_ERROR)
                .or_else(|| Some(fraction_near(x / pi.low.0, STORED_ERROR)? * pi))
                .or_else(root)
                .filter(|meant| meant.to_number().is_ok_and(is_long))
        };
        is_long(number).then(meant).flatten().unwrap_or_else(|| Self::of(number))
    }

    pub fn has_ten_digits(self) -> bool {
        self.width() < TEN_DIGITS * self.least_size()
    }

    /// Converts to the digits that the bounds agree on. Fails if there are fewer than ten.
    pub fn to_number(self) -> Answer<Number> {
        if self.is_zero() || self.size() < 1e-100 {
            return Ok(Number::ZERO);
        } else if self.least_size() >= 1e100 {
            return Err(Failure::Undefined);
        } else if !self.has_ten_digits() {
            return Err(Failure::PrecisionLost);
        }
        let exponent = libm::log10(self.size()) as i32 - 20;
        let scaled = self.middle() * ten_to(-exponent).low;
        let number = Number::new(scaled.0 as i128 + scaled.1 as i128, exponent);
        let digits = libm::log10(self.size() / self.width()).clamp(11.0, 15.0) as u32;
        number
            .and_then(|number| number.with_digits(digits).shifted(0))
            .map_err(|_| Failure::Undefined)
    }
}
