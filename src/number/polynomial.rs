//! The roots of quadratics and cubics. Exact discriminants tell which of them are repeated.

use std::cmp::Reverse;

use super::arithmetic::CANCELLED_DIGITS;
use super::exact::DIGITS;
use super::wide::Wide;
use super::{Computed, Exact, Number, Scalar, Undefined, require};

/// The limit on Newton's iterations, which is far more than they need from our starting point.
const MOST_STEPS: usize = 500;

/// Solves for `coefficients` given from the highest power. Real roots come first, greatest first.
pub(crate) fn polynomial_roots(coefficients: &[Number]) -> Computed<Vec<Scalar>> {
    // A rounded coefficient, such as 1÷9, must not split a double root into two.
    let is_rounded =
        coefficients.iter().any(|&number| !number.is_whole() && !Wide::from(number).is_short());
    let difference = |first: Exact, second: Exact| {
        let rest = &first - &second;
        if is_rounded && rest.is_far_below(&first, CANCELLED_DIGITS) {
            Exact::default()
        } else {
            rest
        }
    };
    let mut roots = match &Vec::from_iter(coefficients.iter().copied().map(Exact::from))[..] {
        [a, b, c] => quadratic(a, b, difference(b * b, 4 * a * c))?,
        [a, b, c, d] => cubic([a, b, c, d], difference)?,
        _ => return Err(Undefined),
    };
    roots.sort_by_key(|root| Reverse(root.real().ok()));
    Ok(roots)
}

fn quadratic(a: &Exact, b: &Exact, discriminant: Exact) -> Computed<Vec<Scalar>> {
    let divided = |above: Exact| above.over(&(2 * a))?.rounded();
    if discriminant.is_negative() {
        let (re, im) = (divided(-b)?, divided((-&discriminant).sqrt()?)?.abs());
        return Ok(vec![Scalar::complex(re, im), Scalar::complex(re, -im)]);
    }
    let root = discriminant.sqrt()?;
    Ok(vec![divided(-b + &root)?.into(), divided(-b - &root)?.into()])
}

fn cubic(
    [a, b, c, d]: [&Exact; 4],
    difference: impl Fn(Exact, Exact) -> Exact,
) -> Computed<Vec<Scalar>> {
    require(!a.is_zero())?;
    // The coefficients of the Hessian, which shares any repeated root.
    let p = difference(b * b, 3 * a * c);
    let q = difference(b * c, 9 * a * d);
    let r = difference(c * c, 3 * b * d);
    let repeated = match difference(&q * &q, 4 * &p * &r).is_zero() {
        true if p.is_zero() => b.over(&(-3 * a))?,
        true => q.over(&(-2 * &p))?,
        false => {
            let root = outermost_root([a, b, c, d])?;
            let linear = a * &root + b;
            let constant = &linear * &root + c;
            let others = quadratic(a, &linear, &linear * &linear - 4 * a * &constant)?;
            return Ok([vec![root.rounded()?.into()], others].concat());
        }
    };
    let last = (-b).over(a)? - 2 * &repeated;
    let last = if d.is_zero() && !repeated.is_zero() { Exact::default() } else { last };
    [&repeated, &repeated, &last].into_iter().map(|root| Ok(root.rounded()?.into())).collect()
}

/// Finds a root by Newton's method, starting far enough beyond the inflection point to converge.
fn outermost_root([a, b, c, d]: [&Exact; 4]) -> Computed<Exact> {
    let value = |x: &Exact| ((a * x + b) * x + c) * x + d;
    let slope = |x: &Exact| (3 * a * x + 2 * b) * x + c;
    let inflection = b.over(&(-3 * a))?;
    let side = if value(&inflection).is_negative() == a.is_negative() { -1 } else { 1 };
    let mut reach = Exact::from(Number::literal(1, -99));
    let mut x = loop {
        let x = side * &reach + &inflection;
        let (height, rise) = (side * &value(&x) * a, slope(&x) * a);
        if !height.is_negative() && !rise.is_negative() && !rise.is_zero() {
            break x;
        }
        reach = 1000 * &reach;
    };
    for _ in 0..MOST_STEPS {
        let step = value(&x).over(&slope(&x))?;
        x = (x - &step).cut(DIGITS);
        if step.is_far_below(&reach, DIGITS - 20) {
            break;
        }
    }
    Ok(x)
}
