//! The root that is nearest to a guess, for Solve.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::bounds::{Double, Interval};
use super::compiled::Compiled;
use super::pieces::Piece;
use super::roots::is_root;
use super::zeros::Part;
use super::{Answer, Failure, Formula, Work};
use crate::number::Number;

/// The search covers this distance on both sides of 0 if no limits are given.
const EVERYWHERE: f64 = 9.999_999_999e99;

/// Two distances count as equal if their relative difference is below this.
const TIE: f64 = 1e-24;

/// A value with sort keys, ordered so that a `BinaryHeap` yields the lowest keys first.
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

/// Finds the root that is nearest to the guess. If two are equally near, returns the larger.
pub(crate) fn nearest_root(
    f: &Formula,
    guess: &Formula,
    limits: Option<&[Formula; 2]>,
    work: &mut Work,
) -> Answer<Number> {
    let (compiled, guess) = (Compiled::new(f, work)?, guess.place(work)?);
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
    // One queue for each side of the guess, since a distance from a huge guess has too few digits.
    let mut queues = [BinaryHeap::new(), BinaryHeap::new()];
    let mut parts = Vec::from_iter(
        pieces.into_iter().map(Part::Piece).chain(points.into_iter().map(Part::Break)),
    );
    loop {
        for part in parts.drain(..) {
            // The ends of a level or unclear piece are examined before the piece counts.
            let delay = Double::from(f64::from(matches!(part, Part::Level(_) | Part::Unclear(_))));
            match part.range() {
                range if range.high < guess.low => {
                    queues[0].push(Ranked([-range.high, delay], part))
                }
                range => queues[1].push(Ranked([range.low.max(guess.low), delay], part)),
            }
        }
        let is_right = match queues.each_ref().map(|queue| queue.peek().map(|next| next.0[0])) {
            [Some(left), Some(right)] => {
                let lead = (right - guess.middle()) - (guess.middle() + left);
                lead.0 <= TIE * (left.0.abs() + right.0.abs())
            }
            [left, _] => left.is_none(),
        };
        match queues[usize::from(is_right)].pop().ok_or(Failure::NoRoot)?.1 {
            Part::Piece(piece) => {
                parts = compiled.on(compiled.result, &piece).examine(false, work)?
            }
            Part::Break(point) if !is_root(&compiled, &point, work)? => {}
            Part::Break(point) | Part::Zero(point) => match point.x() {
                Err(Failure::Undefined) => {}
                root => return root,
            },
            Part::Level(piece) => return root_in_level_piece(&piece, guess),
            Part::Unclear(_) => return Err(Failure::PrecisionLost),
            Part::OutOfRange(_) => {}
        }
    }
}

/// Picks a root in a piece that is 0 throughout. If its nearer end is no root, any point will do. A
/// function can become level only at a break; anywhere else its values were lost in rounding.
fn root_in_level_piece(piece: &Piece, guess: Interval) -> Answer<Number> {
    let [from, to] = piece.ends;
    match [guess - from.at, to.at - guess].map(|gap| gap.sign() == Some(Ordering::Greater)) {
        [true, true] => guess.to_number(),
        [false, _] if from.is_open => piece.some_number(),
        [_, false] if to.is_open => piece.some_number(),
        _ => Err(Failure::PrecisionLost),
    }
}
