//! Small things that any layer may need.

pub(crate) mod bits;
pub(crate) mod bounded;
pub(crate) mod code;
pub(crate) mod language;
pub(crate) mod parallel;
#[cfg(test)]
pub(crate) mod seeded;
pub(crate) mod text;
