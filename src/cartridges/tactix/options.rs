//! The game's options.

use serde::{Deserialize, Serialize};

use super::field::MAX_NUMBER;
use super::{Level, Side, Size};
use crate::memory::{Item, Loadable, stored_as_text};
use crate::support::bounded::Bounded;
use crate::support::language::Language;

/// The largest number on the field.
pub(crate) type Range = Bounded<2, MAX_NUMBER>;
/// How many people play. With 0, the computer plays itself as a demo.
pub(crate) type Players = Bounded<0, 2>;
/// How often a chosen number blinks before it disappears.
pub(crate) type Blinks = Bounded<0, 9>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Options {
    pub range: Range,
    pub size: Size,
    pub players: Players,
    pub blinks: Blinks,
    pub level: Level,
    /// The person's side against the computer.
    pub side: Side,
    /// The language that the player has chosen, if they have. Until then the system's is used.
    pub language: Option<Language>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            range: Range::nearest(9),
            size: Size::USUAL,
            players: Players::nearest(1),
            blinks: Blinks::nearest(2),
            level: Level::TWO,
            side: Side::Columns,
            language: None,
        }
    }
}

impl Item for Options {
    const NAME: &str = "tactix-options.toml";
    const VERSION: i64 = 1;
}

impl Loadable for Options {
    fn take_in(&mut self, loaded: Self, replaced: &mut Vec<String>) {
        *self = loaded;
        replaced.push("the options of Tactix".to_owned());
    }
}

impl Options {
    pub(super) fn is_demo(&self) -> bool {
        self.players.get() == 0
    }

    pub(super) fn is_against_computer(&self) -> bool {
        self.players.get() == 1
    }

    pub(super) fn is_computer(&self, side: Side) -> bool {
        self.is_demo() || self.is_against_computer() && side != self.side
    }
}

stored_as_text!(Language);
