//! The normal distribution.

use serde::{Deserialize, Serialize};

use crate::number::analysis::Formula;
use crate::number::{Computed, Exact, Number};

const ROOT_OF_TWO_PI: Number = Number::literal(2_506_628_274_631, -12);
/// The significant digits of P(, Q( and R(, as on the real calculator.
const DIGITS: u32 = 5;
/// Below this value of t a series is used, and from here on a continued fraction.
const TAIL: f64 = 3.0;
/// The number of terms in the series and the continued fraction. Both converge well before it.
const TERMS: u8 = 60;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Normal {
    pub mean: Exact,
    pub deviation: Exact,
}

impl Normal {
    /// Computes t(x), the distance of x from the mean in standard deviations.
    pub fn standardised(&self, x: Number) -> Computed {
        (Exact::from(x) - &self.mean).over(&self.deviation)?.rounded()
    }

    pub fn density(&self, x: Number) -> Computed {
        standard_density(self.standardised(x)?)? / self.deviation.rounded()?
    }

    /// t(x) as a formula, for calculus.
    pub fn standardised_of(&self, x: Formula) -> Formula {
        (x - Formula::exact(&self.mean)) / Formula::exact(&self.deviation)
    }

    pub fn density_of(&self, x: Formula) -> Formula {
        self.standardised_of(x).normal_density() / Formula::exact(&self.deviation)
    }

    /// Returns the x that lies `deviations` standard deviations from the mean.
    pub fn at(&self, deviations: i32) -> Computed {
        (deviations * &self.deviation + &self.mean).rounded()
    }
}

fn standard_density(t: Number) -> Computed {
    let t = Exact::from(t);
    (&t * &t * Exact::from(Number::literal(-5, -1))).exp()? / ROOT_OF_TWO_PI
}

/// Returns the area from 0 to |t|, and the area beyond |t|.
fn areas(t: Number) -> Computed<[f64; 2]> {
    let (density, t) = (standard_density(t)?.to_f64(), t.abs().to_f64());
    let indices = (1..=TERMS).rev().map(f64::from);
    if t < TAIL {
        let inner = density * t * indices.fold(1.0, |rest, k| 1.0 + rest * t * t / (2.0 * k + 1.0));
        return Ok([inner, 0.5 - inner]);
    }
    let outer = density / indices.fold(t, |rest, k| t + k / rest);
    Ok([0.5 - outer, outer])
}

fn shown(area: f64) -> Computed {
    Ok(Number::from_f64(area)?.with_digits(DIGITS))
}

/// Computes R(t), the area above t, which is also P(−t).
pub(crate) fn area_above(t: Number) -> Computed {
    let [inner, outer] = areas(t)?;
    shown(if t.is_negative() { 0.5 + inner } else { outer })
}

/// Computes Q(t), the area between 0 and t.
pub(crate) fn area_from_zero(t: Number) -> Computed {
    shown(areas(t)?[0])
}
