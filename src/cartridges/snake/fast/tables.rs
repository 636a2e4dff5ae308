//! The tables that give the hits of a sheet's counters, in all eight placements.

use super::arena::{Arena, Segment};
use super::counter::Counter;
use super::lanes::Block;
use super::view::{ROWS, View, WALL_ROWS, row_at, wall_row, wall_rows_at};
use crate::snake::rules::{Direction, Placement, SLOTS, START_LENGTH, Symbol};

/// The number of sums that the bodies are shared among. It divides any number of segments in use.
const SUMS: usize = START_LENGTH / 2;

pub(super) struct Tables {
    /// The counts on an empty arena, indexed by the head's position relative to the walls.
    bare: [Block; WALL_ROWS],
    /// What a segment adds to the counts, indexed by its row in the view. Each kind has a table.
    bodies: [Block; ROWS],
    heads: [Block; ROWS],
    /// A tail is also counted in `bodies`, so this table holds only the difference.
    tails: [Block; ROWS],
    sees_bodies: bool,
}

impl Tables {
    pub const EMPTY: Self = Self {
        bare: [Block::ZERO; _],
        bodies: [Block::ZERO; _],
        heads: [Block::ZERO; _],
        tails: [Block::ZERO; _],
        sees_bodies: false,
    };

    /// Whether any counter needs the body table. If none does, counting is several times as fast.
    pub fn sees_bodies(&self) -> bool {
        self.sees_bodies
    }

    /// Adds `counter` to the tables, from `bit` upwards in each lane.
    pub fn enter(&mut self, bit: u32, counter: &Counter) {
        self.sees_bodies |= counter.sees_bodies();
        let mut base = Block::ZERO;
        for way in 0..8 {
            let placement = Placement { direction: Direction::ALL[way % 4], mirrored: way >= 4 };
            let add = |row: &mut Block, amount| row.add_to_lane(way, bit, amount);
            let mut far_from_walls = (1 << (counter.bits() - 1)) - i64::from(counter.need);
            for &(offset, test) in &counter.tests {
                let offset = placement.apply(offset);
                let on = |read| i64::from(test.hits(read));
                let (empty, wall) = (on(Symbol::Empty), on(Symbol::Wall));
                let (enemy_body, own_body) = (on(Symbol::EnemyBody), on(Symbol::OwnBody));
                far_from_walls += empty;
                if wall != empty {
                    wall_rows_at(offset).for_each(|row| add(&mut self.bare[row], wall - empty));
                }
                let (enemy, own) = (row_at(offset, false), row_at(offset, true));
                add(&mut self.bodies[enemy], enemy_body - empty);
                add(&mut self.bodies[own], own_body - empty);
                add(&mut self.heads[enemy], on(Symbol::EnemyHead) - empty);
                add(&mut self.tails[enemy], on(Symbol::EnemyTail) - enemy_body);
                add(&mut self.tails[own], on(Symbol::OwnTail) - own_body);
            }
            add(&mut base, far_from_walls);
        }
        self.bare.iter_mut().for_each(|row| *row += &base);
    }

    /// Returns each counter's hits minus its need, plus its top bit. Segments that are out of sight
    /// add a row of zeros, which is faster than a branch that is often mispredicted.
    #[inline(always)]
    pub fn count(&self, arena: &Arena, slot: usize) -> Block {
        let head = arena.heads[slot];
        let view = View::of(Segment::new(slot, head));
        let mut counts = self.bare[wall_row(head)];
        for owner in 0..SLOTS {
            counts += &self.heads[view.row(Segment::new(owner, arena.heads[owner]))];
            counts += &self.tails[view.row(Segment::new(owner, arena.tails[owner]))];
        }
        if self.sees_bodies {
            // With several sums, an addition need not wait for the one before it.
            let mut sums = [Block::ZERO; SUMS];
            for segments in arena.segments[..arena.in_use].as_chunks::<SUMS>().0 {
                for index in 0..SUMS {
                    sums[index] += &self.bodies[view.row(segments[index])];
                }
            }
            for sum in &sums {
                counts += sum;
            }
        }
        counts
    }
}
