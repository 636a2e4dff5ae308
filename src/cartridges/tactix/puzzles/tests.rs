use std::collections::HashSet;

use itertools::Itertools;

use super::making::{largest_number, look_ahead, make, teaches};
use super::*;
use crate::tactix::{Side, values};

#[test]
fn in_every_puzzle_one_move_wins_and_it_is_not_the_greedy_one() {
    for Puzzle { position, value, solution, .. } in all() {
        let moves = values(position, &mut || true).unwrap().moves;
        let not_losing = Vec::from_iter(moves.into_iter().filter(|&(_, value)| value >= 0));
        assert_eq!(not_losing, [(*solution, *value)], "{position}");
        assert!(*value > 0 && position.gain(*solution) < largest_number(position), "{position}");
    }
}

#[test]
fn the_puzzles_differ_and_rise_in_difficulty() {
    assert_eq!(HashSet::<_>::from_iter(all().iter().map(|puzzle| puzzle.position)).len(), 240);
    assert!(all().is_sorted_by_key(|puzzle| puzzle.look_ahead));
    let counts = all().iter().map(|puzzle| puzzle.position.numbers_left());
    assert_eq!(counts.minmax().into_option(), Some((4, 24)));
    for side in Side::BOTH {
        assert!(all().iter().filter(|puzzle| puzzle.position.mover() == side).count() > 100);
    }
}

#[test]
fn every_puzzle_has_the_look_ahead_that_it_states() {
    for puzzle in all() {
        assert_eq!(look_ahead(&puzzle.position, puzzle.solution), puzzle.look_ahead);
    }
}

#[test]
fn the_first_puzzles_teach_each_idea_twice() {
    let ideas = Vec::from_iter(all().iter().map_while(|puzzle| puzzle.idea));
    assert_eq!(ideas, Idea::ALL.map(|idea| [idea; 2]).as_flattened());
    assert!(all().iter().zip(ideas).all(|(puzzle, idea)| teaches(puzzle, idea)));
}

#[test]
fn making_gives_the_small_puzzles_again() {
    let made = Vec::from_iter((0..20).map(make));
    assert!(made.iter().all(|puzzle| all().contains(puzzle)));
}
