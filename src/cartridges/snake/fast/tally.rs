//! Counting how often each card decides. Rounds that do not ask for the counts pay nothing.

use crate::snake::rules::MAX_CARDS;

pub(super) trait Tally {
    /// Returns the counts for this slot's turns, or `None` if they are not counted.
    fn of(&mut self, slot: usize) -> Option<&mut [u32; MAX_CARDS + 1]>;
}

impl Tally for () {
    #[inline(always)]
    fn of(&mut self, _: usize) -> Option<&mut [u32; MAX_CARDS + 1]> {
        None
    }
}

/// Counts the turns of one slot, by the card that decided them.
pub(super) struct FiredCards<'a> {
    pub slot: usize,
    pub fired: &'a mut [u32; MAX_CARDS + 1],
}

impl Tally for FiredCards<'_> {
    #[inline(always)]
    fn of(&mut self, slot: usize) -> Option<&mut [u32; MAX_CARDS + 1]> {
        (slot == self.slot).then_some(self.fired)
    }
}
