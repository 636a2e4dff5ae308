//! Loading and changing the calculator's own items, which another window may change too.

use std::rc::Rc;

use super::format::{self, Unreadable};
use super::{Item, Lock, Memory};

/// An item as the store had it. While the store has the same bytes, they are not decoded again.
struct Stored<T> {
    bytes: Option<Vec<u8>>,
    item: Option<T>,
}

/// A change that the store has not taken yet.
struct Unsaved<T> {
    /// The new value, or `None` if the item is to be removed.
    item: Option<T>,
    base: Rc<Stored<T>>,
}

struct Known<T> {
    /// The item as of the last read or write that succeeded.
    stored: Rc<Stored<T>>,
    unsaved: Option<Unsaved<T>>,
}

impl<T> Known<T> {
    fn nothing() -> Self {
        Self { stored: Rc::new(Stored { bytes: None, item: None }), unsaved: None }
    }
}

impl Memory {
    /// Loads an item. If the store cannot be read just now, this returns the last known value.
    pub fn load<T: Item>(&mut self) -> Option<T> {
        self.with_known(|memory, known: &mut Known<T>| {
            if let Some(unsaved) = &known.unsaved {
                return unsaved.item.clone();
            }
            match memory.read(known) {
                Ok(()) => {}
                Err(Unreadable::Damaged { .. }) => {
                    // Another window may be replacing it: look again under the lock.
                    let lock = memory.lock();
                    memory.read_or_set_aside(known, &lock);
                }
                Err(trouble) => memory.warn_of_unreadable(T::NAME, trouble),
            }
            known.stored.item.clone()
        })
    }

    /// Changes an item, starting from its default if none is stored.
    pub fn update<T: Item + Default, R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        self.update_optional(|item: &mut Option<T>| change(item.get_or_insert_default()))
    }

    /// Saves the changes from `before` to `now`, and keeps another window's.
    pub fn merge<T: Item + Default>(&mut self, before: &T, now: &T) {
        let mut warnings = Vec::new();
        self.update(|latest: &mut T| *latest = T::merge(before, now, latest, &mut warnings));
        for warning in warnings {
            self.warn(warning);
        }
    }

    /// Changes an item from its latest state, which another window may just have written. If `change`
    /// leaves `None`, the item is removed.
    pub fn update_optional<T: Item, R>(&mut self, change: impl FnOnce(&mut Option<T>) -> R) -> R {
        let lock = self.lock();
        self.with_known(|memory, known: &mut Known<T>| {
            let may_write = memory.read_or_set_aside(known, &lock);
            let unsaved = known.unsaved.get_or_insert_with(|| Unsaved {
                item: known.stored.item.clone(),
                base: Rc::clone(&known.stored),
            });
            let result = change(&mut unsaved.item);
            if may_write {
                memory.save_item(known, &lock);
            }
            result
        })
    }

    /// Returns an item's file contents. If the store has an equal item, its bytes are reused.
    pub fn encoded<T: Item + PartialEq>(&self, item: &T) -> Vec<u8> {
        let known = self.items.get(T::NAME).and_then(|known| known.downcast_ref::<Known<T>>());
        let stored =
            known.map(|known| &known.stored).filter(|stored| stored.item.as_ref() == Some(item));
        stored.and_then(|stored| stored.bytes.clone()).unwrap_or_else(|| format::encode(item))
    }

    pub fn encode<T: Item>(item: &T) -> Vec<u8> {
        format::encode(item)
    }

    pub fn decoded<T: Item>(bytes: &[u8]) -> Option<T> {
        format::decode(bytes).ok()
    }

    fn retry_item<T: Item>(&mut self, lock: &Lock) {
        self.with_known(|memory, known: &mut Known<T>| {
            if memory.read_or_set_aside(known, lock) {
                memory.save_item(known, lock);
            }
        });
    }

    fn with_known<T: Item, R>(&mut self, work: impl FnOnce(&mut Self, &mut Known<T>) -> R) -> R {
        let known = self.items.remove(T::NAME).and_then(|known| known.downcast().ok());
        let mut known = known.unwrap_or_else(|| Box::new(Known::nothing()));
        let result = work(self, &mut known);
        match known.unsaved {
            Some(_) => self.unsaved_items.insert(T::NAME, Self::retry_item::<T>),
            None => self.unsaved_items.remove(T::NAME),
        };
        self.items.insert(T::NAME, known);
        result
    }

    /// Writes the unsaved change, merged with what another window has saved since it was made.
    fn save_item<T: Item>(&mut self, known: &mut Known<T>, lock: &Lock) {
        let Some(Unsaved { item: ours, base }) = &known.unsaved else { return };
        let mut warnings = Vec::new();
        let item = match (ours, &known.stored.item) {
            _ if Rc::ptr_eq(base, &known.stored) => ours.clone(),
            (Some(ours), Some(theirs)) => {
                let base = base.item.clone().or_else(format::blank);
                Some(T::merge(base.as_ref().unwrap_or(theirs), ours, theirs, &mut warnings))
            }
            // If one window removed the item and the other changed it, the change wins.
            (ours, theirs) => ours.as_ref().or(theirs.as_ref()).cloned(),
        };
        let bytes = item.as_ref().map(format::encode);
        if bytes != known.stored.bytes {
            let fits = bytes.as_deref().map_or(Ok(()), format::check_size::<T>);
            if let Err(cause) = fits.and_then(|()| self.write(T::NAME, bytes.as_deref(), lock)) {
                return self.warn_of_unsaved(T::NAME, &cause);
            }
        }
        *known = Known { stored: Rc::new(Stored { bytes, item }), unsaved: None };
        for warning in warnings {
            self.warn(warning);
        }
    }

    /// Brings `known.stored` up to date, or fails and leaves it.
    fn read<T: Item>(&self, known: &mut Known<T>) -> Result<(), Unreadable> {
        let bytes = self.store.read(T::NAME)?;
        if bytes != known.stored.bytes {
            let item = bytes.as_deref().map(format::decode).transpose()?;
            known.stored = Rc::new(Stored { bytes, item });
        }
        Ok(())
    }

    /// Reads an item, and sets it aside if damaged. Returns false if it is unreadable and must be kept.
    fn read_or_set_aside<T: Item>(&mut self, known: &mut Known<T>, lock: &Lock) -> bool {
        let Err(trouble) = self.read(known) else { return true };
        if let (Unreadable::Damaged { cause }, Ok(_)) = (&trouble, lock)
            && let Ok(aside) = self.store.set_aside(T::NAME)
        {
            let place = self.store.describe(T::NAME);
            self.warn(format!("Cannot read {place}: {cause}. It is set aside as {aside}."));
            known.stored = Known::nothing().stored;
            return true;
        }
        self.warn_of_unreadable(T::NAME, trouble);
        false
    }

    fn warn_of_unreadable(&mut self, name: &str, trouble: Unreadable) {
        let place = self.store.describe(name);
        self.warn(match trouble {
            Unreadable::Newer { version } => format!(
                "{place} is from a newer cfx (format version {version}) and is left untouched. \
                 Changes last only until you quit."
            ),
            Unreadable::Damaged { cause } | Unreadable::Unavailable { cause } => {
                format!("Cannot read {place}: {cause}. It is left untouched.")
            }
        });
    }
}
