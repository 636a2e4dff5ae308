//! The engine's vector operations in AVX2.
#![expect(unsafe_code, reason = "instructions that are chosen at run time")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Lineup;
use super::arena::SEGMENTS;
use super::lanes::{Block, CHANGE_ROWS, Eye, KINDS, Lanes, SIGHT, VIEW};
use super::tally::Tally;
use crate::snake::{Chance, Outcome};
use crate::support::bits::ones_in;

/// Proof that the processor has AVX2. That makes every intrinsic below safe to call; the transmutes
/// are between plain integers of the same size.
#[derive(Clone, Copy)]
struct Avx2(());

/// `None` if the processor lacks the instructions.
pub(super) fn play_round(
    lineup: &Lineup,
    tally: &mut impl Tally,
    chance: &mut Chance,
) -> Option<Outcome> {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn play(lineup: &Lineup, tally: &mut impl Tally, chance: &mut Chance) -> Outcome {
        lineup.play_round_with(Avx2(()), tally, chance)
    }

    let is_supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: the features have just been detected.
    is_supported.then(|| unsafe { play(lineup, tally, chance) })
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn add_changes<const WIDTH: usize>(
        self,
        mut counts: [Block; WIDTH],
        changes: &[[Block; WIDTH]; CHANGE_ROWS],
        segments: &[u16; SEGMENTS],
        eye: Eye,
    ) -> [Block; WIDTH] {
        // SAFETY: see `Avx2`.
        unsafe {
            macro_rules! all {
                ($value:expr) => {
                    _mm256_set1_epi16($value as i16)
                };
            }
            let segments: [__m256i; 3] = transmute(*segments);
            // Rows are found by their offset in 8-byte words, which an address can scale for free.
            let words = (size_of::<[Block; WIDTH]>() / 8) as u16;
            let (mut rows, mut seen) = (segments, segments);
            let horizons =
                _mm256_broadcastsi128_si256(transmute::<[u8; 16], __m128i>(*eye.horizons));
            for (index, segment) in segments.into_iter().enumerate() {
                let x = _mm256_sub_epi16(_mm256_and_si256(segment, all!(63)), all!(eye.x));
                let y = _mm256_and_si256(_mm256_srli_epi16::<6>(segment), all!(63));
                let y = _mm256_sub_epi16(y, all!(eye.y));
                let is_own = _mm256_cmpeq_epi16(
                    _mm256_and_si256(segment, all!(3 << 12)),
                    all!(eye.slot << 12),
                );
                let own = _mm256_and_si256(is_own, all!(KINDS / 2));
                let kind = _mm256_add_epi16(_mm256_srli_epi16::<14>(segment), own);

                let plane = _mm256_mullo_epi16(kind, all!(VIEW * VIEW * words));
                let plane = _mm256_add_epi16(plane, all!((SIGHT * VIEW + SIGHT) * words));
                let cell = _mm256_add_epi16(
                    _mm256_mullo_epi16(y, all!(VIEW * words)),
                    _mm256_mullo_epi16(x, all!(words)),
                );
                rows[index] = _mm256_add_epi16(plane, cell);
                // The top bit makes the shuffle clear each lane's high byte.
                let horizon =
                    _mm256_shuffle_epi8(horizons, _mm256_or_si256(kind, all!(0x8000_u16)));
                let distance = _mm256_max_epi16(_mm256_abs_epi16(x), _mm256_abs_epi16(y));
                seen[index] = _mm256_cmpgt_epi16(horizon, distance);
            }
            // Packing works within halves, so the quarters have to be put back in order.
            let first = _mm256_permute4x64_epi64::<0xd8>(_mm256_packs_epi16(seen[0], seen[1]));
            let last = _mm256_packs_epi16(seen[2], seen[2]);
            let bits = u64::from(_mm256_movemask_epi8(first) as u32)
                | u64::from(_mm256_movemask_epi8(last) as u8) << 32;
            let rows: [u16; SEGMENTS] = transmute(rows);
            for index in ones_in(bits) {
                // No horizon lies beyond the view, and other kinds have none: the row is in the table.
                let row =
                    changes.as_ptr().cast::<u64>().add(rows[index].into()).cast::<[Block; WIDTH]>();
                for (count, &change) in counts.iter_mut().zip(&*row) {
                    *count = block(_mm256_add_epi8(vector(*count), vector(change)));
                }
            }
            counts
        }
    }

    #[inline(always)]
    fn put(self, segments: &mut [u16; SEGMENTS], index: u8, segment: u16) {
        // SAFETY: see `Avx2`.
        unsafe {
            let indices: [__m256i; 3] =
                transmute::<[u16; SEGMENTS], _>(std::array::from_fn(|index| index as u16));
            let (index, segment) =
                (_mm256_set1_epi16(index.into()), _mm256_set1_epi16(segment as i16));
            let mut vectors: [__m256i; 3] = transmute(*segments);
            for (vector, indices) in vectors.iter_mut().zip(indices) {
                *vector = _mm256_blendv_epi8(*vector, segment, _mm256_cmpeq_epi16(indices, index));
            }
            *segments = transmute::<[__m256i; 3], [u16; SEGMENTS]>(vectors);
        }
    }

    #[inline(always)]
    fn reach(self, counts: Block, needs: Block) -> (Block, u32) {
        // SAFETY: see `Avx2`.
        unsafe {
            let short = _mm256_cmpgt_epi8(vector(needs), vector(counts));
            (block(_mm256_andnot_si256(short, vector(counts))), !_mm256_movemask_epi8(short) as u32)
        }
    }

    #[inline(always)]
    fn best_directions(self, scores: u64, fitting: u8) -> u8 {
        // SAFETY: see `Avx2`.
        unsafe {
            // There is an instruction for the least lane only, so the scores are turned over.
            let lane_bits = _mm_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128);
            let fits = _mm_cmpeq_epi16(
                _mm_and_si128(_mm_set1_epi16(fitting.into()), lane_bits),
                lane_bits,
            );
            let ranks = _mm_sub_epi16(
                _mm_set1_epi16(0xff),
                _mm_cvtepu8_epi16(_mm_cvtsi64_si128(scores as i64)),
            );
            let ranks = _mm_blendv_epi8(_mm_set1_epi16(-1), ranks, fits);
            let best = _mm_cmpeq_epi16(ranks, _mm_broadcastw_epi16(_mm_minpos_epu16(ranks)));
            let placements = _mm_movemask_epi8(_mm_packs_epi16(best, best)) as u8;
            (placements | placements >> 4) & 0b1111
        }
    }
}

#[inline(always)]
fn vector(block: Block) -> __m256i {
    // SAFETY: see `Avx2`.
    unsafe { transmute(block) }
}

#[inline(always)]
fn block(vector: __m256i) -> Block {
    // SAFETY: see `Avx2`.
    unsafe { transmute(vector) }
}
