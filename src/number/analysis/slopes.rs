//! Derivatives.

use super::{Function, NOISE, limit, simplest};

const FIRST_STEP: f64 = 0.731;

/// The first or second derivative, from central differences. NaN if there is none.
pub(crate) fn derivative<E>(f: &mut impl Function<E>, x: f64, second: bool) -> Result<f64, E> {
    let middle = f(x)?;
    if middle.is_nan() {
        return Ok(middle);
    }
    let mut with_steps = |steps| {
        let mut last_bend = f64::INFINITY;
        limit(steps, |h| {
            let (left, right) = (f(x - h)?, f(x + h)?);
            let (bend, size) = (left - 2.0 * middle + right, left.abs() + right.abs());
            // A chord that comes no closer to the curve has stepped over a jump or a spike.
            let is_astray = bend.abs() > (0.9 * last_bend).max(1e-6 * size);
            last_bend = bend.abs();
            let (difference, divisor) =
                if second { (bend, h * h) } else { (right - left, 2.0 * h) };
            let noise = NOISE * (size + (x * (right - left) / h).abs() / 2.0) / divisor;
            Ok((if is_astray { f64::NAN } else { difference / divisor }, noise))
        })
    };
    let first_step = FIRST_STEP * (1e-9 * x.abs()).max(1.0);
    let last_step = 1e-11 * if x == 0.0 { 1.0 } else { x.abs() };
    let (mut value, mut error) = with_steps([first_step, last_step])?;
    // At a jump or a pole the estimates never settle.
    if value.is_nan() || error > 1e-4 * (value.abs() + middle.abs()).max(1.0) {
        return Ok(f64::NAN);
    }
    // A gentle curve is better measured with long steps, and one close to 0 with short ones.
    let long = [FIRST_STEP * x.abs().max(100.0), first_step];
    for steps in [long, [FIRST_STEP * x.abs().min(1e-3), 1e-3 * x.abs()]] {
        if error > 1e-11 * value.abs() {
            let other = with_steps(steps)?;
            if other.1 < error && (other.0 - value).abs() <= error {
                (value, error) = other;
            }
        }
    }
    Ok(if value.abs() <= 4.0 * error { 0.0 } else { simplest(value, error) })
}
