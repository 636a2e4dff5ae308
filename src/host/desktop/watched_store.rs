//! A store that copies what a logged run reads from it, and nothing else.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use super::memory_copy::{MemoryCopy, StoreFolder};
use crate::Store;
use crate::calculator::backups::is_memory_file;

pub(super) struct Reads {
    pub copy: MemoryCopy,
    /// The log beside which the copy is kept up to date, so that it outlasts a crash.
    pub log: Option<PathBuf>,
    /// The first error in writing the copy.
    pub failure: Option<io::Error>,
    /// The files that have been read or changed. Only their first state is the starting memory.
    used: BTreeSet<(StoreFolder, String)>,
}

pub(crate) struct WatchedStore {
    store: Box<dyn Store>,
    side: StoreFolder,
    pub(super) reads: Rc<RefCell<Reads>>,
}

impl WatchedStore {
    pub fn new(store: impl Store + 'static) -> Self {
        let copy = MemoryCopy::begin(&store);
        let reads = Reads { copy, log: None, failure: None, used: BTreeSet::new() };
        Self {
            store: Box::new(store),
            side: StoreFolder::Memory,
            reads: Rc::new(RefCell::new(reads)),
        }
    }

    /// Notes that a file has been used. Returns false if it had been used before.
    fn mark_as_used(&self, name: &str) -> bool {
        self.reads.borrow_mut().used.insert((self.side, name.to_owned()))
    }
}

impl Store for WatchedStore {
    fn names(&self) -> io::Result<Vec<String>> {
        let names = self.store.names()?;
        let Reads { copy, log, failure, used } = &mut *self.reads.borrow_mut();
        let counts = |name: &&String| {
            (self.side == StoreFolder::Link || is_memory_file(name))
                && !used.contains(&(self.side, name.to_string()))
        };
        let added = copy.add_names(self.side, names.iter().filter(counts).cloned(), log.as_deref());
        *failure = failure.take().or(added.err());
        Ok(names)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let read = self.store.read(name);
        if self.mark_as_used(name)
            && let Some(found) = read.as_ref().map(Option::as_deref).transpose()
        {
            let Reads { copy, log, failure, .. } = &mut *self.reads.borrow_mut();
            let added = copy.add_file((self.side, name), found, log.as_deref());
            *failure = failure.take().or(added.err());
        }
        read
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.mark_as_used(name);
        self.store.write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.mark_as_used(name);
        self.store.remove(name)
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        self.store.set_aside(name)
    }

    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        self.store.lock()
    }

    fn try_lock(&mut self) -> io::Result<Box<dyn Any>> {
        self.store.try_lock()
    }

    fn describe(&self, name: &str) -> String {
        self.store.describe(name)
    }

    fn link_folder(&self) -> Box<dyn Store> {
        let (store, reads) = (self.store.link_folder(), Rc::clone(&self.reads));
        Box::new(Self { store, side: StoreFolder::Link, reads })
    }
}
