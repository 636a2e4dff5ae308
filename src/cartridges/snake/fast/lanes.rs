//! The few vector operations that the engine needs, and their portable form.

use super::arena::SEGMENTS;
use crate::support::bits::ones_in;

/// How far a card can see from its head, and the side of the square that this makes.
pub(super) const SIGHT: u16 = 6;
pub(super) const VIEW: u16 = 2 * SIGHT + 1;
/// Head, body and tail, of an enemy and then of the snake itself.
pub(super) const KINDS: u16 = 6;

/// A row for each kind in each cell of the view.
pub(super) const CHANGE_ROWS: usize = (KINDS * VIEW * VIEW) as usize;

/// Four counters of hits, each in eight placements.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Block(pub [u8; 32]);

impl Block {
    pub const ZERO: Self = Self([0; 32]);
}

/// A snake's point of view.
#[derive(Clone, Copy)]
pub(super) struct Eye<'a> {
    pub slot: u16,
    pub x: u16,
    pub y: u16,
    /// For each kind of segment, the distance from which it changes no count: at most `SIGHT + 1`.
    pub horizons: &'a [u8; 16],
}

pub(super) trait Lanes: Copy {
    /// Adds the row of every segment in sight, lane by lane and wrapping.
    fn add_changes<const WIDTH: usize>(
        self,
        counts: [Block; WIDTH],
        changes: &[[Block; WIDTH]; CHANGE_ROWS],
        segments: &[u16; SEGMENTS],
        eye: Eye,
    ) -> [Block; WIDTH];

    /// Changes one segment. A vector that is read soon after is best written whole.
    fn put(self, segments: &mut [u16; SEGMENTS], index: u8, segment: u16);

    /// Zeroes the counts that are below their need, and gives a bit for each of the others.
    fn reach(self, counts: Block, needs: Block) -> (Block, u32);

    /// The directions with the highest score among the `fitting` placements, of which there is one.
    fn best_directions(self, scores: u64, fitting: u8) -> u8;
}

/// Plain loops, which the compiler vectorises as far as every processor of the target allows.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    #[inline(always)]
    fn add_changes<const WIDTH: usize>(
        self,
        mut counts: [Block; WIDTH],
        changes: &[[Block; WIDTH]; CHANGE_ROWS],
        segments: &[u16; SEGMENTS],
        eye: Eye,
    ) -> [Block; WIDTH] {
        let (mut rows, mut in_sight) = ([0; SEGMENTS], [0_u8; SEGMENTS]);
        for (index, &segment) in segments.iter().enumerate() {
            let column = ((segment & 63) + SIGHT).wrapping_sub(eye.x);
            let row = ((segment >> 6 & 63) + SIGHT).wrapping_sub(eye.y);
            let kind = (segment >> 14) + if segment >> 12 & 3 == eye.slot { KINDS / 2 } else { 0 };
            rows[index] = (kind * VIEW).wrapping_add(row).wrapping_mul(VIEW).wrapping_add(column);
            // Looking up each horizon would keep this loop from being vectorised.
            in_sight[index] = u8::from(column < VIEW) & u8::from(row < VIEW);
        }
        for index in ones_in(bits_of(&in_sight)) {
            for (count, change) in counts.iter_mut().zip(&changes[usize::from(rows[index])]) {
                count.0 = std::array::from_fn(|lane| count.0[lane].wrapping_add(change.0[lane]));
            }
        }
        counts
    }

    #[inline(always)]
    fn put(self, segments: &mut [u16; SEGMENTS], index: u8, segment: u16) {
        segments[usize::from(index)] = segment;
    }

    #[inline(always)]
    fn reach(self, counts: Block, needs: Block) -> (Block, u32) {
        let reached: [u8; 32] =
            std::array::from_fn(|lane| u8::from(counts.0[lane] >= needs.0[lane]));
        (
            Block(std::array::from_fn(|lane| counts.0[lane] * reached[lane])),
            bits_of(&reached) as u32,
        )
    }

    #[inline(always)]
    fn best_directions(self, scores: u64, fitting: u8) -> u8 {
        let rank = |lane: usize| (scores.to_le_bytes()[lane] + 1) * (fitting >> lane & 1);
        let ranks: [u8; 4] =
            std::array::from_fn(|direction| rank(direction).max(rank(direction + 4)));
        let best = ranks[0].max(ranks[1]).max(ranks[2]).max(ranks[3]);
        (0..4).map(|direction| u8::from(ranks[direction] == best) << direction).sum()
    }
}

/// Packs bytes of 0 and 1 into bits. The multiplication gathers eight of them in its top byte.
#[inline(always)]
fn bits_of(flags: &[u8]) -> u64 {
    let gather = |&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().enumerate().map(|(index, eight)| gather(eight) << (8 * index)).sum()
}
