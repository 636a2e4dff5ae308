//! The rules, written plainly. The screens use this engine, and tests check the fast one against it.

mod board;
mod card;
mod chance;
mod decision;
mod geometry;
mod round;

pub(super) use board::{Board, Part};
pub(super) use card::{CARD_SIZE, Card, Colour, MAX_CARDS, Spot, Symbol, Test};
pub use chance::Chance;
pub(super) use decision::{Decision, Placement, decide};
pub(super) use geometry::{ARENA_SIZE, Direction, Point, Set};
pub use round::{End, Outcome};
pub(super) use round::{MAX_STEPS, Round, Turn};

/// The number of places for snakes in the arena.
pub(crate) const SLOTS: usize = 4;
/// The length that every snake starts with, which is therefore also the par score.
pub(super) const START_LENGTH: usize = 10;
