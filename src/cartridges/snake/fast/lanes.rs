//! One-byte counts packed into plain integers, which the compiler turns into vector operations.

use std::ops::AddAssign;

/// The number of counters in a block.
pub(super) const COUNTERS: usize = 4;
/// The top bit of each byte.
pub(super) const TOPS: u64 = 0x8080_8080_8080_8080;

/// The hit counts of four counters: a word for each counter, with a byte for each placement.
///
/// Whole words are added, because the compiler produces poor code for arrays of bytes. A negative byte
/// borrows from the next one, but this cancels out in any sum whose bytes all end up from 0 to 255.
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
        let sum = |counter: usize| self.0[counter].wrapping_add(other.0[counter]);
        self.0 = [sum(0), sum(1), sum(2), sum(3)];
    }
}

/// The vector operation for which the compiler does not find the best instruction by itself.
pub(super) trait Lanes: Copy {
    /// Collects the top bit of each of the block's 32 bytes.
    fn top_bits(self, block: Block) -> u32;
}

/// The implementation that works on any processor.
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
