//! The hosts that run on a desktop system, the window and the terminal, and the files that they use.

pub(crate) mod actions;
mod chooser;
pub(crate) mod folder;
pub(crate) mod gif_file;
pub(crate) mod key_log;
pub(crate) mod memory_copy;
pub(crate) mod output;
mod picture_files;
pub(crate) mod platform;
pub(crate) mod port;
pub(crate) mod terminal;
pub(crate) mod watched_store;
pub(crate) mod window;
