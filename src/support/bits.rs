//! Sets as bit masks.

/// The positions of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn ones_in(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
