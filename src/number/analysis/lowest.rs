//! The lowest point of a range, for FMin and FMax.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::beside::Approach;
use super::bounds::Interval;
use super::extrema::Curve;
use super::nearest::Ranked;
use super::pieces::{Piece, Point};
use super::zeros::Part;
use super::{Answer, Failure, Formula, Work};
use crate::number::Number;

/// The search for the lowest point.
struct Descent {
    curve: Curve,
    /// The places that may be the lowest, with their heights.
    candidates: Vec<(Point, Interval)>,
    best: Option<(Point, Interval)>,
    /// Heights that the curve may come down to outside the candidates, each with any known position
    /// and with the failure to report if it is below the best.
    doubts: Vec<(Interval, Option<Interval>, Failure)>,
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
                self.doubts.extend(limit.map(|limit| (limit, Some(point.at), Failure::NoExtremum)));
            }
        }
        self.offer(point, work)
    }

    /// Whether a piece with these heights can hold nothing lower than the best, nor as low and
    /// further left.
    fn is_beaten(&self, piece: &Piece, heights: Interval) -> bool {
        self.best.as_ref().is_some_and(|(best, lowest)| {
            let is_tie = (lowest.is_zero() || (lowest.is_sharp() && !lowest.is_blurred))
                && heights.low >= lowest.low - (1e-28 * lowest.size()).into();
            (heights - *lowest).sign() == Some(Ordering::Greater)
                || (is_tie && best.at.low <= piece.ends[0].at.high)
        })
    }

    fn result(&self) -> Answer<[Number; 2]> {
        let Some((best, lowest)) = &self.best else {
            return Err(self.doubts.first().map_or(Failure::Undefined, |doubt| doubt.2));
        };
        let rivals = self
            .candidates
            .iter()
            .map(|(point, height)| (*height, Some(point.at), Failure::PrecisionLost));
        for (height, place, failure) in self.doubts.iter().copied().chain(rivals) {
            let is_same_place = place.is_some_and(|place| place.to_number() == best.at.to_number());
            match (height - *lowest).sign() {
                Some(Ordering::Less) => return Err(failure),
                None if !is_same_place => return Err(Failure::PrecisionLost),
                _ => {}
            }
        }
        self.curve.coordinates(best, *lowest)
    }
}

/// Finds the lowest point between two limits. If several are equally low, returns the leftmost.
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
    let mut descent = Descent { curve, candidates: Vec::new(), best: None, doubts: Vec::new() };
    let (pieces, ends) = Piece::between(from, to);
    let mut parts = Vec::from_iter(
        ends.into_iter().map(Part::Break).chain(pieces.into_iter().map(Part::Piece)),
    );
    let mut queue = BinaryHeap::new();
    loop {
        for part in parts {
            let Curve { compiled, height, .. } = &descent.curve;
            let mut heights = |piece: &Piece| match piece.is_vast() {
                true => compiled.roughly_over(*height, piece, work).map(|over| over.series.value()),
                false => {
                    compiled.over(*height, piece, 3, work).map(|[over, _]| over.series.value())
                }
            };
            match part {
                Part::Piece(piece) => {
                    let heights = heights(&piece)?;
                    queue.push(Ranked([heights.low, piece.range().low], (piece, heights)));
                }
                Part::Unclear(piece) | Part::OutOfRange(piece) => {
                    let heights = heights(&piece)?;
                    descent.doubts.push((heights, None, Failure::PrecisionLost));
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
        let compiled = &descent.curve.compiled;
        parts = compiled.on(compiled.result, &piece).examine(true, work)?;
    }
}
