//! Slopes, areas, roots and peaks of a function that is known only by its values.
//!
//! The methods work in binary floating point, with the four operations only, so that they agree on
//! every computer. The function itself is computed in decimal.

mod areas;
mod differences;
mod peaks;
mod roots;
mod slopes;

pub(crate) use areas::integral;
pub(crate) use differences::{central_difference, second_difference};
pub(crate) use peaks::{highest, peaks};
pub(crate) use roots::{nearest_root, roots};
pub(crate) use slopes::derivative;

use super::Number;

/// The function's value, NaN where it has none, or an error that ends the whole search.
pub(crate) trait Function<E>: FnMut(f64) -> Result<f64, E> {}
impl<E, F: FnMut(f64) -> Result<f64, E>> Function<E> for F {}

/// The relative error of a value with 15 digits.
const NOISE: f64 = 1e-14;
/// The pieces that a range is cut into, to look for roots and peaks.
const PIECES: u8 = 200;

/// The shortest number within `error` of `value`, unless it may be short by mere chance.
pub(crate) fn simplest(value: f64, error: f64) -> f64 {
    let Ok(number) = Number::from_f64(value) else { return value };
    let is_near = |near: &Number| (near.to_f64() - value).abs() <= error;
    let candidates = (1..=15).map(|digits| number.with_digits(digits));
    let near = [Number::ZERO].into_iter().chain(candidates).find(is_near).unwrap_or(number);
    let is_chance = Number::literal(1, near.exponent).to_f64() < 1000.0 * error;
    // Digits that are plainly wrong are cut off in any case.
    if is_chance && error < 1e-8 * value.abs() { value } else { near.to_f64() }
}

fn evenly(from: f64, to: f64) -> Vec<f64> {
    let share = |index| f64::from(index) / f64::from(PIECES);
    (0..=PIECES).map(|index| from * (1.0 - share(index)) + to * share(index)).collect()
}

fn values<E>(f: &mut impl Function<E>, samples: &[f64]) -> Result<Vec<f64>, E> {
    samples.iter().map(|&x| f(x)).collect()
}

/// Narrows down to the place where `is_past` starts to hold.
fn bisect<E>(
    [mut before, mut past]: [f64; 2],
    mut is_past: impl FnMut(f64) -> Result<bool, E>,
) -> Result<[f64; 2], E> {
    while (past - before).abs() > (1e-15 * past.abs()).max(1e-99) {
        // Halving would take hundreds of steps to close in on 0.
        let middle = match before * past {
            0.0 => (before + past) / 1000.0,
            ..0.0 => 0.0,
            _ => before.midpoint(past),
        };
        *if is_past(middle)? { &mut past } else { &mut before } = middle;
    }
    Ok([before, past])
}

/// What an estimate tends to as its step shrinks, and the error of that, by Ridders's method.
///
/// `estimate` gives a value, whose error is a series in the step's square, and its rounding noise.
fn limit<E>(
    [first_step, last_step]: [f64; 2],
    mut estimate: impl FnMut(f64) -> Result<(f64, f64), E>,
) -> Result<(f64, f64), E> {
    const HIGHEST_ORDER: usize = 6;
    // Short steps add to x without rounding, and odd ones keep out of time with any wave.
    let shortened = |step| Number::from_f64(step).map_or(0.0, |step| step.with_digits(3).to_f64());
    let steps = std::iter::successors(Some(first_step), |step| Some(step / 1.7)).map(shortened);
    // Newest first: the steps, and the estimates that reach back to each.
    let (mut taken, mut row) = (Vec::<f64>::new(), Vec::<f64>::new());
    let mut best = (f64::NAN, f64::INFINITY);
    for step in steps.take_while(|&step| step > last_step) {
        let (mut value, noise) = estimate(step)?;
        if value.is_nan() {
            row.clear();
            continue;
        }
        let (mut next, mut least) = (vec![value], f64::INFINITY);
        for (earlier, &coarse) in taken.iter().zip(&row).take(HIGHEST_ORDER) {
            value += (value - coarse) / (earlier * earlier / (step * step) - 1.0);
            next.push(value);
            let error = (value - coarse).abs() + noise;
            // Two estimates may agree by chance.
            if row.len() > 1 {
                least = least.min(error);
                best = if error < best.1 { (value, error) } else { best };
            }
        }
        let is_getting_worse = least > 2.0 * best.1 && best.1 < 1e-8 * best.0.abs();
        if best.1 <= 2.0 * noise || is_getting_worse {
            break;
        }
        taken.insert(0, step);
        row = next;
    }
    Ok(best)
}
