//! Ctrl-C, as a request to finish properly.

use std::sync::atomic::{AtomicBool, Ordering};

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// From now on the first Ctrl-C or termination signal is only noted. A second one ends the process.
pub(crate) fn catch() {
    // If the handler cannot be set, Ctrl-C keeps its usual effect.
    let _ = ctrlc::set_handler(|| {
        if HAS_COME.swap(true, Ordering::Relaxed) {
            super::terminal::restore();
            std::process::exit(1);
        }
    });
}

pub(crate) fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
