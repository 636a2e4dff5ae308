//! A ROM-free recreation of the Casio CFX-9850G graphing calculator, with two games.
//!
//! The [`Calculator`] is a machine: keys and time go in, 128×64 pixels come out. It knows no window,
//! file or wall clock.
//!
//! ```
//! use cfx9850g::{Calculator, Key, Millis, RamStore};
//!
//! let mut calculator = Calculator::new(1, RamStore::default());
//! assert!(calculator.text().starts_with("MAIN MENU"));
//!
//! calculator.press(Key::Exe);
//! calculator.advance(Millis(50));
//! calculator.release(Key::Exe);
//! assert!(calculator.text().contains("SÖREN KACHE"));
//! ```
//!
//! The rules and the engines of [`tactix`] and [`snake`] can be used without it.
//!
//! The default feature `host` adds the `cfx` program, and runs duels, tournaments and breeding on all
//! cores. Without it the crate needs no window, terminal or system randomness.

#![warn(missing_docs)]
#![deny(unsafe_code)]
#![cfg_attr(
    not(feature = "host"),
    allow(dead_code, unused_imports, reason = "some crate-private items serve only the hosts")
)]

mod app;
mod basic;
mod calculator;
mod cartridges;
#[cfg(feature = "host")]
mod cli;
mod hardware;
#[cfg(any(feature = "host", browser))]
mod host;
mod job;
mod memory;
mod modes;
mod number;
mod parts;
mod support;
mod system;
#[cfg(test)]
mod tests;
mod ui;

pub use calculator::Calculator;
pub use cartridges::{snake, tactix};
#[cfg(feature = "host")]
#[doc(hidden)]
pub use cli::main as cfx_main;
pub use hardware::{Key, Layer, Lcd, Millis, Pen, UnknownKey};
pub use memory::{RamStore, Store};
