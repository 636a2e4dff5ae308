//! The tests that start the `cfx` program. They are one test program, as each takes seconds to build.

#[cfg(unix)]
mod cable;
mod cli;
mod common;
#[cfg(target_os = "linux")]
mod desk;
mod release;
mod screens;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod wine;
