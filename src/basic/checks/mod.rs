//! What can be told about a program without running it.

mod doubts;
mod inputs;
mod needs;
pub(crate) mod review;

pub(crate) use inputs::Inputs;
pub(crate) use needs::Needs;
