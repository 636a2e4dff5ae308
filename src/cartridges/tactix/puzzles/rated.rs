//! Puzzles that are made on the spot, for a rating.
//!
//! A puzzle's rating is an estimate from how far one must look ahead. It is not measured on people.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::tactix::field::MAX_LINES;
use crate::tactix::level::best_over;
use crate::tactix::search::{Halted, Study, Supervisor};
use crate::tactix::{Cell, Line, Position, Side, Size};

pub(crate) const RATINGS: RangeInclusive<i32> = 600..=2400;
/// A puzzle's rating is this much, plus so much for each ply that one must look ahead.
const BASE_RATING: i32 = 400;
const RATING_A_PLY: i32 = 200;
/// Below this rating a puzzle has three moves to choose from, and the largest number is often right.
const BEGINNERS_BELOW: i32 = 800;
const RANGE: u8 = 9;
/// The numbers to choose from lie within this many of each other. Further apart, a small one is seldom right.
const SPREAD: u8 = 4;
/// How many of the four numbers are larger than the right one, drawn from this list. The third largest
/// comes a little more often, since no rule of thumb names it.
const RANKS: [usize; 13] = [0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3];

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
    choices: usize,
    /// How many of the numbers to choose from are larger than the right one, unless any count will do.
    rank: Option<usize>,
    may_be_level_twos_move: bool,
}

impl Order {
    fn new(rating: i32, rng: &mut impl Rng) -> Self {
        let rating = rating.clamp(*RATINGS.start(), *RATINGS.end());
        let plies = ((rating - BASE_RATING + RATING_A_PLY / 2) / RATING_A_PLY) as u32;
        if rating < BEGINNERS_BELOW {
            return Self { plies, choices: 3, rank: None, may_be_level_twos_move: true };
        }
        // One ply finds the largest number, so that is never the move that takes just two.
        let rank = RANKS[rng.random_range(0..RANKS.len())].max(usize::from(plies == 2));
        let may_be_level_twos_move = plies == 2 || rng.random_ratio(2, 5);
        Self { plies, choices: 4, rank: Some(rank), may_be_level_twos_move }
    }

    /// Scatters an even count of numbers over a field. Those in the mover's line all differ.
    fn random_position(&self, rng: &mut impl Rng) -> Position {
        let numbers = (self.plies as usize + 5) / 2 * 2;
        let size = if numbers <= 12 { Size::SMALL } else { Size::USUAL };
        let mover = Side::BOTH[rng.random_range(0..2)];
        let line = Line(rng.random_range(0..size.line_count(mover)));
        let (mut own, mut others): (Vec<Cell>, Vec<Cell>) =
            size.cells().partition(|cell| cell.line(mover) == line);
        let least = rng.random_range(1..=RANGE - SPREAD);
        let (mut unused, mut field) =
            (Vec::from_iter(least..=least + SPREAD), [[0; MAX_LINES]; MAX_LINES]);
        for index in 0..numbers {
            let (cell, number) = match index < self.choices {
                true => (draw(&mut own, rng), draw(&mut unused, rng)),
                false => (draw(&mut others, rng), rng.random_range(1..=RANGE)),
            };
            field[cell.row.index()][cell.column.index()] = number;
        }
        Position::new(size, mover, line, |cell| field[cell.row.index()][cell.column.index()])
    }

    /// Returns the best move if it is of the ordered kind. The cheaper checks come first.
    fn solution(&self, position: &Position) -> Option<Line> {
        let line = best_over(self.plies, position)?;
        let is_found_in = |plies| best_over(plies, position) == Some(line);
        let larger = position.moves().filter(|&other| position.gain(other) > position.gain(line));
        let fits = self.rank.is_none_or(|rank| rank == larger.count())
            && (self.may_be_level_twos_move || !is_found_in(2))
            && (self.plies == 1 || !is_found_in(self.plies - 1))
            && (self.plies + 1..position.numbers_left() as u32).all(is_found_in);
        fits.then_some(line)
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
        _ => rng.random_ratio(2, 3).then_some(if second <= 0 { 1 } else { best }),
    }
}

impl RatedPuzzle {
    /// Returns the one move that reaches the goal. Solving so small a position takes no time to speak of.
    pub fn solution(&self) -> Option<Line> {
        Some(Study::new(&self.position).best(&self.position, None, &mut || true).ok()?.0)
    }

    pub fn make(rating: i32, rng: &mut impl Rng, supervisor: Supervisor) -> Result<Self, Halted> {
        let order = Order::new(rating, rng);
        let rating = (BASE_RATING + RATING_A_PLY * order.plies as i32) as i16;
        let tries_a_unit = if order.plies < 8 { 200 } else { 50 };
        loop {
            for _ in 0..tries_a_unit {
                let position = order.random_position(rng);
                let Some(line) = order.solution(&position) else { continue };
                let mut worths = Study::new(&position).worths(&position, supervisor)?;
                worths.sort_by_key(|&(_, worth)| Reverse(worth));
                let (best, second) = worths.into_iter().next_tuple().expect("there is a choice");
                if let Some(margin) = goal(best.1, second.1, rng).filter(|_| best.0 == line) {
                    return Ok(Self { position, margin: margin as i16, rating });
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
            assert!((i32::from(puzzle.rating) - rating).abs() <= 100, "{puzzle:?} for {rating}");
            let reaching = values.into_iter().filter(|&(_, value)| value >= puzzle.margin.into());
            (puzzle, reaching.exactly_one().unwrap().0)
        })
    }

    #[test]
    fn at_every_rating_exactly_one_move_reaches_the_goal() {
        for rating in RATINGS.step_by(50) {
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
            assert!(goals.iter().all(|&share| share >= 5), "{goals:?} at {rating}");
        }
    }
}
