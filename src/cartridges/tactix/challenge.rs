//! A field and the result on it, as a code for a friend.

use super::code::{Format, Reader, Writer};
use super::matches::{Match, Occasion, Opponent};
use super::{Level, Line, Options, Players, Position, Range, Side, Size};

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
        let (size, mut writer) = (self.field.size(), Writer::new(Format::Challenge));
        let widest = widest_margin(size, self.range);
        writer.size_and_range(size, self.range);
        writer.digit(self.opponent.index() as u32, Opponent::ALL.len() as u32);
        writer.digit(self.side as u32, 2);
        writer.digit(self.assisted.into(), 2);
        writer.digit((self.margin + widest) as u32, 2 * widest as u32 + 1);
        writer.field(&self.field, self.range);
        writer.code()
    }

    pub(super) fn read(reader: &mut Reader) -> Option<Self> {
        let (size, range) = reader.size_and_range()?;
        let opponent = Opponent::ALL[reader.digit(Opponent::ALL.len() as u32) as usize];
        let (side, assisted) = (Side::BOTH[reader.digit(2) as usize], reader.digit(2) == 1);
        let widest = widest_margin(size, range);
        let margin = reader.digit(2 * widest as u32 + 1) as i32 - widest;
        Some(Self { field: reader.field(size, range), range, opponent, side, margin, assisted })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::tactix::Code;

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
            prop_assert_eq!(challenge.code().parse(), Ok(Code::Challenge(challenge)));
        }
    }
}
