//! Writes a run as a key script that replays it, and keeps the memory that it started from.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::folder::{Folder, LINK_FOLDER};
use crate::snake::files::Format;
use crate::{Millis, RamStore, Store};

/// Marks a folder as a log's copy of memory, which a later log of that name may replace.
const MARKER: &str = ".starting-memory";

pub(crate) struct KeyLog {
    path: PathBuf,
    /// Unbuffered, so that the log of a crash is complete. After a failure, the error.
    file: io::Result<File>,
    written_up_to: Millis,
}

fn memory_beside(log: &Path) -> PathBuf {
    log.with_added_extension("memory")
}

type Files = Vec<(String, Vec<u8>)>;

/// The files that the calculator reads: those in a store, and those in its LINK folder.
fn contents(store: &dyn Store) -> io::Result<[Files; 2]> {
    let read = |store: &dyn Store, is_wanted: fn(&String) -> bool| {
        let names = store.names()?.into_iter().filter(is_wanted);
        io::Result::Ok(
            names.filter_map(|name| Some((name.clone(), store.read(&name).ok()??))).collect(),
        )
    };
    let own = read(store, |name| name.ends_with(".toml") || Format::of(name).is_some())?;
    Ok([own, read(&*store.link_folder(), |_| true)?])
}

/// The memory that a logged run started from, if it did not start fresh. A replay never changes it.
pub(crate) fn starting_memory(log: &Path) -> Result<Option<RamStore>> {
    let folder = memory_beside(log);
    if !folder.join(MARKER).exists() {
        return Ok(None);
    }
    let (mut store, [own, linked]) = (RamStore::default(), contents(&Folder::new(folder))?);
    own.iter().try_for_each(|(name, bytes)| store.write(name, bytes))?;
    linked.iter().try_for_each(|(name, bytes)| store.link_folder().write(name, bytes))?;
    Ok(Some(store))
}

fn keep_memory(log: &Path, store: &dyn Store) -> Result<()> {
    let (folder, [own, linked]) = (memory_beside(log), contents(store)?);
    if folder.join(MARKER).exists() {
        fs::remove_dir_all(&folder)?;
    }
    if !own.is_empty() || !linked.is_empty() {
        ensure!(!folder.exists(), "{} is in the way of its copy of memory", folder.display());
        fs::create_dir(&folder)?;
        fs::write(folder.join(MARKER), "")?;
    }
    for (place, files) in [(folder.join(LINK_FOLDER), linked), (folder, own)] {
        for (name, bytes) in files {
            fs::create_dir_all(&place)?;
            fs::write(place.join(name), bytes)?;
        }
    }
    Ok(())
}

impl KeyLog {
    pub fn new(path: &Path, seed: u64, store: &dyn Store) -> Result<Self> {
        let start = || {
            let mut file = File::create(path)?;
            keep_memory(path, store)?;
            let arguments =
                Vec::from_iter(std::env::args_os().skip(1).map(|word| word.display().to_string()));
            writeln!(
                file,
                "# Logged from: cfx {}",
                crate::text::shortened(&arguments.join(" "), 300)
            )?;
            writeln!(
                file,
                "# Replay it with --script, the same subcommand and the same game flags."
            )?;
            writeln!(file, "seed:{seed}")?;
            anyhow::Ok(file)
        };
        let file = start().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { path: path.to_owned(), file: Ok(file), written_up_to: Millis::ZERO })
    }

    pub(super) fn note(&mut self, now: Millis, command: &str, argument: impl Display) {
        self.write(now, &format!(" {command}:{argument}"));
    }

    pub(super) fn finish(mut self, now: Millis) -> Result<()> {
        self.write(now, "");
        self.file.map(drop).with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn write(&mut self, now: Millis, word: &str) {
        let wait = now - std::mem::replace(&mut self.written_up_to, now);
        if let Ok(file) = &mut self.file
            && let Err(error) = file.write_all(format!("wait:{}{word}\n", wait.0).as_bytes())
        {
            self.file = Err(error);
        }
    }
}
