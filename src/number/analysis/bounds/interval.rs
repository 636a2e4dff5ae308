//! Bounds on a real number. Every operation rounds outward, so the true value stays between them.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, Div, Mul, Neg, Sub};

use super::double::{Double, HUGE, ROUNDING, TINY};

/// Bounds whose relative width is below this are treated as a single number.
const SHARP: f64 = 1e-17;
/// A term this much smaller than another may leave no trace in later sums, and so may its square.
pub(super) const SWAMPED: f64 = 1e-13;

/// Whether the number is 0. The bounds alone cannot say, since 0.1+0.2−0.3 has some width, and
/// since the lower bound of e⁻¹⁰⁰⁰ is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Zero {
    No,
    Maybe,
    /// The number is 0, or is the difference of two numbers that agree in all their digits.
    Yes,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Interval {
    pub low: Double,
    pub high: Double,
    pub(super) zero: Zero,
    /// Whether a small term was lost in a much larger one. If so, a difference is not taken for 0.
    pub is_blurred: bool,
}

/// Returns a lower bound on the true value of a result that was rounded to `x`.
fn below(x: Double, is_exact: bool) -> Double {
    match x.0.abs() {
        ..TINY => Double::from(if x.0 < 0.0 { -TINY } else { 0.0 }),
        size @ ..=HUGE if !is_exact => Double::joined(x.0, x.1 - size * ROUNDING),
        ..=HUGE => x,
        _ => Double::from(if x.0 > 0.0 { HUGE } else { f64::NEG_INFINITY }),
    }
}

/// Whether both numbers are plain `f64`s, whose sum and product are exact as a `Double`.
fn are_short(a: Double, b: Double) -> bool {
    a.1 == 0.0 && b.1 == 0.0
}

impl Interval {
    pub const ZERO: Self = Self::new(Double::ZERO, Double::ZERO);
    pub const ONE: Self = Self::new(Double::ONE, Double::ONE);
    pub const ANY: Self = Self::new(Double(f64::NEG_INFINITY, 0.0), Double(f64::INFINITY, 0.0));

    pub const fn new(low: Double, high: Double) -> Self {
        let zero = if low.0 > 0.0 || high.0 < 0.0 {
            Zero::No
        } else if low.0 == 0.0 && high.0 == 0.0 {
            Zero::Yes
        } else {
            Zero::Maybe
        };
        Self { low, high, zero, is_blurred: false }
    }

    /// Makes an interval from bounds that have each been rounded once, widening it to cover that.
    pub fn rounded(low: Double, high: Double) -> Self {
        Self::new(below(low, false), -below(-high, false))
    }

    pub fn around(middle: Double, radius: f64) -> Self {
        Self::rounded(middle - radius.into(), middle + radius.into())
    }

    pub fn middle(self) -> Double {
        (self.low + self.high) * 0.5.into()
    }

    pub fn width(self) -> f64 {
        (self.high - self.low).0
    }

    /// The largest absolute value.
    pub fn size(self) -> f64 {
        self.high.0.max(-self.low.0)
    }

    /// The smallest absolute value.
    pub fn least_size(self) -> f64 {
        self.low.0.max(-self.high.0).max(0.0)
    }

    pub fn is_sharp(self) -> bool {
        self.width() < SHARP * self.least_size()
    }

    pub fn is_zero(self) -> bool {
        self.zero == Zero::Yes
    }

    pub fn is_exactly_zero(self) -> bool {
        self.low.0 == 0.0 && self.high.0 == 0.0
    }

    pub fn is_nonzero(self) -> bool {
        self.zero == Zero::No
    }

    pub fn sign(self) -> Option<Ordering> {
        match self.zero {
            Zero::Yes => Some(Ordering::Equal),
            Zero::No if self.low.0 >= 0.0 => Some(Ordering::Greater),
            Zero::No if self.high.0 <= 0.0 => Some(Ordering::Less),
            _ => None,
        }
    }

    /// The same bounds, for a number that is known to have this sign.
    pub fn with_sign(self, sign: Ordering) -> Self {
        match sign {
            Ordering::Less => -(-self).with_sign(Ordering::Greater),
            Ordering::Equal => Self::ZERO,
            Ordering::Greater => Self {
                low: self.low.max(Double::ZERO),
                high: self.high.max(TINY.into()),
                zero: Zero::No,
                ..self
            },
        }
    }

    /// The same bounds, for a number that is taken to be 0.
    pub fn taken_for_zero(self) -> Self {
        Self { zero: Zero::Yes, is_blurred: false, ..self }
    }

    pub fn blurred_if(self, is_blurred: bool) -> Self {
        Self { is_blurred: self.is_blurred || is_blurred, ..self }
    }

    pub fn hull(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// Intersects this interval with other bounds on the same number.
    pub fn within(self, other: Self) -> Self {
        let both = Self::new(self.low.max(other.low), self.high.min(other.high));
        match both.low <= both.high {
            true if !self.is_nonzero() => both,
            true if !both.is_zero() => Self { zero: Zero::No, ..both },
            _ => self,
        }
    }

    pub fn abs(self) -> Self {
        let low = self.low.max(-self.high).max(Double::ZERO);
        Self { low, high: self.high.max(-self.low), ..self }
    }

    pub fn recip(self) -> Self {
        let inverse = if self.low.0 >= 0.0 {
            let low = Double::ONE / self.high.max(TINY.into());
            let high = if self.low.0 > 0.0 { Double::ONE / self.low } else { Self::ANY.high };
            Self::rounded(low, high)
        } else if self.high.0 <= 0.0 {
            -(-self).recip()
        } else {
            Self::ANY
        };
        Self { zero: Zero::No, is_blurred: self.is_blurred, ..inverse }
    }
}

impl<T: Into<Double>> From<T> for Interval {
    fn from(exact: T) -> Self {
        let exact = exact.into();
        Self::new(exact, exact)
    }
}

impl Neg for Interval {
    type Output = Self;

    fn neg(self) -> Self {
        Self { low: -self.high, high: -self.low, ..self }
    }
}

impl Add for Interval {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self.is_exactly_zero() || other.is_exactly_zero() {
            return if self.is_exactly_zero() { other } else { self };
        }
        let lower = |a: Double, b: Double| below(a + b, are_short(a, b));
        let mut sum = Self::new(lower(self.low, other.low), -lower(-self.high, -other.high));
        let is_blurred = self.is_blurred || other.is_blurred;
        if sum.zero == Zero::Maybe {
            let have_one_sign =
                self.low.0.min(other.low.0) >= 0.0 || self.high.0.max(other.high.0) <= 0.0;
            let cancel = !is_blurred && self.is_sharp() && other.is_sharp();
            if have_one_sign && (self.is_nonzero() || other.is_nonzero()) {
                sum.zero = Zero::No;
            } else if cancel || (self.is_zero() && other.is_zero()) {
                sum.zero = Zero::Yes;
            }
        }
        let swamps =
            |large: Self, small: Self| small.is_nonzero() && small.size() < SWAMPED * large.size();
        let is_exact = sum.low == sum.high && sum.low.1 == 0.0;
        sum.blurred_if(!is_exact && (is_blurred || swamps(self, other) || swamps(other, self)))
    }
}

impl Sub for Interval {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Interval {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        if self.is_exactly_zero() || other.is_exactly_zero() {
            return Self::ZERO;
        }
        // Negate each factor that has no positive part. The upper bound is then the product of the
        // upper bounds, unless both factors also reach below 0.
        let mirrored = |x: Self| if x.high.0 <= 0.0 { -x } else { x };
        let (a, b) = (mirrored(self), mirrored(other));
        let lower = |a: Double, b: Double| below(a * b, are_short(a, b));
        let high = -lower(-a.high, b.high);
        let mut product = match (a.low.0 < 0.0, b.low.0 < 0.0) {
            (false, false) => Self::new(lower(a.low, b.low), high),
            (true, false) => Self::new(lower(a.low, b.high), high),
            (false, true) => Self::new(lower(a.high, b.low), high),
            (true, true) => Self::new(
                lower(a.low, b.high).min(lower(a.high, b.low)),
                high.max(-lower(-a.low, b.low)),
            ),
        };
        if a.is_zero() || b.is_zero() {
            product.zero = if product.width().is_finite() { Zero::Yes } else { Zero::Maybe };
        } else {
            product.is_blurred = a.is_blurred || b.is_blurred;
            product.zero = if a.is_nonzero() && b.is_nonzero() { Zero::No } else { Zero::Maybe };
        }
        if (self.high.0 <= 0.0) == (other.high.0 <= 0.0) { product } else { -product }
    }
}

impl Div for Interval {
    type Output = Self;

    fn div(self, divisor: Self) -> Self {
        self.mul(divisor.recip())
    }
}

impl Sum for Interval {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Self::add)
    }
}
