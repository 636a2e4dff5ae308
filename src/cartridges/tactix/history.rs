//! The last games that were played to their end.

use chrono::NaiveDate;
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
    /// Version 2 adds the dates, the daily fields' days and the games with friends.
    const VERSION: i64 = 2;

    fn merge(base: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let mut merged = theirs.clone();
        for game in ours.games.iter().filter(|game| !base.games.contains(game)) {
            merged.add(game.clone(), game.finished_on);
        }
        merged
    }
}

impl Loadable for History {
    /// Among games of one day, or with no date, those from the backup count as the older ones.
    fn take_in(&mut self, mut loaded: Self, _: &mut Vec<String>) {
        loaded.games.retain(|game| !self.games.contains(game));
        for game in loaded.games.into_iter().rev() {
            let place = self.games.partition_point(|here| here.finished_on < game.finished_on);
            self.games.insert(place, game);
        }
        self.games.drain(..self.games.len().saturating_sub(KEPT_GAMES));
    }
}

impl History {
    pub fn add(&mut self, finished: Match, finished_on: Option<NaiveDate>) {
        // Store the game as it will be read back from the file, so that a merge recognises it.
        self.games.extend(Match::try_from(SavedGame::from(Match { finished_on, ..finished })));
        self.games.drain(..self.games.len().saturating_sub(KEPT_GAMES));
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Match> {
        let is_finished = |game: &&Match| game.is_over() && !game.game.moves().is_empty();
        self.games.iter().rev().filter(is_finished).take(KEPT_GAMES)
    }
}
