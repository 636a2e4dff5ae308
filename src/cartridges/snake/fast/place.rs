//! A cell of the arena as one number, so that a step is an addition and an offset a subtraction.

use crate::snake::rules::Point;

/// `y * STRIDE + x`.
pub(super) type Place = u16;

/// Leaves more cells between one row and the next than a snake can see across.
pub(super) const STRIDE: u16 = 32;
/// Offsets wrap round at this.
pub(super) const PLACES: u16 = 64 * STRIDE;
/// Out of every snake's sight.
pub(super) const NOWHERE: Place = 40 * STRIDE;
/// By direction.
pub(super) const STEPS: [i16; 4] = [-(STRIDE as i16), 1, STRIDE as i16, -1];

/// Row 0 is left free, so that a step off the top is still a place.
pub(super) const fn place_of(cell: Point) -> Place {
    (cell.y as u16 + 1) * STRIDE + cell.x as u16
}
