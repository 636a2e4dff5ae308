//! Powers, logarithms and angles of intervals.
//!
//! A narrow interval gets the function's value at its middle, to 32 digits, widened by a bound on
//! the slope. For a wide one, `libm`'s 16 digits at both ends are enough.

use std::cmp::Ordering;
use std::f64::consts::{PI, TAU};

use super::double::{Double, ROUNDING};
use super::interval::{Interval, SWAMPED};

const NARROW: f64 = 1e-6;
/// The relative error that is assumed for `libm`, which is a few units in the last place.
const ROUGH: f64 = 1e-15;
/// Soon after this exponent, eˣ leaves the range in which a `Double` has 32 digits.
const LARGEST_EXPONENT: f64 = 600.0;

impl Interval {
    pub fn half_pi() -> Self {
        Self::rounded(Double::HALF_PI, Double::HALF_PI)
    }

    /// The bounds as `f64`s, rounded outward.
    fn rough_ends(self) -> [f64; 2] {
        [
            if self.low.1 < 0.0 { self.low.0.next_down() } else { self.low.0 },
            if self.high.1 > 0.0 { self.high.0.next_up() } else { self.high.0 },
        ]
    }

    fn rough(low: f64, high: f64) -> Self {
        let down = |x: f64| x * (1.0 - ROUGH.copysign(x));
        Self::rounded(down(low).into(), (-down(-high)).into())
    }

    fn through_rising(self, function: fn(f64) -> f64) -> Self {
        let [low, high] = self.rough_ends().map(function);
        Self::rough(low, high)
    }

    /// Bounds a function from its `value` at the middle, that value's error, and its steepest slope.
    fn spread(self, value: Double, roundings: f64, steepest: f64) -> Self {
        let radius = roundings * ROUNDING * value.0.abs() + 0.501 * steepest * self.width();
        let is_swamped = self.is_nonzero() && self.size() < SWAMPED;
        Self::around(value, radius).blurred_if(self.is_blurred || is_swamped)
    }

    /// Returns the interval's value if that is a whole number.
    pub fn whole(self) -> Option<i64> {
        let nearest = self.low.0.round();
        (nearest.abs() < 1e15 && (self - nearest.into()).is_zero()).then_some(nearest as i64)
    }

    pub fn square(self) -> Self {
        self.abs() * self.abs()
    }

    pub fn whole_power(self, power: i64) -> Self {
        match power {
            ..0 => self.whole_power(-power).recip(),
            0 => Self::ONE,
            1 => self,
            _ if power % 2 == 0 => self.whole_power(power / 2).square(),
            _ => self.whole_power(power - 1) * self,
        }
    }

    /// Raises to a power. Unless the power is whole, only the part of the interval above 0 is used.
    pub fn power(self, power: Self) -> Self {
        if let Some(whole) = power.whole() {
            return self.whole_power(whole);
        }
        let positive = self.with_sign(Ordering::Greater);
        let size = match (power + power).whole() {
            Some(halves) => {
                let root = Self::rounded(positive.low.sqrt(), positive.high.sqrt());
                root.blurred_if(self.is_blurred).whole_power(halves)
            }
            None => (positive.ln() * power).exp(),
        };
        if self.is_nonzero() { size.with_sign(Ordering::Greater) } else { size.hull(Self::ZERO) }
    }

    pub fn exp(self) -> Self {
        if self.is_exactly_zero() {
            return Self::ONE;
        } else if self.width() < NARROW && self.size() < LARGEST_EXPONENT {
            let value = self.middle().exp();
            return self.spread(value, 4.0 + self.size(), value.0);
        }
        self.through_rising(libm::exp).with_sign(Ordering::Greater)
    }

    /// Returns the logarithm of the part of the interval that is above 0.
    pub fn ln(self) -> Self {
        let excess = self - Self::ONE;
        if excess.is_zero() {
            return excess + excess;
        }
        let rough = self.with_sign(Ordering::Greater).through_rising(libm::log);
        if self.width() < NARROW * self.low.0 && rough.size() < LARGEST_EXPONENT {
            let error = (4.0 + rough.size()) * ROUNDING + 0.501 * self.width() / self.low.0;
            let is_swamped = excess.size() < SWAMPED;
            return Self::around(self.middle().ln(), error)
                .blurred_if(self.is_blurred || is_swamped);
        }
        rough
    }

    pub fn sin_cos(self) -> [Self; 2] {
        let any = Self::new(-Double::ONE, Double::ONE);
        if self.width() > TAU || self.size() > 1e25 {
            return [any; 2];
        }
        let quarters = (self.middle() / Double::HALF_PI + 0.5.into()).floor();
        let rest = self - Self::half_pi() * quarters.into();
        let [sine, cosine] = if rest.is_zero() {
            [rest, Self::ONE]
        } else if rest.width() < NARROW {
            let [sine, cosine] = rest.middle().sin_cos();
            let sine = rest.spread(sine, 4.0, 1.0);
            let sine = rest.sign().map_or(sine, |sign| sine.with_sign(sign));
            [sine, rest.spread(cosine, 4.0, rest.size())]
        } else {
            [rest.wave(libm::sin, PI / 2.0), rest.wave(libm::cos, 0.0)].map(|wave| wave.within(any))
        };
        match (quarters.0 % 4.0 + quarters.1 % 4.0).rem_euclid(4.0) as u8 {
            0 => [sine, cosine],
            1 => [cosine, -sine],
            2 => [-sine, -cosine],
            _ => [-cosine, sine],
        }
    }

    /// Bounds a sine or a cosine whose maximum is at `crest`, for angles within a turn of 0.
    fn wave(self, function: fn(f64) -> f64, crest: f64) -> Self {
        let [from, to] = self.rough_ends();
        let holds = |x: f64| (from - 1e-9..=to + 1e-9).contains(&x);
        let (first, last) = (function(from), function(to));
        let low = if holds(crest - PI) || holds(crest + PI) { -1.0 } else { first.min(last) };
        Self::rough(low, if holds(crest) { 1.0 } else { first.max(last) })
    }

    pub fn atan(self) -> Self {
        if self.is_zero() {
            self
        } else if self.least_size() > 1.001 {
            let right_angle = if self.low.0 > 0.0 { Self::half_pi() } else { -Self::half_pi() };
            right_angle - self.recip().atan()
        } else if self.width() < NARROW {
            self.spread(self.middle().atan(), 8.0, 1.0)
        } else {
            self.through_rising(libm::atan)
        }
    }
}
