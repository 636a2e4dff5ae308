//! Statistics. The sums are exact and a result is rounded once, so awkward data cost no digits.

mod normal;
mod regression;
mod sample;

pub(crate) use normal::{Normal, area_above, area_from_zero};
pub(crate) use regression::{Fit, Model};
pub(crate) use sample::{Observation, Sample};

/// The digits kept of a mean or a coefficient. Evaluating a quartic far from 0 loses up to 60.
const KEPT_DIGITS: i32 = 80;
