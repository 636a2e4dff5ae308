//! The arena, laid out for speed.
//!
//! The snakes' total length never changes: every move takes one tail segment, the mover's or its
//! victim's, and puts it where the mover's head was. So the segments live in one fixed array.

use std::sync::LazyLock;

use super::place::{NOWHERE, PLACES, Place, STEPS, STRIDE, place_of};
use crate::snake::rules::{ARENA_SIZE, Board, Part, Point, SLOTS, START_LENGTH, Set};

const SEGMENTS: usize = SLOTS * START_LENGTH;
/// The number of cells in the grid: the arena's rows and the wall around them, rounded up.
const GRID: usize = 1024;

/// An enterable cell has these four bits set, one per direction. Higher bits say whose tail it is.
const OPEN: u8 = 0b1111;
const EMPTY: u8 = tail_of(SLOTS);
const BLOCKED: u8 = 0;

const fn tail_of(slot: usize) -> u8 {
    (slot as u8) << 4 | OPEN
}

/// A segment's place and its snake's slot, packed into one number.
#[derive(Clone, Copy)]
pub(super) struct Segment(u16);

impl Segment {
    pub fn new(slot: usize, place: Place) -> Self {
        Self(slot as u16 * PLACES + place)
    }

    fn place(self) -> Place {
        self.0 % PLACES
    }

    pub fn number(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone)]
#[repr(C, align(32))]
pub(super) struct Arena {
    /// Every segment but the heads. Each slot has a spare, unused until its head becomes a stump.
    pub segments: [Segment; SEGMENTS],
    /// How many segments are in use. The rest are at `NOWHERE`, because some slots are empty.
    pub in_use: usize,
    /// Each snake's head. A stump has only a tail, so its head is `NOWHERE`.
    pub heads: [Place; SLOTS],
    pub tails: [Place; SLOTS],
    pub lengths: [u8; SLOTS],
    pub movers: Set,
    /// The indices of the segment behind each head (`firsts`) and at each tail (`lasts`).
    firsts: [u8; SLOTS],
    lasts: [u8; SLOTS],
    spares: [u8; SLOTS],
    /// For each segment, the index of the next one towards the head.
    ahead: [u8; SEGMENTS],
    /// For each slot, a mask of all directions except straight back.
    forwards: [u8; SLOTS],
    grid: [u8; GRID],
}

fn forwards_of(heading: usize) -> u8 {
    Set(OPEN).without(heading ^ 2).0
}

impl Arena {
    pub fn at_start(present: Set) -> Self {
        static STARTS: LazyLock<[Arena; 16]> =
            LazyLock::new(|| std::array::from_fn(|present| Arena::built(Set(present as u8))));
        STARTS[usize::from(present.0)].clone()
    }

    fn built(present: Set) -> Self {
        let board = Board::at_start(present);
        let mut arena = Self {
            segments: [Segment::new(0, NOWHERE); _],
            in_use: present.len() * START_LENGTH,
            heads: [NOWHERE; _],
            tails: [NOWHERE; _],
            lengths: board.lengths(),
            movers: present,
            firsts: [0; _],
            lasts: [0; _],
            spares: [0; _],
            ahead: std::array::from_fn(|index| (index as u8).saturating_sub(1)),
            forwards: std::array::from_fn(forwards_of),
            grid: [BLOCKED; _],
        };
        for cell in Point::square(ARENA_SIZE).filter(|&cell| board.occupant(cell).is_none()) {
            *arena.cell(place_of(cell)) = EMPTY;
        }
        for (slot, spare) in present.members().zip((0..).step_by(START_LENGTH)) {
            (arena.spares[slot], arena.firsts[slot]) = (spare, spare + 1);
            for (&cell, index) in board.body(slot).iter().zip(spare..) {
                match board.occupant(cell) {
                    Some((_, Part::Head)) => arena.heads[slot] = place_of(cell),
                    _ => arena.segments[usize::from(index)] = Segment::new(slot, place_of(cell)),
                }
            }
            arena.set_tail(slot, spare + START_LENGTH as u8 - 1);
        }
        arena
    }

    #[inline(always)]
    fn cell(&mut self, place: Place) -> &mut u8 {
        &mut self.grid[usize::from(place) % GRID]
    }

    #[inline(always)]
    pub fn legal_moves(&self, slot: usize) -> Set {
        // Taking one slice first means that there is only one bounds check.
        let (head, stride) = (usize::from(self.heads[slot]), usize::from(STRIDE));
        let around = &self.grid[head - stride..=head + stride];
        let open = |direction: usize| {
            around[stride.wrapping_add_signed(STEPS[direction].into())] & 1 << direction
        };
        Set((open(0) | open(1) | open(2) | open(3)) & self.forwards[slot])
    }

    #[inline(always)]
    pub fn advance(&mut self, slot: usize, direction: usize) {
        let target = self.heads[slot].wrapping_add_signed(STEPS[direction]);
        let found = *self.cell(target);
        self.forwards[slot] = forwards_of(direction);
        if found == EMPTY || found == tail_of(slot) {
            return self.move_tail_to_head(slot, slot, target);
        }
        // Bites get their own branch, which is predicted, so the next turn need not wait for the grid.
        let victim = usize::from(found >> 4) % SLOTS;
        self.lengths[slot] += 1;
        self.lengths[victim] -= 1;
        self.move_tail_to_head(victim, slot, target);
    }

    #[inline(always)]
    fn move_tail_to_head(&mut self, loser: usize, slot: usize, target: Place) {
        let moved = self.lasts[loser];
        *self.cell(self.tails[loser]) = EMPTY;
        *self.cell(target) = BLOCKED;
        self.segments[usize::from(moved)] = Segment::new(slot, self.heads[slot]);
        self.ahead[usize::from(self.firsts[slot])] = moved;
        (self.heads[slot], self.firsts[slot]) = (target, moved);
        match self.lengths[loser] {
            0 => self.tails[loser] = NOWHERE,
            1 => self.make_stump(loser),
            _ => self.set_tail(loser, self.ahead[usize::from(moved)]),
        }
    }

    #[inline(always)]
    fn make_stump(&mut self, slot: usize) {
        std::hint::cold_path();
        let spare = self.spares[slot];
        self.segments[usize::from(spare)] = Segment::new(slot, self.heads[slot]);
        self.set_tail(slot, spare);
        self.heads[slot] = NOWHERE;
        self.movers = self.movers.without(slot);
    }

    #[inline(always)]
    fn set_tail(&mut self, slot: usize, segment: u8) {
        let place = self.segments[usize::from(segment)].place();
        (self.tails[slot], self.lasts[slot]) = (place, segment);
        *self.cell(place) = tail_of(slot);
    }
}
