//! Pieces of the x axis and the points between them, with what is known about a formula there.

use std::cmp::Ordering;

use super::beside::Approach;
use super::bounds::{Double, Interval};

/// A piece is cut a little off its middle, so that no round number and no symmetry is met by chance.
const OFF_CENTRE: f64 = 0.487_318_246_592_173;
/// A piece whose ends differ by more than this factor is cut by order of magnitude, not in the middle.
const VAST: f64 = 32.0;
/// Pieces are not cut further once they have this relative width, or lie within `SMALLEST` of 0.
const NARROWEST: f64 = 1e-20;
const SMALLEST: f64 = 1e-110;

/// A place where the formula changes its rule: where the value of `step` passes `level`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Switch {
    pub step: usize,
    pub level: f64,
}

/// The knowledge that a switch's step is below, at or above its level.
#[derive(Debug, Clone, Copy)]
pub(super) struct Fact {
    pub switch: Switch,
    pub side: Ordering,
}

#[derive(Debug, Clone)]
pub(super) struct Point {
    pub at: Interval,
    pub facts: Vec<Fact>,
}

impl From<Interval> for Point {
    fn from(at: Interval) -> Self {
        Self { at, facts: Vec::new() }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct End {
    pub at: Interval,
    /// Whether the formula may break here. Such an end is a separate [`Point`], outside the piece.
    pub is_open: bool,
}

/// A stretch of the x axis. A piece never has 0 in its interior.
#[derive(Debug, Clone)]
pub(super) struct Piece {
    pub ends: [End; 2],
    pub facts: Vec<Fact>,
}

/// Where to cut between two numbers that are on one side of 0.
pub(super) fn cut_between(low: Double, high: Double) -> Double {
    if low.0 < 0.0 {
        return -cut_between(-high, -low);
    }
    let (near, far) = (low.0, high.0);
    if far <= VAST * near || (near == 0.0 && (0.01..=VAST).contains(&far)) {
        return low + ((high - low).0 * OFF_CENTRE).into();
    }
    // Most features of a function lie near 1, so the cuts move away from 1 slowly at first.
    let (outward, inward) = (16.0 * (near * near).max(0.125), far * far.sqrt());
    let between = near.sqrt() * far.sqrt();
    let cut = if far <= 1.0 {
        inward.max(between)
    } else if near < 1.0 {
        outward.min(far.sqrt())
    } else {
        outward.min(between)
    };
    (cut * OFF_CENTRE).into()
}

impl Piece {
    /// Returns the pieces that cover a range, split at 0, and the points at their ends.
    pub fn between(from: Interval, to: Interval) -> (Vec<Self>, Vec<Point>) {
        let zero = (from.low.0 < 0.0 && to.high.0 > 0.0).then_some(Interval::ZERO);
        let places = Vec::from_iter([Some(from), zero, Some(to)].into_iter().flatten());
        let piece = |ends: &[Interval; 2]| Self {
            ends: ends.map(|at| End { at, is_open: true }),
            facts: Vec::new(),
        };
        (places.array_windows().map(piece).collect(), places.into_iter().map(Point::from).collect())
    }

    pub fn range(&self) -> Interval {
        self.ends[0].at.hull(self.ends[1].at)
    }

    pub fn width(&self) -> Interval {
        self.ends[1].at - self.ends[0].at
    }

    /// The unit of x in Taylor series, which keeps their coefficients from overflowing.
    pub fn unit(&self) -> f64 {
        self.range().width() / 2.0
    }

    pub fn centre(&self) -> Double {
        self.ends[0].at.middle() + (self.width().low.0 * OFF_CENTRE).into()
    }

    pub fn is_vast(&self) -> bool {
        self.range().size() > VAST * self.range().least_size().max(1.0)
    }

    pub fn is_tiny(&self) -> bool {
        self.width().low.0 <= NARROWEST * self.range().size() || self.range().size() < SMALLEST
    }

    pub fn has_open_end(&self) -> bool {
        self.ends.iter().any(|end| end.is_open)
    }

    pub fn halves(&self) -> [Self; 2] {
        let [from, to] = self.ends;
        let cut = End { at: cut_between(from.at.middle(), to.at.middle()).into(), is_open: false };
        [[from, cut], [cut, to]].map(|ends| Self { ends, facts: self.facts.clone() })
    }

    /// Returns an approach to each open end of the piece, with a reach that covers the whole piece.
    pub fn approaches(&self) -> impl Iterator<Item = Approach> {
        let reach = self.range().width().next_up();
        let ends = self.ends.into_iter().zip([1.0, -1.0]).filter(|(end, _)| end.is_open);
        ends.map(move |(end, direction)| Approach { point: Some(end.at), direction, reach })
    }

    /// The approach to infinity that covers the whole piece, if it keeps away from 0.
    pub fn approach_to_infinity(&self) -> Option<Approach> {
        let (near, direction) = (self.range().least_size(), self.centre().0.signum());
        (near > 0.0).then(|| Approach { point: None, direction, reach: 1.000_001 / near })
    }
}
