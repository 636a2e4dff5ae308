//! A battle with what it is for, and what it leaves in memory.

use rand::{Rng, RngExt};

use super::battle::Battle;
use super::library::residents;
use super::progress::{PENS, Progress};
use super::seating::{seat, slots_for};
use super::{Chance, Outcome, SLOTS, Snake};
use crate::memory::Memory;

pub(super) const LADDER_ROUNDS: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Rated,
    /// The snake in slot 0 challenges a pen, counted from 1.
    Ladder {
        pen: u8,
    },
    /// From the editor: it only counts how often the cards fire.
    Trial,
    /// A recording, or a battle from the command line: it leaves nothing.
    Show,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Consequences {
    /// Each rated snake's points before and after.
    pub ratings: [Option<[i32; 2]>; SLOTS],
    pub won_pen: Option<u8>,
}

pub(super) struct Contest {
    pub battle: Battle,
    pub purpose: Purpose,
    /// Set once the result has been entered.
    consequences: Option<Consequences>,
}

impl Contest {
    pub fn show(battle: Battle) -> Self {
        Self { battle, purpose: Purpose::Show, consequences: None }
    }

    pub fn new(purpose: Purpose, snakes: Vec<Snake>, rounds: usize, rng: &mut impl Rng) -> Self {
        let slots = slots_for(snakes.len());
        let battle = Battle::new(seat(snakes, slots), rounds, Chance::new(rng.random()));
        Self { battle, purpose, consequences: None }
    }

    pub fn challenge(snake: &Snake, pen: u8, rng: &mut impl Rng) -> Self {
        Self::new(Purpose::Ladder { pen }, against_pen(snake, pen), LADDER_ROUNDS, rng)
    }

    /// One round in the pen that the snake has to win next.
    pub fn trial(snake: &Snake, progress: &Progress, rng: &mut impl Rng) -> Self {
        let pen = (progress.pens_won(snake) + 1).min(PENS);
        Self::new(Purpose::Trial, against_pen(snake, pen), 1, rng)
    }

    /// A result is entered as soon as it stands, not when it is looked at.
    pub fn settle_if_decided(&mut self, memory: &mut Memory) {
        if self.battle.is_decided() {
            self.settle(memory);
        }
    }

    /// Stops the battle where it stands, and enters its result, once.
    pub fn settle(&mut self, memory: &mut Memory) -> Consequences {
        if let Some(consequences) = self.consequences {
            return consequences;
        }
        let was_played_out = self.battle.is_decided();
        self.battle.stop();
        let consequences = match self.purpose {
            Purpose::Show => Consequences::default(),
            _ => memory.update(|progress| self.enter(was_played_out, progress)),
        };
        *self.consequences.insert(consequences)
    }

    fn enter(&self, was_played_out: bool, progress: &mut Progress) -> Consequences {
        let (battle, mut consequences) = (&self.battle, Consequences::default());
        let is_rated = self.purpose != Purpose::Trial && battle.present().len() > 1;
        let (rounds, totals) = (battle.outcomes().len() as u32, Outcome::totals(battle.outcomes()));
        for (slot, snake) in battle.snakes.iter().enumerate() {
            let Some(snake) = snake else { continue };
            progress.note_fired(snake, &battle.fired(slot));
            if is_rated {
                let before = progress.rating(snake).points;
                progress.rate(snake, rounds, totals[slot]);
                consequences.ratings[slot] = Some([before, progress.rating(snake).points]);
            }
            if let Purpose::Ladder { pen } = self.purpose
                && (slot, battle.winner(), was_played_out) == (0, Some(0), true)
            {
                progress.win_pen(snake, pen);
                consequences.won_pen = Some(pen);
            }
        }
        consequences
    }
}

fn against_pen(snake: &Snake, pen: u8) -> Vec<Snake> {
    [snake].into_iter().chain(residents(pen)).cloned().collect()
}
