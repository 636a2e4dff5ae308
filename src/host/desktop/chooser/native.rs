//! The dialog of Windows and macOS. It must run on the window's thread, so the calculator waits for it.

use std::path::PathBuf;

use anyhow::Result;

pub(in crate::host::desktop) struct Dialog;

impl Dialog {
    pub fn open() -> Result<Self> {
        Ok(Self)
    }

    /// Returns the chosen files, which are none after Cancel.
    pub fn answer(&mut self) -> Option<Result<Vec<PathBuf>>> {
        Some(Ok(rfd::FileDialog::new().set_title(super::TITLE).pick_files().unwrap_or_default()))
    }
}
