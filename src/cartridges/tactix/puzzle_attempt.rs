//! Working on a puzzle, and which puzzles have been solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::puzzles::{self, Puzzle};
use super::{Game, Side};
use crate::memory::{Item, Loadable};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct PuzzleProgress {
    /// The numbers of the solved puzzles, counted from 1.
    solved: BTreeSet<usize>,
}

impl Item for PuzzleProgress {
    const NAME: &str = "tactix-puzzles.toml";
    const VERSION: i64 = 1;

    fn merge(_: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        Self { solved: &ours.solved | &theirs.solved }
    }
}

impl Loadable for PuzzleProgress {
    fn take_in(&mut self, loaded: Self, _: &mut Vec<String>) {
        self.solved.extend(loaded.solved);
    }
}

impl PuzzleProgress {
    pub fn is_solved(&self, index: usize) -> bool {
        self.solved.contains(&(index + 1))
    }

    pub fn solve(&mut self, index: usize) {
        self.solved.insert(index + 1);
    }

    pub fn solved_count(&self) -> usize {
        self.solved.range(1..=puzzles::all().len()).count()
    }

    /// Returns the first unsolved puzzle from `start` on, wrapping round, or `start` if all are solved.
    pub fn next_open(&self, start: usize) -> usize {
        let count = puzzles::all().len();
        (start..start + count).find(|index| !self.is_solved(index % count)).unwrap_or(start) % count
    }
}

pub(super) struct Attempt {
    pub puzzle: &'static Puzzle,
    pub game: Game,
    /// The index of the move that threw the win away.
    mistake: Option<usize>,
}

impl Attempt {
    pub fn new(index: usize) -> Self {
        let puzzle = &puzzles::all()[index];
        Self { puzzle, game: Game::new(puzzle.position), mistake: None }
    }

    pub fn side(&self) -> Side {
        self.puzzle.position.mover()
    }

    pub fn margin(&self) -> i32 {
        self.game.lead(self.side())
    }

    pub fn is_over(&self) -> bool {
        self.game.position().is_over()
    }

    pub fn is_solved(&self) -> bool {
        self.is_over() && self.margin() > 0
    }

    pub fn has_failed(&self) -> bool {
        self.mistake.is_some() || self.is_over() && !self.is_solved()
    }

    /// After a mistake the player has no more turns: the computer plays both sides to show the outcome.
    pub fn is_players_turn(&self) -> bool {
        !self.is_over() && !self.has_failed() && self.game.position().mover() == self.side()
    }

    /// Marks the player's last move as a mistake if the defender's exact value now rules out a win.
    pub fn judge(&mut self, defenders_value: i32) {
        if !self.has_failed() && self.margin() <= defenders_value {
            self.mistake = self.game.moves().len().checked_sub(1);
        }
    }

    pub fn take_mistake_back(&mut self) {
        self.game.take_back_to(self.mistake.take().unwrap_or(0));
    }
}
