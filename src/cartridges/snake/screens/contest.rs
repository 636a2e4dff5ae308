//! What a battle is for, and what it leaves in memory.

use rand::RngExt;

use super::Watch;
use crate::app::System;
use crate::memory::Memory;
use crate::snake::battle::Battle;
use crate::snake::library::residents;
use crate::snake::progress::{PENS, Progress};
use crate::snake::seating::{seat, slots_for};
use crate::snake::{Chance, Outcome, SLOTS, Snake};

pub(super) const LADDER_ROUNDS: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Contest {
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

impl Contest {
    pub fn begin(self, snakes: Vec<Snake>, rounds: usize, system: &mut System) -> Watch {
        let slots = slots_for(snakes.len());
        Watch::new(Battle::new(seat(snakes, slots), rounds, Chance::new(system.rng.random())), self)
    }

    pub fn challenge(snake: &Snake, pen: u8, system: &mut System) -> Watch {
        Self::Ladder { pen }.begin(against_pen(snake, pen), LADDER_ROUNDS, system)
    }

    /// One round in the pen that the snake has to win next.
    pub fn trial(snake: &Snake, system: &mut System) -> Watch {
        let progress: Progress = system.memory.load().unwrap_or_default();
        Self::Trial.begin(against_pen(snake, (progress.pens_won(snake) + 1).min(PENS)), 1, system)
    }

    /// Stops the battle where it stands, and enters its result.
    pub fn settle(self, battle: &mut Battle, memory: &mut Memory) -> Consequences {
        let went_the_distance = battle.is_decided();
        battle.stop();
        let mut consequences = Consequences::default();
        if self == Self::Show {
            return consequences;
        }
        let is_rated = self != Self::Trial && battle.present().len() > 1;
        let (rounds, totals) = (battle.outcomes().len() as u32, Outcome::totals(battle.outcomes()));
        memory.update(|progress: &mut Progress| {
            for (slot, snake) in battle.snakes.iter().enumerate() {
                let Some(snake) = snake else { continue };
                progress.note_fired(snake, &battle.fired(slot));
                if is_rated {
                    let before = progress.rating(snake).points;
                    progress.rate(snake, rounds, totals[slot]);
                    consequences.ratings[slot] = Some([before, progress.rating(snake).points]);
                }
                if let Self::Ladder { pen } = self
                    && (slot, battle.winner(), went_the_distance) == (0, Some(0), true)
                {
                    progress.win_pen(snake, pen);
                    consequences.won_pen = Some(pen);
                }
            }
        });
        consequences
    }
}

fn against_pen(snake: &Snake, pen: u8) -> Vec<Snake> {
    [snake].into_iter().chain(residents(pen)).cloned().collect()
}
