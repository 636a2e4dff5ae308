//! Ranking the player's snakes and their friends', by a duel between every two.

use itertools::Itertools;

use super::ladder::{LADDER_ROUNDS, Verdict};
use super::library::{Entry, Library};
use super::progress::Progress;
use super::series::Series;

/// The most snakes in the table. Their 190 duels take 1,900 ticks.
const MOST_SNAKES: usize = 20;
/// A duel's round has half the snakes of a pen's, so a tick takes twice as many.
const ROUNDS_A_TICK: usize = LADDER_ROUNDS / 10;

pub(super) struct Standing {
    pub entry: Entry,
    pub wins: usize,
    /// The mean length over all its duels.
    pub mean: f64,
}

pub(super) struct League {
    /// Sorted by wins and then by mean length, once the league is over.
    pub standings: Vec<Standing>,
    /// The duels that are not decided yet. The last one is being played.
    pairs: Vec<[usize; 2]>,
    duel: Option<Series>,
}

/// The snakes that take part: the player's best, the friends', and then the player's others.
pub(super) fn entrants(library: &Library, progress: &Progress) -> Vec<Entry> {
    let mut own = library.challengers(progress).into_iter();
    let friends = library.friends().cloned();
    own.next().into_iter().chain(friends).chain(own).take(MOST_SNAKES).collect()
}

impl League {
    pub fn new(entrants: Vec<Entry>) -> Self {
        let pairs = (0..entrants.len()).array_combinations().collect();
        let standings = entrants.into_iter().map(|entry| Standing { entry, wins: 0, mean: 0.0 });
        Self { standings: standings.collect(), pairs, duel: None }
    }

    pub fn duels_left(&self) -> usize {
        self.pairs.len()
    }

    /// Plays one tick's rounds. A duel has the rounds of a fight, so the two always agree.
    pub fn play(&mut self) {
        let Some(&[one, other]) = self.pairs.last() else { return };
        let duel = self.duel.get_or_insert_with(|| {
            let [one, other] = [one, other].map(|index| &self.standings[index].entry.snake);
            Series::against(one, std::slice::from_ref(other), LADDER_ROUNDS)
        });
        duel.play(ROUNDS_A_TICK);
        let Some(duel) = self.duel.take_if(|duel| duel.is_over()) else { return };
        let ([ours, theirs, ..], duels_each) = (Verdict::of(&duel).means, self.standings.len() - 1);
        for (index, mean, rival_mean) in [(one, ours, theirs), (other, theirs, ours)] {
            self.standings[index].wins += usize::from(mean > rival_mean);
            self.standings[index].mean += mean / duels_each as f64;
        }
        self.pairs.pop();
        if self.pairs.is_empty() {
            self.standings.sort_by(|a, b| b.wins.cmp(&a.wins).then(b.mean.total_cmp(&a.mean)));
        }
    }
}
