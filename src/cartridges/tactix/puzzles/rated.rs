//! Puzzles that are made on the spot, for a rating.
//!
//! A puzzle's rating is an estimate from how far one must look ahead. It is not measured on people.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::look_ahead;
use crate::tactix::level::best_over;
use crate::tactix::search::{Halted, Study, Supervisor};
use crate::tactix::{Cell, Line, Position, Side, Size};

pub(crate) const RATINGS: RangeInclusive<i32> = 600..=2400;
/// A puzzle's rating is this much, plus so much for each ply to look ahead and for each move to choose from.
const BASE_RATING: i32 = 300;
const RATING_A_PLY: i32 = 170;
const RATING_A_CHOICE: i32 = 25;
/// Below this rating a puzzle has three moves to choose from, and the largest number is often right.
const BEGINNERS_BELOW: i32 = 800;
const RANGE: u8 = 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RatedPuzzle {
    /// Both scores start at 0.
    pub position: Position,
    /// The mover must gain this much or more, which exactly one first move does.
    pub margin: i16,
    pub rating: i16,
}

/// What a puzzle is to be like. Drawing this first keeps the search from favouring what is common.
struct Order {
    /// How far one must look ahead.
    plies: u32,
    size: Size,
    mover: Side,
    numbers: usize,
    choices: usize,
    /// How many of the numbers to choose from are larger than the solution's, unless any count will do.
    rank: Option<usize>,
}

impl Order {
    fn new(rating: i32, rng: &mut impl Rng) -> Self {
        let rating = rating.clamp(*RATINGS.start(), *RATINGS.end());
        let above_base = rating - BASE_RATING - 4 * RATING_A_CHOICE;
        let plies = ((above_base + RATING_A_PLY / 2) / RATING_A_PLY) as usize;
        let mover = Side::BOTH[rng.random_range(0..2)];
        // As in a game, the column player moves when an even count of numbers is left.
        let numbers = (plies + rng.random_range(6..=8)) / 2 * 2 + mover as usize;
        let (along, across) = if numbers <= 12 { (4, 4) } else { (6, 4) };
        let (height, width) =
            if mover == Side::Columns { (along, across) } else { (across, along) };
        let size = Size::new(height, width).expect("the sizes are even");
        let is_for_beginners = rating < BEGINNERS_BELOW;
        let choices = if is_for_beginners { 3 } else { rng.random_range(4..=along.min(5).into()) };
        let rank = (!is_for_beginners).then(|| rng.random_range(0..choices));
        Self { plies: plies as u32, size, mover, numbers, choices, rank }
    }

    /// Scatters numbers over the field. Those in the mover's line all differ.
    fn random_position(&self, rng: &mut impl Rng) -> Position {
        let line = Line(rng.random_range(0..self.size.line_count(self.mover)));
        let (mut own, mut others): (Vec<Cell>, Vec<Cell>) =
            self.size.cells().partition(|cell| cell.line(self.mover) == line);
        let mut unused = Vec::from_iter(1..=RANGE);
        let mut filled = Vec::new();
        for index in 0..self.numbers {
            filled.push(match index < self.choices {
                true => (draw(&mut own, rng), draw(&mut unused, rng)),
                false => (draw(&mut others, rng), rng.random_range(1..=RANGE)),
            });
        }
        let number_at =
            |cell| filled.iter().find(|entry| entry.0 == cell).map_or(0, |entry| entry.1);
        Position::new(self.size, self.mover, line, number_at)
    }

    /// Returns the move that a search of the ordered depth picks, if it is the kind that is ordered.
    fn candidate(&self, position: &Position) -> Option<Line> {
        let line = best_over(self.plies, position)?;
        let rank =
            position.moves().filter(|&other| position.gain(other) > position.gain(line)).count();
        let is_new = || self.plies == 1 || best_over(self.plies - 1, position) != Some(line);
        (self.rank.is_none_or(|ordered| ordered == rank) && is_new()).then_some(line)
    }
}

fn draw<T>(pile: &mut Vec<T>, rng: &mut impl Rng) -> T {
    pile.swap_remove(rng.random_range(0..pile.len()))
}

/// Picks a margin that the best move reaches and the second best does not: a draw, a win, or a win by the
/// most that there is. Few positions are draws, so some of the others are passed over.
fn goal(best: i32, second: i32, rng: &mut impl Rng) -> Option<i32> {
    match best {
        _ if best < 0 || best == second => None,
        0 => Some(0),
        _ if second <= 0 => rng.random_ratio(1, 2).then_some(1),
        _ => rng.random_ratio(1, 3).then_some(best),
    }
}

impl RatedPuzzle {
    /// Returns the one move that reaches the goal. Solving so small a position takes no time to speak of.
    pub fn solution(&self) -> Option<Line> {
        Some(Study::new(&self.position).best(&self.position, None, &mut || true).ok()?.0)
    }

    pub fn make(rating: i32, rng: &mut impl Rng, supervisor: Supervisor) -> Result<Self, Halted> {
        let order = Order::new(rating, rng);
        // A try costs about twice as much for each ply.
        let tries_a_unit = (2048 >> order.plies).clamp(2, 256);
        loop {
            for _ in 0..tries_a_unit {
                let position = order.random_position(rng);
                let Some(line) = order.candidate(&position) else { continue };
                if u32::from(look_ahead(&position, line)) != order.plies {
                    continue;
                }
                let mut worths = Study::new(&position).worths(&position, supervisor)?;
                worths.sort_by_key(|&(_, worth)| Reverse(worth));
                let (best, second) = worths.into_iter().next_tuple().expect("there is a choice");
                if let Some(margin) = goal(best.1, second.1, rng).filter(|_| best.0 == line) {
                    let rating = BASE_RATING
                        + RATING_A_PLY * order.plies as i32
                        + RATING_A_CHOICE * order.choices as i32;
                    return Ok(Self { position, margin: margin as i16, rating: rating as i16 });
                }
            }
            supervisor().then_some(()).ok_or(Halted)?;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::support::parallel;
    use crate::tactix::{Level, Solver};

    /// Makes puzzles, checks each with the solver, and returns them with their solutions.
    fn made(rating: i32, count: usize) -> Vec<(RatedPuzzle, Line)> {
        parallel::map(0..count, |seed| {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
            let puzzle = RatedPuzzle::make(rating, &mut rng, &mut || true).unwrap();
            let values = Solver::new(1).analyse(&puzzle.position, |_| true).unwrap();
            assert!(values.len() >= if rating < BEGINNERS_BELOW { 3 } else { 4 }, "{puzzle:?}");
            assert!((i32::from(puzzle.rating) - rating).abs() <= 125, "{puzzle:?} for {rating}");
            let reaching = values.into_iter().filter(|&(_, value)| value >= puzzle.margin.into());
            (puzzle, reaching.exactly_one().unwrap().0)
        })
    }

    #[test]
    fn at_every_rating_exactly_one_move_reaches_the_goal() {
        for rating in RATINGS.step_by(100) {
            assert_eq!(
                HashSet::<_>::from_iter(made(rating, 6).iter().map(|made| made.0.position)).len(),
                6
            );
        }
    }

    #[test]
    fn goals_vary_and_no_rule_of_thumb_pays() {
        for rating in [1400, 1600, 2000] {
            let puzzles = made(rating, 200);
            let percent = |holds: &dyn Fn(&RatedPuzzle, Line) -> bool| {
                puzzles.iter().filter(|(puzzle, line)| holds(puzzle, *line)).count() / 2
            };
            let by_size = |puzzle: &RatedPuzzle| {
                Vec::from_iter(
                    puzzle.position.moves().sorted_by_key(|&line| -puzzle.position.gain(line)),
                )
            };
            let rules = [
                percent(&|puzzle, line| by_size(puzzle)[0] == line),
                percent(&|puzzle, line| by_size(puzzle)[1] == line),
                percent(&|puzzle, line| by_size(puzzle).last() == Some(&line)),
                percent(&|puzzle, line| Level::TWO.choose(&puzzle.position) == Some(line)),
            ];
            assert!(rules.iter().all(|share| (8..=33).contains(share)), "{rules:?} at {rating}");
            let goals = [0, 1, 2].map(|goal| percent(&|puzzle, _| puzzle.margin.min(2) == goal));
            assert!(goals.iter().all(|&share| share >= 10), "{goals:?} at {rating}");
        }
    }
}
