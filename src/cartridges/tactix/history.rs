//! The last games that were played to their end.

use serde::{Deserialize, Serialize};

use super::matches::Match;
use super::saved_game::SavedGame;
use crate::memory::{Item, Loadable};

const KEPT_GAMES: usize = 50;

/// The last finished games, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct History {
    #[serde(rename = "game")]
    games: Vec<Match>,
}

impl Item for History {
    const NAME: &str = "tactix-history.toml";
    const VERSION: i64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let mut merged = theirs.clone();
        for game in ours.games.iter().filter(|game| !base.games.contains(game)) {
            merged.add(game.clone());
        }
        merged
    }
}

impl Loadable for History {
    /// Games have no dates, so those from the backup count as the older ones.
    fn take_in(&mut self, mut loaded: Self, _: &mut Vec<String>) {
        loaded.games.retain(|game| !self.games.contains(game));
        self.games.splice(..0, loaded.games);
        self.games.drain(..self.games.len().saturating_sub(KEPT_GAMES));
    }
}

impl History {
    pub fn add(&mut self, finished: Match) {
        // Store the game as it will be read back from the file, so that a merge recognises it.
        self.games.extend(Match::try_from(SavedGame::from(finished)));
        self.games.drain(..self.games.len().saturating_sub(KEPT_GAMES));
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Match> {
        let is_finished = |game: &&Match| game.is_over() && !game.game.moves().is_empty();
        self.games.iter().rev().filter(is_finished).take(KEPT_GAMES)
    }
}
