//! Bounds on a position's value that need no search, as sums of one term for each line.
//!
//! The row player answers every move in the same row. By pairing each row's numbers by rank and always
//! taking the partner, they lose at most the differences within the pairs. The column player can do the
//! same in the columns, and where there is no partner to take, only gains by opening a pair with its
//! larger number.
//!
//! The numbers in a pair lie closer together once the crossing lines' levels are subtracted. That
//! changes no game, because how many numbers each player gets from each line is known beforehand.

use super::evaluation::Residuals;
use crate::support::bits::ones_in;
use crate::tactix::field::MAX_LINES;
use crate::tactix::{Cell, Line, Position, Side};

/// Whether the bounds are valid. They need the lines' counts to be odd or even as in a real game.
pub(super) fn hold_for(position: &Position) -> bool {
    let is_odd = |side, line| position.occupied(side, line).count_ones() % 2 == 1;
    let odd = |side| position.size().lines(side).filter(|&line| is_odd(side, line)).count();
    let has_odd_line = is_odd(position.mover(), position.line());
    match (position.mover(), odd(Side::Columns), odd(Side::Rows)) {
        (Side::Columns, 0, 0) => true,
        (Side::Columns, 2, 0) | (Side::Rows, 1, 1) => has_odd_line,
        _ => false,
    }
}

/// Returns a line's terms, in points, in the least and the most that the column player can get. With
/// `is_played`, returns instead the extra terms that the mover's line adds.
pub(super) fn terms(
    position: &Position,
    residuals: &Residuals,
    side: Side,
    line: Line,
    mask: usize,
    is_played: bool,
) -> (i32, i32) {
    let (mut ranked, count) = ([0; MAX_LINES], mask.count_ones() as usize);
    for (rest, crossing) in ranked.iter_mut().zip(ones_in(mask as u64)) {
        let crossing = Line(crossing as u8);
        let number = position.number(Cell::on(side, line, crossing)).map_or(0, i32::from);
        *rest = number - residuals.level(side.other(), crossing);
    }
    ranked[..count].sort_unstable();
    // This is the gain of whoever takes first from the line, if both always take the largest number.
    let first_gains = ranked[..count].iter().fold(0, |smaller, rest| rest - smaller);
    // The odd number of a line goes to the row player, unless the column player is about to take it.
    let odd_level = residuals.level(side, line) * (count % 2) as i32;
    match (side, is_played) {
        (Side::Columns, false) => (-first_gains, -odd_level),
        (Side::Columns, true) => (2 * first_gains, 2 * odd_level),
        (Side::Rows, false) => (-odd_level, first_gains),
        (Side::Rows, true) => (0, -2 * first_gains),
    }
}
