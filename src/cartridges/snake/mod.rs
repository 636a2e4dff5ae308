//! Snake Battle (Gamos, 1992): snakes that fight by the pattern cards they are programmed with.
//!
//! ```
//! use cfx9850g::snake::{Brain, Chance, Lineup, Snake};
//!
//! let biter: Snake = "card grey
//!     . . . .  . . .
//!     . . . .  . . .
//!     . . . ty . . .
//!     . . . @  . . .
//!     . . . .  . . .
//!     . . . .  . . .
//!     . . . .  . . ."
//!     .parse()?;
//! let brain = Brain::new(&biter);
//! let duel = Lineup::new([Some(&brain), None, Some(&brain), None]);
//! let outcome = duel.play_round(&mut Chance::new(1));
//! assert_eq!(outcome.lengths[0] + outcome.lengths[2], 20);
//! # Ok::<(), cfx9850g::snake::FileError>(())
//! ```

mod battle;
pub(crate) mod breeding;
mod choice;
pub(crate) mod code;
mod collection;
mod comparison;
mod contest;
mod draft;
mod fast;
pub(crate) mod files;
pub(crate) mod harm;
pub(crate) mod ladder;
mod league;
mod lessons;
pub(crate) mod library;
mod names;
mod pace;
pub(crate) mod par;
mod program;
pub(crate) mod progress;
mod rating;
mod reach;
mod remedies;
pub(crate) mod report;
mod rules;
mod screens;
pub(crate) mod seating;
pub(crate) mod series;
mod sight;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod tournament;
mod undo_steps;

pub use fast::{Brain, Lineup};
pub use files::FileError;
pub(crate) use lessons::Size;
pub use program::Snake;
pub(crate) use rules::SLOTS;
pub use rules::{Chance, End, Outcome};
pub(crate) use screens::{TILE, offer, open_file, receive, watch_battle, watch_recording};
pub(crate) use undo_steps::UndoSteps;

use crate::memory::Part;

/// The game's items, for backups.
pub(crate) const PARTS: &[Part] = &[
    Part::item::<lessons::LessonRecords>(),
    Part::item::<pace::WatchOptions>(),
    Part::item::<par::PenRecords>(),
    Part::item::<progress::Progress>(),
];
