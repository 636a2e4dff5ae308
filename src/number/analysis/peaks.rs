//! Maxima. The minima are those of the negated function.

use super::{Function, NOISE, Number, bisect, evenly, limit, simplest, values};

fn is_clearly_above(height: f64, other: f64) -> bool {
    height - other > 100.0 * NOISE * other.abs() || (other.is_nan() && !height.is_nan())
}

/// The top between two ends.
pub(super) fn summit<E>(f: &mut impl Function<E>, ends: [f64; 2]) -> Result<f64, E> {
    // Comparing heights finds a corner exactly, but only half the digits of a round top.
    let ([mut from, mut to], width) = (ends, ends[1] - ends[0]);
    while to - from > (NOISE * to.abs()).max(1e-18 * width) {
        let third = (to - from) / 3.0;
        if f(from + third)? < f(to - third)? { from += third } else { to -= third }
    }
    let rough = simplest(from.midpoint(to), 10.0 * (to - from));
    let height = f(rough)?;
    // The middles of ever shorter level chords lead to the rest.
    let (top, error) = limit([width / 8.0, width / 1e5], |h| {
        let [middle, _] = bisect([rough - h, rough + h], |x| Ok(f(x + h)? <= f(x - h)?))?;
        let drop = height - f(middle + h)?;
        let noise = NOISE * (middle.abs() + h + h * (height / drop).abs());
        Ok((if drop > 0.0 { middle } else { f64::NAN }, noise))
    })?;
    let top = simplest(top, 4.0 * error);
    Ok(if top.is_nan() || is_clearly_above(height, f(top)?) { rough } else { top })
}

/// The local maxima between ascending `samples`.
pub(crate) fn peaks<E>(f: &mut impl Function<E>, samples: &[f64]) -> Result<Vec<f64>, E> {
    let ys = values(f, samples)?;
    peaks_among(f, samples, &ys)
}

fn peaks_among<E>(f: &mut impl Function<E>, samples: &[f64], ys: &[f64]) -> Result<Vec<f64>, E> {
    let mut found = Vec::new();
    for (x, y) in samples.windows(3).zip(ys.windows(3)) {
        if y[1] > y[0] && y[1] >= y[2] {
            let top = summit(f, [x[0], x[2]])?;
            // Beside a pole or a jump, a tiny step changes much.
            let (height, step) = (f(top)?, (x[2] - x[0]) * 1e-6);
            let drop = (height - f(top - step)?).abs() + (height - f(top + step)?).abs();
            let is_plateau = y[1] == y[2] && f(x[1].midpoint(x[2]))? == y[1];
            if drop <= 0.01 * (y[1] - y[0].min(y[2])) && !is_plateau {
                found.push(top);
            }
        }
    }
    Ok(found)
}

/// The highest point from `from` to `to`. Its place is NaN if there is none, as beside a pole.
pub(crate) fn highest<E>(f: &mut impl Function<E>, from: f64, to: f64) -> Result<[f64; 2], E> {
    // A peak may lie closer to an end than the first even step.
    let margins = (-9..-2).map(|power| (to - from) * Number::literal(1, power).to_f64());
    let mut samples = evenly(from, to);
    samples.extend(margins.flat_map(|margin| [from + margin, to - margin]));
    samples.sort_by(f64::total_cmp);
    let ys = values(f, &samples)?;
    let mut places = [vec![from, to], peaks_among(f, &samples, &ys)?].concat();
    for (x, y) in samples.windows(2).zip(ys.windows(2)) {
        if y[0].is_nan() != y[1].is_nan() {
            let ends = if y[0].is_nan() { [x[1], x[0]] } else { [x[0], x[1]] };
            let [edge, _] = bisect(ends, |x| Ok(f(x)?.is_nan()))?;
            places.push(simplest(edge, 100.0 * NOISE * edge.abs() + 1e-97));
        } else if y[0] == y[1] {
            places.push(x[0]);
        }
    }
    let mut best = [f64::NAN; 2];
    for x in places {
        let y = f(x)?;
        best = if is_clearly_above(y, best[1]) { [x, y] } else { best };
    }
    Ok(if ys.iter().any(|&y| is_clearly_above(y, best[1])) { [f64::NAN; 2] } else { best })
}
