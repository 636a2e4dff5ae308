//! A group of consecutive cards that are judged together.

use super::arena::Arena;
use super::counter::Counter;
use super::lanes::{BOTH, Block, LANE_BITS, Lanes};
use super::tables::Tables;
use crate::snake::rules::{Colour, Set};

/// Cards with this many tests decide often enough to be tried before the bodies are counted.
const MANY_TESTS: usize = 8;

/// As many consecutive cards as can fit their counters into a lane. Any single card fits.
///
/// The counters lie side by side, from the lowest bit up. A counter's top bit says that it has
/// reached its need. That is the verdict of a card with one counter; any other card has one more bit.
pub(super) struct CardBatch {
    tables: Tables,
    /// The number of bits in use in each lane.
    used: u32,
    /// The number of tests on the cards.
    tests: usize,
    /// A mask of each counter's top bit. The masks and `carries` are the same in both lanes.
    tops: u64,
    /// What to add to the top bits to carry into the verdict bit of each card that fits.
    carries: u64,
    /// A mask of each card's verdict bit.
    verdicts: u64,
    /// Each card's index and the places of its counters, stored at its verdict bit.
    cards: [(u8, Vec<Field>); LANE_BITS as usize],
}

/// Where a counter lies in a lane, and what it needs.
struct Field {
    lowest: u32,
    top: u32,
    need: u8,
}

impl CardBatch {
    pub const EMPTY: Self = Self {
        tables: Tables::EMPTY,
        used: 0,
        tests: 0,
        tops: 0,
        carries: 0,
        verdicts: 0,
        cards: [const { (0, Vec::new()) }; _],
    };

    /// Whether there is room for a card with these counters, without slowing the cards before it.
    pub fn takes(&self, counters: &[Counter]) -> bool {
        let bits = counters.iter().map(Counter::bits).sum::<u32>() + u32::from(counters.len() > 1);
        let slows = !self.tables.sees_bodies() && counters.iter().any(Counter::sees_bodies);
        self.used + bits <= LANE_BITS && !(slows && self.tests >= MANY_TESTS)
    }

    pub fn add_card(&mut self, card: usize, frame: Colour, counters: &[Counter]) {
        let mut fields = Vec::new();
        for counter in counters {
            let (lowest, top) = (self.used, self.used + counter.bits() - 1);
            self.tables.enter(lowest, counter);
            self.tops |= BOTH << top;
            self.tests += counter.tests.len();
            self.used = top + 1;
            fields.push(Field { lowest, top, need: counter.need });
        }
        if counters.len() > 1 {
            // An OR frame carries if any top bit is set, and an AND frame only if all are.
            let tops = fields.iter().map(|field| 1 << field.top);
            let enough: u64 = if frame.is_or() { 1 << fields[0].top } else { tops.sum() };
            self.carries |= ((1 << self.used) - enough) * BOTH;
            self.used += 1;
        }
        self.verdicts |= BOTH << (self.used - 1);
        self.cards[self.used as usize - 1] = (card as u8, fields);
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
        let legal = &MASKS[usize::from(legal.0) % MASKS.len()];
        let fits = Block::of(|direction| {
            ((counts.0[direction] & self.tops) + self.carries)
                & (self.verdicts & legal.0[direction])
        });
        let (verdict, mut directions) = lanes.lowest_bit(fits)?;
        let (card, fields) = &self.cards[verdict as usize];
        // Usually the card fits in only one direction, and then no score is needed.
        if directions.0 & directions.0.wrapping_sub(1) != 0 {
            let fitting = Block::of(|direction| fits.0[direction] >> verdict & BOTH);
            directions = best_directions(counts, fields, fitting);
        }
        Some((usize::from(*card), directions))
    }
}

/// For each set of directions, a block in which their words are all ones.
static MASKS: [Block; 16] = {
    let (mut masks, mut index) = ([Block::ZERO; _], 0);
    while index < 16 * 4 {
        let (set, direction) = (index / 4, index % 4);
        masks[set].0[direction] = if set >> direction & 1 == 1 { u64::MAX } else { 0 };
        index += 1;
    }
    masks
};

/// Returns the directions in which a card has its highest score, which is the hits of its counters
/// that reached their need. `fitting` has a 1 in each lane where the card fits, and there is one.
#[inline(always)]
fn best_directions(counts: Block, fields: &[Field], fitting: Block) -> Set {
    // Ranks are scores plus one, so that a placement that does not fit ranks lowest.
    let mut ranks = fitting;
    for &Field { lowest, top, need } in fields {
        let below_top = (BOTH << (top - lowest)) - BOTH;
        ranks += &Block::of(|direction| {
            let reached = counts.0[direction] >> top & fitting.0[direction];
            let hits = (counts.0[direction] >> lowest & below_top) + u64::from(need) * BOTH;
            hits & ((reached << u8::BITS) - reached)
        });
    }
    let rank = |direction: usize| {
        (ranks.0[direction] as u32).max((ranks.0[direction] >> LANE_BITS) as u32)
    };
    let best = rank(0).max(rank(1)).max(rank(2).max(rank(3)));
    Set::of(|direction| rank(direction) == best)
}
