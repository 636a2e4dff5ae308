//! What a logged run has read of the memory that it started from, kept in the folder `FILE.memory`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

use super::folder::{Folder, LINK_FOLDER};
use super::output::{self, DRAFT_PREFIX, IfExists};
use crate::calculator::backups::is_memory_file;
use crate::support::text;
use crate::{RamStore, Store};

/// The file that marks a folder as a log's copy of memory, which a later log of that name may replace.
/// The file holds the [`Descriptions`], or nothing if the first release wrote it.
const MARKER: &str = ".starting-memory";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Descriptions {
    memory: Description,
    link: Description,
}

/// What the LCD can show of a folder, besides the contents of its files.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Description {
    /// What [`Store::describe`] puts before a file's name.
    place: String,
    /// The error for each file that could not be read. The copy of such a file is empty.
    unreadable: BTreeMap<String, String>,
    /// The names that the run has seen in a list. Only those that it has also read have a copy.
    listed: BTreeSet<String>,
}

/// The two folders of a store.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum StoreFolder {
    Memory,
    Link,
}

/// A store that behaves like the one it was copied from. Changes to it stay in RAM.
pub(crate) struct MemoryCopy {
    files: Box<dyn Store>,
    descriptions: Descriptions,
}

pub(crate) fn folder_beside(log: &Path) -> PathBuf {
    log.with_added_extension("memory")
}

pub(super) fn remove_beside(log: &Path) -> io::Result<()> {
    let folder = output::follow_links(&folder_beside(log))?;
    if folder.join(MARKER).exists() { fs::remove_dir_all(folder) } else { Ok(()) }
}

fn copy_files(from: &dyn Store, to: &mut dyn Store, is_wanted: fn(&str) -> bool) -> io::Result<()> {
    for name in from.names()?.into_iter().filter(|name| is_wanted(name)) {
        to.write(&name, &from.read(&name)?.unwrap_or_default())?;
    }
    Ok(())
}

impl MemoryCopy {
    /// Starts a copy of `store` that has no files yet.
    pub(super) fn begin(store: &dyn Store) -> Self {
        let of =
            |store: &dyn Store| Description { place: store.describe(""), ..Description::default() };
        let descriptions = Descriptions { memory: of(store), link: of(&*store.link_folder()) };
        Self { files: Box::new(RamStore::default()), descriptions }
    }

    fn description(&mut self, side: StoreFolder) -> &mut Description {
        let Descriptions { memory, link } = &mut self.descriptions;
        if side == StoreFolder::Link { link } else { memory }
    }

    /// Adds a file, or the error from reading it, to this copy and to the one on disk beside `log`.
    pub(super) fn add_file(
        &mut self,
        (side, name): (StoreFolder, &str),
        read: Result<&[u8], &io::Error>,
        log: Option<&Path>,
    ) -> io::Result<()> {
        let bytes = read.unwrap_or_default();
        let mut path = PathBuf::from(name);
        match side {
            StoreFolder::Memory => self.files.write(name, bytes)?,
            StoreFolder::Link => {
                self.files.link_folder().write(name, bytes)?;
                path = Path::new(LINK_FOLDER).join(name);
            }
        }
        if let Err(error) = read {
            self.description(side).unreadable.insert(name.to_owned(), error.to_string());
        }
        match log {
            Some(log) if read.is_ok() && folder_beside(log).join(MARKER).exists() => {
                save_file(&folder_beside(log).join(path), bytes)
            }
            log => log.map_or(Ok(()), |log| self.save_beside(log)),
        }
    }

    /// Adds the names from a listing to this copy and to the one on disk beside `log`.
    pub(super) fn add_names(
        &mut self,
        side: StoreFolder,
        names: impl Iterator<Item = String>,
        log: Option<&Path>,
    ) -> io::Result<()> {
        let listed = &mut self.description(side).listed;
        let count = listed.len();
        listed.extend(names);
        let has_grown = listed.len() > count;
        log.filter(|_| has_grown).map_or(Ok(()), |log| self.save_beside(log))
    }

    /// Reads the copy beside `log`. Returns `None` if the logged run had no data folder.
    pub fn beside(log: &Path) -> Result<Option<Self>> {
        let path = folder_beside(log);
        if !path.join(MARKER).exists() {
            return Ok(None);
        }
        let read = || {
            let folder = Folder::new(path.clone());
            let marker = text::decode(&folder.read(MARKER)?.unwrap_or_default());
            let descriptions = toml::from_str(&marker).map_err(|error| {
                anyhow!("{MARKER}: {}", text::describe_toml_error(&marker, &error))
            })?;
            let mut files = Box::new(RamStore::default());
            copy_files(&folder, &mut *files, is_memory_file)?;
            copy_files(&*folder.link_folder(), &mut *files.link_folder(), |_| true)?;
            anyhow::Ok(Some(Self { files, descriptions }))
        };
        read().with_context(|| path.display().to_string())
    }

    fn is_empty(&self) -> io::Result<bool> {
        Ok(self.descriptions == Descriptions::default()
            && self.names()?.is_empty()
            && self.link_folder().names()?.is_empty())
    }

    /// Fails if `save_beside` would have to replace a read-only copy, or something that is not a copy.
    pub(super) fn check_place_beside(&self, log: &Path) -> io::Result<()> {
        let folder = folder_beside(log);
        let cause = if folder.join(MARKER).exists() {
            output::check_writable(&folder).err().map(|_| "is read-only")
        } else {
            (folder.exists() && !self.is_empty()?).then_some("is in the way of its copy of memory")
        };
        cause.map_or(Ok(()), |cause| Err(io::Error::other(format!("{} {cause}", folder.display()))))
    }

    /// Writes the copy beside `log`. An older copy is removed only when the new one is complete.
    pub(super) fn save_beside(&self, log: &Path) -> io::Result<()> {
        self.check_place_beside(log)?;
        if self.is_empty()? {
            return remove_beside(log);
        }
        let target = output::follow_links(&folder_beside(log))?;
        let draft =
            tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(output::folder_of(&target))?;
        if let Some(permissions) = output::check_writable(&target)? {
            fs::set_permissions(&draft, permissions)?;
        }
        let marker = toml::to_string(&self.descriptions).map_err(io::Error::other)?;
        output::write_whole(&draft.path().join(MARKER), marker.as_bytes(), IfExists::Replace)?;
        save_files(&*self.files, draft.path())?;
        save_files(&*self.files.link_folder(), &draft.path().join(LINK_FOLDER))?;
        remove_beside(log)?;
        fs::rename(&draft, target)
    }
}

fn save_files(files: &dyn Store, folder: &Path) -> io::Result<()> {
    let save =
        |name: &String| save_file(&folder.join(name), &files.read(name)?.unwrap_or_default());
    files.names()?.iter().try_for_each(save)
}

fn save_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(output::folder_of(path))?;
    output::write_whole(path, bytes, IfExists::Replace)
}

impl Store for MemoryCopy {
    fn names(&self) -> io::Result<Vec<String>> {
        let mut names = self.descriptions.memory.listed.clone();
        names.extend(self.files.names()?);
        Ok(names.into_iter().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match (self.files.read(name)?, self.descriptions.memory.unreadable.get(name)) {
            (Some(bytes), Some(cause)) if bytes.is_empty() => Err(io::Error::other(cause.clone())),
            (bytes, _) => Ok(bytes),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files.write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.descriptions.memory.listed.remove(name);
        self.files.remove(name)
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        self.descriptions.memory.listed.remove(name);
        self.files.set_aside(name)
    }

    fn describe(&self, name: &str) -> String {
        format!("{}{name}", self.descriptions.memory.place)
    }

    fn link_folder(&self) -> Box<dyn Store> {
        let memory = self.descriptions.link.clone();
        let descriptions = Descriptions { memory, ..Descriptions::default() };
        Box::new(Self { files: self.files.link_folder(), descriptions })
    }
}
