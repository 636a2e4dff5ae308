//! Pictures as files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::output::{self, IfExists};
use crate::Lcd;
use crate::host::capture::Camera;

impl Camera {
    pub fn png(&self, lcd: &Lcd) -> Result<Vec<u8>> {
        self.picture(lcd).0.png()
    }

    pub fn save(&self, lcd: &Lcd, path: &Path, if_exists: IfExists) -> Result<()> {
        output::write_whole(path, &self.picture(lcd).0.png()?, if_exists)
            .with_context(|| format!("cannot write {}", path.display()))
    }

    /// Returns the folder in which the hotkeys save pictures.
    pub(super) fn folder(&self) -> std::io::Result<PathBuf> {
        let pictures = || dirs::picture_dir().filter(|folder| folder.is_dir());
        std::path::absolute(self.folder.clone().or_else(pictures).unwrap_or(".".into()))
    }

    /// Returns a path in the pictures folder with the first number that is not in use.
    pub(super) fn free_path(&self, extension: &str) -> Result<PathBuf> {
        let folder = self.folder()?;
        let cannot_write = || format!("cannot save in {}", folder.display());
        fs::create_dir_all(&folder).with_context(cannot_write)?;
        (1..100_000)
            .map(|number| folder.join(format!("cfx-{number:03}.{extension}")))
            .find(|path| path.symlink_metadata().is_err())
            .with_context(|| format!("{}: all numbers are in use", cannot_write()))
    }
}
