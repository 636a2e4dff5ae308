//! What the calculator remembers, and how that is saved without losing anything.

mod backup;
mod earlier_states;
mod files;
mod format;
mod items;
mod loading;
mod merging;
mod store;
#[cfg(test)]
mod tests;

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

pub(crate) use backup::Backup;
pub(crate) use earlier_states::{EarlierState, EarlierStates};
pub(crate) use files::{FILE_SIZE_LIMIT, file_stem};
use files::{MovedFile, UnsavedFile};
pub(crate) use format::{Item, stored_as_text};
pub(crate) use loading::{CheckedBackup, Loadable, Part};
pub(crate) use merging::{merge_entries, merge_fields, merge_value};
pub(crate) use store::names_aside;
pub use store::{RamStore, Store};

use crate::hardware::{Millis, TICK};

const RETRY_INTERVAL: Millis = Millis(1000);

type Lock = io::Result<Box<dyn Any>>;

/// Typed, versioned items and the user's files, in a [`Store`].
///
/// Saving never returns an error. A failure becomes a warning, and a change that the store did not take
/// is kept here and tried again.
pub(crate) struct Memory {
    store: Box<dyn Store>,
    /// What is known of each item that has been used, by its name.
    items: BTreeMap<&'static str, Box<dyn Any>>,
    /// For each item with an unsaved change, the function that tries to save it.
    unsaved_items: BTreeMap<&'static str, fn(&mut Self, &Lock)>,
    unsaved_files: BTreeMap<String, UnsavedFile>,
    moved_files: Vec<MovedFile>,
    has_lock_failed: bool,
    since_retry: Millis,
    warnings: Vec<String>,
    warned: BTreeSet<String>,
}

impl Memory {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            items: BTreeMap::new(),
            unsaved_items: BTreeMap::new(),
            unsaved_files: BTreeMap::new(),
            moved_files: Vec::new(),
            has_lock_failed: false,
            since_retry: Millis::ZERO,
            warnings: Vec::new(),
            warned: BTreeSet::new(),
        }
    }

    /// Whether any change lives only in this process.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved_items.is_empty() || !self.unsaved_files.is_empty()
    }

    /// Tries once a second to save what is unsaved, without ever waiting for the lock.
    pub fn tick(&mut self) {
        self.since_retry = if self.has_unsaved() { self.since_retry + TICK } else { Millis::ZERO };
        if self.since_retry >= RETRY_INTERVAL {
            self.since_retry = Millis::ZERO;
            let lock = self.store.try_lock();
            self.retry(&lock);
        }
    }

    /// Tries to save what is unsaved, and waits for the lock, since there may be no later chance.
    pub fn save_unsaved(&mut self) {
        if self.has_unsaved() {
            let lock = self.store.lock();
            self.retry(&lock);
        }
    }

    pub fn link_folder(&self) -> Box<dyn Store> {
        self.store.link_folder()
    }

    /// Queues a warning for the user, unless the same one has been given before.
    pub fn warn(&mut self, warning: String) {
        if self.warned.insert(warning.clone()) {
            self.warnings.push(crate::support::text::printable(&warning));
        }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Takes the store's lock. After a failure it does not wait, or each change would freeze the window.
    fn lock(&mut self) -> Lock {
        let lock = if self.has_lock_failed { self.store.try_lock() } else { self.store.lock() };
        self.has_lock_failed = lock.is_err();
        lock
    }

    fn retry(&mut self, lock: &Lock) {
        self.has_lock_failed = lock.is_err();
        if lock.is_ok() {
            self.retry_files(lock);
            for save in self.unsaved_items.clone().into_values() {
                save(self, lock);
            }
        }
    }

    /// Writes a file, or removes it if `bytes` is `None`. The error is the cause of the failure.
    fn write(&mut self, name: &str, bytes: Option<&[u8]>, lock: &Lock) -> Result<(), String> {
        lock.as_ref().map_err(io::Error::to_string)?;
        let written = match bytes {
            Some(bytes) => self.store.write(name, bytes),
            None => self.store.remove(name),
        };
        written.map_err(|error| error.to_string())
    }

    fn warn_of_unsaved(&mut self, name: &str, cause: &str) {
        let place = self.store.describe(name);
        self.warn(format!("Cannot save {place}: {cause}. It is tried again until you quit."));
    }
}
