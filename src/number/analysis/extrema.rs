//! Local minima. Maxima are those of the negated formula.
//!
//! A minimum lies at a zero of the derivative, at a break or at an end.

use std::cmp::Ordering;

use super::beside::{Approach, Gap};
use super::bounds::Interval;
use super::compiled::Compiled;
use super::evaluation::Shape;
use super::pieces::Point;
use super::roots::widened;
use super::zeros::Part;
use super::{Answer, Failure, Formula, Found, Solutions, Work};
use crate::number::Number;

/// A function and its derivative, compiled together. The result is the derivative, and breaks
/// wherever the function does.
pub(super) struct Curve {
    pub compiled: Compiled,
    /// The step that gives the function without its constant term, which would only hide differences.
    pub height: usize,
    constant: Interval,
}

impl Curve {
    pub fn new(f: &Formula, work: &mut Work) -> Answer<Self> {
        let (constant, terms) = f.terms();
        let mut compiled = Compiled::new(&f.derivative().wherever(f.clone()), work)?;
        let height = compiled.add(&Formula::sum(Interval::ZERO, terms), work)?;
        Ok(Self { compiled, height, constant })
    }

    pub fn height_at(&self, point: &Point, work: &mut Work) -> Answer<Option<Interval>> {
        match self.compiled.value_of(self.height, point, work) {
            Err(Failure::Undefined) => Ok(None),
            height => height.map(Some),
        }
    }

    pub fn coordinates(&self, point: &Point, height: Interval) -> Answer<[Number; 2]> {
        let height = if height.is_zero() { Interval::ZERO } else { height };
        Ok([point.x()?, (height + self.constant).to_number()?])
    }

    pub fn is_smooth_at(&self, point: &Point, work: &mut Work) -> Answer<bool> {
        Ok(self.compiled.at_point(self.height, point, 1, work)?.shape == Shape::Smooth)
    }

    /// Returns what the height tends to on one side of a break, or `None` if it is undefined there.
    pub fn limit(&self, approach: Approach, work: &mut Work) -> Answer<Option<Interval>> {
        let expansion = match self.compiled.beside(self.height, approach, work)? {
            Err(Gap::NoValues) => return Ok(None),
            expansion => expansion.map_err(|_| Failure::GaveUp)?,
        };
        let beyond_all =
            || expansion.unbounded_sign().map(|sign| (1e260 * f64::from(sign as i8)).into());
        expansion
            .limit()
            .map(|(limit, _)| limit)
            .or_else(beyond_all)
            .map(Some)
            .ok_or(Failure::GaveUp)
    }

    /// Returns whether the curve is higher or lower on one side of a point, or `None` if it ends
    /// there. The derivative must have no zero within the distance `room`.
    fn side(
        &self,
        point: &Point,
        height: Interval,
        approach: Approach,
        room: f64,
        work: &mut Work,
    ) -> Answer<Option<Ordering>> {
        if !self.is_smooth_at(point, work)? {
            let Some(limit) = self.limit(approach, work)? else { return Ok(None) };
            if let Some(jump) = (limit - height).sign().filter(|sign| sign.is_ne()) {
                return Ok(Some(jump));
            }
        }
        let mut sign = None;
        for share in [1e-12, 1e-8, 1e-4, 0.02, 0.4] {
            let x = point.at.middle() + (approach.direction * share * room).into();
            let slope = match self.compiled.value_at(x.into(), work) {
                Err(Failure::Undefined | Failure::PrecisionLost) => continue,
                slope => slope?,
            };
            sign = (slope * approach.direction.into()).sign();
            if sign.is_some_and(Ordering::is_ne) {
                break;
            }
        }
        sign.map(Some).ok_or(Failure::PrecisionLost)
    }
}

/// Finds the local minima in a range of x. The end of a curve counts, but the window's edge does not.
pub(crate) fn local_minima(f: &Formula, range: [Number; 2], work: &mut Work) -> Answer<Solutions> {
    use Ordering::{Equal, Greater};
    let (curve, mut solutions) = (Curve::new(f, work)?, Solutions::default());
    let parts = solutions.survey(&curve.compiled, widened(range), true, work)?;
    let mut points = Vec::from_iter(parts.into_iter().filter_map(|part| match part {
        Part::Break(point) | Part::Zero(point) => Some(point),
        _ => None,
    }));
    points.dedup_by(|next, point| {
        next.at.low.0 - point.at.high.0 <= 1e-18 * point.at.size() && next.x() == point.x()
    });
    // The x at which a flat minimum began, while the loop is inside one.
    let mut bottom = None;
    for [before, point, after] in points.array_windows() {
        let mut examine = || {
            let Some(height) = curve.height_at(point, work)? else { return Ok(None) };
            let [left, right] = Approach::both_sides(point.at);
            let room = |other: &Point| (other.at - point.at).size();
            let sides = [
                curve.side(point, height, left, room(before), work)?,
                curve.side(point, height, right, room(after), work)?,
            ];
            let begun = bottom.take();
            match sides {
                [Some(Greater), Some(Greater) | None] | [None, Some(Greater)] => {
                    return Ok(Some(Found::Point(curve.coordinates(point, height)?)));
                }
                [Some(Equal), Some(Greater)] if let Some(from) = begun => {
                    return Ok(Some(Found::Stretch([from, point.x()?])));
                }
                [Some(Greater), Some(Equal)] => bottom = Some(point.x()?),
                [Some(Equal), Some(Equal)] => bottom = begun,
                _ => {}
            }
            Ok(None)
        };
        let found = solutions.ok_or_note_doubt(examine())?.flatten();
        solutions.found.extend(found);
    }
    Ok(solutions)
}
