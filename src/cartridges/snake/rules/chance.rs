use super::Set;

/// The original game's random generator, whose state carries over from round to round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chance(u32);

impl Chance {
    /// Makes a generator whose first state is `seed`.
    pub fn new(seed: u32) -> Self {
        Self(seed)
    }

    /// Picks a member of `set`: draws 0 to 3, and takes the first member from there on, wrapping.
    /// This favours a member after a gap, but the original's recordings need that bias.
    #[inline(always)]
    pub(crate) fn pick(&mut self, set: Set) -> usize {
        self.0 = self.0.wrapping_mul(0x015A_4E35).wrapping_add(1);
        let draw = self.0 >> 29 & 3;
        let twice = u32::from(set.0) * 0x11;
        ((draw + (twice >> draw).trailing_zeros()) & 3) as usize
    }

    /// Picks like [`Self::pick`], but makes no draw if there is only one candidate.
    #[inline(always)]
    pub(crate) fn choose(&mut self, candidates: Set) -> usize {
        // A branch here lets the processor work out whose turn is next before the cards are judged.
        if candidates.0 & candidates.0.wrapping_sub(1) == 0 {
            return candidates.0.trailing_zeros() as usize % 4;
        }
        self.pick(candidates)
    }
}
