//! The highscore list, and which games may enter it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::matches::Match;
use super::{Level, Options, Range, Size};
use crate::memory::Item;

const PLACES: usize = 10;
const SMALLEST_SIDE: u8 = 6;

/// Why a game is not checked for a highscore.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Unranked {
    NotAgainstComputer,
    LevelTooLow,
    FieldTooSmall,
    KnownField,
    Assisted,
    NotWon,
}

/// Whether a win with these options is checked for a highscore.
pub(super) fn check_options(options: &Options) -> Result<(), Unranked> {
    if !options.is_against_computer() {
        Err(Unranked::NotAgainstComputer)
    } else if options.level < Level::TWO {
        Err(Unranked::LevelTooLow)
    } else if options.size.height().min(options.size.width()) < SMALLEST_SIDE {
        Err(Unranked::FieldTooSmall)
    } else {
        Ok(())
    }
}

/// Whether winning this game would be checked for a highscore.
pub(super) fn check_claim(this_match: &Match) -> Result<(), Unranked> {
    check_options(&this_match.options)?;
    if this_match.known_field {
        Err(Unranked::KnownField)
    } else if this_match.assisted {
        Err(Unranked::Assisted)
    } else {
        Ok(())
    }
}

/// Whether a finished game is checked for a highscore.
pub(super) fn check_game(this_match: &Match) -> Result<(), Unranked> {
    check_claim(this_match)?;
    (this_match.game.leader() == Some(this_match.options.side))
        .then_some(())
        .ok_or(Unranked::NotWon)
}

/// Finds an entry again, even if another window has moved it down the list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct EntryId(u32);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    id: EntryId,
    pub name: String,
    pub difference: u16,
    pub size: Size,
    pub range: Range,
    pub level: Level,
}

/// Best first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Highscores {
    #[serde(rename = "entry")]
    entries: Vec<Entry>,
}

impl Item for Highscores {
    const NAME: &str = "tactix-highscores.toml";
    const VERSION: i64 = 1;
}

impl Highscores {
    pub fn entries(&self) -> &[Entry] {
        &self.entries[..self.entries.len().min(PLACES)]
    }

    /// Enters a win without a name, so that it is safe before one is typed.
    /// Returns `None` if it does not reach the list.
    pub fn enter(&mut self, difference: u16, options: &Options) -> Option<EntryId> {
        let newest = self.entries.iter().map(|entry| entry.id.0).max().unwrap_or(0);
        let id = EntryId(newest.wrapping_add(1));
        let Options { size, range, level, .. } = *options;
        self.entries.push(Entry { id, name: String::new(), difference, size, range, level });
        // The sort is stable: an earlier entry stays ahead of an equal one.
        self.entries.sort_by_key(|entry| Reverse(entry.difference));
        self.entries.truncate(PLACES);
        self.index_of(id).map(|_| id)
    }

    pub fn index_of(&self, id: EntryId) -> Option<usize> {
        self.entries().iter().position(|entry| entry.id == id)
    }

    pub fn rename(&mut self, id: EntryId, name: String) {
        if let Some(index) = self.index_of(id) {
            self.entries[index].name = name;
        }
    }
}
