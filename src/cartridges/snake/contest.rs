//! A battle together with its purpose, which decides what is saved when it ends.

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
    /// A trial from the editor, whose snake is in slot 0. Only the cards' firing counts are saved.
    Trial,
    /// A replayed round from a judged pen, with the challenger in slot 0. Nothing is saved.
    Example,
    /// A recording, a lesson's scene or a battle from the command line. Nothing is saved.
    Show,
}

/// Each rated snake's points before and after the battle.
pub(super) type RatingChanges = [Option<[i32; 2]>; SLOTS];

pub(super) struct Contest {
    pub battle: Battle,
    pub purpose: Purpose,
    /// The rating changes, which are set once the result has been recorded.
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

    /// Sets up one round in the pen that the snake has to win next.
    pub fn trial(snake: &Snake, progress: &Progress, rng: &mut impl Rng) -> Self {
        let snakes = [snake].into_iter().chain(residents(progress.next_pen(snake)));
        Self::new(Purpose::Trial, snakes.cloned().collect(), 1, rng)
    }

    /// Returns the slot of the snake that is being tried out, if there is one.
    pub fn own_slot(&self) -> Option<usize> {
        matches!(self.purpose, Purpose::Trial | Purpose::Example).then_some(0)
    }

    /// Records the result as soon as the battle is decided, even if the player never looks at it.
    pub fn settle_if_decided(&mut self, memory: &mut Memory) {
        if self.battle.is_decided() {
            self.settle(memory);
        }
    }

    /// Stops the battle and records its result. Later calls return the same rating changes.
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
        // A snake in several seats has one rating, which all its seats have changed.
        std::array::from_fn(|slot| {
            let seats = (0..SLOTS).filter(|&seat| battle.snakes[seat] == battle.snakes[slot]);
            seats.filter_map(|seat| ratings[seat]).reduce(|[before, _], [_, after]| [before, after])
        })
    }
}
