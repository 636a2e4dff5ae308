//! Slopes, areas, roots and peaks of a function that is known only by its values.
//!
//! The methods work in binary floating point, with the four operations only, so that they agree on
//! every computer. The function itself is computed in decimal.

use super::Number;

/// The function's value, NaN where it has none, or an error that ends the whole search.
pub(crate) trait Function<E>: FnMut(f64) -> Result<f64, E> {}
impl<E, F: FnMut(f64) -> Result<f64, E>> Function<E> for F {}

/// The relative error of a value with 15 digits.
const NOISE: f64 = 1e-14;

/// The number with the fewest digits that is within `error` of `value`.
pub(crate) fn simplest(value: f64, error: f64) -> f64 {
    let Ok(number) = Number::from_f64(value) else { return value };
    let candidates = (1..=15).map(|digits| number.with_digits(digits).to_f64());
    [0.0].into_iter().chain(candidates).find(|near| (near - value).abs() <= error).unwrap_or(value)
}

/// The first or second derivative: central differences, extrapolated, at the step that suits best.
pub(crate) fn derivative<E>(f: &mut impl Function<E>, x: f64, second: bool) -> Result<f64, E> {
    let middle = f(x)?;
    let magnitude = Number::from_f64(x).map_or(0, Number::magnitude);
    let mut best = (f64::NAN, f64::INFINITY);
    for power in (magnitude.min(0) - 5..0).chain(0..magnitude).rev().filter(|_| !middle.is_nan()) {
        let step = Number::literal(1, power).to_f64();
        if step < x.abs() * 1e-11 {
            break;
        }
        let (mut estimates, mut noise) = ([0.0; 3], 0.0);
        for (estimate, h) in estimates.iter_mut().zip([step, step / 2.0, step / 4.0]) {
            let (left, right) = (f(x - h)?, f(x + h)?);
            let (difference, divisor) =
                if second { (left - 2.0 * middle + right, h * h) } else { (right - left, 2.0 * h) };
            *estimate = difference / divisor;
            noise = NOISE * (left.abs() + right.abs()) / divisor;
        }
        let [coarse, fine] = [0, 1].map(|at| (4.0 * estimates[at + 1] - estimates[at]) / 3.0);
        let error = (fine - coarse).abs() / 15.0 + noise;
        if error < best.1 {
            best = ((16.0 * fine - coarse) / 15.0, error);
        }
    }
    let (value, error) = best;
    // At a jump or a pole the estimates never settle.
    let is_settled = error <= 1e-4 * (value.abs() + middle.abs()).max(1.0);
    Ok(if is_settled { simplest(value, error.min(1e-10 * value.abs().max(1.0))) } else { f64::NAN })
}

/// The nodes and weights of the seven-point Gauss rule.
const GAUSS: [(f64, f64); 7] = [
    (-0.949_107_912_342_758_5, 0.129_484_966_168_869_7),
    (-0.741_531_185_599_394_5, 0.279_705_391_489_276_67),
    (-0.405_845_151_377_397_2, 0.381_830_050_505_118_9),
    (0.0, 0.417_959_183_673_469_4),
    (0.405_845_151_377_397_2, 0.381_830_050_505_118_9),
    (0.741_531_185_599_394_5, 0.279_705_391_489_276_67),
    (0.949_107_912_342_758_5, 0.129_484_966_168_869_7),
];
const MOST_PIECES: usize = 400;

struct Piece {
    ends: [f64; 2],
    area: f64,
    error: f64,
}

/// Halves the worst piece until the sum settles.
pub(crate) fn integral<E>(f: &mut impl Function<E>, from: f64, to: f64) -> Result<f64, E> {
    let mut piece = |ends @ [from, to]: [f64; 2], error| {
        let (middle, half) = (from.midpoint(to), (to - from) / 2.0);
        let terms = GAUSS.map(|(node, weight)| Ok(weight * half * f(middle + node * half)?));
        Ok(Piece { ends, area: terms.into_iter().sum::<Result<f64, E>>()?, error })
    };
    let mut pieces = vec![piece([from, to], f64::INFINITY)?];
    loop {
        let total = |part: fn(&Piece) -> f64| pieces.iter().map(part).sum::<f64>();
        let (size, error) = (total(|piece| piece.area.abs()), total(|piece| piece.error));
        let is_settled = error <= 1e-12 * size && pieces.len() >= 8;
        if is_settled || size.is_nan() || pieces.len() == MOST_PIECES {
            let area = simplest(total(|piece| piece.area), error + NOISE * size);
            return Ok(if error <= 1e-5 * size { area } else { f64::NAN });
        }
        pieces.sort_by(|a, b| a.error.total_cmp(&b.error));
        let Piece { ends: [from, to], area, .. } = pieces.pop().expect("there is a piece");
        let middle = from.midpoint(to);
        let halves = [piece([from, middle], 0.0)?, piece([middle, to], 0.0)?];
        // The first few are halved regardless, lest a narrow feature slip between the nodes.
        let is_trusted = pieces.len() >= 3;
        let error = (halves[0].area + halves[1].area - area).abs();
        let error = if is_trusted { error } else { f64::INFINITY };
        pieces.extend(halves.map(|half| Piece { error, ..half }));
    }
}

/// Narrows down to the place where `is_past` starts to hold.
fn bisect<E>(
    [mut before, mut past]: [f64; 2],
    mut is_past: impl FnMut(f64) -> Result<bool, E>,
) -> Result<[f64; 2], E> {
    for _ in 0..64 {
        let middle = before.midpoint(past);
        if (past - before).abs() <= middle.abs() * 1e-15 {
            break;
        }
        *if is_past(middle)? { &mut past } else { &mut before } = middle;
    }
    Ok([before, past])
}

fn values<E>(f: &mut impl Function<E>, samples: &[f64]) -> Result<Vec<f64>, E> {
    samples.iter().map(|&x| f(x)).collect()
}

/// The roots near ascending `samples`: where the function crosses zero, touches it, or ends on it.
pub(crate) fn roots<E>(f: &mut impl Function<E>, samples: &[f64]) -> Result<Vec<f64>, E> {
    let ys = values(f, samples)?;
    let mut found =
        Vec::from_iter(samples.iter().zip(&ys).filter(|(_, y)| **y == 0.0).map(|p| *p.0));
    for (x, y) in samples.windows(2).zip(ys.windows(2)) {
        let (from, to) = if y[0].is_nan() { (1, 0) } else { (0, 1) };
        if y[from] * y[to] < 0.0 || (y[from].abs() > 0.0 && y[to].is_nan()) {
            let [near, far] = bisect([x[from], x[to]], |x| {
                f(x).map(|value| value.is_nan() || value * y[from] < 0.0)
            })?;
            let root = simplest(near, (far - near).abs() + 1e-13 * near.abs());
            // A pole or a jump changes the sign too.
            if f(near)?.abs() <= 1e-6 * y[from].abs().max(y[to].abs()) {
                found.push(root);
            }
        }
    }
    for (x, y) in samples.windows(3).zip(ys.windows(3)) {
        let is_dip = y[1].abs() < y[0].abs() && y[1].abs() <= y[2].abs();
        if is_dip && y[0] * y[1] > 0.0 && y[1] * y[2] > 0.0 {
            let towards_zero = &mut |x| Ok(-y[1].signum() * f(x)?);
            let closest = summit(towards_zero, [x[0], x[2]])?;
            let value = f(closest)?;
            if value.abs() <= 1e-9 * y[0].abs().max(y[2].abs()) {
                found.push(closest);
            } else if value * y[1] < 0.0 {
                for end in [x[0], x[2]] {
                    let [near, _] = bisect([end, closest], |x| Ok(f(x)? * y[1] < 0.0))?;
                    found.push(simplest(near, 1e-13 * near.abs()));
                }
            }
        }
    }
    found.sort_by(f64::total_cmp);
    found.dedup();
    Ok(found)
}

/// The top between two ends. The slope's sign finds twice as many digits as the heights would.
fn summit<E>(f: &mut impl Function<E>, ends: [f64; 2]) -> Result<f64, E> {
    let width = ends[1] - ends[0];
    let mut top_by_slope = |h: f64| {
        let [top, _] = bisect(ends, |x| {
            let slope = 8.0 * (f(x + h)? - f(x - h)?) - (f(x + 2.0 * h)? - f(x - 2.0 * h)?);
            Ok(slope <= 0.0)
        })?;
        Ok(simplest(top, 1e-8 * width))
    };
    // Only a short step finds a corner.
    let (smooth, corner) = (top_by_slope(width / 100.0)?, top_by_slope(width / 1e9)?);
    let (at_smooth, at_corner) = (f(smooth)?, f(corner)?);
    let noise = 100.0 * NOISE * at_smooth.abs().max(f(ends[0])?.abs());
    Ok(if at_corner - at_smooth > noise { corner } else { smooth })
}

/// The local maxima between ascending `samples`.
pub(crate) fn peaks<E>(f: &mut impl Function<E>, samples: &[f64]) -> Result<Vec<f64>, E> {
    let (ys, mut found) = (values(f, samples)?, Vec::new());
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
