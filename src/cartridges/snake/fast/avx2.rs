//! The engine, compiled a second time for processors with AVX2.
#![expect(unsafe_code, reason = "instructions that are chosen at run time")]

use std::arch::x86_64::{__m256i, _mm256_movemask_epi8};
use std::mem::transmute;

use super::Lineup;
use super::lanes::{Block, Lanes};
use super::tally::Tally;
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
    fn top_bits(self, block: Block) -> u32 {
        // SAFETY: `self` proves that the instruction exists, and any 32 bytes are a vector.
        unsafe { _mm256_movemask_epi8(transmute::<Block, __m256i>(block)) as u32 }
    }
}
