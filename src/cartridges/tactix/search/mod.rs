//! The deep search: level 4, the coach and the solver.

mod alphabeta;
mod analysis;
mod board;
mod evaluation;
#[cfg(test)]
mod fitting;
mod root;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub(super) use analysis::{Verdict, best_move, judge};
pub use solver::{Solution, Solver, Unsolved};

/// The search counts in eighths of a point, which its estimates need on fields of small numbers.
const UNIT: i32 = 8;
/// Beyond any value.
const INFINITE: i32 = 60_000;

/// The supervisor has called a search off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Halted;

/// Is called after each unit of a search's work, and halts it by returning false.
pub(super) type Supervisor<'a> = &'a mut dyn FnMut() -> bool;

/// Rounds to whole points.
fn points(value: i32) -> i32 {
    (value + UNIT / 2).div_euclid(UNIT)
}
