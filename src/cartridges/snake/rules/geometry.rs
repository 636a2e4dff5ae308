use std::ops::{Add, Sub};

pub(crate) const ARENA_SIZE: i32 = 25;

/// A cell of the arena or an offset, with x to the right and y downwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Whether the point lies in a square of this size at the origin.
    pub fn is_within(self, size: i32) -> bool {
        (0..size).contains(&self.x) && (0..size).contains(&self.y)
    }

    /// Returns the distance in moves, if nothing is in the way.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The cells of a square at the origin, row by row.
    pub fn square(size: i32) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |y| (0..size).map(move |x| Self { x, y }))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A direction. The order is the original game's, on which its random draws depend.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn offset(self) -> Point {
        self.turn(Point::new(0, -1))
    }

    /// Rotates an offset on an upright card so that the card's top points in this direction.
    pub const fn turn(self, Point { x, y }: Point) -> Point {
        match self {
            Self::Up => Point::new(x, y),
            Self::Right => Point::new(-y, x),
            Self::Down => Point::new(-x, -y),
            Self::Left => Point::new(y, -x),
        }
    }
}

/// A set of slots or of directions, with one bit for each of the four.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Set(pub u8);

impl Set {
    #[inline(always)]
    pub fn of(is_member: impl Fn(usize) -> bool) -> Self {
        Self((0..4).map(|index| u8::from(is_member(index)) << index).sum())
    }

    pub fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub fn without(self, index: usize) -> Self {
        Self(self.0 & !(1 << index))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn members(self) -> impl Iterator<Item = usize> {
        (0..4).filter(move |&index| self.contains(index))
    }

    pub fn directions(self) -> impl Iterator<Item = Direction> {
        self.members().map(|index| Direction::ALL[index])
    }
}
