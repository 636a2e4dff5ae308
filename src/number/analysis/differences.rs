//! The Casio guide's formulas for the two derivatives, used when the user gives a third argument.

use crate::number::{Exact, Number, Undefined};

/// `(f(x+h) − f(x−h)) ÷ 2h`.
pub(crate) fn central_difference<E: From<Undefined>>(
    f: &mut impl FnMut(Number) -> Result<Number, E>,
    x: Number,
    h: Number,
) -> Result<Number, E> {
    let rise = (f((x + h)?)? - f((x - h)?)?)?;
    Ok((rise / (h * 2.into())?)?)
}

/// Estimates the second derivative from five points, with up to `rounds` step sizes: 1/5, 1/25, …
/// Stops once the results no longer converge, as rounding then outweighs the smaller step.
pub(crate) fn second_difference<E: From<Undefined>>(
    f: &mut impl FnMut(Number) -> Result<Number, E>,
    x: Number,
    rounds: i64,
) -> Result<Number, E> {
    let (mut h, mut best, mut least_change) = (Number::ONE, None, None);
    for _ in 0..rounds {
        h = (h / 5.into())?;
        let mut sum = Exact::default();
        for (steps, weight) in (-2..).zip([-1, 16, -30, 16, -1]) {
            sum = sum + weight * &Exact::from(f((x + (h * steps.into())?)?)?);
        }
        let result = (sum.rounded()? / ((h * h)? * 12.into())?)?;
        let change = best.map(|best: Number| result - best).transpose()?.map(Number::abs);
        if change.is_some_and(|change| {
            change.is_zero() || least_change.is_some_and(|least| change >= least)
        }) {
            break;
        }
        (best, least_change) = (Some(result), change);
    }
    Ok(best.ok_or(Undefined)?)
}
