//! Measuring snakes against each other.

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::rules::SLOTS;
use super::seating::{all_seatings, seat};
use super::{Brain, Chance, Lineup};
use crate::support::parallel;

/// A snake's mean final length.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Score {
    pub mean: f64,
    /// The standard error is computed over matches, because a match's rounds share their opponents.
    pub standard_error: f64,
    pub rounds: usize,
}

impl Score {
    /// Computes a score from two or more independent means, each over `rounds_each` rounds.
    pub(super) fn of(means: &[f64], rounds_each: usize) -> Self {
        let count = means.len() as f64;
        let mean = means.iter().sum::<f64>() / count;
        let variance =
            means.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, standard_error: (variance / count).sqrt(), rounds: means.len() * rounds_each }
    }
}

/// A group of snakes that play one round in each of their seatings.
pub(crate) struct Match {
    entrants: Vec<usize>,
    seed: u32,
}

/// Schedules matches of `size` snakes that give each of `count` snakes at least `rounds` rounds.
///
/// Duels cover all pairs. There are too many larger groups for that, so those are drawn at random.
pub(crate) fn schedule(count: usize, size: usize, rounds: usize, seed: u64) -> Vec<Match> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let matches_each = rounds.div_ceil(all_seatings(size).len()).max(2);
    let mut groups: Vec<Vec<usize>> = Vec::new();
    if size == 2 {
        for _ in 0..matches_each.div_ceil(count - 1) {
            groups.extend((0..count).combinations(2));
        }
    } else {
        let mut order = Vec::from_iter(0..count);
        for _ in 0..matches_each {
            order.shuffle(&mut rng);
            let group = |start| order.iter().copied().cycle().skip(start).take(size).collect();
            groups.extend((0..count).step_by(size).map(group));
        }
    }
    groups.into_iter().map(|entrants| Match { entrants, seed: rng.random() }).collect()
}

/// Returns each snake's score. Every match has its own seed, so threads cannot change the result.
pub(crate) fn play(brains: &[Brain], matches: &[Match], on_match: impl Fn() + Sync) -> Vec<Score> {
    let seatings = all_seatings(matches.first().map_or(0, |first| first.entrants.len()));
    let play_match = |game: &Match| {
        let (mut chance, mut totals) = (Chance::new(game.seed), [0; SLOTS]);
        for slots in &seatings {
            let seated = seat(game.entrants.iter().map(|&index| &brains[index]), slots);
            let lengths = Lineup::new(seated).play_round(&mut chance).lengths;
            totals
                .iter_mut()
                .zip(slots)
                .for_each(|(total, &slot)| *total += u32::from(lengths[slot]));
        }
        on_match();
        totals
    };
    let results: Vec<[u32; SLOTS]> = parallel::map(matches, play_match);

    let mut means = vec![Vec::new(); brains.len()];
    for (game, totals) in matches.iter().zip(results) {
        for (&index, total) in game.entrants.iter().zip(totals) {
            means[index].push(f64::from(total) / seatings.len() as f64);
        }
    }
    means.iter().map(|means| Score::of(means, seatings.len())).collect()
}
