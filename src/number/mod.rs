//! The calculator's numbers: decimal, with 15 digits inside and 10 on the display.

pub(crate) mod analysis;
mod arithmetic;
mod base;
mod complex;
mod decimal;
mod display;
mod elimination;
mod exact;
mod fraction;
mod functions;
mod polynomial;
mod scalar;
pub(crate) mod statistics;
#[cfg(test)]
mod tests;
mod trigonometry;
mod wide;

pub(crate) use base::Base;
pub(crate) use decimal::Number;
pub(crate) use display::{Digits, Format};
pub(crate) use elimination::Eliminated;
pub(crate) use exact::Exact;
pub(crate) use polynomial::polynomial_roots;
pub(crate) use scalar::Scalar;
pub(crate) use trigonometry::Angle;

/// A result that does not exist, or is 1E100 or more: the cause of every Ma ERROR.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Undefined;

pub(crate) type Computed<T = Number> = Result<T, Undefined>;

fn require(condition: bool) -> Computed<()> {
    if condition { Ok(()) } else { Err(Undefined) }
}
