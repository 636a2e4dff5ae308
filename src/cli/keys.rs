//! `cfx keys`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::{RunArgs, print};
use crate::host::desktop::output::{IfExists, write_whole};
use crate::host::keymap;
use crate::support::text::printable;

#[derive(Args)]
pub(super) struct KeysArgs {
    /// Write a commented key map to edit instead [default: keymap.toml in the data folder]
    #[arg(long, value_name = "FILE")]
    write: Option<Option<PathBuf>>,
}

impl KeysArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let Some(given) = &self.write else { return print(&run.keymap()?.table()) };
        let usual = || Some(run.data_folder()?.join(keymap::FILE_NAME));
        let path = given.clone().or_else(usual).context("there is no data folder; name a file")?;
        ensure!(!path.is_file(), "{} exists; edit it, or name another file", path.display());
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            write_whole(&path, keymap::TEMPLATE.as_bytes(), IfExists::Fail)
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
        print(&format!("Wrote {}\n", printable(&path.to_string_lossy())))
    }
}
