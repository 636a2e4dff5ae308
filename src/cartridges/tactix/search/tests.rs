use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::*;
use crate::tactix::{Level, Line, Position, Side, Size};

fn rows(table: &str) -> impl Iterator<Item = (Position, Vec<&str>)> {
    let rows = table.lines().skip(1).map(|row| Vec::from_iter(row.split('\t')));
    rows.map(|cells| (cells[0].parse().unwrap(), cells))
}

fn solve(position: &Position, threads: usize) -> Solution {
    Solver::new(threads).solve(position, |_| true).unwrap()
}

/// Returns a move's value by plain minimax, as the reference for the fast searches.
fn worth(position: &Position, line: Line) -> i32 {
    let next = position.after(line);
    position.gain(line) - next.moves().map(|reply| worth(&next, reply)).max().unwrap_or(0)
}

#[test]
fn the_solver_and_level_4_find_a_best_move_in_the_solved_positions() {
    let solved = include_str!("../../../../tests/data/solved.tsv");
    assert_eq!(rows(solved).count(), 192);
    for (position, cells) in rows(solved) {
        let solution = solve(&position, 1);
        assert_eq!(
            (solution.value.to_string().as_str(), solve(&position, 3)),
            (cells[4], solution)
        );
        for line in [solution.best, Level::FOUR.choose(&position).unwrap()] {
            assert!(
                cells[5].split(',').any(|best| best == line.number().to_string()),
                "{position}"
            );
        }
    }
}

#[test]
fn whole_games_are_solved_on_several_threads() {
    let openings = include_str!("../../../../tests/data/openings-6x6.tsv");
    assert_eq!(rows(openings).count(), 6);
    for (position, cells) in rows(openings) {
        assert_eq!(solve(&position, 2).value.to_string(), cells[1], "{position}");
    }
}

#[test]
fn the_solver_says_why_it_has_no_answer() {
    let full = |height, width| {
        Position::new(Size::new(height, width).unwrap(), Side::Columns, Line(0), |cell| {
            cell.row.0 * cell.column.0 % 7 + 1
        })
    };
    let give_up = |position: &Position| Solver::new(2).solve(position, |nodes| nodes < 100_000);
    assert_eq!(give_up(&"-,-/-,- c1".parse().unwrap()), Err(Unsolved::Empty));
    assert_eq!(give_up(&full(6, 8)), Err(Unsolved::Stopped));
    assert_eq!(give_up(&full(10, 10)), Err(Unsolved::TooLarge(100)));
}

#[test]
fn level_4_plays_alike_on_every_computer() {
    let mut position = rows(include_str!("../../../../tests/data/levels.tsv")).last().unwrap().0;
    let moves = [(); 8].map(|()| {
        let line = Level::FOUR.choose(&position).unwrap();
        position = position.after(line);
        line.number()
    });
    assert_eq!(moves, [3, 7, 6, 4, 4, 8, 1, 5]);
}

#[test]
fn level_4_and_the_solver_name_the_moves_of_the_first_release() {
    let released = include_str!("../../../../tests/data/level-4.tsv");
    assert_eq!(rows(released).count(), 120);
    for (position, cells) in rows(released) {
        assert_eq!(
            Level::FOUR.choose(&position).unwrap().number().to_string(),
            cells[1],
            "{position}"
        );
        if cells[2] != "-" {
            assert_eq!(solve(&position, 1).best.number().to_string(), cells[2], "{position}");
        }
    }
}

proptest! {
    #![proptest_config(crate::support::seeded::seeded(9850, 256))]

    /// Positions from real games are the ones in which the search uses `bounds`.
    #[test]
    fn the_end_of_any_game_is_valued_as_by_definition(
        (height, width, range) in (1..=5_u8, 1..=5_u8, 2..=99_u8),
        (seed, left) in (any::<u64>(), 1..=16_usize),
    ) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut position = Position::random(Size::new(2 * height, 2 * width).unwrap(), range, &mut rng);
        while position.numbers_left() > left {
            position = position.after(position.moves().choose(&mut rng).unwrap());
        }
        prop_assert!(bounds::hold_for(&position));
        let worths = Vec::from_iter(position.moves().map(|line| (line, worth(&position, line))));
        prop_assert_eq!(Study::new(&position).worths(&position, &mut || true).unwrap(), worths);
    }

    /// Scattered numbers break the invariants of a real game, which must only make the search slower.
    #[test]
    fn any_position_is_solved_and_judged_as_by_definition(
        (height, width) in (1..=5_u8, 1..=5_u8),
        numbers in prop::collection::vec((0..60_u8, 0..60_u8, 1..=99_u8), 1..=15),
        (rows_move, line, pick) in (any::<bool>(), 0..60_u8, 0..60_usize),
    ) {
        let (size, mover) = (Size::new(2 * height, 2 * width).unwrap(), Side::BOTH[usize::from(rows_move)]);
        let position = Position::new(size, mover, Line(line % size.line_count(mover)), |cell| {
            let is_here = |&&(row, column, _): &&(u8, u8, u8)| (row % size.height(), column % size.width()) == (cell.row.0, cell.column.0);
            numbers.iter().find(is_here).map_or(0, |placed| placed.2)
        });
        let value = position.moves().map(|line| worth(&position, line)).max().unwrap();
        let solution = solve(&position, 1);
        prop_assert_eq!((solution.value, worth(&position, solution.best)), (value, value));

        let played = position.moves().nth(pick % position.moves().count()).unwrap();
        let worths = Vec::from_iter(position.moves().map(|line| (line, worth(&position, line))));
        prop_assert_eq!(&Study::new(&position).worths(&position, &mut || true).unwrap(), &worths);
        prop_assert_eq!(&Solver::new(1).analyse(&position, |_| true).unwrap(), &worths);
        let known = Some((played, worth(&position, played)));
        let best = Study::new(&position).best(&position, known, &mut || true).unwrap();
        prop_assert_eq!((best.1, worth(&position, best.0)), (value, value));
    }
}
