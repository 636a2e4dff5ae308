//! What connects the machine to a computer: the window, key scripts, and files.

pub(crate) mod capture;
pub(crate) mod folder;
mod glass;
pub(crate) mod interrupt;
pub(crate) mod keymap;
mod panel;
pub(crate) mod script;
mod skin;
mod typing;
pub(crate) mod window;

pub(crate) use panel::Panel;

use std::io::Write;

/// Tells the user something on standard error. Unlike `eprintln!` it survives a closed pipe.
pub(crate) fn report(message: &str) {
    let _ = writeln!(std::io::stderr(), "cfx: {}", crate::text::printable(message));
}
