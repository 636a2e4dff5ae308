//! Integrals.

use super::{Function, NOISE, Number, simplest};

/// The positive nodes, with their weights, of two rules with twelve points. Gauss's keeps off the
/// ends, where a function may have no value. Lobatto's has them, so that no jump can hide there.
const GAUSS: [(f64, f64); 6] = [
    (0.1252334085114689, 0.24914704581340277),
    (0.3678314989981802, 0.2334925365383548),
    (0.5873179542866175, 0.20316742672306592),
    (0.7699026741943047, 0.16007832854334622),
    (0.9041172563704749, 0.10693932599531843),
    (0.9815606342467192, 0.04717533638651183),
];
const LOBATTO: [(f64, f64); 6] = [
    (0.13655293285492756, 0.2714052409106962),
    (0.3995309409653489, 0.2512756031992013),
    (0.6328761530318607, 0.21250841776102114),
    (0.8192793216440066, 0.15797470556437013),
    (0.9448992722228822, 0.09168451741319614),
    (1.0, 0.015151515151515152),
];
const MOST_HALVINGS: usize = 400;

#[derive(Clone, Copy)]
struct Piece {
    /// The stretch of x that it is part of.
    stretch: [f64; 2],
    /// From 0 to 1 along the stretch.
    ends: [f64; 2],
    area: f64,
    error: f64,
}

impl Piece {
    /// x runs as 3t² − 2t³, slowly at both ends, which takes the edge off √x and 1÷√x.
    fn new<E>(f: &mut impl Function<E>, stretch: [f64; 2], ends: [f64; 2]) -> Result<Self, E> {
        let rule = if ends[0] == 0.0 || ends[1] == 1.0 { GAUSS } else { LOBATTO };
        let (middle, half) = (ends[0].midpoint(ends[1]), (ends[1] - ends[0]) / 2.0);
        let (width, mut area) = (stretch[1] - stretch[0], 0.0);
        let way = |t: f64| width * t * t * (3.0 - 2.0 * t);
        for (node, weight) in rule {
            for t in [middle - node * half, middle + node * half] {
                let x = if t < 0.5 { stretch[0] + way(t) } else { stretch[1] - way(1.0 - t) };
                area += weight * half * 6.0 * t * (1.0 - t) * width * f(x)?;
            }
        }
        Ok(Self { stretch, ends, area, error: 0.0 })
    }

    /// A little off the middle, so that errors do not cancel by symmetry.
    fn halves<E>(self, f: &mut impl Function<E>) -> Result<[Self; 2], E> {
        let [from, to] = self.ends;
        let cut = from + 0.487 * (to - from);
        let halves =
            [Self::new(f, self.stretch, [from, cut])?, Self::new(f, self.stretch, [cut, to])?];
        let error = (halves[0].area + halves[1].area - self.area).abs() / 2.0;
        Ok(halves.map(|half| Self { error, ..half }))
    }
}

/// A wide range is cut at 0 and at the powers of ten, lest the part that matters be overlooked.
fn cuts(from: f64, to: f64) -> Vec<f64> {
    let powers = (1..100).map(|power| Number::literal(1, power).to_f64());
    let mut cuts = Vec::from_iter(powers.flat_map(|power| [-power, power]).chain([0.0]));
    // A sliver beside an end would have its nodes rounded onto that end.
    cuts.retain(|cut| (cut - from).min(to - cut) > 1e-3 * cut.abs());
    cuts.extend([from, to]);
    cuts.sort_by(f64::total_cmp);
    cuts
}

/// Halves the worst piece until the sum settles. NaN if it does not.
pub(crate) fn integral<E>(f: &mut impl Function<E>, from: f64, to: f64) -> Result<f64, E> {
    let mut pieces = Vec::new();
    for cuts in cuts(from.min(to), from.max(to)).windows(2) {
        for half in Piece::new(f, [cuts[0], cuts[1]], [0.0, 1.0])?.halves(f)? {
            pieces.extend(half.halves(f)?);
        }
    }
    // Close to a pole at an end, more halving only makes for more noise.
    let (mut area, mut error, mut size) = (f64::NAN, f64::INFINITY, 0.0);
    for _ in 0..MOST_HALVINGS {
        let total = |part: fn(&Piece) -> f64| pieces.iter().map(part).sum::<f64>();
        let now = (total(|p| p.area), total(|p| p.error), total(|p| p.area.abs()));
        if now.1 < error || now.2 > 2.0 * size {
            (area, error, size) = now;
        }
        if now.1.is_nan() || error <= 1e-12 * size {
            break;
        }
        pieces.sort_by(|a, b| a.error.total_cmp(&b.error));
        let worst = pieces.pop().expect("there is a piece");
        pieces.extend(worst.halves(f)?);
    }
    let area = simplest(if from > to { -area } else { area }, error + 10.0 * NOISE * size);
    Ok(if error <= 1e-5 * size { area } else { f64::NAN })
}
