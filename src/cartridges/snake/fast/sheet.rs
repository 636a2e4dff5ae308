//! A group of consecutive cards that are judged together.

use super::arena::Arena;
use super::counter::Counter;
use super::lanes::{Block, COUNTERS, Lanes, TOPS};
use super::tables::Tables;
use crate::snake::rules::{Colour, Set};

/// As many consecutive cards as can fit their counters into one block. Any single card fits.
///
/// The masks have a byte for each counter, and in it a bit for each placement.
pub(super) struct CardBatch {
    tables: Tables,
    /// The number of counters in use.
    used: usize,
    needs: Block,
    /// A mask of the counters that belong to cards with an AND frame.
    under_and: u32,
    /// Entry `n` is a mask of the first counter of each card that has more than `n` counters.
    longer_than: [u32; COUNTERS],
    /// Each card's index, and in `tops` the top bits of its counters, stored at its first counter.
    cards: [u8; COUNTERS],
    tops: [Block; COUNTERS],
}

impl CardBatch {
    pub const EMPTY: Self = Self {
        tables: Tables::EMPTY,
        used: 0,
        needs: Block::ZERO,
        under_and: 0,
        longer_than: [0; _],
        cards: [0; _],
        tops: [Block::ZERO; _],
    };

    /// Whether there is room for a card with these counters, without slowing the cards before it.
    pub fn takes(&self, counters: &[Counter]) -> bool {
        self.used + counters.len() <= COUNTERS
            && (self.tables.sees_bodies() || !counters.iter().any(Counter::sees_bodies))
    }

    pub fn add_card(&mut self, card: usize, frame: Colour, counters: &[Counter]) {
        let first = self.used;
        self.cards[first] = card as u8;
        for (counter, index) in counters.iter().zip(first..) {
            self.tables.enter(index, counter);
            self.needs.0[index] = u64::from_le_bytes([counter.need; 8]);
            self.under_and |= if frame.is_or() { 0 } else { 0xff << (8 * index) };
            self.longer_than[index - first] |= 0xff << (8 * first);
            self.tops[first].0[index] = TOPS;
        }
        self.used += counters.len();
    }

    /// Returns the index of the first card that fits, and its best directions.
    #[inline(always)]
    pub fn judge(
        &self,
        lanes: impl Lanes,
        arena: &Arena,
        slot: usize,
        legal: Set,
    ) -> Option<(usize, Set)> {
        let counts = self.tables.count(arena, slot);
        let fits = self.fits(lanes.top_bits(counts)) & (u32::from(legal.0) * 0x1111_1111);
        if fits == 0 {
            return None;
        }
        let first = fits.trailing_zeros() as usize / 8;
        let placements = (fits >> (8 * first)) as u8;
        let mut directions = Set((placements | placements >> 4) & 0b1111);
        // Usually the card fits in only one direction, and then no score is needed.
        if directions.0 & directions.0.wrapping_sub(1) != 0 {
            directions = best_directions(self.scores(counts, first), placements);
        }
        Some((self.cards[first].into(), directions))
    }

    /// Converts a mask of the placements in which each counter has reached its need to a mask of
    /// those in which each card fits. A card's bits are at its first counter.
    #[inline(always)]
    fn fits(&self, reached: u32) -> u32 {
        // "All reached" is the same as "none missed", so both kinds of frame reduce to an OR.
        let bits = reached ^ self.under_and;
        let any = (1..COUNTERS).fold(bits, |any, n| any | bits >> (8 * n) & self.longer_than[n]);
        (any ^ self.under_and) & self.longer_than[0]
    }

    /// Returns a card's score in each placement: the hits of its counters that reached their need.
    #[inline(always)]
    fn scores(&self, counts: Block, first: usize) -> [u8; 8] {
        let worth = |index: usize| {
            let reached = counts.0[index] & self.tops[first].0[index];
            let low_bits = reached - (reached >> 7);
            (counts.0[index] + self.needs.0[index]) & low_bits
        };
        (0..COUNTERS).map(worth).sum::<u64>().to_le_bytes()
    }
}

/// The directions with the highest score among the `placements`, of which there is at least one.
#[inline(always)]
fn best_directions(scores: [u8; 8], placements: u8) -> Set {
    let rank = |way: usize| (scores[way] + 1) * (placements >> way & 1);
    let either = |direction: usize| rank(direction).max(rank(direction + 4));
    let ranks = [either(0), either(1), either(2), either(3)];
    let best = ranks[0].max(ranks[1]).max(ranks[2]).max(ranks[3]);
    Set::of(|direction| ranks[direction] == best)
}
