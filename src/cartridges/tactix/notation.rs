//! Positions, sizes, sides and levels as text.

use std::fmt;
use std::str::FromStr;

use super::field::MAX_NUMBER;
use super::{Cell, Level, Line, Position, Side, Size};
use crate::memory::stored_as_text;
use crate::support::text::quoted;

/// The limit on a position's text, in bytes. The longest position written without spaces has 303.
const LONGEST_POSITION: usize = 4096;

/// Why a text is not a position, a size, a side or a level.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

macro_rules! refuse {
    ($($message:tt)*) => {
        return Err(ParseError(format!($($message)*)))
    };
}

stored_as_text!(Position, Size, Side);

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() > LONGEST_POSITION {
            refuse!("a position is at most {LONGEST_POSITION} bytes long");
        }
        let text = text.trim();
        let Some((field, turn)) = text.rsplit_once(char::is_whitespace) else {
            refuse!(
                "{} lacks a field or the line to take from, as in \"1,2/3,9 c1\"",
                quoted(text)
            );
        };
        let rows = field.split('/').zip(1..).map(parse_row).collect::<Result<Vec<_>, _>>()?;
        let size = size_of(&rows)?;
        let (mover, line) = parse_turn(turn, size)?;
        Ok(Self::new(size, mover, line, |cell| rows[cell.row.index()][cell.column.index()]))
    }
}

fn parse_row((text, row): (&str, usize)) -> Result<Vec<u8>, ParseError> {
    let parse_cell = |(text, column): (&str, usize)| match (text, text.parse()) {
        ("-", _) => Ok(0),
        (_, Ok(number @ 1..=MAX_NUMBER)) => Ok(number),
        _ => refuse!(
            "row {row}, column {column}: {} is neither a number from 1 to {MAX_NUMBER} nor \"-\"",
            quoted(text)
        ),
    };
    text.split(',').map(str::trim).zip(1..).map(parse_cell).collect()
}

fn size_of(rows: &[Vec<u8>]) -> Result<Size, ParseError> {
    let width = rows[0].len();
    if let Some((cells, row)) = rows.iter().map(Vec::len).zip(1..).find(|&(n, _)| n != width) {
        refuse!("the rows differ in length: row 1 has {width} cells and row {row} has {cells}");
    }
    format!("{}x{width}", rows.len()).parse()
}

fn parse_turn(text: &str, size: Size) -> Result<(Side, Line), ParseError> {
    let (mover, name, number) = match text.split_at_checked(1) {
        Some(("c" | "C", number)) => (Side::Columns, "column", number),
        Some(("r" | "R", number)) => (Side::Rows, "row", number),
        _ => refuse!("{} is not a line to take from, such as c1 or r2", quoted(text)),
    };
    match number.parse().ok().and_then(Line::new) {
        Some(line) if line.number() <= size.line_count(mover) => Ok((mover, line)),
        _ => refuse!("a {size} field has no {name} {}", quoted(number)),
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size().cells() {
            f.write_str(match cell {
                Cell { row: Line::FIRST, column: Line::FIRST } => "",
                Cell { column: Line::FIRST, .. } => "/",
                _ => ",",
            })?;
            match self.number(cell) {
                Some(number) => write!(f, "{number}")?,
                None => f.write_str("-")?,
            }
        }
        let letter = if self.mover() == Side::Columns { 'c' } else { 'r' };
        write!(f, " {letter}{}", self.line().number())
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let length = |text: &str| text.trim().parse().ok();
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(height, width)| Self::new(length(height)?, length(width)?));
        let Some(size) = size else {
            refuse!("the size {} is not HEIGHTxWIDTH, each even and from 2 to 10", quoted(text));
        };
        Ok(size)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.height(), self.width())
    }
}

impl FromStr for Side {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_lowercase().as_str() {
            "columns" => Ok(Self::Columns),
            "rows" => Ok(Self::Rows),
            _ => refuse!("{} is neither \"columns\" nor \"rows\"", quoted(text)),
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Columns { "columns" } else { "rows" })
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let Some(level) = text.trim().parse().ok().and_then(Self::new) else {
            refuse!("{} is not a level from 1 to {}", quoted(text), Self::ALL.len());
        };
        Ok(level)
    }
}
