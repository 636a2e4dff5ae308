//! The pattern cards that a snake is programmed with.

use super::Point;

pub(crate) const CARD_SIZE: i32 = 7;
pub(crate) const MAX_CARDS: usize = 9;

/// What a snake reads in a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Symbol {
    Empty,
    Wall,
    EnemyHead,
    EnemyBody,
    EnemyTail,
    OwnBody,
    OwnTail,
}

impl Symbol {
    pub const ALL: [Self; 7] = [
        Self::Empty,
        Self::Wall,
        Self::EnemyHead,
        Self::EnemyBody,
        Self::EnemyTail,
        Self::OwnBody,
        Self::OwnTail,
    ];
}

/// The group that a test belongs to. The colours are in the order of the original game's codes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Colour {
    Black,
    Green,
    Blue,
    Grey,
    Red,
}

impl Colour {
    pub const ALL: [Self; 5] = [Self::Black, Self::Green, Self::Blue, Self::Grey, Self::Red];

    pub fn name(self) -> &'static str {
        ["black", "green", "blue", "grey", "red"][self as usize]
    }

    /// Whether this is an OR group, which needs one hit. An AND group needs all its tests to hit.
    pub fn is_or(self) -> bool {
        matches!(self, Self::Green | Self::Blue)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Test {
    pub symbol: Symbol,
    pub negated: bool,
    pub colour: Colour,
}

impl Test {
    pub fn hits(self, read: Symbol) -> bool {
        (read == self.symbol) != self.negated
    }
}

/// A cell of a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spot {
    Any,
    Head,
    Test(Test),
}

/// A pattern of tests around the snake's head. The move that a card proposes is up on the card.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Card {
    /// The frame's colour, which says whether all groups must be satisfied (AND) or only one (OR).
    pub frame: Colour,
    /// Whether the snake waits when this card decides. The original game has no such cards.
    pub stays: bool,
    /// The comments that stood with the card in its file.
    pub notes: Vec<String>,
    head: Point,
    tests: [Option<Test>; (CARD_SIZE * CARD_SIZE) as usize],
}

impl Default for Card {
    fn default() -> Self {
        let head = Point::new(CARD_SIZE / 2, CARD_SIZE / 2);
        Self { frame: Colour::Grey, stays: false, notes: Vec::new(), head, tests: [None; _] }
    }
}

impl Card {
    /// Builds a card from 49 spots, row by row. Fails with the number of heads unless there is one.
    pub fn from_spots(spots: &[Spot]) -> Result<Self, usize> {
        let placed = || Point::square(CARD_SIZE).zip(spots.iter().copied());
        let heads = Vec::from_iter(placed().filter(|&(_, spot)| spot == Spot::Head));
        let [(head, _)] = heads[..] else { return Err(heads.len()) };
        let mut card = Self { head, ..Self::default() };
        for (place, spot) in placed() {
            if let Spot::Test(test) = spot {
                card.set(place, Some(test));
            }
        }
        Ok(card)
    }

    pub fn head(&self) -> Point {
        self.head
    }

    pub fn spot(&self, place: Point) -> Spot {
        let test = self.tests[(place.y * CARD_SIZE + place.x) as usize];
        test.map_or(if place == self.head { Spot::Head } else { Spot::Any }, Spot::Test)
    }

    /// Sets or clears a cell's test. Does nothing if `place` is the head or is off the card.
    pub fn set(&mut self, place: Point, test: Option<Test>) {
        if place != self.head && place.is_within(CARD_SIZE) {
            self.tests[(place.y * CARD_SIZE + place.x) as usize] = test;
        }
    }

    /// Moves the head to `place`, removing any test there.
    pub fn move_head(&mut self, place: Point) {
        self.set(place, None);
        self.head = place;
    }

    /// Switches the frame between AND and OR.
    pub fn toggle_frame(&mut self) {
        self.frame = if self.frame.is_or() { Colour::Grey } else { Colour::Green };
    }

    /// Each test with its offset from the head.
    pub fn tests(&self) -> impl Iterator<Item = (Point, Test)> {
        let placed = Point::square(CARD_SIZE).zip(&self.tests);
        placed.filter_map(|(place, test)| Some((place - self.head, (*test)?)))
    }

    pub fn is_blank(&self) -> bool {
        self.tests().next().is_none()
    }
}
