//! Angles. sin, cos and tan are series in fixed point, as a general library is too slow for graphs.

use serde::{Deserialize, Serialize};

use super::decimal::ten_to;
use super::functions::{precise, widened};
use super::wide::Wide;
use super::{Computed, Number, require};

/// The decimals that an angle is reduced with, and that the series are summed with.
const REDUCING: u32 = 28;
const SUMMING: u32 = 18;
const HALF_PI: i128 = 15_707_963_267_948_966_192_313_216_916;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "host", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Angle {
    Deg,
    #[default]
    Rad,
    Gra,
}

impl Angle {
    /// Returns a right angle in this unit, in fixed point with [`REDUCING`] decimals.
    fn right_angle(self) -> i128 {
        match self {
            Self::Deg => 90 * ten_to(REDUCING),
            Self::Rad => HALF_PI,
            Self::Gra => 100 * ten_to(REDUCING),
        }
    }

    fn converted(self, angle: Wide, to: Self) -> Computed<Wide> {
        if self == to {
            return Ok(angle);
        }
        angle.times(Wide::new(to.right_angle(), 0)).over(Wide::new(self.right_angle(), 0))
    }

    pub fn convert(self, angle: Number, to: Self) -> Computed {
        self.converted(angle.into(), to)?.narrowed()
    }

    /// The nearest count of right angles in `|angle|`, and what is left over, in radians.
    fn reduce(self, angle: Number) -> Computed<(i128, Wide)> {
        let (angle, right_angle) = (angle.abs(), self.right_angle());
        let limit = match self {
            Self::Deg => Number::literal(9, 9),
            Self::Rad => Number::literal(15_707_963_267_949, -5),
            Self::Gra => Number::literal(1, 10),
        };
        require(angle < limit)?;
        if angle.magnitude() < -1 {
            return Ok((0, self.converted(angle.into(), Self::Rad)?));
        }
        let fixed =
            i128::from(angle.coefficient) * ten_to((angle.exponent + REDUCING as i32) as u32);
        let quarters = (fixed + right_angle / 2) / right_angle;
        let rest = fixed - quarters * right_angle;
        // 15 digits cannot come closer to a multiple of π, and sin π must be 0.
        let rest = if self == Self::Rad && rest.abs() < fixed / ten_to(14) { 0 } else { rest };
        Ok((quarters, self.converted(Wide::new(rest, -(REDUCING as i32)), Self::Rad)?))
    }

    fn sine_and_cosine(self, angle: Number) -> Computed<(Wide, Wide)> {
        let (quarters, rest) = self.reduce(angle)?;
        let (sine, cosine) = (rest.times(series(rest, 1)), series(rest, 0));
        let (sine, cosine) =
            if quarters % 2 == 1 { (cosine, sine.negated_if(true)) } else { (sine, cosine) };
        let is_opposite = quarters % 4 >= 2;
        Ok((sine.negated_if(is_opposite != angle.is_negative()), cosine.negated_if(is_opposite)))
    }

    pub fn sin(self, angle: Number) -> Computed {
        self.sine_and_cosine(angle)?.0.narrowed()
    }

    pub fn cos(self, angle: Number) -> Computed {
        self.sine_and_cosine(angle)?.1.narrowed()
    }

    pub fn tan(self, angle: Number) -> Computed {
        let (sine, cosine) = self.sine_and_cosine(angle)?;
        sine.over(cosine)?.narrowed()
    }

    pub fn asin(self, x: Number) -> Computed {
        require(x.abs() <= Number::ONE)?;
        Self::Rad.converted(widened(&precise(x).asin())?, self)?.narrowed()
    }

    pub fn acos(self, x: Number) -> Computed {
        require(x.abs() <= Number::ONE)?;
        Self::Rad.converted(widened(&precise(x).acos())?, self)?.narrowed()
    }

    pub fn atan(self, x: Number) -> Computed {
        Self::Rad.converted(widened(&precise(x).atan())?, self)?.narrowed()
    }

    /// Converts polar coordinates to x and y.
    pub fn point(self, distance: Number, direction: Number) -> Computed<[Number; 2]> {
        let (sine, cosine) = self.sine_and_cosine(direction)?;
        Ok([cosine.times(distance.into()).narrowed()?, sine.times(distance.into()).narrowed()?])
    }

    /// The direction of a point from the origin.
    pub fn direction(self, x: Number, y: Number) -> Computed {
        require(!x.is_zero() || !y.is_zero())?;
        Self::Rad.converted(widened(&precise(y).atan2(&precise(x)))?, self)?.narrowed()
    }
}

/// Sums the series of cos x if `offset` is 0, or of sin x ÷ x if it is 1, for |x| up to π÷4.
fn series(x: Wide, offset: i128) -> Wide {
    let one = ten_to(SUMMING);
    let square = x.times(x).in_units_of(-i64::from(SUMMING));
    let sum = (1..=9).rev().fold(one, |inner, term| {
        let power = 2 * term + offset;
        one - inner * square / (one * power * (power - 1))
    });
    Wide::new(sum, -(SUMMING as i32))
}
