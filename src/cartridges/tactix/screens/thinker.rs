//! Finding a move while the game stays on screen.

use crate::job::Job;
use crate::tactix::{Level, Line, Position, search};

pub(super) enum Thinker {
    Working(Job<Line>),
    Done(Option<Line>),
}

impl Thinker {
    pub fn new(level: Level, position: Position) -> Self {
        match level {
            Level::FOUR => {
                Self::Working(Job::start(move |work| search::best_move(&position, work).ok()))
            }
            // The others take well under a millisecond.
            _ => Self::Done(level.choose(&position)),
        }
    }

    /// The move, once it has been found.
    pub fn tick(&mut self) -> Option<Line> {
        match self {
            Self::Working(job) => job.tick().inspect(|&line| *self = Self::Done(Some(line))),
            Self::Done(line) => *line,
        }
    }
}
