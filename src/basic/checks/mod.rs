//! What can be told about a program without running it.

mod doubts;
mod needs;
pub(crate) mod review;

pub(crate) use needs::Needs;
