//! Generates `puzzles.tsv`.
//!
//! Each order asks for a field size, a count of numbers and a range of look-aheads. Random games are
//! played, seeded by the order's index, until one leads to such a puzzle. Only exact values and plain
//! searches decide, so a change to the solver changes no puzzle.
//!
//!     UPDATE_PUZZLES=1 cargo test --release --lib puzzles -- --ignored

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Idea, Puzzle, all};
use crate::support::parallel;
use crate::tactix::level::best_over;
use crate::tactix::search::Study;
use crate::tactix::{Game, Line, Position, Side, Size, values};

const COUNT: usize = 240;
const RANGE: usize = 9;

/// The first puzzles: each with its idea, field size, count of numbers and look-ahead.
const LESSONS: [(Idea, (u8, u8), usize, u8); 6] = [
    (Idea::PoisonedLine, (2, 2), 4, 2),
    (Idea::PoisonedLine, (4, 4), 6, 2),
    (Idea::ForcedJump, (2, 4), 5, 2),
    (Idea::ForcedJump, (4, 4), 7, 2),
    (Idea::Sacrifice, (4, 4), 6, 3),
    (Idea::Sacrifice, (4, 4), 8, 3),
];

struct Order {
    size: (u8, u8),
    /// How many numbers are left. If this is odd, the row player is to move.
    left: usize,
    look_ahead: RangeInclusive<u8>,
    fewest_choices: usize,
    idea: Option<Idea>,
}

fn order(index: usize) -> Order {
    if let Some(&(idea, size, left, plies)) = LESSONS.get(index) {
        let look_ahead = plies..=plies;
        return Order { size, left, look_ahead, fewest_choices: 2, idea: Some(idea) };
    }
    let (place, places) = (index - LESSONS.len(), COUNT - LESSONS.len());
    // The puzzles alternate between the column player and the row player.
    let even = 6 + 2 * (10 * place / places);
    let left = if place % 2 == 0 { even } else { (even + 1).min(23) };
    let size = match left {
        ..=14 => (4, 4),
        // With only four rows, the row player seldom has a losing move.
        16 | 18 | 20 => (4, 6),
        _ => (6, 6),
    };
    let plies = 3 + (left as u8 - 5) / 3;
    let look_ahead = plies..=plies + 3;
    Order { size, left, look_ahead, fewest_choices: if left > 12 { 3 } else { 2 }, idea: None }
}

fn random_position(order: &Order, rng: &mut impl Rng) -> Position {
    let mut below = |count: usize| (rng.next_u64() % count as u64) as usize;
    let size = Size::new(order.size.0, order.size.1).unwrap();
    let mut position = Position::new(size, Side::Columns, Line::FIRST, |_| below(RANGE) as u8 + 1);
    while position.numbers_left() > order.left {
        position = position.after(position.moves().nth(below(position.moves().count())).unwrap());
    }
    position
}

pub(super) fn largest_number(position: &Position) -> i32 {
    position.moves().map(|line| position.gain(line)).max().unwrap_or(0)
}

pub(super) fn look_ahead(position: &Position, solution: Line) -> u8 {
    let mut plies = (1..position.numbers_left() as u8).rev();
    plies.find(|&plies| best_over(plies.into(), position) != Some(solution)).unwrap_or(0) + 1
}

/// Whether a puzzle shows the idea in its first three plies.
pub(super) fn teaches(puzzle: &Puzzle, idea: Idea) -> bool {
    let position = &puzzle.position;
    let mut game = Game::new(*position);
    let [first, reply, second] = [(); 3]
        .map(|()| game.play(values(game.position(), &mut || true).unwrap().best().0).unwrap());
    let (largest, jumps) = (largest_number(position), first.jump.or(reply.jump).is_some());
    let [first_number, reply_number, second_number] =
        [first, reply, second].map(|made| i32::from(made.number));
    let mut greedy = position.moves().filter(|&line| position.gain(line) == largest);
    match idea {
        Idea::PoisonedLine => {
            reply_number < first_number
                && first.jump.is_none()
                && greedy.all(|line| {
                    let next = position.after(line);
                    next.line() == line && largest_number(&next) > largest + 1
                })
        }
        Idea::ForcedJump => greedy.all(|line| {
            let next = position.after(line);
            next.line() != line && largest_number(&next) > largest
        }),
        Idea::Sacrifice => {
            !jumps
                && first_number + 2 < largest
                && first_number < reply_number
                && second_number > largest.max(reply_number)
        }
    }
}

fn puzzle_in(position: Position, order: &Order) -> Option<Puzzle> {
    if position.moves().count() < order.fewest_choices {
        return None;
    }
    let (study, go_on) = (Study::new(&position), &mut || true);
    let is_not_losing = |&line: &Line| study.reaches(&position, line, 0, &mut || true).unwrap();
    // The largest numbers come first, since most positions fail there.
    let moves = position.moves().sorted_by_key(|&line| Reverse(position.gain(line)));
    let mut not_losing = moves.filter(is_not_losing);
    let solution =
        not_losing.next().filter(|&line| position.gain(line) < largest_number(&position))?;
    if not_losing.next().is_some() {
        return None;
    }
    let value = Some(study.best(&position, None, go_on).ok()?.1).filter(|&value| value > 0)?;
    let (look_ahead, idea) = (look_ahead(&position, solution), order.idea);
    let puzzle = Puzzle { position, value, solution, look_ahead, idea };
    (order.look_ahead.contains(&look_ahead) && idea.is_none_or(|idea| teaches(&puzzle, idea)))
        .then_some(puzzle)
}

pub(super) fn make(index: usize) -> Puzzle {
    let (order, mut rng) = (order(index), Xoshiro256PlusPlus::seed_from_u64(index as u64));
    let mut tries = 0..200_000;
    let found = tries.find_map(|_| puzzle_in(random_position(&order, &mut rng), &order));
    found.unwrap_or_else(|| panic!("nothing fits order {index}"))
}

fn as_text(puzzles: &[Puzzle]) -> String {
    let rows = puzzles.iter().map(|Puzzle { position, value, solution, look_ahead, idea }| {
        let (solution, idea) = (solution.number(), idea.map_or("-", Idea::name));
        format!("{position}\t{value}\t{solution}\t{look_ahead}\t{idea}\n")
    });
    "# Written by making.rs.\n# position\tvalue\tsolution\tlook-ahead\tidea\n".to_owned()
        + &String::from_iter(rows)
}

#[test]
#[ignore = "takes a minute"]
fn the_puzzles_are_those_that_making_gives() {
    let mut made = parallel::map(0..COUNT, make);
    made[LESSONS.len()..].sort_by_key(|puzzle| puzzle.look_ahead);
    match std::env::var_os("UPDATE_PUZZLES") {
        Some(_) => {
            std::fs::write("src/cartridges/tactix/puzzles/puzzles.tsv", as_text(&made)).unwrap()
        }
        None => assert_eq!(made, all()),
    }
}
