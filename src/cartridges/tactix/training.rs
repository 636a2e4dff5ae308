//! The player's puzzle rating, their best rush, and which lost games have been made into puzzles.

use std::collections::BTreeSet;

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Deserialize, Serialize};

use super::history::History;
use super::matches::Match;
use super::puzzles::rated::{RATINGS, RatedPuzzle};
use super::saved_game::moves_of;
use crate::memory::{Item, Loadable, merge_value};

pub(crate) const FIRST_RATING: i16 = 900;
/// The most that one puzzle moves the rating. The first few move it further, to find the player's level.
const STEP: f64 = 32.0;
const FIRST_STEP: f64 = 80.0;
const FIRST_PUZZLES: u32 = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Training {
    pub rating: i16,
    /// How many puzzles have moved the rating.
    pub rated: u32,
    pub best_rush: u16,
    /// The checksums of the lost games in the history that have been dealt with.
    studied: BTreeSet<u32>,
    /// The puzzle that has been shown and not tried yet. It comes again, so that leaving skips nothing.
    pub waiting: Option<RatedPuzzle>,
}

impl Default for Training {
    fn default() -> Self {
        Self {
            rating: FIRST_RATING,
            rated: 0,
            best_rush: 0,
            studied: BTreeSet::new(),
            waiting: None,
        }
    }
}

impl Item for Training {
    const NAME: &str = "tactix-training.toml";
    const VERSION: i64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let change = i32::from(ours.rating) - i32::from(base.rating);
        Self {
            rating: within_limits(i32::from(theirs.rating) + change),
            rated: theirs.rated.saturating_add(ours.rated.saturating_sub(base.rated)),
            best_rush: ours.best_rush.max(theirs.best_rush),
            studied: &ours.studied | &theirs.studied,
            waiting: merge_value(base.waiting, ours.waiting, theirs.waiting),
        }
    }
}

impl Loadable for Training {
    /// Keeps the rating that rests on more puzzles.
    fn take_in(&mut self, loaded: Self, replaced: &mut Vec<String>) {
        if loaded.rated > self.rated {
            replaced.extend((self.rated > 0).then(|| "your puzzle rating in Tactix".to_owned()));
            (self.rating, self.rated, self.waiting) = (loaded.rating, loaded.rated, loaded.waiting);
        }
        self.waiting = self.waiting.or(loaded.waiting.filter(|_| loaded.rated == self.rated));
        self.best_rush = self.best_rush.max(loaded.best_rush);
        self.studied.extend(loaded.studied);
    }
}

fn within_limits(rating: i32) -> i16 {
    rating.clamp(*RATINGS.start(), *RATINGS.end()) as i16
}

fn checksum(finished: &Match) -> u32 {
    const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(
        &[finished.game.opening().to_string().into_bytes(), moves_of(&finished.game)].concat(),
    )
}

impl Training {
    /// Moves the rating by Elo's rule for the first try at `puzzle`, and returns the change. A puzzle that
    /// is no longer waiting has had its first try, and changes nothing.
    pub fn rate(&mut self, puzzle: &RatedPuzzle, is_solved: bool) -> Option<i32> {
        self.waiting.take_if(|waiting| waiting == puzzle)?;
        let (before, step) =
            (self.rating, if self.rated < FIRST_PUZZLES { FIRST_STEP } else { STEP });
        let expected =
            1.0 / (1.0 + libm::exp10((f64::from(puzzle.rating) - f64::from(before)) / 400.0));
        let change = libm::round(step * (f64::from(u8::from(is_solved)) - expected)) as i32;
        (self.rating, self.rated) =
            (within_limits(i32::from(before) + change), self.rated.saturating_add(1));
        Some(i32::from(self.rating) - i32::from(before))
    }

    /// Returns the player's lost games that have not been puzzles yet, newest first.
    pub fn lost_games<'a>(&self, history: &'a History) -> impl Iterator<Item = &'a Match> {
        let is_lost = |game: &&Match| game.has_own_side() && game.margin() < 0;
        history
            .newest_first()
            .filter(is_lost)
            .filter(|game| !self.studied.contains(&checksum(game)))
    }

    /// Notes that a game has been dealt with, and forgets those that have left the history.
    pub fn mark_studied(&mut self, lost: &Match, history: &History) {
        let listed = Vec::from_iter(history.newest_first().map(checksum));
        self.studied.insert(checksum(lost));
        self.studied.retain(|game| listed.contains(game));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_try_moves_the_rating_and_a_harder_puzzle_earns_more() {
        let change = |rating, rated, is_solved| {
            let puzzle = RatedPuzzle { position: "1,2/3,9 c1".parse().unwrap(), margin: 1, rating };
            let mut training = Training { rated, waiting: Some(puzzle), ..Training::default() };
            let change = training.rate(&puzzle, is_solved).unwrap();
            assert_eq!(training.rate(&puzzle, true), None);
            assert_eq!(i32::from(training.rating - FIRST_RATING), change);
            change
        };
        assert_eq!(
            [change(900, 0, true), change(900, 0, false), change(900, 10, true)],
            [40, -40, 16]
        );
        assert_eq!([change(1300, 10, true), change(1300, 10, false)], [29, -3]);
    }
}
