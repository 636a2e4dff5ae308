//! The engine, compiled a second time for processors with AVX2.
#![expect(unsafe_code, reason = "instructions that are chosen at run time")]

use std::arch::x86_64::{
    __m256i, _mm256_and_si256, _mm256_castsi256_pd, _mm256_cmpeq_epi64, _mm256_cvtsi256_si32,
    _mm256_movemask_pd, _mm256_or_si256, _mm256_permute4x64_epi64, _mm256_setzero_si256,
    _mm256_shuffle_epi32, _mm256_sub_epi32,
};
use std::mem::transmute;

use super::Lineup;
use super::lanes::{Block, Lanes};
use super::tally::Tally;
use crate::snake::rules::Set;
use crate::snake::{Chance, Outcome};

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
struct Avx2(());

/// Plays a round with AVX2. Returns `None` if the processor lacks the instructions.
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
    fn lowest_bit(self, block: Block) -> Option<(u32, Set)> {
        // SAFETY: `self` proves that the instructions exist, and any 32 bytes are a vector.
        let (any, without) = unsafe {
            let (lanes, zero) = (transmute::<Block, __m256i>(block), _mm256_setzero_si256());
            // Three swaps leave the OR of all lanes in each lane.
            let any = _mm256_or_si256(lanes, _mm256_permute4x64_epi64::<0b01_00_11_10>(lanes));
            let any = _mm256_or_si256(any, _mm256_shuffle_epi32::<0b01_00_11_10>(any));
            let any = _mm256_or_si256(any, _mm256_shuffle_epi32::<0b10_11_00_01>(any));
            // Negating keeps the lowest bit, and clears each higher one that was set.
            let lowest = _mm256_and_si256(lanes, _mm256_sub_epi32(zero, any));
            let without = _mm256_castsi256_pd(_mm256_cmpeq_epi64(lowest, zero));
            (_mm256_cvtsi256_si32(any), _mm256_movemask_pd(without) as u8)
        };
        (any != 0).then_some((any.trailing_zeros(), Set(without ^ 0b1111)))
    }
}
