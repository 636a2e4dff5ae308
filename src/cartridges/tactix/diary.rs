//! The daily fields that the player has opened, each with their first attempt at it.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::matches::{Match, Occasion};
use super::saved_game::{moves_of, replayed};
use super::{Game, Level, Options, Position, Side};
use crate::hardware::Millis;
use crate::memory::{FILE_SIZE_LIMIT, Item, Loadable};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Diary(BTreeMap<NaiveDate, Day>);

impl Item for Diary {
    const NAME: &str = "tactix-daily.toml";
    const VERSION: i64 = 1;
    /// This size is enough for about 45 years of daily games.
    const SIZE_LIMIT: usize = FILE_SIZE_LIMIT;

    fn merge(_: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let mut merged = theirs.clone();
        for (&date, day) in &ours.0 {
            merged
                .0
                .entry(date)
                .or_insert_with(|| day.clone())
                .follow(&day.first_attempt, day.clock);
        }
        merged
    }
}

impl Loadable for Diary {
    fn take_in(&mut self, loaded: Self, _: &mut Vec<String>) {
        *self = Self::merge(&Self::default(), &loaded, self, &mut Vec::new());
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SavedDay", into = "SavedDay")]
pub(super) struct Day {
    /// The margin that perfect play reaches.
    pub par: i32,
    pub first_attempt: Game,
    clock: Millis,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedDay {
    field: Position,
    par: i16,
    moves: Vec<u8>,
    milliseconds: u32,
}

impl From<Day> for SavedDay {
    fn from(day: Day) -> Self {
        Self {
            field: *day.first_attempt.opening(),
            par: day.par as i16,
            moves: moves_of(&day.first_attempt),
            milliseconds: day.clock.0.try_into().unwrap_or(u32::MAX),
        }
    }
}

impl TryFrom<SavedDay> for Day {
    type Error = String;

    fn try_from(saved: SavedDay) -> Result<Self, String> {
        if saved.field.is_over() {
            return Err("its field is empty".to_owned());
        }
        let first_attempt = replayed(saved.field, &saved.moves)?;
        Ok(Self { par: saved.par.into(), first_attempt, clock: Millis(saved.milliseconds.into()) })
    }
}

/// Returns the number that seeds the day's field.
pub(crate) fn day_number(date: NaiveDate) -> i32 {
    date.to_epoch_days()
}

impl Day {
    /// Stores `game` as the first attempt if it continues the stored one. A game with other moves is
    /// ignored, because another window has then played the first attempt.
    fn follow(&mut self, game: &Game, clock: Millis) {
        if game.moves().starts_with(self.first_attempt.moves()) {
            (self.first_attempt, self.clock) = (game.clone(), clock);
        }
    }

    /// The first attempt's margin, once it is over.
    pub fn result(&self) -> Option<i32> {
        self.first_attempt.position().is_over().then(|| self.first_attempt.lead(Side::Columns))
    }

    /// Returns the first attempt so far, as a match. Only blinks and language come from `options`.
    pub fn as_match(&self, date: NaiveDate, options: Options) -> Match {
        let Options { blinks, language, .. } = options;
        let options = Options { blinks, language, level: Level::FOUR, ..Options::default() };
        Match {
            game: self.first_attempt.clone(),
            clock: self.clock,
            occasion: Occasion::Daily { date, par: self.par, is_first_attempt: true },
            has_perfect_opponent: true,
            ..Match::on_known_field(options, *self.first_attempt.opening())
        }
    }

    /// Returns the first attempt, or a practice game once the first attempt is over.
    pub fn next_match(&self, date: NaiveDate, options: Options) -> Match {
        let first = self.as_match(date, options);
        if first.is_over() { first.rematch(false) } else { first }
    }
}

impl Diary {
    pub fn day(&self, date: NaiveDate) -> Option<&Day> {
        self.0.get(&date)
    }

    /// Adds a day, unless another window has added it already.
    pub fn open_day(&mut self, date: NaiveDate, field: Position, par: i32) {
        self.0.entry(date).or_insert(Day {
            par,
            first_attempt: Game::new(field),
            clock: Millis::ZERO,
        });
    }

    /// Stores the moves of the day's first attempt. Returns false if another window has played that.
    pub fn follow(&mut self, date: NaiveDate, attempt: &Match) -> bool {
        self.0.get_mut(&date).is_some_and(|day| {
            day.follow(&attempt.game, attempt.clock);
            day.first_attempt == attempt.game
        })
    }

    /// Returns the days on which at least one move was made.
    pub fn played_newest_first(&self) -> impl Iterator<Item = (NaiveDate, &Day)> {
        let days = self.0.iter().rev().map(|(&date, day)| (date, day));
        days.filter(|(_, day)| !day.first_attempt.moves().is_empty())
    }

    /// Counts the days in a row whose field was finished. An unfinished today does not end the streak.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let is_done = |date: &NaiveDate| self.day(*date).and_then(Day::result).is_some();
        let earlier = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
        usize::from(is_done(&today)) + earlier.take_while(is_done).count()
    }

    /// How many first attempts were won, and how many were finished.
    pub fn wins_and_days(&self) -> [usize; 2] {
        let results = Vec::from_iter(self.0.values().filter_map(Day::result));
        [results.iter().filter(|&&margin| margin > 0).count(), results.len()]
    }
}
