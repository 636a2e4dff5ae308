//! The rules of a rush: as many first moves as can be found in three minutes, or before three mistakes.

use super::puzzles::rated::RATINGS;
use crate::hardware::Millis;

const DURATION: Millis = Millis(180_000);
pub(super) const MISTAKES: u16 = 3;
/// Each puzzle that is solved makes the next this much harder.
const RATING_STEP: i32 = 70;

#[derive(Default)]
pub(super) struct Rush {
    pub solved: u16,
    pub mistakes: u16,
    pub clock: Millis,
}

impl Rush {
    pub fn time_left(&self) -> Millis {
        DURATION - self.clock
    }

    pub fn is_over(&self) -> bool {
        self.mistakes >= MISTAKES || self.clock >= DURATION
    }

    /// The rating of the next puzzle.
    pub fn rating(&self) -> i32 {
        RATINGS.start() + RATING_STEP * i32::from(self.solved)
    }
}
