//! The moves at the root: ranking them by estimate, and closing in on their exact value.

use super::estimator::Estimator;
use super::prover::Prover;
use super::{Halted, INFINITE, UNIT, points};
use crate::tactix::{Line, Position};

/// The picks at the root, best first, according to the search so far.
#[derive(Debug, Clone)]
pub(super) struct Ranking {
    pub picks: Vec<usize>,
    /// The value of the first pick.
    pub value: i32,
    pub depth: u32,
}

/// A bound on the value. A lower bound comes with the first pick that reached it.
pub(super) type Bound = (i32, Option<usize>);

impl Ranking {
    pub fn new(position: &Position) -> Self {
        Self { picks: position.moves().map(|line| line.index()).collect(), value: 0, depth: 0 }
    }

    pub fn only(line: Line) -> Self {
        Self { picks: vec![line.index()], value: 0, depth: 0 }
    }

    /// Searches one move deeper for each player. A halted search changes nothing.
    pub fn deepen(&mut self, estimator: &mut Estimator) -> Result<(), Halted> {
        let mut next = Self { picks: self.picks.clone(), value: -INFINITE, depth: self.depth + 2 };
        for (index, &pick) in self.picks.iter().enumerate() {
            // Showing that a pick is no better is far cheaper than finding its value.
            if index == 0
                || estimator.value_of(pick, next.depth, next.value, next.value + 1)? > next.value
            {
                let value = estimator.value_of(pick, next.depth, next.value, INFINITE)?;
                if value > next.value {
                    next.value = value;
                    next.picks[..=index].rotate_right(1);
                }
            }
        }
        *self = next;
        Ok(())
    }

    /// Asks whether the exact value is at least `target`.
    pub fn test(&self, prover: &mut Prover, target: i32) -> Result<Bound, Halted> {
        let mut best = -INFINITE;
        for &pick in &self.picks {
            best = best.max(prover.bound(&[pick], target)?);
            if best >= target {
                return Ok((best, Some(pick)));
            }
        }
        Ok((best, None))
    }

    /// Finds the exact value, and the first pick that has it, by repeating `test` from the estimate on.
    ///
    /// Which pick that is depends on the order alone, not on which tests were made.
    pub fn prove(
        &self,
        mut test: impl FnMut(i32) -> Result<Bound, Halted>,
    ) -> Result<(i32, usize), Halted> {
        let (mut lower, mut upper, mut best) = (-INFINITE, INFINITE, self.picks[0]);
        let (mut target, mut stride) = (points(self.value) * UNIT, UNIT);
        while lower < upper {
            match test(target)? {
                (bound, Some(pick)) => (lower, best, target) = (bound, pick, bound + stride),
                (bound, None) => (upper, target) = (bound, bound + UNIT - stride),
            }
            stride *= 2;
            if -INFINITE < lower && upper < INFINITE {
                target = points((lower + upper + UNIT) / 2).min(upper / UNIT) * UNIT;
            }
        }
        Ok((lower, best))
    }
}
