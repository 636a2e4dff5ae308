//! Locating the zeros of a smooth function, once bounds have limited their number.

use std::cmp::Ordering;

use super::Function;
use crate::number::analysis::bounds::{Double, Interval, Series};
use crate::number::analysis::pieces::{End, cut_between};
use crate::number::analysis::{Answer, Work};

/// The smallest relative error with which 32 digits can locate a zero.
const CLOSEST: f64 = 2e-30;

/// A point that separates the stretches on which a derivative keeps its sign.
#[derive(Clone)]
struct Knot {
    at: Interval,
    /// The largest possible error of `at`.
    error: f64,
    series: Series,
}

impl Function<'_> {
    /// Finds all zeros of a function whose derivative of this `order` has none. By Rolle's theorem,
    /// the zeros of each derivative cut the piece into stretches with at most one zero of the next
    /// lower one. A zero that several share is a multiple zero, and is located by the highest of
    /// them, for which it is simple. Returns `None` if rounding hides a zero.
    pub(super) fn isolate(self, order: usize, work: &mut Work) -> Answer<Option<Vec<Interval>>> {
        if order == 0 {
            return Ok(Some(Vec::new()));
        }
        let mut end = |end: End| {
            Ok(Knot { at: end.at, error: 0.0, series: self.series_at(end.at, order + 1, work)? })
        };
        let (first, last) = (end(self.piece.ends[0])?, end(self.piece.ends[1])?);
        let mut inner = Vec::<Knot>::new();
        for k in (0..order).rev() {
            let knots = Vec::from_iter([&first].into_iter().chain(&inner).chain([&last]));
            let mut zeros = Vec::new();
            for (index, [from, to]) in knots.array_windows().enumerate() {
                match [from, to].map(|knot| knot.series.get(k).sign().filter(|sign| sign.is_ne())) {
                    [None, None] if k == 0 => return Ok(None),
                    [None, _] if index > 0 => zeros.push((*from).clone()),
                    [Some(before), Some(after)] if before != after => {
                        zeros.push(self.crossing(
                            k,
                            [from.at.middle(), to.at.middle()],
                            before,
                            work,
                        )?);
                    }
                    _ => {}
                }
            }
            inner = zeros;
        }
        let is_hidden =
            |knot: &Knot| knot.series.value().sign().is_none() && !knot.series.get(1).is_nonzero();
        if inner.iter().any(is_hidden) {
            return Ok(None);
        }
        let mut places = Vec::new();
        let ends = [&first, &last].map(|end| self.zero_at_end(end));
        let knots = [(ends[0].as_ref(), self.piece.ends[0].is_open)]
            .into_iter()
            .chain(inner.iter().map(|knot| (Some(knot), false)))
            .chain([(ends[1].as_ref(), self.piece.ends[1].is_open)]);
        for (knot, is_open) in knots {
            let Some(knot) = knot else { continue };
            let place = if knot.error == 0.0 {
                knot.at
            } else {
                knot.at.hull(Interval::around(knot.at.middle(), knot.error))
            };
            if !place.is_zero() && !place.has_ten_digits() {
                return Ok(None);
            }
            places.extend((!is_open).then_some(place));
        }
        Ok(Some(places))
    }

    /// If the function may be 0 at this end of the piece, returns the end with its error.
    fn zero_at_end(self, end: &Knot) -> Option<Knot> {
        let (terms, value) = (&end.series.0, end.series.value());
        let error = match terms.iter().position(|term| term.is_nonzero()) {
            Some(0) => return None,
            _ if value.is_zero() && end.at.is_zero() => 0.0,
            Some(k) if k == 1 || value.is_zero() => {
                self.piece.unit() * terms[k - 1].size() / terms[k].least_size()
            }
            _ => f64::INFINITY,
        };
        Some(Knot { error, ..end.clone() })
    }

    /// Finds the single zero of derivative `k` between two points, by Newton's method, or by
    /// bisection where that is slow. `before` is the sign at the first point.
    fn crossing(
        self,
        k: usize,
        [mut low, mut high]: [Double; 2],
        before: Ordering,
        work: &mut Work,
    ) -> Answer<Knot> {
        let (mut x, mut last_step) = (cut_between(low, high), f64::INFINITY);
        let error = loop {
            let series = self.series_at(x.into(), k + 2, work)?;
            let (height, slope) = (series.get(k), series.get(k + 1) * ((k + 1) as f64).into());
            let step = height.middle() / slope.middle() * self.piece.unit().into();
            let next = Some(x - step).filter(|&next| low < next && next < high);
            match height.sign().filter(|sign| sign.is_ne()) {
                Some(sign) => *if sign == before { &mut low } else { &mut high } = x,
                None => {
                    x = next.unwrap_or(x);
                    let error = self.piece.unit() * height.size() / slope.least_size();
                    break error.min((high - low).0);
                }
            }
            if (high - low).0 <= (CLOSEST * x.0.abs()).max(1e-130) {
                break (high - low).0;
            }
            (x, last_step) = match next.filter(|_| step.0.abs() < last_step / 2.0) {
                Some(next) => (next, step.0.abs()),
                None => (cut_between(low, high), f64::INFINITY),
            };
        };
        let at = if error == 0.0 { x.into() } else { Interval::around(x, CLOSEST * x.0.abs()) };
        Ok(Knot { at, error, series: self.series_at(at, k + 2, work)? })
    }
}
