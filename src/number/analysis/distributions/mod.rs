//! Probability distributions. They are worked out to some 30 digits, so that a tail or a narrow
//! range keeps the calculator's 15.

mod continuous;
mod discrete;

pub(crate) use continuous::{Continuous, Tail};
pub(crate) use discrete::Discrete;

use super::Answer;
use super::bounds::{Double, Interval};
use crate::number::Number;

const ONE: Double = Double::ONE;
const ZERO: Double = Double::ZERO;

fn double(number: Number) -> Double {
    Interval::of(number).middle()
}

fn rounded(value: Double) -> Answer<Number> {
    require(value.0.is_finite())?;
    Interval::new(value, value).to_number()
}

fn require(condition: bool) -> Answer<()> {
    if condition { Ok(()) } else { Err(super::Failure::Undefined) }
}

fn probability(p: Number) -> Answer<Double> {
    require((Number::ZERO..=Number::ONE).contains(&p)).map(|()| double(p))
}

/// Returns eˣ, or 0 where that is far below any number of the calculator.
fn exp(x: Double) -> Double {
    if x.0 < -600.0 { ZERO } else { x.exp() }
}
