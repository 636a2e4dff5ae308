//! Integrals. Each piece gets bounds on its area, and the pieces with the widest bounds are refined.

use std::cmp::Ordering;

use super::bounds::{Double, Interval};
use super::compiled::Compiled;
use super::evaluation::Shape;
use super::pieces::Piece;
use super::zeros::Part;
use super::{Answer, Failure, Formula, Work};
use crate::number::Number;

/// The positive nodes of Gauss's rule with ten points, and their weights.
const GAUSS: [[Double; 2]; 5] = [
    [
        Double(0.14887433898163122, -4.8210770585131585e-18),
        Double(0.29552422471475287, 1.4926748620194873e-19),
    ],
    [
        Double(0.4333953941292472, -2.2600214699526867e-17),
        Double(0.26926671930999635, 5.461783364364092e-18),
    ],
    [
        Double(0.6794095682990244, -2.9354889953805544e-17),
        Double(0.21908636251598204, 2.4077873034994635e-18),
    ],
    [
        Double(0.8650633666889845, -2.561358899462181e-17),
        Double(0.1494513491505806, 6.257139381592662e-18),
    ],
    [
        Double(0.9739065285171717, -2.3352971736535508e-17),
        Double(0.06667134430868814, -3.981897278437097e-19),
    ],
];
/// On −1 to 1, the rule's error is 2²¹·(10!)⁴÷(21·(20!)²) times Taylor coefficient 20 at some point.
const GAUSS_ORDER: usize = 20;
const GAUSS_ERROR: f64 = 2.93e-6;

/// The relative error that is aimed at for a result, and for an integral inside a formula.
const SHOWN: f64 = 5e-16;
const PRECISE: f64 = 1e-20;
/// If the result is below this share of the absolute area, the formula is checked for symmetry.
const SMALL: f64 = 1e-9;
/// Rounding keeps the error from getting much below this share of the absolute area.
const ROUNDING: f64 = 1e-27;
/// Heights beyond this are about to lose their bounds, and are far beyond the calculator's range.
const OVERFLOWED: f64 = 1e250;

struct Slice {
    piece: Piece,
    area: Interval,
    /// How much of the width of the area's bounds could be removed by using smaller pieces.
    slack: f64,
    /// The approximate absolute area, in which all heights count as positive.
    size: f64,
}

struct Quadrature {
    compiled: Compiled,
    slices: Vec<Slice>,
}

pub(crate) fn integral(f: &Formula, [from, to]: &[Formula; 2], work: &mut Work) -> Answer<Number> {
    area(f, [from.place(work)?, to.place(work)?], SHOWN, work)?.to_number()
}

pub(super) fn precise_area(
    f: &Formula,
    limits: [Interval; 2],
    work: &mut Work,
) -> Answer<Interval> {
    let limits = limits.map(|limit| if limit.is_zero() { Interval::ZERO } else { limit });
    area(f, limits, PRECISE, work)
}

fn area(
    f: &Formula,
    [from, to]: [Interval; 2],
    tolerance: f64,
    work: &mut Work,
) -> Answer<Interval> {
    match (to - from).sign() {
        Some(Ordering::Less) => return Ok(-area(f, [to, from], tolerance, work)?),
        Some(Ordering::Equal) => return Ok(Interval::ZERO),
        Some(Ordering::Greater) if [from, to].iter().all(|limit| limit.sign().is_some()) => {}
        _ => return Err(Failure::PrecisionLost),
    }
    let mut quadrature = Quadrature::new(f, [from, to], work)?;
    quadrature.refine(tolerance, tolerance * SMALL.sqrt(), work)?;
    if quadrature.total().least_size() < SMALL * quadrature.size() {
        // The integral is now known to converge, so its odd part can be left out, however large.
        let (middle, half) = ((from + to) * 0.5.into(), (to - from) * 0.5.into());
        work.spend(40 * f.size())?;
        if let Some([even, _]) = f.at(&(Formula::variable() + middle.into())).even_and_odd() {
            quadrature = Quadrature::new(&(even * 2.0.into()), [Interval::ZERO, half], work)?;
        }
    }
    quadrature.refine(tolerance, ROUNDING, work)?;
    Ok(if quadrature.cancels() { quadrature.total().taken_for_zero() } else { quadrature.total() })
}

impl Quadrature {
    fn new(f: &Formula, [from, to]: [Interval; 2], work: &mut Work) -> Answer<Self> {
        let mut quadrature = Self { compiled: Compiled::new(f, work)?, slices: Vec::new() };
        for piece in Piece::between(from, to).0 {
            let slice = quadrature.measured(piece, 0.0, work)?;
            quadrature.slices.push(slice);
        }
        Ok(quadrature)
    }

    /// Adds up the slices. Small slices are normal here, so the sum is not marked as blurred.
    fn total(&self) -> Interval {
        let sum: Interval = self.slices.iter().map(|slice| slice.area).sum();
        let is_zero = self.slices.iter().all(|slice| slice.area.is_zero());
        let sum = Interval::new(sum.low, sum.high);
        if is_zero { sum.taken_for_zero() } else { sum }
    }

    fn size(&self) -> f64 {
        self.slices.iter().map(|slice| slice.size).sum()
    }

    /// Whether the parts cancel to the last digit, with no term or stretch so small that it could
    /// have been lost in the rounding of the others.
    fn cancels(&self) -> bool {
        let (total, size) = (self.total(), self.size());
        let mean = size / self.slices.iter().map(|slice| slice.piece.unit()).sum::<f64>();
        let may_be_lost = |slice: &Slice| {
            let is_small = slice.size.max(slice.area.size()) < 1e-22 * mean * slice.piece.unit();
            !slice.area.is_zero() && (slice.area.is_blurred || is_small)
        };
        !total.is_nonzero()
            && total.width() <= 1e3 * ROUNDING * size
            && !self.slices.iter().any(may_be_lost)
    }

    /// Refines slices until the error is below `tolerance` times the result, or `floor` times the
    /// absolute area. If the work limit is reached, a result with ten digits is accepted.
    fn refine(&mut self, tolerance: f64, floor: f64, work: &mut Work) -> Answer<()> {
        loop {
            let goal = (tolerance * self.total().least_size()).max(floor * self.size()).max(1e-130);
            let slacks = self.slices.iter().map(|slice| slice.slack);
            if slacks.clone().sum::<f64>() <= goal {
                return Ok(());
            }
            let allowed = goal / self.slices.len() as f64;
            match self.refine_slices(
                allowed.max(slacks.fold(0.0, f64::max) / 1000.0),
                allowed,
                work,
            ) {
                Err(Failure::GaveUp) if self.total().has_ten_digits() => return Ok(()),
                refined => refined?,
            }
        }
    }

    /// Replaces each slice that has at least this much `slack` by its parts.
    fn refine_slices(&mut self, slack: f64, allowed: f64, work: &mut Work) -> Answer<()> {
        work.spend(2 * self.slices.len())?;
        for index in (0..self.slices.len()).rev() {
            if self.slices[index].slack >= slack {
                let parts = self.parts(&self.slices[index].piece, work)?;
                let parts = parts.into_iter().map(|part| self.measured(part, allowed, work));
                let parts = parts.collect::<Answer<Vec<_>>>()?;
                self.slices.swap_remove(index);
                self.slices.extend(parts);
            }
        }
        Ok(())
    }

    fn parts(&self, piece: &Piece, work: &mut Work) -> Answer<Vec<Piece>> {
        let (compiled, step) = (&self.compiled, self.compiled.result);
        if piece.is_tiny() {
            return Err(Failure::GaveUp);
        } else if compiled.roughly_over(step, piece, work)?.shape <= Shape::SmoothInside {
            return Ok(piece.halves().into());
        }
        let [over, _] = compiled.over(step, piece, 4, work)?;
        let Some(parts) = compiled.on(step, piece).cut_at_breaks(&over, work)? else {
            return Ok(piece.halves().into());
        };
        let pieces = parts.into_iter().filter_map(|part| match part {
            Part::Piece(piece) => Some(Ok(piece)),
            Part::Break(_) => None,
            _ => Some(Err(Failure::PrecisionLost)),
        });
        pieces.collect()
    }

    /// Bounds a piece's area. The quickest method is used if it leaves no more slack than `allowed`.
    fn measured(&self, piece: Piece, allowed: f64, work: &mut Work) -> Answer<Slice> {
        let (compiled, step, width) = (&self.compiled, self.compiled.result, piece.width());
        let bounded = |piece, area: Interval| {
            let slack =
                if area.width() > ROUNDING * area.least_size() { area.width() } else { 0.0 };
            Slice { piece, area, slack, size: area.least_size() }
        };
        let mut over = compiled.roughly_over(step, &piece, work)?;
        let is_enough =
            over.shape <= Shape::Broken && (over.series.value() * width).width() <= allowed;
        if !is_enough && over.shape != Shape::Nowhere {
            if over.shape > Shape::SmoothInside {
                [over, _] = compiled.over(step, &piece, 4, work)?;
            }
            if over.shape <= Shape::SmoothInside {
                [over, _] = compiled.over(step, &piece, GAUSS_ORDER + 1, work)?;
            }
        }
        let mut area = over.series.value() * width;
        // Far out, a power may overflow where the exponential that outweighs it underflows.
        if let Some(approach) =
            piece.approach_to_infinity().filter(|approach| approach.reach < 1e-9)
            && over.shape <= Shape::SmoothInside
            && let Ok(expansion) = compiled.beside(step, approach, work)?
            && expansion.limit().is_some()
        {
            area = area.within(expansion.range() * width);
        }
        match over.shape {
            Shape::Nowhere => return Err(Failure::Undefined),
            Shape::MaybeUndefined => area = Interval::ANY,
            _ if over.series.value().least_size() > OVERFLOWED => return Err(Failure::Undefined),
            Shape::Smooth if !is_enough => {
                let error = GAUSS_ERROR * over.series.get(GAUSS_ORDER).size() * piece.unit();
                if error < area.width() {
                    return self.by_gauss(piece, error, work);
                }
            }
            Shape::SmoothInside if !is_enough => {
                for approach in piece.approaches() {
                    if let Ok(expansion) = compiled.beside(step, approach, work)? {
                        work.spend(100 * expansion.term_count())?;
                        let tail = expansion.area(width).ok_or(Failure::Diverges)?;
                        area = if tail.width() < area.width() { tail } else { area };
                    }
                }
            }
            _ => {}
        }
        // Clear the blur mark: it is normal for terms and wide bounds to swamp each other here.
        let area = if area.is_exactly_zero() { area } else { Interval::new(area.low, area.high) };
        Ok(bounded(piece, area))
    }

    fn by_gauss(&self, piece: Piece, error: f64, work: &mut Work) -> Answer<Slice> {
        let half = piece.width() * 0.5.into();
        let (middle, mut terms) = (piece.ends[0].at + half, Vec::new());
        for [node, weight] in GAUSS.map(|row| row.map(|number| Interval::rounded(number, number))) {
            for x in [middle - node * half, middle + node * half] {
                let outcome = self.compiled.in_piece(self.compiled.result, &piece, x, 1, work)?;
                if outcome.shape == Shape::Nowhere {
                    return Err(Failure::Undefined);
                }
                terms.push(outcome.series.value() * weight * half);
            }
        }
        let sum: Interval = terms.iter().copied().sum();
        let area = Interval::new(sum.low, sum.high) + Interval::around(Double::ZERO, error);
        let area = match error <= sum.width() && terms.iter().all(|term| term.is_zero()) {
            true => area.taken_for_zero(),
            false => area.blurred_if(terms.iter().any(|term| term.is_blurred)),
        };
        let slack = if error > sum.width() { 2.0 * error } else { 0.0 };
        Ok(Slice { piece, area, slack, size: terms.iter().map(|term| term.least_size()).sum() })
    }
}
