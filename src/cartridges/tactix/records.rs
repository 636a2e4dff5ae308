//! Wins, draws and losses against each opponent.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::matches::Opponent;
use crate::memory::{Item, Loadable};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn count(&mut self, margin: i32) {
        let count = match margin.cmp(&0) {
            Ordering::Greater => &mut self.wins,
            Ordering::Equal => &mut self.draws,
            Ordering::Less => &mut self.losses,
        };
        *count = count.saturating_add(1);
    }
}

/// The tally against each opponent. The keys are `level-1` to `level-4`, and `perfect`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Records(BTreeMap<String, Tally>);

impl Item for Records {
    const NAME: &str = "tactix-records.toml";
    const VERSION: i64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let merged = |opponent| {
            let [base, ours, theirs] =
                [base, ours, theirs].map(|records| records.against(opponent));
            let sum = |count: fn(Tally) -> u32| {
                count(theirs).saturating_add(count(ours).saturating_sub(count(base)))
            };
            (
                key(opponent),
                Tally { wins: sum(|t| t.wins), draws: sum(|t| t.draws), losses: sum(|t| t.losses) },
            )
        };
        Self(Opponent::ALL.map(merged).into())
    }
}

impl Loadable for Records {
    /// Keeps the larger of each count. Both may count the same games, so a sum would grow on every load.
    fn take_in(&mut self, loaded: Self, _: &mut Vec<String>) {
        for (opponent, Tally { wins, draws, losses }) in loaded.0 {
            let tally = self.0.entry(opponent).or_default();
            *tally = Tally {
                wins: wins.max(tally.wins),
                draws: draws.max(tally.draws),
                losses: losses.max(tally.losses),
            };
        }
    }
}

fn key(opponent: Opponent) -> String {
    match opponent {
        Opponent::Level(level) => format!("level-{}", level.number()),
        Opponent::Perfect => "perfect".to_owned(),
    }
}

impl Records {
    pub fn against(&self, opponent: Opponent) -> Tally {
        self.0.get(&key(opponent)).copied().unwrap_or_default()
    }

    pub fn count(&mut self, opponent: Opponent, margin: i32) {
        self.0.entry(key(opponent)).or_default().count(margin);
    }
}
