//! Working on a puzzle, and which puzzles have been solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Game, Side, puzzles};
use crate::memory::{Item, Loadable};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct PuzzleProgress {
    /// The numbers of the solved puzzles, counted from 1.
    solved: BTreeSet<usize>,
    /// Those among them that were solved at the first try, with no mistake and no hint.
    first_try: BTreeSet<usize>,
    /// The puzzles whose first try has had a mistake or a hint.
    missed: BTreeSet<usize>,
}

impl Item for PuzzleProgress {
    const NAME: &str = "tactix-puzzles.toml";
    /// Version 2 adds the first tries.
    const VERSION: i64 = 2;

    fn merge(_: &Self, ours: &Self, theirs: &Self, _: &mut Vec<String>) -> Self {
        let mut merged = ours.clone();
        merged.take_in(theirs.clone(), &mut Vec::new());
        merged
    }
}

impl Loadable for PuzzleProgress {
    fn take_in(&mut self, loaded: Self, _: &mut Vec<String>) {
        self.solved.extend(loaded.solved);
        self.first_try.extend(loaded.first_try);
        self.missed.extend(loaded.missed);
    }
}

impl PuzzleProgress {
    pub fn is_solved(&self, index: usize) -> bool {
        self.solved.contains(&(index + 1))
    }

    pub fn was_solved_at_first_try(&self, index: usize) -> bool {
        self.first_try.contains(&(index + 1))
    }

    /// Notes how an attempt at a puzzle stands.
    pub fn follow(&mut self, index: usize, attempt: &Attempt) {
        let number = index + 1;
        if !self.solved.contains(&number) && !self.missed.contains(&number) {
            match attempt.first_try() {
                Some(true) => self.first_try.insert(number),
                Some(false) => self.missed.insert(number),
                None => false,
            };
        }
        self.solved.extend(attempt.is_solved().then_some(number));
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

/// Work on a puzzle of any kind, against perfect defence.
pub(super) struct Attempt {
    pub game: Game,
    /// The lead that the player must end with: 0 to save the draw, and 1 or more to win.
    pub goal: i32,
    side: Side,
    /// How many moves had been made before the puzzle began.
    first_move: usize,
    /// The index of the move that threw the goal away.
    mistake: Option<usize>,
    /// Whether there has been a mistake or a hint at any time.
    pub is_flawed: bool,
}

impl Attempt {
    /// Starts where `game` stands, for the side that is to move.
    pub fn new(game: Game, goal: i32) -> Self {
        let (side, first_move) = (game.position().mover(), game.moves().len());
        Self { game, goal, side, first_move, mistake: None, is_flawed: false }
    }

    pub fn side(&self) -> Side {
        self.side
    }

    pub fn moves_made(&self) -> usize {
        self.game.moves().len() - self.first_move
    }

    /// Whether the first try has succeeded, once that is decided.
    pub fn first_try(&self) -> Option<bool> {
        (self.is_flawed || self.is_over()).then(|| !self.is_flawed && self.is_solved())
    }

    pub fn margin(&self) -> i32 {
        self.game.lead(self.side())
    }

    pub fn is_over(&self) -> bool {
        self.game.position().is_over()
    }

    pub fn is_solved(&self) -> bool {
        self.is_over() && self.margin() >= self.goal
    }

    pub fn has_failed(&self) -> bool {
        self.mistake.is_some() || self.is_over() && !self.is_solved()
    }

    /// After a mistake the player has no more turns: the computer plays both sides to show the outcome.
    pub fn is_players_turn(&self) -> bool {
        !self.is_over() && !self.has_failed() && self.game.position().mover() == self.side()
    }

    /// Marks the player's last move as a mistake if the defender's exact value now rules out the goal.
    pub fn judge(&mut self, defenders_value: i32) {
        if !self.has_failed() && self.margin() - defenders_value < self.goal {
            self.is_flawed = true;
            self.mistake = self.game.moves().len().checked_sub(1);
        }
    }

    pub fn take_mistake_back(&mut self) {
        self.game.take_back_to(self.mistake.take().unwrap_or(self.first_move));
    }

    pub fn restart(&mut self) {
        self.mistake = None;
        self.game.take_back_to(self.first_move);
    }
}
