//! What can be told about a program without running it.

mod inputs;
mod mistakes;
mod needs;
pub(crate) mod review;

pub(crate) use inputs::Inputs;
pub(crate) use mistakes::Checker;
pub(crate) use needs::Needs;
