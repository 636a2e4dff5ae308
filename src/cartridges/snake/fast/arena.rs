//! The arena, laid out for speed.
//!
//! The snakes' total length never changes: every move takes one tail segment, the mover's or its
//! victim's, and makes it the mover's head. So the segments live in one fixed array.

use std::sync::LazyLock;

use super::lanes::Lanes;
use crate::snake::rules::{ARENA_SIZE, Board, Direction, Part, Point, SLOTS, Set};

/// 40 segments at most, padded to whole vectors.
pub(super) const SEGMENTS: usize = 48;
/// A row of the grid, so that a place is an index into it. The cells beyond the arena are wall, and a
/// step off the top wraps round to them.
const STRIDE: i32 = 64;
const GRID: usize = 2048;
/// Out of every snake's sight.
const NOWHERE: u16 = 63;

/// Grid values. Anything else is the slot whose tail is there.
const EMPTY: u8 = 4;
const BLOCKED: u8 = 0x80;

#[derive(Clone)]
#[repr(C, align(32))]
pub(super) struct Arena {
    /// Each segment as `part << 14 | slot << 12 | y << 6 | x`.
    pub segments: [u16; SEGMENTS],
    /// The next segment towards the head.
    ahead: [u8; 64],
    heads: [u8; SLOTS],
    tails: [u8; SLOTS],
    head_places: [u16; SLOTS],
    /// All directions but straight back.
    forwards: [u8; SLOTS],
    grid: [u8; GRID],
    pub lengths: [u8; SLOTS],
    pub movers: Set,
}

const PLACE: u16 = 0xfff;

fn segment(part: Part, slot: usize, place: u16) -> u16 {
    (part as u16) << 14 | (slot as u16) << 12 | place
}

fn grid_index(place: u16) -> usize {
    usize::from(place) % GRID
}

impl Arena {
    pub fn at_start(present: Set) -> Self {
        static STARTS: LazyLock<[Arena; 16]> =
            LazyLock::new(|| std::array::from_fn(|present| Arena::built(Set(present as u8))));
        STARTS[usize::from(present.0)].clone()
    }

    fn built(present: Set) -> Self {
        let board = Board::at_start(present);
        let place_of = |cell: Point| (cell.y << 6 | cell.x) as u16;
        let mut arena = Self {
            segments: [NOWHERE; _],
            ahead: std::array::from_fn(|index| (index as u8).saturating_sub(1)),
            heads: [0; _],
            tails: [0; _],
            head_places: [0; _],
            forwards: std::array::from_fn(forwards_of),
            grid: [BLOCKED; _],
            lengths: board.lengths(),
            movers: present,
        };
        for cell in Point::square(ARENA_SIZE).filter(|&cell| board.occupant(cell).is_none()) {
            arena.grid[grid_index(place_of(cell))] = EMPTY;
        }
        let cells = present.members().flat_map(|slot| board.body(slot).iter().copied());
        for (index, cell) in cells.enumerate() {
            let Some((slot, part)) = board.occupant(cell) else { continue };
            arena.segments[index] = segment(part, slot, place_of(cell));
            match part {
                Part::Head => {
                    (arena.heads[slot], arena.head_places[slot]) = (index as u8, place_of(cell))
                }
                Part::Body => {}
                Part::Tail => {
                    arena.tails[slot] = index as u8;
                    arena.grid[grid_index(place_of(cell))] = slot as u8;
                }
            }
        }
        arena
    }

    /// The head's column and row.
    #[inline(always)]
    pub fn head(&self, slot: usize) -> (u16, u16) {
        (self.head_places[slot] & 63, self.head_places[slot] >> 6)
    }

    #[inline(always)]
    pub fn legal_moves(&self, slot: usize) -> Set {
        let head = grid_index(self.head_places[slot]) as i32;
        let is_open = |direction: usize| {
            let Point { x, y } = Direction::ALL[direction].offset();
            self.grid[(head + y * STRIDE + x) as usize % GRID] != BLOCKED
        };
        Set(Set::of(is_open).0 & self.forwards[slot])
    }

    #[inline(always)]
    pub fn advance(&mut self, lanes: impl Lanes, slot: usize, direction: usize) {
        const STEPS: [i16; 4] = [-64, 1, 64, -1];
        let target = self.head_places[slot].wrapping_add_signed(STEPS[direction]);
        let found = usize::from(self.grid[grid_index(target)]);
        self.forwards[slot] = forwards_of(direction);
        if found == usize::from(EMPTY) || found == slot {
            return self.move_tail_to_head(lanes, slot, slot, target);
        }
        // As a branch of its own, the rare bite does not hold up the other moves.
        std::hint::cold_path();
        self.lengths[slot] += 1;
        self.lengths[found] -= 1;
        if self.lengths[found] < 2 {
            self.movers = self.movers.without(found);
        }
        self.move_tail_to_head(lanes, found, slot, target);
    }

    #[inline(always)]
    fn move_tail_to_head(&mut self, lanes: impl Lanes, loser: usize, slot: usize, target: u16) {
        let (neck, moved) = (self.heads[slot], self.tails[loser]);
        let vacated = self.segments[usize::from(moved)] & PLACE;
        self.grid[grid_index(vacated)] = EMPTY;
        self.ahead[usize::from(neck) % 64] = moved;
        lanes.put(&mut self.segments, neck, segment(Part::Body, slot, self.head_places[slot]));
        if self.lengths[loser] > 0 {
            let tail = self.ahead[usize::from(moved) % 64];
            let place = self.segments[usize::from(tail)] & PLACE;
            self.tails[loser] = tail;
            self.grid[grid_index(place)] = loser as u8;
            lanes.put(&mut self.segments, tail, segment(Part::Tail, loser, place));
        }
        self.grid[grid_index(target)] = BLOCKED;
        lanes.put(&mut self.segments, moved, segment(Part::Head, slot, target));
        (self.heads[slot], self.head_places[slot]) = (moved, target);
    }
}

fn forwards_of(heading: usize) -> u8 {
    Set(0b1111).without(heading ^ 2).0
}
