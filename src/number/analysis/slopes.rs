//! Values and derivatives at a point.

use super::beside::{Approach, Gap};
use super::bounds::{Expansion, Interval};
use super::compiled::Compiled;
use super::evaluation::Shape;
use super::{Answer, Failure, Formula, Work};
use crate::number::Number;

pub(crate) fn value(f: &Formula, x: &Formula, work: &mut Work) -> Answer<Number> {
    Compiled::new(f, work)?.value_at(x.place(work)?, work)?.to_number()
}

/// The first or the second derivative.
pub(crate) fn derivative(f: &Formula, x: &Formula, order: u8, work: &mut Work) -> Answer<Number> {
    let x = x.place(work)?;
    (coefficient(f, x, order.into(), work)? * f64::from(order).into()).to_number()
}

/// Returns the slope of a parametric curve, or `None` where the curve is vertical.
pub(crate) fn direction(
    [x, y]: &[Formula; 2],
    at: &Formula,
    work: &mut Work,
) -> Answer<Option<Number>> {
    let at = at.place(work)?;
    let (run, rise) = (coefficient(x, at, 1, work)?, coefficient(y, at, 1, work)?);
    match run.is_zero() {
        true if rise.is_nonzero() => Ok(None),
        true => Err(Failure::NoSlope),
        false => (rise / run).to_number().map(Some),
    }
}

/// Computes a Taylor coefficient. Where the formula changes its rule, the sides that are defined
/// must agree with each other and with the point, in this coefficient and in all lower ones.
pub(super) fn coefficient(
    f: &Formula,
    x: Interval,
    order: usize,
    work: &mut Work,
) -> Answer<Interval> {
    let compiled = Compiled::new(f, work)?;
    let outcome = compiled.at_point(compiled.result, &x.into(), order + 1, work)?;
    match outcome.shape {
        _ if outcome.overflows => return Err(Failure::Undefined),
        Shape::Smooth | Shape::SmoothInside => return Ok(outcome.series.get(order)),
        Shape::Broken => {}
        Shape::MaybeUndefined => return Err(Failure::PrecisionLost),
        Shape::Nowhere => return Err(Failure::Undefined),
    }
    // A large constant would hide whether the sides meet.
    let varying = Formula::sum(Interval::ZERO, f.terms().1);
    let (compiled, mut sides) = (Compiled::new(&varying, work)?, Vec::new());
    let value = compiled.value_at(x, work)?;
    for approach in Approach::both_sides(x) {
        match compiled.beside(compiled.result, approach, work)? {
            Ok(expansion) => sides.push(one_sided(expansion, value, approach, order)?),
            Err(Gap::NoValues) => {}
            Err(Gap::Unknown) => return Err(Failure::GaveUp),
        }
    }
    if let [left, right] = &sides[..] {
        left.iter().zip(right).try_for_each(|(&left, &right)| require_equal(left, right))?;
    }
    sides.pop().and_then(|mut side| side.pop()).ok_or(Failure::NoSlope)
}

fn require_equal(a: Interval, b: Interval) -> Answer<()> {
    match (a - b).sign() {
        Some(sign) if sign.is_eq() => Ok(()),
        None if a.is_sharp() && b.is_sharp() => Err(Failure::PrecisionLost),
        _ => Err(Failure::NoSlope),
    }
}

/// The coefficients from the first up to `order`, as the limits of difference quotients.
fn one_sided(
    expansion: Expansion,
    value: Interval,
    approach: Approach,
    order: usize,
) -> Answer<Vec<Interval>> {
    let (limit, mut rest) = expansion.limit().ok_or(Failure::NoSlope)?;
    require_equal(limit, value)?;
    let mut coefficients = Vec::new();
    for _ in 0..order {
        let quotient = rest.times(&approach.monomial(approach.direction, -1.0));
        let limit;
        (limit, rest) = quotient.limit().ok_or(Failure::NoSlope)?;
        coefficients.push(limit);
    }
    Ok(coefficients)
}
