use std::ops::{Add, AddAssign, Mul, Sub};

/// A span of calculator time in milliseconds. That time passes only when a host says so.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Millis(pub u64);

/// The machine does its timed work in steps of this length, however a host slices time.
pub(crate) const TICK: Millis = Millis(10);

impl Millis {
    /// No time at all.
    pub const ZERO: Self = Self(0);

    /// Whether a blink of this `period` that began `self` ago is in its first half.
    pub(crate) fn in_first_half_of(self, period: Self) -> bool {
        self.0 % period.0 < period.0 / 2
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Millis {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Subtraction stops at zero.
impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u64> for Millis {
    type Output = Self;

    fn mul(self, times: u64) -> Self {
        Self(self.0.saturating_mul(times))
    }
}
