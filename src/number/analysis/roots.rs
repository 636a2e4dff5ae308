//! Roots: the one that is nearest to a guess, or all within a range.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, VecDeque};

use super::bounds::{Double, Interval};
use super::evaluation::Shape;
use super::pieces::{Piece, Point};
use super::program::Program;
use super::zeros::Part;
use super::{Answer, Failure, Formula, Work};
use crate::number::Number;

/// The range of a search that is given none.
const EVERYWHERE: f64 = 9.999_999_999e99;

/// In a heap, the part with the lowest keys comes first.
pub(super) struct Ranked<T>(pub [Double; 2], pub T);

impl<T> Ord for Ranked<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.partial_cmp(&self.0).unwrap_or(Ordering::Equal)
    }
}

impl<T> PartialOrd for Ranked<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Ranked<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Ranked<T> {}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Found {
    Point([Number; 2]),
    /// Every x between two.
    Stretch([Number; 2]),
}

#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// From left to right.
    pub found: Vec<Found>,
    /// Why there may be more.
    pub doubt: Option<Failure>,
}

impl Findings {
    /// The answer, or `None` with a note of why there is none.
    pub(super) fn noting<T>(&mut self, answer: Answer<T>) -> Answer<Option<T>> {
        match answer {
            Err(Failure::Stopped) => return Err(Failure::Stopped),
            Err(Failure::Undefined) | Ok(_) => {}
            Err(failure) => self.doubt = self.doubt.or(Some(failure)),
        }
        Ok(answer.ok())
    }

    /// The zeros, the breaks and the level pieces of a program's result, from left to right. Wide
    /// pieces come first, so that one hard place does not use up the work for all others.
    pub(super) fn survey(
        &mut self,
        program: &Program,
        [from, to]: [Interval; 2],
        wants_breaks: bool,
        work: &mut Work,
    ) -> Answer<Vec<Part>> {
        let (pieces, ends) = Piece::between(from, to);
        let (mut pieces, mut parts) =
            (VecDeque::from(pieces), Vec::from_iter(ends.into_iter().map(Part::Break)));
        while let Some(piece) = pieces.pop_front() {
            let examined = program.on(program.result, &piece).examine(wants_breaks, work);
            if matches!(examined, Err(Failure::GaveUp)) {
                self.doubt = Some(Failure::GaveUp);
                break;
            }
            for part in self.noting(examined)?.unwrap_or_default() {
                match part {
                    Part::Piece(piece) => pieces.push_back(piece),
                    Part::Unclear(_) => self.doubt = self.doubt.or(Some(Failure::Cancelled)),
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
    /// A place below 1E-99 is no number of the calculator, and is not 0 either.
    pub(super) fn x(&self) -> Answer<Number> {
        let x = self.at.to_number()?;
        if x.is_zero() && !self.at.is_zero() { Err(Failure::Undefined) } else { Ok(x) }
    }
}

impl Piece {
    /// A short number inside the piece.
    pub(super) fn some_number(&self) -> Answer<Number> {
        let centre = Interval::from(self.centre()).to_number()?;
        let is_inside = |x: &Number| {
            let x = Interval::of(*x);
            self.ends[0].at.high < x.low && x.high < self.ends[1].at.low
        };
        (1..=10).map(|digits| centre.with_digits(digits)).find(is_inside).ok_or(Failure::Cancelled)
    }
}

/// The window's x range, and a hair more: its ends are often rounded multiples of π.
pub(super) fn widened(range: [Number; 2]) -> [Interval; 2] {
    let [from, to] = [range[0].min(range[1]), range[0].max(range[1])].map(Interval::of);
    let margin = Double::from(1e-10 * (to - from).size());
    [(from.low - margin).into(), (to.high + margin).into()]
}

fn is_root(program: &Program, point: &Point, work: &mut Work) -> Answer<bool> {
    let outcome = program.at_point(program.result, point, 1, work)?;
    let value = outcome.series.value();
    match outcome.shape {
        Shape::Nowhere => Ok(false),
        _ if value.is_nonzero() || outcome.overflows => Ok(false),
        shape if shape <= Shape::Broken && value.is_zero() => Ok(true),
        _ if value.size() < 1e-250 => Ok(false),
        _ => Err(Failure::Cancelled),
    }
}

/// Where two curves meet, within a range of x. The heights are taken from the second.
pub(crate) fn crossings(
    curves: [&Formula; 2],
    range: [Number; 2],
    work: &mut Work,
) -> Answer<Findings> {
    let program = Program::new(&(curves[0].clone() - curves[1].clone()), work)?;
    let heights = [Program::new(curves[0], work)?, Program::new(curves[1], work)?];
    let (mut findings, mut may_join) = (Findings::default(), true);
    let within = |x: Number| x.clamp(range[0].min(range[1]), range[0].max(range[1]));
    for part in findings.survey(&program, widened(range), false, work)? {
        let mut examine = || match &part {
            Part::Level(piece) => {
                let [from, to] = piece.ends.map(|end| end.at.to_number().map(within));
                Ok(Some(Found::Stretch([from?, to?])))
            }
            // A pole that both curves have does not part a stretch on which they are the same.
            Part::Break(point) if !is_root(&program, point, work)? => {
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
        let Some(found) = findings.noting(examine())?.flatten() else { continue };
        let span = |found: Found| match found {
            Found::Point([x, _]) => [within(x); 2],
            Found::Stretch(ends) => ends,
        };
        match findings.found.last_mut().filter(|last| may_join && span(**last)[1] == span(found)[0])
        {
            Some(last) if span(*last)[0] == span(found)[1] => {}
            Some(last) => *last = Found::Stretch([span(*last)[0], span(found)[1]]),
            None => findings.found.push(found),
        }
        may_join = true;
    }
    Ok(findings)
}

/// The root that is nearest to the guess, or of two that are as near the larger.
pub(crate) fn nearest_root(
    f: &Formula,
    guess: &Formula,
    limits: Option<&[Formula; 2]>,
    work: &mut Work,
) -> Answer<Number> {
    let (program, guess) = (Program::new(f, work)?, guess.place(work)?);
    let (pieces, mut points) = match limits {
        Some([from, to]) => {
            let (from, to) = (from.place(work)?, to.place(work)?);
            match (to - from).sign() {
                Some(Ordering::Greater) => Piece::between(from, to),
                Some(Ordering::Less) => return Err(Failure::Undefined),
                _ => (Vec::new(), vec![from.into()]),
            }
        }
        None => Piece::between((-EVERYWHERE).into(), EVERYWHERE.into()),
    };
    points.retain(|point| limits.is_some() || point.at.is_zero());
    let ranked = |part: Part| {
        let (range, guess) = (part.range(), guess.middle());
        let (right, left) = (range.low - guess, guess - range.high);
        let handicap = 1e-24 * (left.0.abs() + guess.0.abs());
        let distance = if left.0 > 0.0 { left + handicap.into() } else { right.max(Double::ZERO) };
        // The end of a level or unclear piece is examined before the piece counts.
        let is_last = matches!(part, Part::Level(_) | Part::Unclear(_));
        let delay = if is_last { 1e-20 * (distance.0 + guess.0.abs()) + 1e-200 } else { 0.0 };
        Ranked([distance + delay.into(), Double::ZERO], part)
    };
    let parts = pieces.into_iter().map(Part::Piece).chain(points.into_iter().map(Part::Break));
    let mut queue = BinaryHeap::from_iter(parts.map(ranked));
    while let Some(Ranked(_, part)) = queue.pop() {
        match part {
            Part::Piece(piece) => {
                queue.extend(
                    program
                        .on(program.result, &piece)
                        .examine(false, work)?
                        .into_iter()
                        .map(ranked),
                );
            }
            Part::Break(point) if !is_root(&program, &point, work)? => {}
            Part::Break(point) | Part::Zero(point) => match point.x() {
                Err(Failure::Undefined) => {}
                root => return root,
            },
            Part::Level(piece) => return root_in_level_piece(&piece, guess),
            Part::Unclear(_) => return Err(Failure::Cancelled),
            Part::OutOfRange(_) => {}
        }
    }
    Err(Failure::NoRoot)
}

/// A piece whose nearer end is no root has no nearest root, so any will do. A function can become
/// level only where it breaks: anywhere else, it has sunk into rounding.
fn root_in_level_piece(piece: &Piece, guess: Interval) -> Answer<Number> {
    let [from, to] = piece.ends;
    match [guess - from.at, to.at - guess].map(|gap| gap.sign() == Some(Ordering::Greater)) {
        [true, true] => guess.to_number(),
        [false, _] if from.is_open => piece.some_number(),
        [_, false] if to.is_open => piece.some_number(),
        _ => Err(Failure::Cancelled),
    }
}
