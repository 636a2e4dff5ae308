//! The deep search: level 4, the coach and the solver.

mod board;
mod bounds;
mod crowd;
mod estimator;
mod evaluation;
#[cfg(test)]
mod fitting;
mod level_four;
mod outlook;
mod prover;
mod root;
mod solver;
mod study;
mod table;
#[cfg(test)]
mod tests;

pub(super) use level_four::{ENDGAME, best_move, estimates};
pub use solver::{Solution, Solver, Unsolved};
pub(super) use study::{Study, preference};

/// The search counts in eighths of a point, which its estimates need on fields of small numbers.
const UNIT: i32 = 8;
/// A value larger than any that a position can have.
const INFINITE: i32 = 60_000;

/// The error of a search that its supervisor has stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Halted;

/// A function that is called after each unit of a search's work, and stops it by returning false.
pub(crate) type Supervisor<'a> = &'a mut dyn FnMut() -> bool;

/// Converts a value in the search's units to whole points, with rounding.
fn points(value: i32) -> i32 {
    (value + UNIT / 2).div_euclid(UNIT)
}
