//! Lets the user choose files in the system's dialog, and opens them.

#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "program.rs")]
mod dialog;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};

pub(super) use dialog::Dialog;

use super::folder::Folder;
use crate::calculator::MOST_FILES;
use crate::{Calculator, Store};

const TITLE: &str = "Open programs, a snake or a recording";

pub(super) fn open(paths: &[PathBuf], calculator: &mut Calculator) -> Result<()> {
    let count = paths.len();
    ensure!(count <= MOST_FILES, "Cannot open {count} files: the limit is {MOST_FILES}.");
    let read = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // A folder's way of reading has a limit, and does not wait for a pipe.
        let bytes = Folder::new(path.with_file_name("")).read(&name).map_err(anyhow::Error::from);
        let bytes = bytes.and_then(|bytes| bytes.context("it is not there"));
        Ok((name, bytes.with_context(|| format!("Cannot open {}", path.display()))?))
    };
    calculator
        .open_files(paths.iter().map(read).collect::<Result<_>>()?)
        .map_err(|line| anyhow!(line))
}
