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
            // The others take well under a millisecond.
            Opponent::Level(level) => Self::Done(level.choose(&position)),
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
