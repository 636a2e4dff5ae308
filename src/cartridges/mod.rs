//! The games. Each has rules and engines that never draw, and screens that hold no rules.

pub mod snake;
pub mod tactix;
