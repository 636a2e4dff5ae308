//! A game: its field, its moves and its scores.

use std::cmp::Ordering;

use super::{Cell, IllegalMove, Line, Position, Side};

/// A jump: a move led to an empty line, so play went on in the next line that has a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Jump {
    /// The empty line that the move led to.
    pub from: Line,
    /// The next line with a number in it.
    pub to: Line,
}

/// A move that was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    /// The player who made the move.
    pub side: Side,
    /// Where the number stood.
    pub cell: Cell,
    /// The number taken.
    pub number: u8,
    /// The opponent's jump, if the move led to an empty line.
    pub jump: Option<Jump>,
}

impl Move {
    /// The line that was picked.
    pub fn line(&self) -> Line {
        self.cell.line(self.side.other())
    }
}

/// A position, and the moves that led to it from the opening.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    opening: Position,
    position: Position,
    moves: Vec<Move>,
}

impl Game {
    /// A game that starts from `opening` with both scores at 0.
    pub fn new(opening: Position) -> Self {
        Self { opening, position: opening, moves: Vec::new() }
    }

    /// The position before the first move.
    pub fn opening(&self) -> &Position {
        &self.opening
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Makes a move. An illegal one changes nothing.
    pub fn play(&mut self, line: Line) -> Result<Move, IllegalMove> {
        let (side, cell) = (self.position.mover(), self.position.cell(line));
        let number = self.position.play(line)?;
        let to = self.position.line();
        let jump = (to != line).then_some(Jump { from: line, to });
        let made = Move { side, cell, number, jump };
        self.moves.push(made);
        Ok(made)
    }

    /// Goes back to just before the move with this index. An index past the last move changes nothing.
    pub fn take_back_to(&mut self, index: usize) {
        self.moves.truncate(index);
        self.position =
            self.moves.iter().fold(self.opening, |position, made| position.after(made.line()));
    }

    /// The sum of the numbers that `side` has taken.
    pub fn score(&self, side: Side) -> u32 {
        let own = self.moves.iter().filter(|made| made.side == side);
        own.map(|made| u32::from(made.number)).sum()
    }

    /// `side`'s score less the other's.
    pub(super) fn lead(&self, side: Side) -> i32 {
        self.score(side) as i32 - self.score(side.other()) as i32
    }

    /// How far apart the scores are.
    pub fn difference(&self) -> u32 {
        self.score(Side::Columns).abs_diff(self.score(Side::Rows))
    }

    /// Who has the higher score: the winner, once the field is empty.
    pub fn leader(&self) -> Option<Side> {
        match self.score(Side::Columns).cmp(&self.score(Side::Rows)) {
            Ordering::Greater => Some(Side::Columns),
            Ordering::Equal => None,
            Ordering::Less => Some(Side::Rows),
        }
    }
}
