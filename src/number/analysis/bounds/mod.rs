//! The arithmetic of bounds: on a number, on a function's derivatives, and on a function beside a
//! point. Nothing in here knows a formula or counts its work.

mod decimals;
mod double;
mod elementary;
mod expansion;
mod interval;
mod series;

pub(super) use double::Double;
pub(super) use expansion::Expansion;
pub(super) use interval::Interval;
pub(super) use series::Series;
