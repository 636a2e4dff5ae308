//! Counting which cards decide, at no cost to the rounds that do not ask.

use crate::snake::rules::MAX_CARDS;

pub(super) trait Tally {
    /// Is told of every turn. `card` finds the card that decides it, which takes time.
    fn note(&mut self, slot: usize, card: impl FnOnce() -> Option<usize>);
}

/// Counts nothing.
impl Tally for () {
    #[inline(always)]
    fn note(&mut self, _: usize, _: impl FnOnce() -> Option<usize>) {}
}

/// The turns of one slot, by the card that decided them.
pub(super) struct FiredCards<'a> {
    pub slot: usize,
    pub fired: &'a mut [u32; MAX_CARDS + 1],
}

impl Tally for FiredCards<'_> {
    #[inline(always)]
    fn note(&mut self, slot: usize, card: impl FnOnce() -> Option<usize>) {
        if slot == self.slot {
            self.fired[card().unwrap_or(MAX_CARDS)] += 1;
        }
    }
}
