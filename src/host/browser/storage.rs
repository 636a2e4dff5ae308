//! Memory in the browser's local storage, which all tabs of a site share.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::files::Downloads;
use crate::Store;
use crate::host::backups;
use crate::memory::{Backup, names_aside};

/// An item's storage key is this prefix and its name. Each character of its value stands for one byte.
const PREFIX: &str = "cfx9850g/1/";

pub(super) const REFUSED: &str = "This browser refuses storage, so nothing is saved when you close \
    the page. You can play on, and keep your memory with More, Download memory.";

#[derive(Clone)]
pub(super) struct BrowserStore {
    storage: Option<Storage>,
    /// The items that the browser has refused to store. Without storage, that is all of memory.
    unstored: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
}

fn unavailable(_: JsValue) -> io::Error {
    io::Error::other("the browser refuses it")
}

impl BrowserStore {
    pub fn open() -> Self {
        let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
        let probe = format!("{PREFIX}.probe");
        let takes_writes = |storage: &Storage| {
            storage.set_item(&probe, "").and_then(|()| storage.remove_item(&probe)).is_ok()
        };
        // A storage that is full can still be read.
        let holds_anything = |storage: &Storage| storage.length().is_ok_and(|length| length > 0);
        let storage = storage.filter(|storage| takes_writes(storage) || holds_anything(storage));
        Self { storage, unstored: Rc::default() }
    }

    pub fn is_refused(&self) -> bool {
        self.storage.is_none()
    }

    pub fn holds_everything(&self) -> bool {
        self.unstored.borrow().is_empty()
    }

    /// Drops the refused items. Call this once the calculator has nothing left to save.
    pub fn forget_failed_writes(&self) {
        if !self.is_refused() {
            self.unstored.borrow_mut().clear();
        }
    }

    /// Makes a backup of memory, including the items that the browser has refused to store.
    pub fn backup(&self) -> Result<Backup, String> {
        let mut backup = Backup::of(self, backups::holds)?;
        for (name, bytes) in &*self.unstored.borrow() {
            if backups::holds(name) {
                backup.insert(name.clone(), bytes.clone());
            }
        }
        Ok(backup)
    }
}

impl Store for BrowserStore {
    fn names(&self) -> io::Result<Vec<String>> {
        let Some(storage) = &self.storage else {
            return Ok(self.unstored.borrow().keys().cloned().collect());
        };
        let count = storage.length().map_err(unavailable)?;
        let keys = (0..count).filter_map(|index| storage.key(index).ok()?);
        Ok(keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let Some(storage) = &self.storage else {
            return Ok(self.unstored.borrow().get(name).cloned());
        };
        let value = storage.get_item(&format!("{PREFIX}{name}")).map_err(unavailable)?;
        let bytes = value.map(|value| value.chars().map(u8::try_from).collect()).transpose();
        bytes.map_err(|_| io::Error::new(io::ErrorKind::InvalidData, "it is not made of bytes"))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let value = String::from_iter(bytes.iter().copied().map(char::from));
        let stored = (self.storage.as_ref())
            .map(|storage| storage.set_item(&format!("{PREFIX}{name}"), &value));
        match stored {
            Some(Ok(())) => self.unstored.borrow_mut().remove(name),
            _ => self.unstored.borrow_mut().insert(name.to_owned(), bytes.to_vec()),
        };
        stored.unwrap_or(Ok(())).map_err(|_| io::Error::other("the browser's storage is full"))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.unstored.borrow_mut().remove(name);
        let Some(storage) = &self.storage else { return Ok(()) };
        storage.remove_item(&format!("{PREFIX}{name}")).map_err(unavailable)
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let taken = self.names()?;
        let free = names_aside(name).find(|aside| !taken.contains(aside));
        let aside = free.ok_or(io::ErrorKind::AlreadyExists)?;
        match &self.storage {
            // Move the raw string, since a damaged value may not decode to bytes.
            Some(storage) => {
                let value = storage.get_item(&format!("{PREFIX}{name}")).map_err(unavailable)?;
                let moved =
                    storage.set_item(&format!("{PREFIX}{aside}"), &value.unwrap_or_default());
                moved.map_err(unavailable)?;
            }
            None => self.write(&aside, &self.read(name)?.unwrap_or_default())?,
        }
        self.remove(name).map(|()| aside)
    }

    fn link_folder(&self) -> Box<dyn Store> {
        Box::new(Downloads)
    }
}
