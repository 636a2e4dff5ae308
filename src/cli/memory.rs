//! `cfx memory`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Subcommand;

use super::force::Force;
use super::overlap::UsedFiles;
use super::{RunArgs, input, print};
use crate::calculator::StoredFiles;
use crate::host::backups;
use crate::host::desktop::folder::Folder;
use crate::host::report;
use crate::memory::{Backup, Item, Store};
use crate::support::text::printable;

#[derive(Subcommand)]
pub(super) enum MemoryCommand {
    /// Write scores, games, snakes, programs and settings to one file
    Save {
        /// Such as cfx-memory.toml ("-" is standard output)
        file: PathBuf,
        #[command(flatten)]
        force: Force,
    },
    /// Add such a file to the data folder's memory. What it replaces is kept there
    Load {
        /// From `cfx memory save`, or from the browser version ("-" is standard input)
        file: PathBuf,
    },
}

impl MemoryCommand {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let folder = Folder::new(run.data_folder().context("there is no data folder")?);
        match self {
            Self::Save { file, force } => {
                UsedFiles::reading(folder.memory_files()).check_output(file)?;
                force.write(file, &backup_of(&folder)?.to_bytes())
            }
            Self::Load { file } => load(file, folder),
        }
    }
}

fn backup_of(folder: &Folder) -> Result<Backup> {
    Backup::of(folder, backups::holds).map_err(|cause| anyhow!(cause))
}

fn load(file: &Path, mut folder: Folder) -> Result<()> {
    let read = || {
        let bytes = input::read_bytes(file, Backup::SIZE_LIMIT)?;
        backups::read(&bytes).map_err(|cause| anyhow!(cause))
    };
    let backup = read().with_context(|| input::name_of(file))?;
    let place = folder.describe("");
    let lock = folder.lock().with_context(|| format!("cannot write {place}"))?;
    let loading = backup.plan(&folder).map_err(|cause| anyhow!(cause))?;
    let mut lines = Vec::new();
    if loading.before().is_some() {
        let load = Backup::loads_kept_in(&folder)?.last().map_or(1, |last| last + 1);
        let (name, before) = (Backup::name_before(load), backup_of(&folder)?);
        let path = folder.describe(&name);
        folder.write(&name, &before.to_bytes()).with_context(|| format!("cannot write {path}"))?;
        lines.push(format!("The memory before this is kept in {path}"));
    }
    let earlier = StoredFiles::of(&folder);
    loading.carry_out(&mut folder).map_err(|cause| anyhow!(cause))?;
    drop(lock);
    earlier.keep_if_replaced(folder).iter().for_each(|warning| report(warning));
    lines.push(format!("Loaded into {place}"));
    if !loading.replaced.is_empty() {
        lines.push(format!("This replaced {}.", loading.replaced.join(", ")));
    }
    lines.extend(loading.notes);
    print(&String::from_iter(lines.iter().map(|line| printable(line) + "\n")))
}
