//! What work costs: time on the real unit, and effort on this computer.

use super::{Error, Model, Result};
use crate::job::{UNITS_A_TICK, UnitDone};
use crate::number::analysis::{Answer, Work};

/// The effort that one tick pays for at full speed. A token is one unit, some 10 ns.
pub(super) const EFFORT_A_TICK: u64 = 450_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Price {
    micros: u32,
    effort: u32,
}

/// Only the time of a token rests on a measurement of the real unit. The other times are guesses.
impl Price {
    pub const FREE: Self = Self::new(0, 0);
    /// Running one token. On the real unit, a countdown of 15 tokens makes 71 passes a second.
    pub const TOKEN: Self = Self::new(940, 1);
    /// Passing over a token without running it.
    pub const SKIP: Self = Self::new(20, 1);
    /// Looking at some block words. The real unit's time for that is in the skip that follows.
    pub const SEARCH: Self = Self::new(0, 1);
    /// One operation on a cell of a list or a matrix.
    pub const CELL: Self = Self::new(500, 5);
    pub const ROOT: Self = Self::new(10_000, 30);
    pub const SERIES: Self = Self::new(30_000, 60);
    pub const LOGARITHM: Self = Self::new(30_000, 800);
    pub const LIBRARY: Self = Self::new(30_000, 8000);
    /// Reading a key takes much effort, so that waiting for one at full speed does not keep a core busy.
    pub const GETKEY: Self = Self::new(2000, 5000);
    pub const PRINT: Self = Self::new(15_000, 100);
    pub const PIXEL: Self = Self::new(20_000, 100);
    pub const SHAPE: Self = Self::new(40_000, 200);
    pub const SCREEN: Self = Self::new(60_000, 1000);
    /// One observation in a statistic.
    pub const OBSERVATION: Self = Self::new(20_000, 500);
    pub const SAMPLE: Self = Self::new(2000, 50);
    /// One step of calculus, which is about a product of intervals.
    pub const STEP: Self = Self::new(20, 4);

    const fn new(micros: u32, effort: u32) -> Self {
        Self { micros, effort }
    }
}

/// Adds up prices, and stops work that would stall the host.
#[derive(Default)]
pub(crate) struct Meter {
    /// The model whose limits hold for this work. The interpreter sets that of its program.
    pub(super) model: Model,
    pub(super) micros: u64,
    pub(super) effort: u64,
    limit: u64,
    /// In a job, the callback that says after each unit of work whether the work may go on.
    unit_done: Option<UnitDone>,
    was_cut_short: bool,
}

impl Meter {
    pub fn for_ticks(ticks: u64) -> Self {
        Self::for_effort(ticks * EFFORT_A_TICK)
    }

    pub(super) fn for_effort(limit: u64) -> Self {
        Self { limit, ..Self::default() }
    }

    pub(super) fn in_a_job(unit_done: UnitDone) -> Self {
        Self { unit_done: Some(unit_done), ..Self::default() }
    }

    pub fn is_spent(&self) -> bool {
        self.effort > self.limit
    }

    /// Whether the meter has stopped the work. If so, the work's result or error means nothing.
    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short
    }

    /// Gives the next statement a whole tick.
    pub(super) fn renew(&mut self) {
        self.limit = self.effort + EFFORT_A_TICK;
    }

    #[inline]
    pub(super) fn add(&mut self, price: Price, count: usize) {
        self.micros += u64::from(price.micros) * count as u64;
        self.effort += u64::from(price.effort) * count as u64;
    }

    /// Adds a price, and fails if the work must stop. Call this before changing anything.
    #[inline]
    pub(super) fn charge(&mut self, price: Price, count: usize) -> Result<()> {
        self.add(price, count);
        if self.is_spent() { self.ask_for_more() } else { Ok(()) }
    }

    /// Runs a method of calculus, and pays for its steps.
    pub(super) fn analyse<T>(&mut self, method: impl FnOnce(&mut Work) -> Answer<T>) -> Result<T> {
        Ok(method(&mut Work::new(&mut |steps| self.charge(Price::STEP, steps).is_ok()))?)
    }

    #[cold]
    fn ask_for_more(&mut self) -> Result<()> {
        while self.is_spent() && !self.was_cut_short {
            if self.unit_done.as_mut().is_some_and(|unit_done| unit_done()) {
                self.limit += EFFORT_A_TICK / u64::from(UNITS_A_TICK);
            } else {
                self.was_cut_short = true;
            }
        }
        // The error only unwinds the work and is never shown. Ma would be taken for a gap in a curve.
        Error::Stk.unless(!self.was_cut_short)
    }
}
