//! Ctrl-C, as a request to finish properly.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

static HAS_COME: AtomicBool = AtomicBool::new(false);
static CLEAN_UP: OnceLock<fn()> = OnceLock::new();

/// From now on the first Ctrl-C or termination signal is only noted. A second one ends the process.
#[cfg(feature = "host")]
pub(crate) fn catch() {
    // If the handler cannot be set, Ctrl-C keeps its usual effect.
    let _ = ctrlc::set_handler(|| {
        if HAS_COME.swap(true, Ordering::Relaxed) {
            if let Some(clean_up) = CLEAN_UP.get() {
                clean_up();
            }
            std::process::exit(1);
        }
    });
    super::desktop::platform::on_console_close(|| HAS_COME.store(true, Ordering::Relaxed));
}

/// Sets what is called before a second signal ends the process.
pub(super) fn before_forced_exit(clean_up: fn()) {
    CLEAN_UP.get_or_init(|| clean_up);
}

pub(crate) fn is_requested() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
