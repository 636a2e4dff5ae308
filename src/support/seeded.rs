//! The settings of every property test.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, and no file left behind.
pub(crate) fn seeded(seed: u64, cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() }
}
