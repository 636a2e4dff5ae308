//! Restarts the program of `cfx run` whenever one of its files is saved.

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Result, anyhow, bail};
use file_id::FileId;

use super::program_files::ProgramFiles;
use crate::Calculator;
use crate::basic::files::Archive;
use crate::calculator::Wanted;
use crate::host::console::Watcher;

/// What tells a file's versions apart. Some editors write in place, and others put a new file there.
type Stamp = (PathBuf, Option<(u64, SystemTime, FileId)>);

/// It looks at the paths again and again, which works for every editor and on network drives too.
pub(super) struct FileWatcher {
    given: ProgramFiles,
    program: Option<String>,
    /// What the calculator was last given.
    archive: Archive,
    read: Vec<Stamp>,
    last_seen: Vec<Stamp>,
}

pub(super) fn stamps(given: &ProgramFiles) -> Vec<Stamp> {
    let stamp = |(path, _): (PathBuf, bool)| {
        let facts = path.metadata().ok().filter(|facts| facts.is_file() && path.as_path() != "-");
        let version = facts.and_then(|facts| {
            Some((facts.len(), facts.modified().ok()?, file_id::get_file_id(&path).ok()?))
        });
        (path, version)
    };
    given.files().unwrap_or_default().into_iter().map(stamp).collect()
}

impl FileWatcher {
    /// `read` is from before the files were read. Returns `None` if one cannot be read twice, as a pipe.
    pub fn new(
        given: &ProgramFiles,
        program: Option<String>,
        archive: Archive,
        read: Vec<Stamp>,
    ) -> Option<Self> {
        let are_files = read.iter().all(|stamp| stamp.1.is_some());
        are_files.then(|| Self {
            given: given.clone(),
            program,
            archive,
            last_seen: read.clone(),
            read,
        })
    }
}

impl Watcher for FileWatcher {
    /// A file that is still being written differs from one look to the next.
    fn has_changed(&mut self) -> bool {
        let before = std::mem::replace(&mut self.last_seen, stamps(&self.given));
        before == self.last_seen && before != self.read
    }

    fn reload(&mut self, calculator: &mut Calculator) -> Result<()> {
        self.read.clone_from(&self.last_seen);
        let files = self.given.files()?;
        let archive = self.given.read(&files)?;
        if let Some(cause) =
            archive.unread.iter().find(|cause| !self.archive.unread.contains(cause))
        {
            bail!("{cause}");
        }
        let wanted = Wanted::of(self.program.as_deref(), files[0].1);
        calculator.reload_file(&self.archive, &archive, wanted).map_err(|cause| anyhow!(cause))?;
        self.archive = archive;
        Ok(())
    }
}
