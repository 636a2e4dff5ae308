//! Solving a position exactly, on several threads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::board::Field;
use super::crowd::BusyNodes;
use super::estimator::{Estimator, WORK_UNIT};
use super::evaluation::WEIGHTS;
use super::outlook::Outlooks;
use super::prover::{PROOF_UNIT, Prover};
use super::root::Ranking;
use super::table::Table;
use super::{Halted, UNIT};
use crate::tactix::{Line, Position};

/// The table's keys are exact up to this many numbers. No larger position would be solved in a day.
const MOST_NUMBERS: usize = 52;
/// A position with fewer numbers is solved in less time than threads take to start.
const FEWEST_NUMBERS_FOR_THREADS: usize = 30;
/// The depth of the search for a first guess. The guess decides which of several best moves is named.
const GUESSING_DEPTH: u32 = 12;

/// A position's value under best play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Solution {
    /// The points that the mover takes from now on, less the opponent's.
    pub value: i32,
    /// A move that achieves the value. The same move is named for any number of threads.
    pub best: Line,
}

/// Why a position has no [`Solution`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    /// There is no move.
    #[error("the field is empty")]
    Empty,
    /// The position has this many numbers, which is far too many for any computer.
    #[error("it is too large to solve: it has {0} numbers, and the limit is {MOST_NUMBERS}")]
    TooLarge(usize),
    /// The caller stopped the search.
    #[error("the search was stopped")]
    Stopped,
}

/// The exact solver, which uses at most 256 MB of memory.
#[derive(Debug, Clone, Copy)]
pub struct Solver {
    threads: usize,
}

impl Solver {
    /// A solver that uses this many threads, and at least one.
    pub fn new(threads: usize) -> Self {
        Self { threads: threads.max(1) }
    }

    /// Solves `position`. Any thread may call `go_on`, often, with the nodes so far; false stops it.
    pub fn solve(
        &self,
        position: &Position,
        go_on: impl Fn(u64) -> bool + Sync,
    ) -> Result<Solution, Unsolved> {
        Ok(self.solve_each(position, vec![Ranking::new(position)], go_on)?[0])
    }

    /// The value of each move, lowest line first.
    pub(crate) fn analyse(
        &self,
        position: &Position,
        go_on: impl Fn(u64) -> bool + Sync,
    ) -> Result<Vec<(Line, i32)>, Unsolved> {
        let solved =
            self.solve_each(position, position.moves().map(Ranking::only).collect(), go_on)?;
        Ok(solved.iter().map(|solution| (solution.best, solution.value)).collect())
    }

    /// Solves the position once for each ranking, with only that ranking's moves allowed.
    fn solve_each(
        &self,
        position: &Position,
        rankings: Vec<Ranking>,
        go_on: impl Fn(u64) -> bool + Sync,
    ) -> Result<Vec<Solution>, Unsolved> {
        let left = position.numbers_left();
        let table = Table::new(match left {
            0 => return Err(Unsolved::Empty),
            1..=24 => 12,
            25..=31 => 14,
            32..=37 => 17,
            38..=42 => 20,
            43..=MOST_NUMBERS => 23,
            _ => return Err(Unsolved::TooLarge(left)),
        });
        let field = Field::new(position, &WEIGHTS, table.key_bits());
        let outlooks = Outlooks::new(position, &field);
        let nodes = AtomicU64::new(0);
        let count_work = |unit| go_on(nodes.fetch_add(unit, Relaxed) + unit);

        // All threads make the same test. They share the table, and stay out of each other's subtrees.
        let extra_threads = if left < FEWEST_NUMBERS_FOR_THREADS { 0 } else { self.threads - 1 };
        let crowd = (extra_threads > 0).then(BusyNodes::new);
        let test_together = |ranking: &Ranking, target| {
            let is_answered = AtomicBool::new(false);
            let test = || {
                let mut supervisor = || count_work(PROOF_UNIT) && !is_answered.load(Relaxed);
                let mut prover =
                    Prover::new(&field, &outlooks, &table, &mut supervisor).among(crowd.as_ref());
                let answer = ranking.test(&mut prover, target);
                is_answered.store(true, Relaxed);
                answer
            };
            std::thread::scope(|scope| {
                let others = Vec::from_iter((0..extra_threads).map(|_| scope.spawn(test)));
                others
                    .into_iter()
                    .fold(test(), |own, other| own.or(other.join().unwrap_or(Err(Halted))))
            })
        };
        let solve = |mut ranking: Ranking| {
            let mut supervisor = || count_work(WORK_UNIT);
            let mut estimator = Estimator::new(&field, &table, &mut supervisor);
            while ranking.depth < GUESSING_DEPTH.min(left as u32 / 3) {
                ranking.deepen(&mut estimator)?;
            }
            let (value, best) = ranking.prove(|target| test_together(&ranking, target))?;
            Ok(Solution { value: value / UNIT, best: Line(best as u8) })
        };
        rankings.into_iter().map(solve).collect::<Result<_, Halted>>().or(Err(Unsolved::Stopped))
    }
}
