//! Roots.

use std::ops::Range;

use super::peaks::summit;
use super::{Function, NOISE, bisect, evenly, simplest, values};

/// The roots near ascending `samples`: where the function crosses zero, touches it, or ends on it.
pub(crate) fn roots<E>(f: &mut impl Function<E>, samples: &[f64]) -> Result<Vec<f64>, E> {
    let ys = values(f, samples)?;
    let (mut found, mut start) = (Vec::new(), 0);
    for run in ys.chunk_by(|a, b| *a == 0.0 && *b == 0.0) {
        let places = start..start + run.len();
        start = places.end;
        if run[0] == 0.0 && !has_faded(f, [samples, &ys], places.clone())? {
            found.extend(&samples[places]);
        }
    }
    for (x, y) in samples.windows(2).zip(ys.windows(2)) {
        let (from, to) = if y[0].is_nan() { (1, 0) } else { (0, 1) };
        if y[from] * y[to] < 0.0 || (y[from].abs() > 0.0 && y[to].is_nan()) {
            found.extend(crossing(f, [x[from], x[to]], [y[from], y[to]])?);
        }
    }
    for (x, y) in samples.windows(3).zip(ys.windows(3)) {
        let is_dip = y[1].abs() < y[0].abs() && y[1].abs() <= y[2].abs();
        if is_dip && y[0] * y[1] > 0.0 && y[1] * y[2] > 0.0 {
            let closest = summit(&mut |x| Ok(-y[1].signum() * f(x)?), [x[0], x[2]])?;
            let value = f(closest)?;
            if value.abs() <= 0.01 * f(closest * (1.0 + 1e-9))?.abs() {
                found.push(closest);
            } else if value * y[1] < 0.0 {
                for end in [0, 2] {
                    found.extend(crossing(f, [x[end], closest], [y[end], value])?);
                }
            }
        }
    }
    found.sort_by(f64::total_cmp);
    found.dedup();
    Ok(found)
}

/// Where the function leaves the sign that it has at the first end, unless at a pole or a jump.
fn crossing<E>(f: &mut impl Function<E>, ends: [f64; 2], ys: [f64; 2]) -> Result<Option<f64>, E> {
    // Rounding makes the function 0 over a stretch, and the root is in the middle of that.
    let sign = ys[0].signum();
    let [first, past] = bisect(ends, |x| f(x).map(|y| y.is_nan() || y * sign <= 0.0))?;
    let [last, beyond] = bisect([first, ends[1]], |x| f(x).map(|y| y.is_nan() || y * sign < 0.0))?;
    let is_root = f(past)? == 0.0 || f(last)?.abs() <= 1e-4 * ys[0].abs().max(ys[1].abs());
    let root = first.midpoint(beyond);
    Ok(is_root.then(|| simplest(root, (beyond - first).abs() / 2.0 + NOISE * root.abs())))
}

/// Whether a run of samples is 0 only because the function sank below 1E-99, as eˣ does.
fn has_faded<E>(
    f: &mut impl Function<E>,
    [xs, ys]: [&[f64]; 2],
    run: Range<usize>,
) -> Result<bool, E> {
    let has_value = |&index: &usize| ys.get(index).is_some_and(|y| !y.is_nan());
    let beside = Vec::from_iter([run.start.wrapping_sub(1), run.end].into_iter().filter(has_value));
    if beside.is_empty() || (run.len(), beside.len()) == (1, 2) {
        return Ok(false);
    }
    let [edge, zero] = bisect([xs[beside[0]], xs[run.start]], |x| Ok(f(x)? == 0.0))?;
    // A power of x sinks that low too, around its true root.
    Ok(f(edge)?.abs() < 1e-90 && zero.abs() > 1e-3)
}

/// The root between `limits` that is nearest to `guess`, or NaN.
pub(crate) fn nearest_root<E>(
    f: &mut impl Function<E>,
    guess: f64,
    [from, to]: [f64; 2],
) -> Result<f64, E> {
    let guess = guess.clamp(from, to);
    let distance = |x: &f64| (x - guess).abs();
    let nearest = |roots: Vec<f64>| {
        // Of two that are as near, the larger.
        roots.into_iter().rev().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    };
    let unit = (1e-9 * guess.abs()).max(1e-3);
    let grown = |step: &f64| Some(step * if *step < 1e9 * unit { 1.25 } else { 10.0 });
    let steps = std::iter::successors(Some(unit), grown).take_while(|&step| step < 1e101);
    let mut samples = Vec::from_iter(steps.flat_map(|step| [guess - step, guess + step]));
    samples.extend(evenly(from, to).into_iter().chain([guess]));
    samples.retain(|x| (from..=to).contains(x));
    samples.sort_by(f64::total_cmp);
    samples.dedup();
    // Looking nearby first spares a wave's countless far roots.
    for reach in [1e4 * unit, 1e6 * unit, f64::INFINITY] {
        let near = Vec::from_iter(samples.iter().copied().filter(|x| distance(x) <= reach));
        if let Some(root) = nearest(roots(f, &near)?) {
            // The wide steps may have passed over a pair of nearer ones.
            let reach = 0.999 * distance(&root);
            let nearer = roots(f, &evenly((guess - reach).max(from), (guess + reach).min(to)))?;
            // A sample on the root's own stretch of zeros is no other root.
            return Ok(match nearest(nearer) {
                Some(other) if f(other + 0.487 * (root - other))? != 0.0 => other,
                _ => root,
            });
        }
    }
    Ok(f64::NAN)
}
