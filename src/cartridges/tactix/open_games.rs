//! The games that were begun but not finished. Saving a game replaces only that game's earlier state, so
//! one game never replaces another without the player being asked.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use toml::Table;

use super::matches::{Match, Occasion};
use crate::memory::{Item, Loadable, Memory};

const MOST_OTHERS: usize = 50;
const OTHERS_KEY: &str = "other";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Table", into = "Table")]
pub(super) struct OpenGames {
    /// The game that the title offers to continue.
    pub current: Option<Match>,
    /// Practice games, and those that were begun while another was current. Oldest first.
    pub others: Vec<Match>,
}

impl Item for OpenGames {
    const NAME: &str = "tactix-game.toml";
    /// Version 3 adds the other games.
    const VERSION: i64 = 3;

    fn merge(base: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let mut merged = theirs.clone();
        for ended in base.all().filter(|game| !ours.holds(game)) {
            merged.remove(ended);
        }
        for game in ours.all().filter(|game| !base.holds(game)) {
            merged.add(game);
        }
        merged
    }
}

impl Loadable for OpenGames {
    /// Adds the loaded games, except for earlier states of games that are here already.
    fn take_in(&mut self, loaded: Self, _: &mut Vec<String>) {
        for game in loaded.all() {
            let continues_it = |here: &Match| {
                here.game.opening() == game.game.opening()
                    && here.game.moves().starts_with(game.game.moves())
            };
            if !self.all().any(continues_it) {
                self.add(game);
            }
        }
    }
}

/// Compares two matches without their clocks, since the clock runs in every window that shows the game.
fn is_same(one: &Match, other: &Match) -> bool {
    (&one.game, one.options, one.occasion) == (&other.game, other.options, other.occasion)
}

fn practised_day(game: &Match) -> Option<NaiveDate> {
    if let Occasion::Daily { date, .. } = game.occasion { Some(date) } else { None }
}

impl OpenGames {
    pub fn load(memory: &mut Memory) -> Self {
        memory.load().unwrap_or_default()
    }

    /// Changes the saved games, and removes their file if no game is left.
    pub fn update<R>(memory: &mut Memory, change: impl FnOnce(&mut Self) -> R) -> R {
        memory.update_optional(|saved: &mut Option<Self>| {
            let result = change(saved.get_or_insert_default());
            saved.take_if(|games| games.all().next().is_none());
            result
        })
    }

    fn all(&self) -> impl Iterator<Item = &Match> {
        self.current.iter().chain(&self.others)
    }

    pub fn holds(&self, game: &Match) -> bool {
        self.all().any(|open| is_same(open, game))
    }

    /// The latest practice game on a day's field.
    pub fn practice(&self, date: NaiveDate) -> Option<&Match> {
        self.others.iter().rfind(|game| practised_day(game) == Some(date))
    }

    pub fn remove(&mut self, game: &Match) {
        self.current.take_if(|open| is_same(open, game));
        self.others.retain(|open| !is_same(open, game));
    }

    /// Frees the title for a new game. The game that was there joins the others.
    pub fn clear_current(&mut self) {
        if let Some(game) = self.current.take() {
            self.add_to_others(&game);
        }
    }

    /// Replaces `earlier` with `now`. Returns false if another window has changed or ended `earlier`. In
    /// that case `now` is kept as a separate game, provided that it has a new move.
    pub fn follow(&mut self, earlier: Option<&Match>, now: &Match) -> bool {
        let is_gone = earlier.is_some_and(|earlier| !self.holds(earlier));
        if is_gone && earlier.is_some_and(|earlier| earlier.game == now.game) {
            return true;
        }
        if let Some(earlier) = earlier {
            self.remove(earlier);
        }
        if now.is_over() || self.holds(now) {
            return true;
        }
        self.add(now);
        !is_gone || !earlier.is_some_and(Match::is_worth_keeping)
    }

    fn add(&mut self, game: &Match) {
        let has_room = (self.current.as_ref())
            .is_none_or(|current| game.is_worth_keeping() && !current.is_worth_keeping());
        match has_room && practised_day(game).is_none() {
            _ if self.holds(game) => {}
            true => self.current = Some(Match { kept: true, ..game.clone() }),
            false => self.add_to_others(game),
        }
    }

    fn add_to_others(&mut self, game: &Match) {
        if game.is_worth_keeping() {
            self.others.push(Match { kept: false, ..game.clone() });
            self.others.drain(..self.others.len().saturating_sub(MOST_OTHERS));
        }
    }
}

/// The current game's fields are at the top of the file, where versions 1 and 2 have them.
impl From<OpenGames> for Table {
    fn from(games: OpenGames) -> Self {
        const PLAIN: &str = "games are tables of plain values";
        let mut table =
            games.current.map(|game| Self::try_from(game).expect(PLAIN)).unwrap_or_default();
        if !games.others.is_empty() {
            table.insert(OTHERS_KEY.to_owned(), toml::Value::try_from(games.others).expect(PLAIN));
        }
        table
    }
}

impl TryFrom<Table> for OpenGames {
    type Error = String;

    fn try_from(mut table: Table) -> Result<Self, String> {
        let cause = |error: toml::de::Error| error.to_string();
        let others: Option<Vec<Match>> =
            table.remove(OTHERS_KEY).map(toml::Value::try_into).transpose().map_err(cause)?;
        let current = (!table.is_empty()).then(|| table.try_into()).transpose().map_err(cause)?;
        let others = others.into_iter().flatten().map(|game| Match { kept: false, ..game });
        let games = Self { current, others: others.collect() };
        if games.all().any(Match::is_over) { Err("its game is over".to_owned()) } else { Ok(games) }
    }
}
