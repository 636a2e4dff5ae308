//! Converting what a snake sees from its head into row indices for the tables.

use super::arena::Segment;
use super::lanes::Block;
use super::place::{PLACES, Place, STRIDE, place_of};
use crate::snake::rules::{ARENA_SIZE, CARD_SIZE, Point, SLOTS};

/// How far a card can see from its head, and the side of the square that this makes.
const SIGHT: i32 = CARD_SIZE - 1;
const VIEW: i32 = 2 * SIGHT + 1;

/// Table sizes are powers of two, which avoids bounds checks.
pub(super) const WALL_ROWS: usize = 256;
pub(super) const ROWS: usize = 512;

/// The number of different segments: each place, for each slot.
const SPAN: usize = SLOTS * PLACES as usize;
const ROW_BYTES: u16 = size_of::<Block>() as u16;

/// The row of a segment at this offset. Row 0 is for everything out of sight, and stays zero.
pub(super) const fn row_at(offset: Point, is_own: bool) -> usize {
    let cell = (offset.y + SIGHT) * VIEW + offset.x + SIGHT;
    (1 + cell + if is_own { VIEW * VIEW } else { 0 }) as usize
}

/// Each segment's row, as one snake sees it. Rows are stored as byte offsets, which saves a shift.
#[derive(Clone, Copy)]
pub(super) struct View(&'static [u16]);

impl View {
    #[inline(always)]
    pub fn of(head: Segment) -> Self {
        // The difference of two segments gives their offset, and whether their slots are the same.
        static BY_DIFFERENCE: [u16; 2 * SPAN] = {
            let (mut rows, mut index) = ([0; _], 0);
            while index < (2 * SLOTS as i32 - 1) * VIEW * VIEW {
                let slots_apart = index / (VIEW * VIEW) - (SLOTS as i32 - 1);
                let offset = Point::new(index % VIEW - SIGHT, index / VIEW % VIEW - SIGHT);
                let difference = slots_apart * PLACES as i32 + offset.y * STRIDE as i32 + offset.x;
                rows[(SPAN as i32 + difference) as usize] =
                    row_at(offset, slots_apart == 0) as u16 * ROW_BYTES;
                index += 1;
            }
            rows
        };
        Self(&BY_DIFFERENCE[SPAN - head.number() % SPAN..][..SPAN])
    }

    #[inline(always)]
    pub fn row(self, segment: Segment) -> usize {
        // With a remainder in place of the first bounds check, the compiler's code was slower.
        usize::from(self.0[segment.number()] / ROW_BYTES) % ROWS
    }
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
