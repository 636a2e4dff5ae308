//! The rules: what may be taken, and where play goes on.

use rand::{Rng, RngExt};

use super::field::{Cell, Line, MAX_LINES, Side, Size};
use crate::support::bits::ones_in;

/// The numbers that are left, and who must take from which line.
///
/// A position prints and parses as in `1,2/-,9 r2`: the rows from the top, then the line to take from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    /// The numbers by row and column, with 0 where one has been taken.
    numbers: [[u8; MAX_LINES]; MAX_LINES],
    /// For each side and each of its lines, a bit for every crossing line that has a number there.
    occupied: [[u16; MAX_LINES]; 2],
    mover: Side,
    line: Line,
}

/// Why a line cannot be picked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The field is not that large.
    #[error("the field has no such line")]
    OffTheField,
    /// There is no number at that place any more.
    #[error("that number has been taken")]
    Taken,
}

impl Position {
    /// Builds a position from `number_at`, which gives each cell's number, or 0 if it has been taken.
    pub(super) fn new(
        size: Size,
        mover: Side,
        line: Line,
        mut number_at: impl FnMut(Cell) -> u8,
    ) -> Self {
        let (numbers, occupied) = Default::default();
        let mut position = Self { size, numbers, occupied, mover, line };
        for cell in size.cells() {
            let number = number_at(cell);
            position.numbers[cell.row.index()][cell.column.index()] = number;
            if number > 0 {
                position.toggle(cell);
            }
        }
        position.jump_empty_lines();
        position
    }

    /// A new game's field, with numbers from 1 to `range`.
    pub(super) fn random(size: Size, range: u8, rng: &mut impl Rng) -> Self {
        Self::new(size, Side::Columns, Line::FIRST, |_| rng.random_range(1..=range))
    }

    /// The field's height and width.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Side {
        self.mover
    }

    /// The column or row that the mover must take from. It is empty only at the game's end.
    pub fn line(&self) -> Line {
        self.line
    }

    /// The number in a cell, unless it has been taken.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        Some(self.numbers[cell.row.index()][cell.column.index()]).filter(|&number| number > 0)
    }

    /// How many numbers are on the field.
    pub fn numbers_left(&self) -> usize {
        self.occupied[0].iter().map(|mask| mask.count_ones() as usize).sum()
    }

    /// Whether the field is empty.
    pub fn is_over(&self) -> bool {
        self.choices() == 0
    }

    /// The lines that the mover can pick, lowest first.
    pub fn moves(&self) -> impl Iterator<Item = Line> + use<> {
        ones_in(self.choices().into()).map(|index| Line(index as u8))
    }

    /// The mover's move, if they have no other.
    pub(super) fn forced_move(&self) -> Option<Line> {
        self.moves().next().filter(|_| self.choices().is_power_of_two())
    }

    /// The cell that picking `line` takes.
    pub fn cell(&self, line: Line) -> Cell {
        Cell::on(self.mover, self.line, line)
    }

    /// Takes the number where `line` crosses the mover's line, and returns it.
    pub fn play(&mut self, line: Line) -> Result<u8, IllegalMove> {
        if line.number() > self.size.line_count(self.mover.other()) {
            return Err(IllegalMove::OffTheField);
        }
        let number = self.number(self.cell(line)).ok_or(IllegalMove::Taken)?;
        *self = self.after(line);
        Ok(number)
    }

    /// Returns the points that `line` takes. The line must be one of [`Self::moves`].
    pub(super) fn gain(&self, line: Line) -> i32 {
        self.number(self.cell(line)).map_or(0, i32::from)
    }

    /// The position after one of [`Self::moves`].
    pub(super) fn after(mut self, line: Line) -> Self {
        let cell = self.cell(line);
        self.numbers[cell.row.index()][cell.column.index()] = 0;
        self.toggle(cell);
        self.mover = self.mover.other();
        self.line = line;
        self.jump_empty_lines();
        self
    }

    /// A bit for each crossing line that has a number in one of `side`'s lines.
    pub(super) fn occupied(&self, side: Side, line: Line) -> u16 {
        self.occupied[side as usize][line.index()]
    }

    fn choices(&self) -> u16 {
        self.occupied(self.mover, self.line)
    }

    fn toggle(&mut self, cell: Cell) {
        for side in Side::BOTH {
            self.occupied[side as usize][cell.line(side).index()] ^= 1 << cell.line(side.other()).0;
        }
    }

    /// Moves on to the next line that has a number. On an empty field the line stays the same.
    fn jump_empty_lines(&mut self) {
        for _ in 0..self.size.line_count(self.mover) {
            if self.choices() != 0 {
                return;
            }
            self.line = self.size.next_line(self.mover, self.line);
        }
    }
}
