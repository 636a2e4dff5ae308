//! Assigning snakes to slots. The random draws favour some slots, so fair contests use every seating.

use itertools::Itertools;

use super::rules::SLOTS;

/// Returns the slots for `count` snakes. Two snakes sit opposite each other, so neither is favoured.
pub(crate) fn slots_for(count: usize) -> &'static [usize] {
    match count {
        2 => &[0, 2],
        count => &[0, 1, 2, 3][..count.min(SLOTS)],
    }
}

/// Every way to give each of `count` snakes its slot.
pub(super) fn all_seatings(count: usize) -> Vec<Vec<usize>> {
    slots_for(count).iter().copied().permutations(count).collect()
}

/// Puts each snake in its slot.
pub(crate) fn seat<T>(snakes: impl IntoIterator<Item = T>, slots: &[usize]) -> [Option<T>; SLOTS] {
    let mut seated = [const { None }; SLOTS];
    for (snake, &slot) in snakes.into_iter().zip(slots) {
        seated[slot] = Some(snake);
    }
    seated
}
