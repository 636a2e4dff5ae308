use super::Set;

/// The original's random generator. It runs on from round to round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chance(u32);

impl Chance {
    /// The seed is the generator's first state.
    pub fn new(seed: u32) -> Self {
        Self(seed)
    }

    /// One draw of 0 to 3, then the first member from there on, going round.
    /// That favours a member after a gap, and the original's recordings need the bias.
    #[inline(always)]
    pub(crate) fn pick(&mut self, set: Set) -> usize {
        self.0 = self.0.wrapping_mul(0x015A_4E35).wrapping_add(1);
        let draw = self.0 >> 29 & 3;
        let twice = u32::from(set.0) * 0x11;
        ((draw + (twice >> draw).trailing_zeros()) & 3) as usize
    }

    /// Like [`Self::pick`], but a single candidate costs no draw.
    #[inline(always)]
    pub(crate) fn choose(&mut self, candidates: Set) -> usize {
        // As a branch, this lets the processor find whose turn is next before the cards are judged.
        if candidates.0 & candidates.0.wrapping_sub(1) == 0 {
            return candidates.0.trailing_zeros() as usize % 4;
        }
        self.pick(candidates)
    }
}
