//! The numbered puzzles, in which exactly one move wins, and it does not take the largest number. `rated`
//! and `from_games` make the other puzzles.
//!
//! Progress is stored by a puzzle's number, so a released puzzle must keep its place.

pub(super) mod from_games;
#[cfg(test)]
mod making;
pub(crate) mod rated;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use itertools::Itertools;

use super::{Line, Position};

/// What one of the first puzzles teaches.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Idea {
    /// The largest number hands the opponent a larger one.
    PoisonedLine,
    /// The largest number is the last in its column, so the opponent jumps to a line with a larger one.
    ForcedJump,
    /// Taking a small number, and leaving the opponent a larger one, then wins a still larger one.
    Sacrifice,
}

impl Idea {
    const ALL: [Self; 3] = [Self::PoisonedLine, Self::ForcedJump, Self::Sacrifice];

    /// The idea's name in `puzzles.tsv`.
    fn name(self) -> &'static str {
        match self {
            Self::PoisonedLine => "poisoned line",
            Self::ForcedJump => "forced jump",
            Self::Sacrifice => "sacrifice",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// The starting position. Both scores start at 0.
    pub position: Position,
    /// The margin that the solution wins by. Every other move loses.
    pub value: i32,
    pub solution: Line,
    /// A plain search, as at levels 1 to 3, picks the solution at this many plies and at any more.
    pub look_ahead: u8,
    pub idea: Option<Idea>,
}

impl Puzzle {
    fn from_row(row: &str) -> Option<Self> {
        let (position, value, solution, look_ahead, idea) = row.split('\t').collect_tuple()?;
        Some(Self {
            position: position.parse().ok()?,
            value: value.parse().ok()?,
            solution: Line::new(solution.parse().ok()?)?,
            look_ahead: look_ahead.parse().ok()?,
            idea: Idea::ALL.into_iter().find(|known| known.name() == idea),
        })
    }
}

/// Returns every puzzle, easiest first.
pub(crate) fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let rows = include_str!("puzzles.tsv").lines().filter(|row| !row.starts_with('#'));
        rows.map(|row| Puzzle::from_row(row).expect("a test reads every row")).collect()
    });
    &ALL
}
