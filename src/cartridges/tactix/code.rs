//! Tactix's codes: a challenge, or a game between two friends.
//!
//! A code holds one large mixed-radix number, in which each fact is a digit with its own base. That is
//! the shortest way to hold 36 numbers from 1 to 9.

use std::str::FromStr;

use dashu_int::UBig;
use dashu_int::ops::DivRemAssign;

use super::challenge::Challenge;
use super::link_game::LinkGame;
use super::{Line, Position, Range, Side, Size};
use crate::support::code::{self, BadCode};

/// The letter that every Tactix code starts with.
pub(super) const KIND: char = 'T';
/// The base of the first digit, which is the [`Format`].
const FORMATS: u32 = 4;
/// The base of the digits for height and width, each of which is 2, 4, 6, 8 or 10.
const SIDES: u32 = 5;
const RANGES: u32 = 100;

pub(super) enum Format {
    Challenge = 0,
    Game = 1,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Code {
    Challenge(Challenge),
    Game(Box<LinkGame>),
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let mut reader = Reader(UBig::from_le_bytes(&code::decode(KIND, text)?));
        let code = match reader.digit(FORMATS) {
            0 => Challenge::read(&mut reader).map(Self::Challenge),
            1 => LinkGame::read(&mut reader).map(Box::new).map(Self::Game),
            _ => None,
        };
        code.filter(|_| reader.0 == UBig::ZERO).ok_or(BadCode::Unknown)
    }
}

/// The digits of a code with their bases, in the order in which they are read.
pub(super) struct Writer(Vec<(u32, u32)>);

impl Writer {
    pub fn new(format: Format) -> Self {
        Self(vec![(format as u32, FORMATS)])
    }

    pub fn digit(&mut self, digit: u32, base: u32) {
        self.0.push((digit, base));
    }

    pub fn size_and_range(&mut self, size: Size, range: Range) {
        for length in [size.height(), size.width()] {
            self.digit(u32::from(length / 2 - 1), SIDES);
        }
        self.digit(range.get().into(), RANGES);
    }

    /// Writes the numbers of a full field.
    pub fn field(&mut self, field: &Position, range: Range) {
        for cell in field.size().cells() {
            self.digit(u32::from(field.number(cell).unwrap_or(1)) - 1, range.get().into());
        }
    }

    pub fn code(&self) -> String {
        let number =
            self.0.iter().rev().fold(UBig::ZERO, |number, &(digit, base)| number * base + digit);
        code::encode(KIND, &number.to_le_bytes())
    }
}

/// The digits of a code that have not been read yet.
pub(super) struct Reader(UBig);

impl Reader {
    pub fn digit(&mut self, base: u32) -> u32 {
        self.0.div_rem_assign(base)
    }

    pub fn size_and_range(&mut self) -> Option<(Size, Range)> {
        let [height, width] = [(); 2].map(|()| 2 * self.digit(SIDES) as u8 + 2);
        Some((Size::new(height, width)?, Range::try_from(i64::from(self.digit(RANGES))).ok()?))
    }

    pub fn field(&mut self, size: Size, range: Range) -> Position {
        Position::new(size, Side::Columns, Line::FIRST, |_| {
            self.digit(range.get().into()) as u8 + 1
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tactix::Options;

    proptest! {
        #![proptest_config(crate::support::seeded::seeded(12, 600))]

        #[test]
        fn any_data_with_a_right_checksum_is_a_playable_field_or_is_refused(
            data in prop::collection::vec(any::<u8>(), 0..100),
        ) {
            match code::encode(KIND, &data).parse() {
                Ok(Code::Challenge(given)) => prop_assert!(!given.as_match(Options::default()).is_over()),
                Ok(Code::Game(game)) => prop_assert_eq!(game.to_string().parse(), Ok(*game)),
                Err(cause) => prop_assert_eq!(cause, BadCode::Unknown),
            }
        }
    }
}
