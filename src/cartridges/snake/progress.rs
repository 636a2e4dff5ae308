//! The saved progress: ratings, places on the ladder, and the player's choices.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::files::pattern;
use super::rating::Rating;
use super::{SLOTS, Snake};
use crate::memory::{Item, Loadable, merge_entries, merge_value};
use crate::support::bounded::Bounded;

pub(crate) const PENS: u8 = 8;
pub(super) type Rounds = Bounded<1, 99>;

/// Progress is stored apart from the snakes' files, so that a battle never rewrites those.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    /// Whether the editor shows its PRO tools.
    pub expert: bool,
    /// The battle that EXE starts, once the player has set one up.
    pub battle: Option<Setup>,
    #[serde(rename = "snake")]
    records: Vec<Record>,
}

impl Item for Progress {
    const NAME: &str = "snake-progress.toml";
    const VERSION: i64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let [old, our, their] = [base, ours, theirs].map(|progress| {
            BTreeMap::from_iter(progress.records.iter().rev().map(|record| (&record.name, record)))
        });
        let merged = |(name, record): (&String, &Record)| match (our.get(name), their.get(name)) {
            (Some(our), Some(their)) => Record::merge(old.get(name).copied(), our, their),
            _ => record.clone(),
        };
        Self {
            expert: merge_value(base.expert, ours.expert, theirs.expert),
            battle: merge_value(&base.battle, &ours.battle, &theirs.battle).clone(),
            records: merge_entries(&old, &our, &their).into_iter().map(merged).collect(),
        }
    }
}

impl Loadable for Progress {
    fn take_in(&mut self, loaded: Self, replaced: &mut Vec<String>) {
        if self.battle.as_ref().zip(loaded.battle.as_ref()).is_some_and(|(old, new)| old != new) {
            replaced.push("the chosen battle".to_owned());
        }
        for old in &self.records {
            if loaded.records.iter().any(|new| new.name == old.name && new.cards != old.cards) {
                replaced.push(format!("the rating of {}", old.name));
            }
        }
        *self = Self::merge(&Self::default(), &loaded, self, &mut Vec::new());
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Setup {
    /// For each place: a built-in snake's name, a file name, or an empty string for no snake.
    pub snakes: [String; SLOTS],
    pub(super) rounds: Rounds,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    name: String,
    /// How many of the ladder's pens the snake has won. Editing the snake does not reset this.
    pens: Bounded<0, PENS>,
    /// The fingerprint of the cards that `rating` and `fired` apply to.
    cards: String,
    rating: Rating,
    /// How often each card decided in the last battle.
    fired: Vec<u32>,
}

impl Record {
    /// Merges two records. The higher pen count wins, and battles with the same cards all count.
    fn merge(base: Option<&Self>, ours: &Self, theirs: &Self) -> Self {
        let mut merged = if Some(ours) == base { theirs } else { ours }.clone();
        merged.pens = ours.pens.max(theirs.pens);
        if ours.cards == theirs.cards {
            merged.rating = match base.filter(|base| base.cards == ours.cards) {
                Some(base) => {
                    let gained = ours.rating.points.saturating_sub(base.rating.points);
                    let played = ours.rating.rounds.saturating_sub(base.rating.rounds);
                    Rating {
                        points: theirs.rating.points.saturating_add(gained),
                        rounds: theirs.rating.rounds.saturating_add(played),
                    }
                }
                // There is no common base to subtract, so keep the rating with more rounds.
                None => std::cmp::max_by_key(theirs.rating, ours.rating, |rating| rating.rounds),
            };
        }
        merged
    }
}

/// Hashes the cards' text with FNV-1a, because the standard hasher may change between releases.
fn fingerprint(snake: &Snake) -> String {
    let text = String::from_iter(snake.cards.iter().map(pattern));
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

impl Progress {
    /// Returns the snake's record, if it was earned with the snake's current cards.
    fn current(&self, snake: &Snake) -> Option<&Record> {
        let cards = fingerprint(snake);
        self.records.iter().find(|record| record.name == snake.name && record.cards == cards)
    }

    /// Returns the snake's record. If the cards have changed, all but the pens won is reset first.
    fn record_mut(&mut self, snake: &Snake) -> &mut Record {
        let index = self.records.iter().position(|record| record.name == snake.name);
        let record = self.current(snake).cloned().unwrap_or_else(|| Record {
            name: snake.name.clone(),
            pens: Bounded::nearest(self.pens_won(snake).into()),
            cards: fingerprint(snake),
            rating: snake.passport.rating,
            fired: Vec::new(),
        });
        let index = index.unwrap_or(self.records.len());
        self.records.splice(index..(index + 1).min(self.records.len()), [record]);
        &mut self.records[index]
    }

    pub fn rating(&self, snake: &Snake) -> Rating {
        self.current(snake).map_or(snake.passport.rating, |record| record.rating)
    }

    /// Returns how often each card decided in the last battle. Empty if these cards have not fought.
    pub(super) fn fired(&self, snake: &Snake) -> &[u32] {
        self.current(snake).map_or(&[], |record| &record.fired)
    }

    pub(super) fn pens_won(&self, snake: &Snake) -> u8 {
        let record = self.records.iter().find(|record| record.name == snake.name);
        record.map_or(0, |record| record.pens.get())
    }

    pub(super) fn has_won_a_pen(&self) -> bool {
        self.records.iter().any(|record| record.pens.get() > 0)
    }

    /// The pen that the snake has to win next, or the last one.
    pub(super) fn next_pen(&self, snake: &Snake) -> u8 {
        (self.pens_won(snake) + 1).min(PENS)
    }

    pub(super) fn rate(&mut self, snake: &Snake, rounds: u32, total: u32) {
        let record = self.record_mut(snake);
        record.rating = record.rating.after(rounds, total);
    }

    pub(super) fn note_fired(&mut self, snake: &Snake, fired: &[u32]) {
        self.record_mut(snake).fired = fired.to_vec();
    }

    pub(super) fn win_pen(&mut self, snake: &Snake, pen: u8) {
        let record = self.record_mut(snake);
        record.pens = record.pens.max(Bounded::nearest(pen.into()));
    }

    /// Moves a record to a snake's new name, or deletes it if `new` is `None`.
    pub(super) fn rename(&mut self, old: &str, new: Option<&str>) {
        let record = self.records.extract_if(.., |record| record.name == old).last();
        self.records.retain(|record| Some(record.name.as_str()) != new);
        self.records.extend(
            record.zip(new).map(|(record, name)| Record { name: name.to_owned(), ..record }),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridges::snake::library::residents;

    #[test]
    fn a_merge_keeps_the_battles_and_pens_of_both_windows() {
        let [shared, our_own, their_own] = residents(1) else { panic!("a pen has three") };
        let mut base = Progress::default();
        base.rate(shared, 1, 20);
        let (mut ours, mut theirs) = (base.clone(), base.clone());
        ours.rate(shared, 1, 30);
        ours.win_pen(our_own, 1);
        theirs.rate(shared, 3, 70);
        theirs.win_pen(shared, 2);
        theirs.win_pen(their_own, 3);

        let merged = Progress::merge(&base, &ours, &theirs, &mut Vec::new());
        assert_eq!([shared, our_own, their_own].map(|snake| merged.pens_won(snake)), [2, 1, 3]);
        let [base, ours, theirs, merged] = [base, ours, theirs, merged].map(|p| p.rating(shared));
        assert_eq!(merged.rounds, base.rounds + 4);
        assert_eq!(merged.points, ours.points + theirs.points - base.points);
    }
}
