//! A battle with what it is for, and what it leaves in memory.

use rand::{Rng, RngExt};

use super::battle::Battle;
use super::library::residents;
use super::progress::Progress;
use super::seating::{seat, slots_for};
use super::{Chance, Outcome, SLOTS, Snake};
use crate::memory::Memory;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Rated,
    /// From the editor, with its snake in slot 0. It only counts how often the cards fire.
    Trial,
    /// A round of a pen that has been judged, with the challenger in slot 0. It leaves nothing.
    Example,
    /// A recording, or a battle from the command line. It leaves nothing.
    Show,
}

/// Each rated snake's points before and after.
pub(super) type RatingChanges = [Option<[i32; 2]>; SLOTS];

pub(super) struct Contest {
    pub battle: Battle,
    pub purpose: Purpose,
    /// Set once the result has been entered.
    ratings: Option<RatingChanges>,
}

impl Contest {
    pub fn of(purpose: Purpose, battle: Battle) -> Self {
        Self { battle, purpose, ratings: None }
    }

    pub fn new(purpose: Purpose, snakes: Vec<Snake>, rounds: usize, rng: &mut impl Rng) -> Self {
        let slots = slots_for(snakes.len());
        Self::of(purpose, Battle::new(seat(snakes, slots), rounds, Chance::new(rng.random())))
    }

    /// One round in the pen that the snake has to win next.
    pub fn trial(snake: &Snake, progress: &Progress, rng: &mut impl Rng) -> Self {
        let snakes = [snake].into_iter().chain(residents(progress.next_pen(snake)));
        Self::new(Purpose::Trial, snakes.cloned().collect(), 1, rng)
    }

    /// The slot of the snake that the battle is about, if it is about one.
    pub fn own_slot(&self) -> Option<usize> {
        matches!(self.purpose, Purpose::Trial | Purpose::Example).then_some(0)
    }

    /// A result is entered as soon as it stands, not when it is looked at.
    pub fn settle_if_decided(&mut self, memory: &mut Memory) {
        if self.battle.is_decided() {
            self.settle(memory);
        }
    }

    /// Stops the battle where it stands, and enters its result, once.
    pub fn settle(&mut self, memory: &mut Memory) -> RatingChanges {
        if let Some(ratings) = self.ratings {
            return ratings;
        }
        self.battle.stop();
        let ratings = match self.purpose {
            Purpose::Example | Purpose::Show => RatingChanges::default(),
            Purpose::Rated | Purpose::Trial => memory.update(|progress| self.enter(progress)),
        };
        *self.ratings.insert(ratings)
    }

    fn enter(&self, progress: &mut Progress) -> RatingChanges {
        let (battle, mut ratings) = (&self.battle, RatingChanges::default());
        let is_rated = self.purpose == Purpose::Rated && battle.present().len() > 1;
        let (rounds, totals) = (battle.outcomes().len() as u32, Outcome::totals(battle.outcomes()));
        for (slot, snake) in battle.snakes.iter().enumerate() {
            let Some(snake) = snake else { continue };
            progress.note_fired(snake, &battle.fired(slot));
            if is_rated {
                let before = progress.rating(snake).points;
                progress.rate(snake, rounds, totals[slot]);
                ratings[slot] = Some([before, progress.rating(snake).points]);
            }
        }
        ratings
    }
}
