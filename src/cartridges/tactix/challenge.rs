//! A field and the result on it, as a code for a friend.
//!
//! A code holds one large mixed-radix number, in which each fact is a digit with its own base. That is
//! the shortest way to hold 36 numbers from 1 to 9.

use dashu_int::UBig;
use dashu_int::ops::DivRemAssign;

use super::matches::{Match, Occasion, Opponent};
use super::{Level, Line, Options, Players, Position, Range, Side, Size};
use crate::support::code::{self, BadCode};

/// The letter that every Tactix code starts with.
pub(super) const KIND: char = 'T';
/// The base of the first digit, which is the format's version, counted from 0.
const VERSIONS: u32 = 4;
/// The base of the digits for height and width, each of which is 2, 4, 6, 8 or 10.
const SIDES: u32 = 5;
const RANGES: u32 = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub field: Position,
    pub range: Range,
    pub(super) opponent: Opponent,
    pub side: Side,
    /// The friend's score less the computer's.
    pub margin: i32,
    /// Whether the friend used a hint or an undo.
    pub assisted: bool,
}

fn fresh_field(size: Size, number_at: impl FnMut(super::Cell) -> u8) -> Position {
    Position::new(size, Side::Columns, Line::FIRST, number_at)
}

/// Returns a limit on the margin by which either player can win on such a field.
fn widest_margin(size: Size, range: Range) -> i32 {
    size.cells().count() as i32 / 2 * i32::from(range.get())
}

impl Challenge {
    /// Makes a challenge from a match, or `None` unless that was a whole game against the computer.
    pub(super) fn of(finished: &Match) -> Option<Self> {
        let field = *finished.game.opening();
        let numbers = field.size().cells().map(|cell| field.number(cell));
        let largest = numbers.collect::<Option<Vec<u8>>>()?.into_iter().max()?;
        let is_whole =
            (field.mover(), field.line(), finished.first_move()) == (Side::Columns, Line::FIRST, 0);
        (is_whole && finished.options.is_against_computer()).then(|| Self {
            field,
            range: finished.options.range.max(Range::nearest(largest.into())),
            opponent: finished.opponent(),
            side: finished.options.side,
            margin: finished.margin(),
            assisted: finished.assisted,
        })
    }

    /// Sets up the challenge as a match. Only the blinks and the language come from `options`.
    pub(super) fn as_match(&self, options: Options) -> Match {
        let level = if let Opponent::Level(level) = self.opponent { level } else { Level::FOUR };
        let options = Options {
            range: self.range,
            players: Players::nearest(1),
            level,
            side: self.side,
            ..options
        };
        Match {
            occasion: Occasion::Challenge { to_beat: self.margin },
            has_perfect_opponent: self.opponent == Opponent::Perfect,
            kept: true,
            ..Match::on_known_field(options, self.field)
        }
    }

    pub fn code(&self) -> String {
        let (size, range) = (self.field.size(), u32::from(self.range.get()));
        let widest = widest_margin(size, self.range);
        let facts = [
            (0, VERSIONS),
            (u32::from(size.height() / 2 - 1), SIDES),
            (u32::from(size.width() / 2 - 1), SIDES),
            (range, RANGES),
            (self.opponent.index() as u32, Opponent::ALL.len() as u32),
            (self.side as u32, 2),
            (u32::from(self.assisted), 2),
            ((self.margin + widest) as u32, 2 * widest as u32 + 1),
        ];
        let number_at = |cell| (u32::from(self.field.number(cell).unwrap_or(1)) - 1, range);
        let digits = Vec::from_iter(facts.into_iter().chain(size.cells().map(number_at)));
        let number =
            digits.iter().rev().fold(UBig::ZERO, |number, &(digit, base)| number * base + digit);
        code::encode(KIND, &number.to_le_bytes())
    }

    pub fn from_code(code: &str) -> Result<Self, BadCode> {
        Self::from_number(UBig::from_le_bytes(&code::decode(KIND, code)?)).ok_or(BadCode::Unknown)
    }

    fn from_number(mut number: UBig) -> Option<Self> {
        let mut digit = |base: u32| number.div_rem_assign(base);
        if digit(VERSIONS) != 0 {
            return None;
        }
        let [height, width] = [(); 2].map(|()| 2 * digit(SIDES) as u8 + 2);
        let (size, range) =
            (Size::new(height, width)?, Range::try_from(i64::from(digit(RANGES))).ok()?);
        let opponent = Opponent::ALL[digit(Opponent::ALL.len() as u32) as usize];
        let (side, assisted) = (Side::BOTH[digit(2) as usize], digit(2) == 1);
        let widest = widest_margin(size, range);
        let margin = digit(2 * widest as u32 + 1) as i32 - widest;
        let field = fresh_field(size, |_| digit(range.get().into()) as u8 + 1);
        (number == UBig::ZERO).then_some(Self { field, range, opponent, side, margin, assisted })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    proptest! {
        #![proptest_config(crate::support::seeded::seeded(12, 300))]

        #[test]
        fn a_challenge_comes_back_from_its_code(
            [height, width] in [1..=5_u8, 1..=5], range in 2..=99_i32, opponent in 0..5_usize,
            share in -100..=100_i32, seed: u64, assisted: bool,
        ) {
            let (size, range) = (Size::new(2 * height, 2 * width).unwrap(), Range::nearest(range));
            let challenge = Challenge {
                field: Position::random(size, range.get(), &mut Xoshiro256PlusPlus::seed_from_u64(seed)),
                range,
                opponent: Opponent::ALL[opponent],
                side: Side::BOTH[seed as usize % 2],
                margin: widest_margin(size, range) * share / 100,
                assisted,
            };
            prop_assert_eq!(Challenge::from_code(&challenge.code()), Ok(challenge));
        }

        #[test]
        fn any_data_with_a_right_checksum_is_a_playable_field_or_is_refused(
            data in prop::collection::vec(any::<u8>(), 0..100),
        ) {
            match Challenge::from_code(&code::encode(KIND, &data)) {
                Ok(challenge) => prop_assert!(!challenge.as_match(Options::default()).is_over()),
                Err(cause) => prop_assert_eq!(cause, BadCode::Unknown),
            }
        }
    }
}
