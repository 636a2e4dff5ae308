//! Small counts packed into plain integers, which the compiler turns into vector operations.

use std::ops::AddAssign;

use crate::snake::rules::Set;

/// The number of bits that each placement has for its counts.
pub(super) const LANE_BITS: u32 = 32;
/// The lowest bit of both lanes of a word. Multiplying by this copies a lane into both.
pub(super) const BOTH: u64 = 1 << LANE_BITS | 1;

/// A word for each direction, with a lane for the plain placement and one for the mirrored one.
///
/// Whole words are added. A negative count borrows from the next one, but this cancels out in any
/// sum whose counts all end up within their bits.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Block(pub [u64; 4]);

impl Block {
    pub const ZERO: Self = Self([0; _]);

    /// Builds a block from each direction's word. `array::from_fn` is not always inlined.
    #[inline(always)]
    pub fn of(word: impl Fn(usize) -> u64) -> Self {
        Self([word(0), word(1), word(2), word(3)])
    }

    /// Adds `amount` to the count that starts at `bit`, in one of the eight placements.
    pub fn add_to_lane(&mut self, way: usize, bit: u32, amount: i64) {
        let shift = bit + if way < 4 { 0 } else { LANE_BITS };
        self.0[way % 4] = self.0[way % 4].wrapping_add_signed(amount << shift);
    }
}

impl AddAssign<&Self> for Block {
    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        *self = Self::of(|direction| self.0[direction].wrapping_add(other.0[direction]));
    }
}

/// The vector operation for which the compiler does not find the best instruction by itself.
pub(super) trait Lanes: Copy {
    /// Returns the lowest bit that is set in any lane, and the directions that have it.
    fn lowest_bit(self, block: Block) -> Option<(u32, Set)>;
}

/// The implementation that works on any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    #[inline(always)]
    fn lowest_bit(self, block: Block) -> Option<(u32, Set)> {
        let either =
            |direction: usize| (block.0[direction] | block.0[direction] >> LANE_BITS) as u32;
        let any = either(0) | either(1) | either(2) | either(3);
        let bit = any.trailing_zeros();
        (any != 0).then(|| (bit, Set::of(|direction| either(direction) >> bit & 1 == 1)))
    }
}
