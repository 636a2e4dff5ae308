//! A position's estimate and its two bounds in one word, so that one addition updates all three.

use std::ops::{Add, Sub};

use super::board::Field;
use super::evaluation::{MASKS, Residuals};
use super::{INFINITE, UNIT, bounds};
use crate::tactix::field::MAX_LINES;
use crate::tactix::{Position, Side};

const PART_BITS: u32 = 21;
/// Added to each part of a sum, so that a negative part borrows nothing from the next.
const BIAS: i32 = 1 << (PART_BITS - 1);

/// The column player's lower bound, estimate and upper bound, or one line's terms of those three.
#[derive(Clone, Copy)]
pub(super) struct Outlook(i64);

impl Outlook {
    fn new(least: i32, estimate: i32, most: i32) -> Self {
        Self(
            [most, estimate, least]
                .into_iter()
                .fold(0, |word, part| (word << PART_BITS) + i64::from(part)),
        )
    }

    /// Returns a side's lower bound, estimate and upper bound. `self` must be a whole sum, not one term.
    #[inline(always)]
    pub fn seen_by(self, side: usize) -> (i32, i32, i32) {
        let part = |index: u32| ((self.0 >> (index * PART_BITS)) as i32 & (2 * BIAS - 1)) - BIAS;
        if side == 0 { (part(0), part(1), part(2)) } else { (-part(2), -part(1), -part(0)) }
    }
}

impl Add for Outlook {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Outlook {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// Every line's terms for every set of its numbers.
pub(super) struct Outlooks {
    /// For each side, line and mask: the standing term, and the extra term of the mover's line.
    terms: Vec<[Outlook; 2]>,
    /// The sum of the standing terms.
    pub root: Outlook,
}

/// The stride is not a power of two, or all lines would compete for the same places in the cache.
const STRIDE: usize = MASKS + 68;

impl Outlooks {
    pub fn new(position: &Position, field: &Field) -> Self {
        let (residuals, has_bounds) = (Residuals::of(position), bounds::hold_for(position));
        let margin = if has_bounds { 0 } else { INFINITE };
        let mut root = Outlook::new(BIAS - margin, BIAS, BIAS + margin);
        let mut terms = vec![[Outlook(0); 2]; 2 * MAX_LINES * STRIDE];
        for side in Side::BOTH {
            for line in position.size().lines(side) {
                let occupied = usize::from(position.occupied(side, line));
                let own = &mut terms[Self::index(side as usize, line.index(), 0)..];
                for mask in (1..=occupied).filter(|mask| mask & !occupied == 0) {
                    own[mask] = [(false, &field.terms.standing), (true, &field.terms.played)].map(
                        |(is_played, estimates)| {
                            let (least, most) = match has_bounds {
                                true => {
                                    bounds::terms(position, &residuals, side, line, mask, is_played)
                                }
                                false => (0, 0),
                            };
                            Outlook::new(
                                least * UNIT,
                                estimates[side as usize][line.index()][mask].into(),
                                most * UNIT,
                            )
                        },
                    );
                }
                root = root + own[occupied][0];
            }
        }
        Self { terms, root }
    }

    #[inline(always)]
    fn index(side: usize, line: usize, mask: u16) -> usize {
        (side * MAX_LINES + line) * STRIDE + usize::from(mask)
    }

    #[inline(always)]
    pub fn standing(&self, side: usize, line: usize, mask: u16) -> Outlook {
        self.terms[Self::index(side, line, mask)][0]
    }

    #[inline(always)]
    pub fn played(&self, side: usize, line: usize, mask: u16) -> Outlook {
        self.terms[Self::index(side, line, mask)][1]
    }
}
