//! The fast engine, for battles that nobody watches.
//!
//! A card's verdict depends only on how many tests hit in each of its groups. On an empty arena those
//! counts follow from the head's place, and each occupied cell changes them by an amount that follows
//! from its offset and its kind. So adding up one table row for each occupied cell judges a sheet of
//! cards in all eight placements at once. A turn goes through the sheets until a card fits. The counts
//! are only as wide as they must be, so that a snake needs few sheets.

mod arena;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod brain;
mod counter;
mod lanes;
mod place;
mod sheet;
mod tables;
mod tally;
mod view;

use arena::Arena;
pub use brain::Brain;
use lanes::{Lanes, Portable};
use tally::{FiredCards, Tally};

use super::rules::{Chance, End, MAX_CARDS, Outcome, SLOTS, Set};

/// The snakes in the four slots of a round.
#[derive(Clone, Copy)]
pub struct Lineup<'a> {
    brains: [Option<&'a Brain>; SLOTS],
    /// If set, a round stops early once the snake in this slot is down to a stump.
    watched: Option<usize>,
}

impl<'a> Lineup<'a> {
    /// Makes a lineup from each slot's snake. Any slot may be empty.
    pub fn new(brains: [Option<&'a Brain>; SLOTS]) -> Self {
        Self { brains, watched: None }
    }

    /// Makes rounds stop once `slot` is down to a stump, which saves time in breeding.
    pub(super) fn stopping_when_out(self, slot: usize) -> Self {
        Self { watched: Some(slot), ..self }
    }

    /// Plays a round, with the best instructions that the processor has.
    pub fn play_round(&self, chance: &mut Chance) -> Outcome {
        self.play_round_tallying((), chance)
    }

    /// Plays a round, and counts each turn of `slot` in `fired`, at the index of the deciding card.
    /// The last entry counts the turns in which the snake could move but no card fitted.
    pub(super) fn play_round_counting(
        &self,
        slot: usize,
        fired: &mut [u32; MAX_CARDS + 1],
        chance: &mut Chance,
    ) -> Outcome {
        self.play_round_tallying(FiredCards { slot, fired }, chance)
    }

    fn play_round_tallying(&self, mut tally: impl Tally, chance: &mut Chance) -> Outcome {
        #[cfg(target_arch = "x86_64")]
        if let Some(outcome) = avx2::play_round(self, &mut tally, chance) {
            return outcome;
        }
        self.play_round_with(Portable, &mut tally, chance)
    }

    /// Plays a round without AVX2, as a processor that lacks it would.
    pub(crate) fn play_round_portably(&self, chance: &mut Chance) -> Outcome {
        self.play_round_with(Portable, &mut (), chance)
    }

    #[inline(always)]
    fn play_round_with(
        &self,
        lanes: impl Lanes,
        tally: &mut impl Tally,
        caller_chance: &mut Chance,
    ) -> Outcome {
        let present = Set::of(|slot| self.brains[slot].is_some());
        let needed = self.watched.map_or(0, |slot| 1 << slot);
        let (mut arena, mut chance, mut steps) = (Arena::at_start(present), *caller_chance, 0);
        let end = loop {
            steps += 1;
            let (mut owed, mut anyone_moved) = (arena.movers, false);
            while !owed.is_empty() {
                let slot = chance.pick(owed);
                let legal = arena.legal_moves(slot);
                if let Some(brain) = self.brains[slot]
                    && !legal.is_empty()
                {
                    if let Some(fired) = tally.of(slot) {
                        let fit = brain.judge(lanes, &arena, slot, legal);
                        fired[fit.map_or(MAX_CARDS, |(card, _)| card)] += 1;
                    }
                    if let Some(candidates) = brain.decide(lanes, &arena, slot, legal) {
                        arena.advance(slot, chance.choose(candidates));
                        anyone_moved = true;
                    }
                }
                owed = Set(owed.without(slot).0 & arena.movers.0);
            }
            if let Some(end) =
                End::after_step(steps, arena.lengths, present.len() == 1, anyone_moved)
            {
                break end;
            }
            if arena.movers.0 & needed != needed {
                break End::Stopped;
            }
        };
        *caller_chance = chance;
        Outcome { steps, end, lengths: arena.lengths }
    }
}
