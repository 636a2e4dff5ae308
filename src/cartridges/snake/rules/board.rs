//! The arena and the snakes in it.

use std::collections::VecDeque;

use super::{ARENA_SIZE, Direction, Point, SLOTS, START_LENGTH, Set, Symbol};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Head,
    Body,
    Tail,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Board {
    /// Each snake's cells, head first.
    bodies: [VecDeque<Point>; SLOTS],
    /// The slot that occupies each cell, by row and column.
    owners: [[Option<u8>; ARENA_SIZE as usize]; ARENA_SIZE as usize],
}

impl Board {
    pub fn new(bodies: [VecDeque<Point>; SLOTS]) -> Self {
        let mut owners = [[None; _]; _];
        for (body, slot) in bodies.iter().zip(0..) {
            for cell in body {
                owners[cell.y as usize][cell.x as usize] = Some(slot);
            }
        }
        Self { bodies, owners }
    }

    /// Sets up the start: each snake lies straight with its tail at a wall. Slot n faces direction n.
    pub fn at_start(present: Set) -> Self {
        let centre = Point::new(ARENA_SIZE / 2, ARENA_SIZE / 2);
        Self::new(std::array::from_fn(|slot| {
            let cell = |behind| centre + Direction::ALL[slot].turn(Point::new(0, behind));
            let cells = (centre.y + 1 - START_LENGTH as i32..=centre.y).map(cell);
            cells.filter(|_| present.contains(slot)).collect()
        }))
    }

    pub fn body(&self, slot: usize) -> &VecDeque<Point> {
        &self.bodies[slot]
    }

    pub fn lengths(&self) -> [u8; SLOTS] {
        self.bodies.each_ref().map(|body| body.len() as u8)
    }

    /// Returns the snakes that get a turn. A snake cut to a single cell is a stump, and gets none.
    pub fn movers(&self) -> Set {
        Set::of(|slot| self.bodies[slot].len() >= 2)
    }

    /// Returns the slot and the part of the snake in a cell. A stump counts as a tail.
    pub fn occupant(&self, cell: Point) -> Option<(usize, Part)> {
        let row = self.owners.get(usize::try_from(cell.y).ok()?)?;
        let slot = usize::from((*row.get(usize::try_from(cell.x).ok()?)?)?);
        let part = match &self.bodies[slot] {
            body if body.back() == Some(&cell) => Part::Tail,
            body if body.front() == Some(&cell) => Part::Head,
            _ => Part::Body,
        };
        Some((slot, part))
    }

    /// What the snake in slot `reader` reads in a cell other than its head's.
    pub fn read(&self, reader: usize, cell: Point) -> Symbol {
        match self.occupant(cell) {
            None if cell.is_within(ARENA_SIZE) => Symbol::Empty,
            None => Symbol::Wall,
            Some((slot, Part::Tail)) if slot == reader => Symbol::OwnTail,
            Some((slot, _)) if slot == reader => Symbol::OwnBody,
            Some((_, Part::Head)) => Symbol::EnemyHead,
            Some((_, Part::Body)) => Symbol::EnemyBody,
            Some((_, Part::Tail)) => Symbol::EnemyTail,
        }
    }

    /// Returns a mover's legal directions: onto an empty cell or any tail, but never straight back.
    pub fn legal_moves(&self, slot: usize) -> Set {
        let body = &self.bodies[slot];
        Set::of(|direction| {
            let target = body[0] + Direction::ALL[direction].offset();
            let read = self.read(slot, target);
            target != body[1] && matches!(read, Symbol::Empty | Symbol::OwnTail | Symbol::EnemyTail)
        })
    }

    /// Makes a legal move, and returns the slot of the snake that was bitten, if any.
    pub fn advance(&mut self, slot: usize, direction: Direction) -> Option<usize> {
        let target = self.bodies[slot][0] + direction.offset();
        let loses_tail = self.occupant(target).map_or(slot, |(owner, _)| owner);
        if let Some(vacated) = self.bodies[loses_tail].pop_back() {
            self.owners[vacated.y as usize][vacated.x as usize] = None;
        }
        self.bodies[slot].push_front(target);
        self.owners[target.y as usize][target.x as usize] = Some(slot as u8);
        (loses_tail != slot).then_some(loses_tail)
    }
}
