//! What the calculator remembers, and the care that keeps it from being lost.

mod files;
mod format;
mod store;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::io;

pub(crate) use files::{FILE_SIZE_LIMIT, file_stem};
use format::Unreadable;
pub(crate) use format::{Item, stored_as_text};
pub(crate) use store::names_aside;
pub use store::{RamStore, Store};

type Lock = io::Result<Box<dyn std::any::Any>>;

/// A change that the store did not take. It lives here, so that play goes on.
struct Unsaved {
    bytes: Option<Vec<u8>>,
    /// What the store held when the change was made. Only that may be replaced later.
    based_on: Option<Vec<u8>>,
}

/// Typed, versioned items in a [`Store`]. Nothing here fails: trouble becomes a warning.
pub(crate) struct Memory {
    store: Box<dyn Store>,
    unsaved: BTreeMap<String, Unsaved>,
    warnings: Vec<String>,
    warned: BTreeSet<String>,
}

/// An item as the store has it.
struct Stored<T> {
    item: Option<T>,
    bytes: Option<Vec<u8>>,
    /// False if the store holds something that we cannot read and must not replace.
    replaceable: bool,
}

impl<T> Stored<T> {
    const fn nothing(replaceable: bool) -> Self {
        Self { item: None, bytes: None, replaceable }
    }
}

impl Memory {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, unsaved: BTreeMap::new(), warnings: Vec::new(), warned: BTreeSet::new() }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub fn load<T: Item>(&mut self) -> Option<T> {
        if let Some(unsaved) = self.unsaved.get(T::NAME) {
            return format::decode(unsaved.bytes.as_ref()?).ok();
        }
        if let Ok(stored) = self.read() {
            return stored.item;
        }
        // Another window may be replacing the damaged item: look again under the lock.
        let _lock = self.store.lock();
        self.read_or_set_aside().item
    }

    /// Changes an item that starts from its default.
    pub fn update<T: Item + Default, R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        self.update_optional(|item: &mut Option<T>| change(item.get_or_insert_default()))
    }

    /// Writes only the entries that differ between `before` and `now`, and keeps another window's.
    pub fn merge<T: Item + Default + Clone>(&mut self, before: &T, now: &T) {
        self.update(|latest: &mut T| {
            *latest = format::merged(before, now, latest).unwrap_or_else(|| now.clone());
        });
    }

    pub fn link_folder(&self) -> Box<dyn Store> {
        self.store.link_folder()
    }

    /// Changes an item from its latest state, which another window may just have written.
    /// Leaving `None` removes it.
    pub fn update_optional<T: Item, R>(&mut self, change: impl FnOnce(&mut Option<T>) -> R) -> R {
        let lock = self.store.lock();
        let stored = self.read_or_set_aside::<T>();
        let (mut item, based_on) = match self.unsaved.remove(T::NAME) {
            Some(Unsaved { bytes, based_on }) => {
                (bytes.and_then(|bytes| format::decode(&bytes).ok()), based_on)
            }
            None => (stored.item, stored.bytes.clone()),
        };
        let result = change(&mut item);
        let change = Unsaved { bytes: item.as_ref().map(format::encode), based_on };
        let fits = change.bytes.as_deref().map_or(Ok(()), format::check_size::<T>);
        if let Err(cause) = &fits {
            self.warn_of_unsaved(T::NAME, cause);
        }
        if stored.replaceable && fits.is_ok() {
            self.commit(T::NAME, change, stored.bytes.as_deref(), &lock);
        } else {
            self.unsaved.insert(T::NAME.to_owned(), change);
        }
        result
    }

    /// Writes a change over `stored`, or keeps it here with a warning.
    fn commit(&mut self, name: &str, change: Unsaved, stored: Option<&[u8]>, lock: &Lock) {
        let saved = match (lock, change.bytes.as_deref()) {
            (_, bytes) if bytes == stored => Ok(()),
            _ if change.based_on.as_deref() != stored => {
                Err("another window changed it".to_owned())
            }
            (Err(error), _) => Err(error.to_string()),
            (Ok(_), Some(bytes)) => {
                self.store.write(name, bytes).map_err(|error| error.to_string())
            }
            (Ok(_), None) => self.store.remove(name).map_err(|error| error.to_string()),
        };
        if let Err(cause) = saved {
            self.warn_of_unsaved(name, &cause);
            self.unsaved.insert(name.to_owned(), change);
        }
    }

    fn warn_of_unsaved(&mut self, name: &str, cause: &str) {
        let place = self.store.describe(name);
        self.warn(format!("Cannot save {place}: {cause}. Changes last only until you quit."));
    }

    /// The error says why the item is damaged.
    fn read<T: Item>(&mut self) -> Result<Stored<T>, String> {
        let Some(bytes) = self.store.read(T::NAME).map_err(|error| error.to_string())? else {
            return Ok(Stored::nothing(true));
        };
        format::check_size::<T>(&bytes)?;
        match format::decode(&bytes) {
            Ok(item) => Ok(Stored { item: Some(item), bytes: Some(bytes), replaceable: true }),
            Err(Unreadable::Damaged { cause }) => Err(cause),
            Err(Unreadable::Newer { version }) => {
                let place = self.store.describe(T::NAME);
                self.warn(format!(
                    "{place} is from a newer cfx (format version {version}) and is left untouched. \
                     Changes last only until you quit."
                ));
                Ok(Stored::nothing(false))
            }
        }
    }

    fn read_or_set_aside<T: Item>(&mut self) -> Stored<T> {
        self.read().unwrap_or_else(|cause| {
            let place = self.store.describe(T::NAME);
            let aside = self.store.set_aside(T::NAME);
            self.warn(match &aside {
                Ok(aside) => format!("Cannot read {place}: {cause}. It is set aside as {aside}."),
                Err(_) => format!("Cannot read {place}: {cause}. It is left untouched."),
            });
            Stored::nothing(aside.is_ok())
        })
    }

    /// Says each thing once.
    pub fn warn(&mut self, warning: String) {
        if self.warned.insert(warning.clone()) {
            self.warnings.push(crate::text::printable(&warning));
        }
    }
}
