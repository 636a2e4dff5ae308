//! How the cards choose a move.

use super::{Board, Card, Colour, Direction, Point, Set};

/// One of the eight ways to lay a card over the arena.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Placement {
    pub direction: Direction,
    pub mirrored: bool,
}

impl Placement {
    pub const UPRIGHT: Self = Self { direction: Direction::Up, mirrored: false };

    /// Converts an offset on the card to an offset in the arena.
    pub fn apply(self, Point { x, y }: Point) -> Point {
        self.direction.turn(Point::new(if self.mirrored { -x } else { x }, y))
    }

    /// The card's score when it is laid this way on the head in `slot`, if it fits.
    fn judge(self, card: &Card, board: &Board, slot: usize) -> Option<u8> {
        let head = board.body(slot)[0];
        let (mut cells, mut hits) = ([0; Colour::ALL.len()], [0; Colour::ALL.len()]);
        for (offset, test) in card.tests() {
            cells[test.colour as usize] += 1;
            hits[test.colour as usize] +=
                u8::from(test.hits(board.read(slot, head + self.apply(offset))));
        }
        let present = Colour::ALL.into_iter().filter(|&colour| cells[colour as usize] > 0);
        let worths = present.map(|colour| {
            let (cells, hits) = (cells[colour as usize], hits[colour as usize]);
            if colour.is_or() || hits == cells { hits } else { 0 }
        });
        let fits = match card.frame.is_or() {
            true => card.is_blank() || worths.clone().any(|worth| worth > 0),
            false => worths.clone().all(|worth| worth > 0),
        };
        fits.then(|| worths.sum())
    }

    /// Returns the better of the plain and the mirrored placement in a direction, with its score.
    pub fn best(
        direction: Direction,
        card: &Card,
        board: &Board,
        slot: usize,
    ) -> Option<(Self, u8)> {
        let both = [true, false].map(|mirrored| Self { direction, mirrored });
        let fitting = both.into_iter().filter_map(|way| Some((way, way.judge(card, board, slot)?)));
        fitting.max_by_key(|&(_, score)| score)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Decision {
    /// The index of the first card that fits.
    pub card: Option<usize>,
    /// That card's best directions, or all legal directions if no card fits.
    pub candidates: Set,
}

pub(crate) fn decide(cards: &[Card], board: &Board, slot: usize) -> Decision {
    let legal = board.legal_moves(slot);
    for (index, card) in cards.iter().enumerate() {
        let scores = Direction::ALL.map(|direction| {
            let is_legal = legal.contains(direction as usize);
            is_legal.then(|| Placement::best(direction, card, board, slot))?.map(|(_, score)| score)
        });
        if let Some(&best) = scores.iter().flatten().max() {
            let candidates = Set::of(|direction| scores[direction] == Some(best));
            return Decision { card: Some(index), candidates };
        }
    }
    Decision { card: None, candidates: legal }
}
