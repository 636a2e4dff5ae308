//! The geometry of the field.

pub(super) const MAX_LINES: usize = 10;
pub(super) const MAX_NUMBER: u8 = 99;

/// The two players, by the lines that they take from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    /// Player 1, who begins.
    Columns,
    /// Player 2.
    Rows,
}

impl Side {
    /// Player 1, then player 2.
    pub const BOTH: [Side; 2] = [Side::Columns, Side::Rows];

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::Columns => Self::Rows,
            Self::Rows => Self::Columns,
        }
    }
}

/// A row or a column. A move is the line that crosses the mover's own at the number taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(pub(super) u8);

impl Line {
    pub(super) const FIRST: Self = Self(0);

    /// Returns the line with this number, or `None` unless it is from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        (1..=MAX_LINES as u8).contains(&number).then(|| Self(number - 1))
    }

    /// The line's number, from 1 to 10.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// Returns the line that a digit key picks. The key 0 stands for line 10.
    pub(super) fn for_digit(digit: u8) -> Self {
        Self((digit + 9) % 10)
    }

    pub(super) fn digit(self) -> u8 {
        self.number() % 10
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// A place on the field.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The row, counted from the top.
    pub row: Line,
    /// The column, counted from the left.
    pub column: Line,
}

impl Cell {
    /// Returns the cell where the line `crossing` meets `side`'s line `own`.
    pub(super) fn on(side: Side, own: Line, crossing: Line) -> Self {
        match side {
            Side::Columns => Self { row: crossing, column: own },
            Side::Rows => Self { row: own, column: crossing },
        }
    }

    /// The line of `side` that runs through the cell.
    pub(super) fn line(self, side: Side) -> Line {
        match side {
            Side::Columns => self.column,
            Side::Rows => self.row,
        }
    }
}

/// A field's height and width. It prints and parses as `6x8`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    height: u8,
    width: u8,
}

impl Size {
    pub(super) const SMALL: Self = Self { height: 4, width: 4 };
    pub(super) const USUAL: Self = Self { height: 6, width: 6 };

    /// Returns a size, or `None` unless height and width are both even numbers from 2 to 10.
    pub fn new(height: u8, width: u8) -> Option<Self> {
        let allowed = |length: u8| length.is_multiple_of(2) && Line::new(length).is_some();
        (allowed(height) && allowed(width)).then_some(Self { height, width })
    }

    /// The number of rows.
    pub fn height(self) -> u8 {
        self.height
    }

    /// The number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// Every cell, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |row| self.lines(Side::Columns).map(move |column| Cell { row, column });
        self.lines(Side::Rows).flat_map(row)
    }

    pub(super) fn line_count(self, side: Side) -> u8 {
        match side {
            Side::Columns => self.width,
            Side::Rows => self.height,
        }
    }

    pub(super) fn lines(self, side: Side) -> impl Iterator<Item = Line> {
        (0..self.line_count(side)).map(Line)
    }

    /// The line after `line`, wrapping from the last to the first.
    pub(super) fn next_line(self, side: Side, line: Line) -> Line {
        Line((line.0 + 1) % self.line_count(side))
    }
}
