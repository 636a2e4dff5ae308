//! `cfx memory`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Subcommand;

use super::overlap::UsedFiles;
use super::{RunArgs, input, print};
use crate::Calculator;
use crate::host::desktop::folder::Folder;
use crate::host::desktop::output::{IfExists, write_whole};
use crate::memory::{Backup, Item, Store};
use crate::support::text::printable;

#[derive(Subcommand)]
pub(super) enum MemoryCommand {
    /// Write scores, games, snakes, programs and settings to one file
    Save {
        /// Such as cfx-memory.toml ("-" is standard output)
        file: PathBuf,
    },
    /// Take such a file into the data folder. What it replaces is kept there
    Load {
        /// From `cfx memory save`, or from the browser version ("-" is standard input)
        file: PathBuf,
    },
}

impl MemoryCommand {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let folder = Folder::new(run.data_folder().context("there is no data folder")?);
        match self {
            Self::Save { file } => {
                UsedFiles::reading(folder.memory_files()).check_output(file)?;
                write_whole(file, &backup_of(&folder)?.to_bytes(), IfExists::Replace)
                    .with_context(|| format!("cannot write {}", file.display()))
            }
            Self::Load { file } => load(file, folder),
        }
    }
}

fn backup_of(folder: &Folder) -> Result<Backup> {
    Backup::of(folder, Calculator::is_in_backups).map_err(|cause| anyhow!(cause))
}

fn load(file: &Path, mut folder: Folder) -> Result<()> {
    let read = || {
        let bytes = input::read_bytes(file, Backup::SIZE_LIMIT)?;
        Backup::parse(&bytes, Calculator::is_in_backups).map_err(|cause| anyhow!(cause))
    };
    let backup = read().with_context(|| input::name_of(file))?;
    let place = folder.describe("");
    let _lock = folder.lock().with_context(|| format!("cannot write {place}"))?;
    let before = backup_of(&folder)?;
    if backup.replaces_any_of(&before) {
        let taken = folder.names()?;
        let mut names = (1..).map(|count| format!("{}.before-{count}", Backup::NAME));
        let name = names.find(|name| !taken.contains(name)).unwrap_or_default();
        let path = folder.describe(&name);
        folder.write(&name, &before.to_bytes()).with_context(|| format!("cannot write {path}"))?;
        print(&format!("The memory before this is kept in {}\n", printable(&path)))?;
    }
    backup.restore(&mut folder).map_err(|cause| anyhow!(cause))?;
    print(&format!("Loaded into {}\n", printable(&place)))
}
