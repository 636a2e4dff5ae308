//! Counting which cards decide, at no cost to the rounds that do not ask.

use crate::snake::rules::MAX_CARDS;

pub(super) trait Tally {
    /// Where this slot's turns are counted, if they are.
    fn of(&mut self, slot: usize) -> Option<&mut [u32; MAX_CARDS + 1]>;
}

/// Counts nothing.
impl Tally for () {
    #[inline(always)]
    fn of(&mut self, _: usize) -> Option<&mut [u32; MAX_CARDS + 1]> {
        None
    }
}

/// The turns of one slot, by the card that decided them.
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
