//! Connects the machine to a computer: the window, the terminal, the browser, key scripts and files.

// What every host shares.
pub(crate) mod backups;
pub(crate) mod capture;
pub(crate) mod console;
pub(crate) mod date;
pub(crate) mod driver;
pub(crate) mod front;
mod glass;
mod held_keys;
pub(crate) mod interrupt;
pub(crate) mod keymap;
mod lcd_area;
mod messages;
mod panel;
mod recorder;
pub(crate) mod script;
pub(crate) mod typing;

#[cfg(browser)]
mod browser;
#[cfg(feature = "host")]
pub(crate) mod desktop;
#[cfg(feature = "host")]
pub(crate) mod skin;

use std::io::Write;

pub(crate) type Point = [f32; 2];
/// Left, top, width and height.
pub(crate) type Area = [f32; 4];

/// Tells the user something on standard error. Unlike `eprintln!` it survives a closed pipe.
pub(crate) fn report(message: &str) {
    let _ = writeln!(std::io::stderr(), "cfx: {}", crate::support::text::printable(message));
}

/// The version line of a skin or a key map.
#[derive(Debug, Clone, PartialEq, serde::Deserialize)]
#[serde(try_from = "i64")]
struct FirstVersion;

impl TryFrom<i64> for FirstVersion {
    type Error = String;

    fn try_from(version: i64) -> Result<Self, String> {
        (version == 1)
            .then_some(Self)
            .ok_or(format!("version {version} is not one that this cfx reads"))
    }
}
