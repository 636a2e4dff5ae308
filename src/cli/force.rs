//! `--force`, without which a tool replaces no file that has other content.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::host::desktop::output::{self, IfExists};

#[derive(Args, Clone, Copy)]
pub(super) struct Force {
    /// Replace the output file if it exists and has other content
    #[arg(long)]
    force: bool,
}

impl Force {
    /// For a file that the command has checked already.
    pub const GIVEN: Self = Self { force: true };
    pub const NOT_GIVEN: Self = Self { force: false };

    /// Refuses a file that holds anything but `bytes`. Streams and empty files have nothing to lose.
    pub fn check(self, path: &Path, bytes: &[u8]) -> Result<()> {
        let length = fs::metadata(path).map_or(0, |metadata| metadata.len());
        let is_same =
            || length == bytes.len() as u64 && fs::read(path).is_ok_and(|old| old == bytes);
        ensure!(
            self.force || length == 0 || output::is_stream(path) || is_same(),
            "cannot write {}: it exists and has other content; --force replaces it",
            path.display()
        );
        Ok(())
    }

    pub fn write(self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.check(path, bytes)?;
        output::write_whole(path, bytes, IfExists::Replace)
            .with_context(|| format!("cannot write {}", path.display()))
    }
}
