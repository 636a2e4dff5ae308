//! Counts side by side, a byte each, in plain integers that the compiler turns into vectors.

use std::ops::AddAssign;

/// Counters in a block.
pub(super) const COUNTERS: usize = 4;
/// The top bit of each byte.
pub(super) const TOPS: u64 = 0x8080_8080_8080_8080;

/// A word for each counter, and in it a byte for each placement.
///
/// Whole words are added, since the compiler makes a poor job of arrays of bytes. A negative byte
/// borrows from the next, which is made good in any sum whose bytes all come to 0 to 255.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Block(pub [u64; COUNTERS]);

impl Block {
    pub const ZERO: Self = Self([0; _]);

    pub fn add_to_lane(&mut self, counter: usize, way: usize, amount: i64) {
        self.0[counter] = self.0[counter].wrapping_add_signed(amount << (8 * way));
    }
}

impl AddAssign<&Self> for Block {
    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|counter| self.0[counter].wrapping_add(other.0[counter]));
    }
}

/// What the compiler does not find the best instruction for.
pub(super) trait Lanes: Copy {
    /// The top bit of each of the 32 bytes.
    fn top_bits(self, block: Block) -> u32;
}

/// For any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    #[inline(always)]
    fn top_bits(self, block: Block) -> u32 {
        // The multiplication gathers a word's eight bits in its top byte.
        let gather = |counter: usize| {
            let bits = (block.0[counter] & TOPS).wrapping_mul(0x0002_0408_1020_4081) >> 56;
            (bits as u32) << (8 * counter)
        };
        gather(0) | gather(1) | gather(2) | gather(3)
    }
}
