//! A cell of the arena as one number, so that a step is an addition and an offset a subtraction.

use crate::snake::rules::Point;

/// A cell of the arena, numbered row by row. See [`place_of`].
pub(super) type Place = u16;

/// The distance between rows. The gap that it leaves is wider than a snake can see.
pub(super) const STRIDE: u16 = 32;
/// The number of places, with enough to spare that none is in sight of a place of the next slot.
pub(super) const PLACES: u16 = 64 * STRIDE;
/// A place that is out of every snake's sight.
pub(super) const NOWHERE: Place = 40 * STRIDE;
/// What one step adds to a place, for each direction.
pub(super) const STEPS: [i16; 4] = [-(STRIDE as i16), 1, STRIDE as i16, -1];

/// Converts a cell to a place. Row 0 is left free, so that a step off the top is still a place.
pub(super) const fn place_of(cell: Point) -> Place {
    (cell.y as u16 + 1) * STRIDE + cell.x as u16
}
