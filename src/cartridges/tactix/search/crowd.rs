//! How several threads share one search.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The nodes that threads are searching now, so that other threads can search different ones first.
pub(super) struct BusyNodes([AtomicU64; 4096]);

impl BusyNodes {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; _])
    }

    /// Claims a node. Returns false if another thread is searching it already.
    pub fn enter(&self, key: u64) -> bool {
        self.slot(key).swap(key, Relaxed) != key
    }

    pub fn leave(&self, key: u64) {
        self.slot(key).store(0, Relaxed);
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 52) as usize]
    }
}
