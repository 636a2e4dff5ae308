//! Tactix, the number game that Sören Kache wrote for this calculator.
//!
//! One player takes numbers from columns, the other from rows, and each number taken decides the
//! line that the opponent must take from.
//!
//! ```
//! use cfx9850g::tactix::{Game, Level, Side};
//!
//! let mut game = Game::new("1,2/3,9 c1".parse()?);
//! while let Some(line) = Level::THREE.choose(game.position()) {
//!     game.play(line)?;
//! }
//! assert_eq!((game.score(Side::Columns), game.score(Side::Rows)), (10, 5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod challenge;
mod code;
mod daily_field;
mod diary;
mod duel;
mod fair_field;
mod field;
mod friends;
mod game;
mod highscores;
mod history;
mod level;
mod link_game;
mod matches;
mod notation;
mod open_games;
mod options;
mod player_name;
mod position;
mod puzzle_attempt;
pub(crate) mod puzzles;
mod records;
mod report;
mod rush;
mod saved_game;
mod screens;
mod search;
#[cfg(test)]
mod tests;
mod training;

#[cfg(test)]
use analysis::values;
pub(crate) use code::Code;
pub(crate) use daily_field::daily_field;
pub(crate) use diary::day_number;
pub(crate) use duel::Duel;
pub use field::{Cell, Line, Side, Size};
pub use game::{Game, Jump, Move};
pub use level::Level;
pub(crate) use link_game::LinkGame;
pub use notation::ParseError;
pub(crate) use options::{Blinks, Options, Players, Range};
pub(crate) use player_name::PlayerName;
pub use position::{IllegalMove, Position};
pub(crate) use screens::{
    TILE, extra_game, offer_daily_field, open_code, open_puzzle, open_training, play_daily_field,
};
pub(crate) use training::FIRST_RATING;

pub use search::{Solution, Solver, Unsolved};

use crate::memory::Part;

/// The game's items, for backups.
pub(crate) const PARTS: &[Part] = &[
    Part::item::<Options>(),
    Part::item::<diary::Diary>(),
    Part::item::<friends::Friends>(),
    Part::item::<highscores::Highscores>(),
    Part::item::<history::History>(),
    Part::item::<open_games::OpenGames>(),
    Part::item::<puzzle_attempt::PuzzleProgress>(),
    Part::item::<records::Records>(),
    Part::item::<training::Training>(),
];

/// The items that grow over many days.
#[cfg(browser)]
pub(crate) const LONG_EARNED: [&str; 2] =
    [<diary::Diary as crate::memory::Item>::NAME, <friends::Friends as crate::memory::Item>::NAME];
