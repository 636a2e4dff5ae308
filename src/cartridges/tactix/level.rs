//! The computer player.

use std::cmp::Reverse;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Line, Position, search};

/// A value larger than any possible difference in points.
const UNREACHABLE: i32 = 10_000;

/// How strongly the computer plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Takes the largest number.
    pub const ONE: Self = Self(1);
    /// Allows for the opponent's reply.
    pub const TWO: Self = Self(2);
    /// Looks five moves beyond its own.
    pub const THREE: Self = Self(3);
    /// Searches deeply with a fitted estimate, and plays the last 32 numbers perfectly.
    pub const FOUR: Self = Self(4);

    pub(super) const ALL: [Self; 4] = [Self::ONE, Self::TWO, Self::THREE, Self::FOUR];

    /// Returns the level with this number, or `None` unless it is from 1 to 4.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    /// The level's number, from 1 to 4.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The level's move, or `None` on an empty field.
    ///
    /// The move maximises the mover's points less the opponent's, as far as the level looks ahead. At
    /// levels 1 to 3, ties go to the larger number, then to the lower line.
    pub fn choose(self, position: &Position) -> Option<Line> {
        let plies = match self {
            Self::ONE => 1,
            Self::TWO => 2,
            Self::THREE => 6,
            _ if position.is_over() => return None,
            _ => return search::best_move(position, &mut || true).ok(),
        };
        best_over(plies, position)
    }
}

/// The move that a plain search of this many plies picks.
pub(super) fn best_over(plies: u32, position: &Position) -> Option<Line> {
    // Moves are tried in order of preference, so a later move has to be strictly better.
    let mut moves: Vec<Line> = position.moves().collect();
    moves.sort_by_key(|&line| Reverse(position.gain(line)));

    let (mut best, mut best_value) = (None, -UNREACHABLE);
    for line in moves {
        let value = value_of(position, line, plies, best_value, UNREACHABLE);
        if value > best_value {
            (best, best_value) = (Some(line), value);
        }
    }
    best
}

/// Returns the value of `line` over `plies` plies: exact between `alpha` and `beta`, else only a bound.
fn value_of(position: &Position, line: Line, plies: u32, alpha: i32, beta: i32) -> i32 {
    let gain = position.gain(line);
    if plies == 1 {
        return gain;
    }
    let next = position.after(line);
    if next.is_over() {
        return gain;
    }
    let (mut best_reply, refutation) = (gain - beta, gain - alpha);
    for reply in next.moves() {
        best_reply = best_reply.max(value_of(&next, reply, plies - 1, best_reply, refutation));
        if best_reply >= refutation {
            break;
        }
    }
    gain - best_reply
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        i64::deserialize(input)?.to_string().parse().map_err(serde::de::Error::custom)
    }
}
