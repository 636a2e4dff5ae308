//! The storage that a host supplies for the calculator's memory.

use std::any::Any;
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

/// Named items of bytes. The calculator uses only plain file names, and names that the store listed.
pub trait Store {
    /// The names of all items, in any order.
    fn names(&self) -> io::Result<Vec<String>>;

    /// The item's bytes, or `None` if there is no such item.
    ///
    /// After an error of the kind `InvalidData` the item is set aside; after others it is read again.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the item whole, or fails and leaves it as it was.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removes the item, if there is one.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Moves the item to a name that is not in use, and returns that name.
    fn set_aside(&mut self, name: &str) -> io::Result<String>;

    /// Keeps other calculators from changing the store until the result is dropped.
    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// Like [`Self::lock`], but fails at once instead of waiting for another calculator.
    fn try_lock(&mut self) -> io::Result<Box<dyn Any>> {
        self.lock()
    }

    /// How a message to the user refers to the item.
    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }

    /// Has the user choose files for the host to open, if this store cannot list its own. Returns whether it does.
    fn ask_for_files(&self) -> bool {
        false
    }

    /// Where LINK sends files to and receives them from. By default they are kept nowhere.
    fn link_folder(&self) -> Box<dyn Store> {
        Box::new(RamStore::default())
    }
}

/// A store that lasts as long as the process. Its clones share their items.
#[derive(Debug, Clone, Default)]
pub struct RamStore {
    items: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    link_folder: Rc<OnceCell<Self>>,
}

/// The names that a store tries, in order, when it sets an item aside.
pub(crate) fn names_aside(name: &str) -> impl Iterator<Item = String> {
    (1..10_000).map(move |count| format!("{name}.unreadable-{count}"))
}

impl Store for RamStore {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.items.borrow().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.items.borrow().get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.items.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.items.borrow_mut().remove(name);
        Ok(())
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let mut items = self.items.borrow_mut();
        let free = names_aside(name).find(|aside| !items.contains_key(aside));
        let aside = free.ok_or(io::ErrorKind::AlreadyExists)?;
        let bytes = items.remove(name).ok_or(io::ErrorKind::NotFound)?;
        items.insert(aside.clone(), bytes);
        Ok(aside)
    }

    fn link_folder(&self) -> Box<dyn Store> {
        Box::new(self.link_folder.get_or_init(Self::default).clone())
    }
}
