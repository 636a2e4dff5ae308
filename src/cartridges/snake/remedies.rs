//! Tries changed versions of a snake, to find those that are better by more than the noise.
//!
//! Most cards that fit a moment of harm make a snake worse, so a report gives no advice untried.

use super::seating::seat;
use super::series::{CHALLENGER, Series};
use super::{Brain, Lineup, Snake};

/// The rounds of the heat and of the final. Their seeds are not the test's, which so stays a fair check.
const HEAT: std::ops::Range<usize> = 1200..1440;
const FINAL: std::ops::Range<usize> = 1440..2400;
const FINALISTS_A_GROUP: usize = 2;
const ROUNDS_AT_A_TIME: usize = 120;
/// About two standard errors of the difference, in a final.
const LEAST_GAIN: f64 = 0.7;

struct Runner {
    /// The version's group and its number in that, or `None` for the unchanged snake.
    version: Option<(usize, usize)>,
    snake: Snake,
    brain: Option<Brain>,
    next_round: usize,
    points: u32,
}

pub(super) struct Remedies {
    runners: Vec<Runner>,
    opponents: Vec<Brain>,
    is_in_final: bool,
}

impl Remedies {
    pub fn among(groups: impl Iterator<Item = Vec<Snake>>, series: &Series) -> Self {
        let runner = |version, snake| Runner {
            version,
            snake,
            brain: None,
            next_round: HEAT.start,
            points: 0,
        };
        let mut runners = vec![runner(None, series.challenger().clone())];
        for (group, snakes) in groups.enumerate() {
            runners.extend(
                snakes
                    .into_iter()
                    .zip(0..)
                    .map(|(snake, index)| runner(Some((group, index)), snake)),
            );
        }
        Self {
            runners,
            opponents: series.entrants[1..].iter().map(Brain::new).collect(),
            is_in_final: false,
        }
    }

    /// Does a tick's work. Returns false once there is none left.
    pub fn work(&mut self, series: &Series) -> bool {
        let end = if self.is_in_final { FINAL.end } else { HEAT.end };
        let Some(runner) = self.runners.iter_mut().find(|runner| runner.next_round < end) else {
            return !std::mem::replace(&mut self.is_in_final, true) && self.pick_finalists();
        };
        let brain = &*runner.brain.get_or_insert_with(|| Brain::new(&runner.snake));
        for round in (runner.next_round..end).take(ROUNDS_AT_A_TIME) {
            let (slots, mut chance) = series.setting(round);
            let lineup = Lineup::new(seat([brain].into_iter().chain(&self.opponents), slots));
            runner.points += u32::from(lineup.play_round(&mut chance).lengths[slots[CHALLENGER]]);
        }
        runner.next_round += ROUNDS_AT_A_TIME;
        true
    }

    /// Returns whether anyone is left to compare with the unchanged snake.
    fn pick_finalists(&mut self) -> bool {
        let group = |runner: &Runner| runner.version.map(|version| version.0);
        self.runners.sort_by_key(|runner| (group(runner), std::cmp::Reverse(runner.points)));
        let groups = Vec::from_iter(self.runners.iter().map(group));
        let mut places = (0..)
            .map(|index| groups[..index].iter().filter(|&&other| other == groups[index]).count());
        self.runners.retain(|_| places.next() < Some(FINALISTS_A_GROUP));
        self.runners.iter_mut().for_each(|runner| runner.points = 0);
        self.runners.len() > 1
    }

    /// Returns the number of the group's best version, if that helps.
    pub fn best_of(&self, group: usize) -> Option<usize> {
        let needed = f64::from(self.runners[0].points) + LEAST_GAIN * FINAL.len() as f64;
        let is_good = |runner: &&Runner| {
            runner.version.is_some_and(|version| version.0 == group)
                && f64::from(runner.points) >= needed
        };
        Some(self.runners.iter().filter(is_good).max_by_key(|runner| runner.points)?.version?.1)
    }
}
