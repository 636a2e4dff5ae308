//! All roots within a range.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::bounds::{Double, Interval};
use super::compiled::Compiled;
use super::evaluation::Shape;
use super::pieces::{Piece, Point};
use super::zeros::{FADED, Part};
use super::{Answer, Failure, Formula, Work};
use crate::number::Number;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Found {
    Point([Number; 2]),
    /// A range in which every x is a solution.
    Stretch([Number; 2]),
}

#[derive(Debug, Default)]
pub(crate) struct Solutions {
    /// The solutions, from left to right.
    pub found: Vec<Found>,
    /// Why there may be more solutions than were found.
    pub doubt: Option<Failure>,
}

impl Solutions {
    /// Passes an answer on. A failure becomes `None` and is noted in `doubt`, but a stop is returned.
    pub(super) fn ok_or_note_doubt<T>(&mut self, answer: Answer<T>) -> Answer<Option<T>> {
        match answer {
            Err(Failure::Stopped) => return Err(Failure::Stopped),
            Err(Failure::Undefined) | Ok(_) => {}
            Err(failure) => self.doubt = self.doubt.or(Some(failure)),
        }
        Ok(answer.ok())
    }

    /// Finds the zeros, the breaks and the level pieces of a formula, from left to right. Wide
    /// pieces are examined first, so that one hard place does not use up the work for all others.
    pub(super) fn survey(
        &mut self,
        compiled: &Compiled,
        [from, to]: [Interval; 2],
        wants_breaks: bool,
        work: &mut Work,
    ) -> Answer<Vec<Part>> {
        let (pieces, ends) = Piece::between(from, to);
        let (mut pieces, mut parts) =
            (VecDeque::from(pieces), Vec::from_iter(ends.into_iter().map(Part::Break)));
        while let Some(piece) = pieces.pop_front() {
            let examined = compiled.on(compiled.result, &piece).examine(wants_breaks, work);
            if matches!(examined, Err(Failure::GaveUp)) {
                self.doubt = Some(Failure::GaveUp);
                break;
            }
            for part in self.ok_or_note_doubt(examined)?.unwrap_or_default() {
                match part {
                    Part::Piece(piece) => pieces.push_back(piece),
                    Part::Unclear(_) => self.doubt = self.doubt.or(Some(Failure::PrecisionLost)),
                    Part::OutOfRange(_) => {}
                    part => parts.push(part),
                }
            }
        }
        work.extend();
        parts.sort_by(|a, b| {
            a.range().middle().partial_cmp(&b.range().middle()).unwrap_or(Ordering::Equal)
        });
        Ok(parts)
    }
}

impl Part {
    pub(super) fn range(&self) -> Interval {
        match self {
            Self::Break(point) | Self::Zero(point) => point.at,
            Self::Piece(piece)
            | Self::Level(piece)
            | Self::Unclear(piece)
            | Self::OutOfRange(piece) => piece.range(),
        }
    }
}

impl Point {
    /// Converts the point to a number. Fails below 1E-99 unless it is 0, as no number stands for it.
    pub(super) fn x(&self) -> Answer<Number> {
        let x = self.at.to_number()?;
        if x.is_zero() && !self.at.is_zero() { Err(Failure::Undefined) } else { Ok(x) }
    }
}

impl Piece {
    /// Returns a number inside the piece that has few digits.
    pub(super) fn some_number(&self) -> Answer<Number> {
        let centre = Interval::from(self.centre()).to_number()?;
        let is_inside = |x: &Number| {
            let x = Interval::of(*x);
            self.ends[0].at.high < x.low && x.high < self.ends[1].at.low
        };
        (1..=10)
            .map(|digits| centre.with_digits(digits))
            .find(is_inside)
            .ok_or(Failure::PrecisionLost)
    }
}

/// Widens the window's x range slightly, because its ends are often rounded multiples of π.
pub(super) fn widened(range: [Number; 2]) -> [Interval; 2] {
    let [from, to] = [range[0].min(range[1]), range[0].max(range[1])].map(Interval::of);
    let margin = Double::from(1e-10 * (to - from).size());
    [(from.low - margin).into(), (to.high + margin).into()]
}

pub(super) fn is_root(compiled: &Compiled, point: &Point, work: &mut Work) -> Answer<bool> {
    let outcome = compiled.at_point(compiled.result, point, 1, work)?;
    let value = outcome.series.value();
    match outcome.shape {
        Shape::Nowhere => Ok(false),
        _ if value.is_nonzero() || outcome.overflows => Ok(false),
        shape if shape <= Shape::Broken && value.is_zero() => Ok(true),
        _ if value.size() < FADED => Ok(false),
        _ => Err(Failure::PrecisionLost),
    }
}

/// Finds every root of `f` within a range, in ascending order. Fails if one may have been missed.
pub(crate) fn all_roots(f: &Formula, range: [Number; 2], work: &mut Work) -> Answer<Vec<Number>> {
    let Solutions { found, doubt } = crossings([f, &Formula::from(0.0)], range, work)?;
    let mut roots = Vec::new();
    for found in found {
        let Found::Point([x, _]) = found else { return Err(Failure::Undefined) };
        // The search goes slightly beyond the range.
        roots.extend((range[0]..=range[1]).contains(&x).then_some(x));
    }
    doubt.or(roots.is_empty().then_some(Failure::NoRoot)).map_or(Ok(roots), Err)
}

/// Finds where two curves meet within a range of x. The y values come from the second curve.
pub(crate) fn crossings(
    curves: [&Formula; 2],
    range: [Number; 2],
    work: &mut Work,
) -> Answer<Solutions> {
    let compiled = Compiled::new(&(curves[0].clone() - curves[1].clone()), work)?;
    let heights = [Compiled::new(curves[0], work)?, Compiled::new(curves[1], work)?];
    let (mut solutions, mut may_join) = (Solutions::default(), true);
    let within = |x: Number| x.clamp(range[0].min(range[1]), range[0].max(range[1]));
    for part in solutions.survey(&compiled, widened(range), false, work)? {
        let mut examine = || match &part {
            Part::Level(piece) => {
                let [from, to] = piece.ends.map(|end| end.at.to_number().map(within));
                Ok(Some(Found::Stretch([from?, to?])))
            }
            // A pole that both curves share does not split a stretch on which they are equal.
            Part::Break(point) if !is_root(&compiled, point, work)? => {
                may_join &= heights
                    .iter()
                    .all(|curve| curve.value_at(point.at, work) == Err(Failure::Undefined));
                Ok(None)
            }
            Part::Break(point) | Part::Zero(point) => Ok(Some(Found::Point([
                point.x()?,
                heights[1].value_at(point.at, work)?.to_number()?,
            ]))),
            _ => Ok(None),
        };
        let Some(found) = solutions.ok_or_note_doubt(examine())?.flatten() else { continue };
        let span = |found: Found| match found {
            Found::Point([x, _]) => [within(x); 2],
            Found::Stretch(ends) => ends,
        };
        match solutions
            .found
            .last_mut()
            .filter(|last| may_join && span(**last)[1] == span(found)[0])
        {
            Some(last) if span(*last)[0] == span(found)[1] => {}
            Some(last) => *last = Found::Stretch([span(*last)[0], span(found)[1]]),
            None => solutions.found.push(found),
        }
        may_join = true;
    }
    Ok(solutions)
}
