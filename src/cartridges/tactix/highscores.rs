//! The highscore list, and which games may enter it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::matches::Match;
use super::{Level, Options, Range, Size};
use crate::memory::{Item, Loadable};

/// The number of places in the overall list, and in the list for each kind of field.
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
pub(super) fn check_eligible(this_match: &Match) -> Result<(), Unranked> {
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
    check_eligible(this_match)?;
    (this_match.game.leader() == Some(this_match.options.side))
        .then_some(())
        .ok_or(Unranked::NotWon)
}

/// Identifies an entry, even after another window has moved it down the list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct EntryId {
    number: u32,
    /// The score is part of the id, because a window that cannot save may reuse another's number.
    difference: u16,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    #[serde(rename = "id")]
    number: u32,
    pub name: String,
    pub difference: u16,
    pub size: Size,
    pub range: Range,
    pub level: Level,
}

/// A field's size and range. Only wins on the same kind of field are comparable.
pub(super) type FieldKind = (Size, Range);

impl Entry {
    fn kind(&self) -> FieldKind {
        (self.size, self.range)
    }

    pub fn id(&self) -> EntryId {
        EntryId { number: self.number, difference: self.difference }
    }
}

/// The ten best wins on each kind of field, best first. The overall top ten are the original's list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Highscores {
    #[serde(rename = "entry")]
    entries: Vec<Entry>,
}

impl Item for Highscores {
    const NAME: &str = "tactix-highscores.toml";
    const VERSION: i64 = 1;
    /// This size has room for ten entries on each of the 882 kinds of field.
    const SIZE_LIMIT: usize = 2 << 20;

    fn merge(base: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let mut merged = theirs.clone();
        for entry in ours.entries.iter().filter(|entry| !base.entries.contains(entry)) {
            if base.index_of(entry.id()).is_some() {
                merged.rename(entry.id(), entry.name.clone());
                continue;
            }
            // Our entry keeps its id, because the player may still be typing its name.
            if let Some(twin) = merged.index_of(entry.id()) {
                merged.entries[twin].number = merged.next_number().max(ours.next_number());
            }
            merged.insert(entry.clone());
        }
        merged
    }
}

impl Loadable for Highscores {
    /// Adds the loaded wins. A win that is in both lists is kept once, even if one copy has no name yet.
    fn take_in(&mut self, loaded: Self, replaced: &mut Vec<String>) {
        let (before, mut unmatched) = (self.entries.clone(), self.entries.clone());
        let win = |entry: &Entry| (entry.difference, entry.kind(), entry.level);
        let mut others = loaded.entries;
        others.retain(|entry| {
            let is_twin = |old: &Entry| win(old) == win(entry) && old.name == entry.name;
            unmatched.iter().position(is_twin).map(|index| unmatched.remove(index)).is_none()
        });
        for entry in others {
            let is_twin = |old: &Entry| {
                (win(old), old.number) == (win(&entry), entry.number)
                    && (old.name.is_empty() || entry.name.is_empty())
            };
            match unmatched.iter().position(is_twin).map(|index| unmatched.remove(index)) {
                Some(twin) if twin.name.is_empty() => self.rename(twin.id(), entry.name),
                Some(_) => {}
                None => self.insert(Entry { number: self.next_number(), ..entry }),
            }
        }
        let outranked = before.iter().filter(|old| self.index_of(old.id()).is_none());
        replaced.extend(outranked.map(|old| format!("a highscore of {}", old.difference)));
    }
}

impl Highscores {
    /// Returns the ten best wins on one kind of field, or with `None` the ten best overall.
    pub fn list(&self, kind: Option<FieldKind>) -> Vec<&Entry> {
        let listed =
            self.entries.iter().filter(|entry| kind.is_none_or(|kind| kind == entry.kind()));
        listed.take(PLACES).collect()
    }

    /// Returns the kinds of field that have an entry, smallest first.
    pub fn kinds(&self) -> Vec<FieldKind> {
        let mut kinds = Vec::from_iter(self.entries.iter().map(Entry::kind));
        kinds.sort_by_key(|&(size, range)| (size.height(), size.width(), range));
        kinds.dedup();
        kinds
    }

    /// Returns the list that shows an entry, and its index there. The overall list, `None`, comes first.
    pub fn find(&self, id: EntryId) -> Option<(Option<FieldKind>, usize)> {
        let kind = self.entries[self.index_of(id)?].kind();
        let index_in =
            |kind| Some((kind, self.list(kind).iter().position(|entry| entry.id() == id)?));
        index_in(None).or_else(|| index_in(Some(kind)))
    }

    /// Enters a win before its name is typed, so that it cannot be lost. `None` if it makes no list.
    pub fn enter(&mut self, difference: u16, options: &Options) -> Option<EntryId> {
        let (number, Options { size, range, level, .. }) = (self.next_number(), *options);
        let entry = Entry { number, name: String::new(), difference, size, range, level };
        let id = entry.id();
        self.insert(entry);
        self.index_of(id).map(|_| id)
    }

    fn next_number(&self) -> u32 {
        self.entries.iter().map(|entry| entry.number).max().unwrap_or(0).wrapping_add(1)
    }

    fn insert(&mut self, entry: Entry) {
        let kind = entry.kind();
        self.entries.push(entry);
        // The sort is stable: an earlier entry stays ahead of an equal one.
        self.entries.sort_by_key(|entry| Reverse(entry.difference));
        let mut count = 0;
        self.entries.retain(|entry| {
            count += usize::from(entry.kind() == kind);
            entry.kind() != kind || count <= PLACES
        });
    }

    fn index_of(&self, id: EntryId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id() == id)
    }

    pub fn rename(&mut self, id: EntryId, name: String) {
        if let Some(index) = self.index_of(id) {
            self.entries[index].name = name;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(list: &mut Highscores, difference: u16, name: &str) -> EntryId {
        let id = list.enter(difference, &Options::default()).unwrap();
        list.rename(id, name.to_owned());
        id
    }

    #[test]
    fn a_merge_keeps_the_wins_and_names_of_both_windows() {
        for their_difference in [7, 8] {
            let mut base = Highscores::default();
            let old = win(&mut base, 5, "");
            let (mut ours, mut theirs) = (base.clone(), base.clone());
            ours.rename(old, "OLD".to_owned());
            let being_named = win(&mut ours, 7, "W");
            win(&mut theirs, their_difference, "THEY");

            let mut merged = Highscores::merge(&base, &ours, &theirs, &mut Vec::new());
            merged.rename(being_named, "WE".to_owned());
            let names = Vec::from_iter(merged.entries.iter().map(|entry| &entry.name));
            assert_eq!(names, ["THEY", "WE", "OLD"]);
        }
    }
}
