//! Converting what a snake sees from its head into row indices for the tables.

use super::arena::Segment;
use super::place::{PLACES, Place, STRIDE, place_of};
use crate::snake::rules::{ARENA_SIZE, CARD_SIZE, Point};

/// How far a card can see from its head, and the side of the square that this makes.
const SIGHT: i32 = CARD_SIZE - 1;
const VIEW: i32 = 2 * SIGHT + 1;

/// Table sizes are powers of two, which avoids bounds checks.
pub(super) const ROWS: usize = 256;
pub(super) const BODY_ROWS: usize = 512;

/// The row for everything that is out of sight. Its counts stay zero.
const UNSEEN: u8 = (VIEW * VIEW) as u8;
const UNSEEN_BODY: u16 = VIEW as u16;
/// Body rows are laid out like places. The snake's own body uses the right half, from this column.
const OWN_BODY: u16 = STRIDE / 2;
/// The offset from the view's top left corner to the head.
const CENTRE: u16 = SIGHT as u16 * (STRIDE + 1);

/// The row of a head or a tail at this offset.
pub(super) fn end_row_at(offset: Point) -> usize {
    ((offset.y + SIGHT) * VIEW + offset.x + SIGHT) as usize
}

#[inline(always)]
pub(super) fn end_row(head: Place, end: Place) -> usize {
    static BY_OFFSET: [u8; PLACES as usize] = {
        let (mut rows, mut row) = ([UNSEEN; _], 0);
        while row < VIEW * VIEW {
            let from_corner = (row / VIEW) as u16 * STRIDE + (row % VIEW) as u16;
            rows[(from_corner.wrapping_sub(CENTRE) % PLACES) as usize] = row as u8;
            row += 1;
        }
        rows
    };
    BY_OFFSET[usize::from(end.wrapping_sub(head) % PLACES)].into()
}

/// The row of a body segment at this offset.
pub(super) fn body_row_at(offset: Point, is_own: bool) -> usize {
    let from_corner = (offset.y + SIGHT) as u16 * STRIDE + (offset.x + SIGHT) as u16;
    usize::from(from_corner + if is_own { OWN_BODY } else { 0 })
}

/// Returns a segment's row. Computing it, rather than looking it up, lets the loop be vectorised.
#[inline(always)]
pub(super) fn body_row(slot: usize, head: Place, segment: Segment) -> u16 {
    let from_corner = segment.place().wrapping_sub(head.wrapping_sub(CENTRE)) % PLACES;
    let is_seen = (from_corner % STRIDE < VIEW as u16) & (from_corner < VIEW as u16 * STRIDE);
    let half = if segment.belongs_to(slot) { OWN_BODY } else { 0 };
    if is_seen { from_corner.wrapping_add(half) } else { UNSEEN_BODY }
}

/// Returns the wall rows of all head positions that have a wall at this offset.
pub(super) fn wall_rows_at(offset: Point) -> impl Iterator<Item = usize> {
    let heads = Point::square(VIEW).filter(move |&head| !(head + offset).is_within(VIEW));
    heads.map(|head| (head.y * VIEW + head.x) as usize)
}

/// Returns the head's wall row: the cell that sees the same walls in an arena the size of the view.
#[inline(always)]
pub(super) fn wall_row(head: Place) -> usize {
    const fn shrunk(coordinate: i32) -> i32 {
        match coordinate {
            ..=SIGHT => coordinate,
            _ if coordinate < ARENA_SIZE - SIGHT => SIGHT,
            _ => coordinate - (ARENA_SIZE - VIEW),
        }
    }
    static BY_PLACE: [u8; PLACES as usize] = {
        let (mut rows, mut index) = ([0; _], 0);
        while index < ARENA_SIZE * ARENA_SIZE {
            let cell = Point::new(index % ARENA_SIZE, index / ARENA_SIZE);
            rows[place_of(cell) as usize] = (shrunk(cell.y) * VIEW + shrunk(cell.x)) as u8;
            index += 1;
        }
        rows
    };
    BY_PLACE[usize::from(head % PLACES)].into()
}
