//! Slopes, areas, roots and extrema of a formula: right to ten digits, or a [`Failure`].
//!
//! Nothing here trusts samples. A [`Formula`] is evaluated in intervals of 32 digits, with its
//! derivatives, at a point or over a whole piece of the x axis. Pieces are cut wherever the formula
//! breaks, and halved until their bounds settle the question. Beside a pole, a hole or the edge of
//! a domain, where plain bounds say nothing, the formula is expanded in powers of the distance.
//!
//! Only the basic operations and `libm` are used, so every computer gives the same bits.

mod areas;
mod beside;
mod bounds;
mod compiled;
mod differences;
mod distributions;
mod evaluation;
mod extrema;
mod formula;
mod lowest;
mod nearest;
mod pieces;
mod roots;
mod slopes;
mod zeros;

pub(crate) use areas::integral;
pub(crate) use differences::{central_difference, second_difference};
pub(crate) use distributions::{Continuous, Discrete, Tail};
pub(crate) use extrema::local_minima;
pub(crate) use formula::Formula;
pub(crate) use lowest::lowest;
pub(crate) use nearest::nearest_root;
pub(crate) use roots::{Found, Solutions, all_roots, crossings};
pub(crate) use slopes::{derivative, direction, value};

/// Why there is no number to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
// With a one-byte enum, BASIC's `Result`s are copied in unaligned pieces, which slows programs down.
#[repr(u32)]
pub(crate) enum Failure {
    /// The formula has no value there, or the result is 1E100 or more.
    Undefined,
    NoRoot,
    /// The function is unbounded, or approaches its bound without reaching it.
    NoExtremum,
    Diverges,
    NoSlope,
    /// Too many digits cancel, so rounding hides the result.
    PrecisionLost,
    /// The work allowed has run out.
    GaveUp,
    /// The variable is in a function that has no bounds here, such as a determinant.
    Unsupported,
    /// The caller has stopped the calculation.
    Stopped,
}

impl Failure {
    /// Returns the explanation that is shown beside the error's name, if there is one.
    pub fn reason(self) -> Option<&'static str> {
        Some(match self {
            Self::Undefined | Self::Stopped => return None,
            Self::NoRoot => "No root",
            Self::NoExtremum => "No extremum",
            Self::Diverges => "Diverges",
            Self::NoSlope => "No slope here",
            Self::PrecisionLost => "Too many digits cancel",
            Self::GaveUp => "Gave up",
            Self::Unsupported => "Unsupported formula",
        })
    }
}

pub(crate) type Answer<T> = Result<T, Failure>;

/// The number of steps that one calculation may take. A step is about one product of intervals.
const MOST_STEPS: u64 = 12_000_000;

/// Counts the steps of a calculation, and ends it when they are too many.
pub(crate) struct Work<'a> {
    left: u64,
    pay: &'a mut dyn FnMut(usize) -> bool,
}

impl<'a> Work<'a> {
    /// Starts a budget. `pay` is called with the steps as they are spent, and returns false to stop.
    pub fn new(pay: &'a mut dyn FnMut(usize) -> bool) -> Self {
        Self { left: MOST_STEPS, pay }
    }

    fn spend(&mut self, steps: usize) -> Answer<()> {
        if !(self.pay)(steps) {
            return Err(Failure::Stopped);
        }
        self.left = self.left.saturating_sub(steps as u64);
        if self.left > 0 { Ok(()) } else { Err(Failure::GaveUp) }
    }

    /// Allows some more steps, so that a search that gave up can still report what it has found.
    fn extend(&mut self) {
        self.left += MOST_STEPS / 4;
    }
}
