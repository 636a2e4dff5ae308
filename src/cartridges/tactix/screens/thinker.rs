//! Finding a move while the game stays on screen.

use crate::job::Job;
use crate::tactix::matches::Opponent;
use crate::tactix::{Level, Line, Position, analysis, search};

pub(super) enum Thinker {
    Working(Job<Line>),
    Done(Option<Line>),
}

impl Thinker {
    pub fn new(opponent: Opponent, position: Position) -> Self {
        match opponent {
            Opponent::Perfect => {
                Self::Working(Job::start(move |work| analysis::perfect_move(&position, work).ok()))
            }
            Opponent::Level(Level::FOUR) => {
                Self::Working(Job::start(move |work| search::best_move(&position, work).ok()))
            }
            // Levels 1 to 3 take well under a millisecond, so they need no job.
            Opponent::Level(level) => Self::Done(level.choose(&position)),
        }
    }

    /// Does one tick's work, and returns the move once it has been found.
    pub fn tick(&mut self) -> Option<Line> {
        match self {
            Self::Working(job) => job.tick().inspect(|&line| *self = Self::Done(Some(line))),
            Self::Done(line) => *line,
        }
    }
}
