//! Minima: the lowest point of a range, or all local ones. Maxima are those of the negated formula.
//!
//! A minimum lies at a zero of the derivative, at a break or at an end.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::beside::{Approach, Gap};
use super::bounds::Interval;
use super::evaluation::Shape;
use super::pieces::{Piece, Point};
use super::program::Program;
use super::roots::{Ranked, widened};
use super::zeros::Part;
use super::{Answer, Failure, Findings, Formula, Found, Work};
use crate::number::Number;

/// A program whose result is a function's derivative, and which breaks wherever the function does.
struct Curve {
    program: Program,
    /// The step that gives the function less its constant, which would only hide differences.
    height: usize,
    constant: Interval,
}

impl Curve {
    fn new(f: &Formula, work: &mut Work) -> Answer<Self> {
        let (constant, terms) = f.terms();
        let mut program = Program::new(&f.derivative().wherever(f.clone()), work)?;
        let height = program.add(&Formula::sum(Interval::ZERO, terms), work)?;
        Ok(Self { program, height, constant })
    }

    fn height_at(&self, point: &Point, work: &mut Work) -> Answer<Option<Interval>> {
        match self.program.value_of(self.height, point, work) {
            Err(Failure::Undefined) => Ok(None),
            height => height.map(Some),
        }
    }

    fn coordinates(&self, point: &Point, height: Interval) -> Answer<[Number; 2]> {
        let height = if height.is_zero() { Interval::ZERO } else { height };
        Ok([point.x()?, (height + self.constant).to_number()?])
    }

    fn is_smooth_at(&self, point: &Point, work: &mut Work) -> Answer<bool> {
        Ok(self.program.at_point(self.height, point, 1, work)?.shape == Shape::Smooth)
    }

    /// What the height tends to on one side of a break, if it has values there.
    fn limit(&self, approach: Approach, work: &mut Work) -> Answer<Option<Interval>> {
        let expansion = match self.program.beside(self.height, approach, work)? {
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

    /// Whether the curve is higher or lower on one side of a point, or `None` if it ends there.
    /// The derivative has no zero within `room`.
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
            let slope = match self.program.value_at(x.into(), work) {
                Err(Failure::Undefined | Failure::Cancelled) => continue,
                slope => slope?,
            };
            sign = (slope * approach.direction.into()).sign();
            if sign.is_some_and(Ordering::is_ne) {
                break;
            }
        }
        sign.map(Some).ok_or(Failure::Cancelled)
    }
}

/// The local minima within a range of x. The end of a curve counts, but the window's edge does not.
pub(crate) fn local_minima(f: &Formula, range: [Number; 2], work: &mut Work) -> Answer<Findings> {
    use Ordering::{Equal, Greater};
    let (curve, mut findings) = (Curve::new(f, work)?, Findings::default());
    let parts = findings.survey(&curve.program, widened(range), true, work)?;
    let mut points = Vec::from_iter(parts.into_iter().filter_map(|part| match part {
        Part::Break(point) | Part::Zero(point) => Some(point),
        _ => None,
    }));
    points.dedup_by(|next, point| {
        next.at.low.0 - point.at.high.0 <= 1e-18 * point.at.size() && next.x() == point.x()
    });
    // Where a level bottom has begun.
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
        let found = findings.noting(examine())?.flatten();
        findings.found.extend(found);
    }
    Ok(findings)
}

/// The search for the lowest point.
struct Descent {
    curve: Curve,
    /// The places that may be the lowest, with their heights.
    candidates: Vec<(Point, Interval)>,
    best: Option<(Point, Interval)>,
    /// Heights that the curve may come down to without reaching them at any candidate, and the
    /// failure if one of them is below the best.
    threats: Vec<(Interval, Option<Interval>, Failure)>,
}

impl Descent {
    fn offer(&mut self, point: Point, work: &mut Work) -> Answer<()> {
        let Some(height) = self.curve.height_at(&point, work)? else { return Ok(()) };
        let is_better =
            self.best.as_ref().is_none_or(|(best, lowest)| match (height - *lowest).sign() {
                Some(Ordering::Equal) => point.at.low < best.at.low,
                Some(sign) => sign.is_lt(),
                None => height.high < lowest.high,
            });
        if is_better {
            self.best = Some((point.clone(), height));
        }
        self.candidates.push((point, height));
        Ok(())
    }

    fn offer_break(&mut self, point: Point, range: Interval, work: &mut Work) -> Answer<()> {
        if !self.curve.is_smooth_at(&point, work)? {
            let is_inside = [range.low < point.at.low, point.at.high < range.high];
            for (approach, _) in
                Approach::both_sides(point.at).into_iter().zip(is_inside).filter(|side| side.1)
            {
                let limit = self.curve.limit(approach, work)?;
                self.threats
                    .extend(limit.map(|limit| (limit, Some(point.at), Failure::NoExtremum)));
            }
        }
        self.offer(point, work)
    }

    /// Whether a piece with these heights can hold nothing lower than the best, nor as low and
    /// further left.
    fn is_beaten(&self, piece: &Piece, heights: Interval) -> bool {
        self.best.as_ref().is_some_and(|(best, lowest)| {
            let is_tie = (*lowest - *lowest).is_zero()
                && heights.low >= lowest.low - (1e-28 * lowest.size()).into();
            (heights - *lowest).sign() == Some(Ordering::Greater)
                || (is_tie && best.at.low <= piece.ends[0].at.high)
        })
    }

    fn result(&self) -> Answer<[Number; 2]> {
        let Some((best, lowest)) = &self.best else {
            return Err(self.threats.first().map_or(Failure::Undefined, |threat| threat.2));
        };
        let rivals = self
            .candidates
            .iter()
            .map(|(point, height)| (*height, Some(point.at), Failure::Cancelled));
        for (height, place, failure) in self.threats.iter().copied().chain(rivals) {
            let is_same_place = place.is_some_and(|place| place.to_number() == best.at.to_number());
            match (height - *lowest).sign() {
                Some(Ordering::Less) => return Err(failure),
                None if !is_same_place => return Err(Failure::Cancelled),
                _ => {}
            }
        }
        self.curve.coordinates(best, *lowest)
    }
}

/// The lowest point from one place to another, or of several that are as low the leftmost.
pub(crate) fn lowest(
    f: &Formula,
    [from, to]: &[Formula; 2],
    work: &mut Work,
) -> Answer<[Number; 2]> {
    let (from, to) = (from.place(work)?, to.place(work)?);
    if (to - from).sign() != Some(Ordering::Greater) {
        return Err(Failure::Undefined);
    }
    let curve = Curve::new(f, work)?;
    let mut descent = Descent { curve, candidates: Vec::new(), best: None, threats: Vec::new() };
    let (pieces, ends) = Piece::between(from, to);
    let mut parts = Vec::from_iter(
        ends.into_iter().map(Part::Break).chain(pieces.into_iter().map(Part::Piece)),
    );
    let mut queue = BinaryHeap::new();
    loop {
        for part in parts {
            let Curve { program, height, .. } = &descent.curve;
            let mut heights = |piece: &Piece| match piece.is_vast() {
                true => program.roughly_over(*height, piece, work).map(|over| over.series.value()),
                false => program.over(*height, piece, 3, work).map(|[over, _]| over.series.value()),
            };
            match part {
                Part::Piece(piece) => {
                    let heights = heights(&piece)?;
                    queue.push(Ranked([heights.low, piece.range().low], (piece, heights)));
                }
                Part::Unclear(piece) | Part::OutOfRange(piece) => {
                    let heights = heights(&piece)?;
                    descent.threats.push((heights, None, Failure::Cancelled));
                }
                Part::Level(piece) => {
                    let at = piece.some_number().map_or(piece.centre().into(), Interval::of);
                    descent.offer(Point { at, facts: piece.facts }, work)?;
                }
                Part::Zero(point) => descent.offer(point, work)?,
                Part::Break(point) => descent.offer_break(point, from.hull(to), work)?,
            }
        }
        let next = std::iter::from_fn(|| queue.pop())
            .find(|Ranked(_, (piece, heights))| !descent.is_beaten(piece, *heights));
        let Some(Ranked(_, (piece, _))) = next else { return descent.result() };
        let program = &descent.curve.program;
        parts = program.on(program.result, &piece).examine(true, work)?;
    }
}
