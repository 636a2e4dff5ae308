//! The tables that give the hits of four counters, in all eight placements.

use super::arena::{Arena, SEGMENTS};
use super::counter::Counter;
use super::lanes::Block;
use super::view::{
    BODY_ROWS, ROWS, body_row, body_row_at, end_row, end_row_at, wall_row, wall_rows_at,
};
use crate::snake::rules::{Direction, Placement, SLOTS, Symbol};

/// Counts are offset so that they equal this, a byte's top bit, when they reach their need.
const REACHED: i64 = 0x80;

pub(super) struct Tables {
    /// The counts on an empty arena, indexed by the head's position relative to the walls.
    bare: [Block; ROWS],
    /// What a segment adds to the counts, indexed by its place in the view. Each kind has a table.
    bodies: [Block; BODY_ROWS],
    enemy_heads: [Block; ROWS],
    /// A tail is also counted in `bodies`, so the tail tables hold only the difference.
    enemy_tails: [Block; ROWS],
    own_tail: [Block; ROWS],
    sees_bodies: bool,
}

impl Tables {
    pub const EMPTY: Self = Self {
        bare: [Block::ZERO; _],
        bodies: [Block::ZERO; _],
        enemy_heads: [Block::ZERO; _],
        enemy_tails: [Block::ZERO; _],
        own_tail: [Block::ZERO; _],
        sees_bodies: false,
    };

    /// Whether any counter needs the body table. If none does, counting is several times as fast.
    pub fn sees_bodies(&self) -> bool {
        self.sees_bodies
    }

    /// Adds `counter` to the tables, as word `index` of each block.
    pub fn enter(&mut self, index: usize, counter: &Counter) {
        self.sees_bodies |= counter.sees_bodies();
        let mut base = Block::ZERO;
        for way in 0..8 {
            let placement = Placement { direction: Direction::ALL[way % 4], mirrored: way >= 4 };
            let add = |row: &mut Block, amount| row.add_to_lane(index, way, amount);
            let mut far_from_walls = REACHED - i64::from(counter.need);
            for &(offset, test) in &counter.tests {
                let offset = placement.apply(offset);
                let on = |read| i64::from(test.hits(read));
                let (empty, wall) = (on(Symbol::Empty), on(Symbol::Wall));
                let (enemy_body, own_body) = (on(Symbol::EnemyBody), on(Symbol::OwnBody));
                far_from_walls += empty;
                if wall != empty {
                    wall_rows_at(offset).for_each(|row| add(&mut self.bare[row], wall - empty));
                }
                add(&mut self.bodies[body_row_at(offset, false)], enemy_body - empty);
                add(&mut self.bodies[body_row_at(offset, true)], own_body - empty);
                let row = end_row_at(offset);
                add(&mut self.enemy_heads[row], on(Symbol::EnemyHead) - empty);
                add(&mut self.enemy_tails[row], on(Symbol::EnemyTail) - enemy_body);
                add(&mut self.own_tail[row], on(Symbol::OwnTail) - own_body);
            }
            add(&mut base, far_from_walls);
        }
        self.bare.iter_mut().for_each(|row| *row += &base);
    }

    /// Returns each counter's hits minus its need, plus 128. Segments that are out of sight add a
    /// row of zeros, which is faster than a branch that is often mispredicted.
    #[inline(always)]
    pub fn count(&self, arena: &Arena, slot: usize) -> Block {
        let head = arena.heads[slot];
        let mut counts = self.bare[wall_row(head)];
        if self.sees_bodies {
            // Measure after any change here. With rows in place of byte offsets, or with the loop
            // unrolled, the compiler's code was up to 40% slower.
            const SIZE: u16 = size_of::<Block>() as u16;
            // `map` and `zip` are not always inlined, and are then compiled without AVX2.
            let mut offsets = [0; SEGMENTS];
            for (index, offset) in offsets.iter_mut().enumerate() {
                *offset = body_row(slot, head, arena.segments[index]).wrapping_mul(SIZE);
            }
            for &offset in &offsets[..arena.in_use] {
                counts += &self.bodies[usize::from(offset / SIZE) % BODY_ROWS];
            }
        }
        counts += &self.own_tail[end_row(head, arena.tails[slot])];
        for enemy in (1..SLOTS).map(|other| slot ^ other) {
            counts += &self.enemy_heads[end_row(head, arena.heads[enemy])];
            counts += &self.enemy_tails[end_row(head, arena.tails[enemy])];
        }
        counts
    }
}
