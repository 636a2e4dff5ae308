//! The programs in memory, and those that are built in.

use std::sync::{Arc, LazyLock};

use crate::basic::program::title_of;
use crate::basic::{Error, Program, Result, Token, files};

/// In bytes: four times the largest model's memory.
pub(crate) const CAPACITY: usize = 256 * 1024;
pub(crate) const MOST_PROGRAMS: usize = 1000;

static BUILT_IN: LazyLock<Vec<Arc<Program>>> = LazyLock::new(|| {
    let listing = include_bytes!("../../../programs/TACTIX.txt");
    files::read("TACTIX", listing)
        .expect("the built-in listing is valid")
        .programs()
        .cloned()
        .collect()
});

/// In the order of their making. One with a built-in program's name stands in for it.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Programs(pub(super) Vec<Arc<Program>>);

impl Programs {
    pub fn own(&self) -> &[Arc<Program>] {
        &self.0
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Program>> {
        self.0.iter().chain(BUILT_IN.iter().filter(|program| !self.has_own(&program.title())))
    }

    pub fn has_own(&self, title: &str) -> bool {
        self.0.iter().any(|program| program.title() == title)
    }

    pub fn titled(&self, title: &str) -> Option<&Arc<Program>> {
        self.0.iter().chain(BUILT_IN.iter()).find(|program| program.title() == title)
    }

    pub fn named(&self, name: &[Token]) -> Option<&Arc<Program>> {
        self.0
            .iter()
            .find(|program| *program.name == *name)
            .or_else(|| self.titled(&title_of(name)))
    }

    /// As a person types a name: in any letter case, unless that is what tells two apart.
    pub fn find(&self, title: &str) -> Option<&Arc<Program>> {
        let is_like = |program: &&Arc<Program>| program.title().eq_ignore_ascii_case(title.trim());
        self.titled(title).or_else(|| self.all().find(is_like))
    }

    pub fn size(&self) -> usize {
        self.0.iter().map(|program| program.size()).sum()
    }

    /// Puts `program` in the place of the one called `title`, or at the end.
    pub fn replace(&mut self, title: &str, program: Arc<Program>) -> Result<()> {
        let index = self.0.iter().position(|old| old.title() == title);
        let freed = index.map_or(0, |index| self.0[index].size());
        Error::Mem
            .unless(program.size() <= freed || self.size() - freed + program.size() <= CAPACITY)?;
        Error::Mem.unless(index.is_some() || self.0.len() < MOST_PROGRAMS)?;
        match index {
            Some(index) => self.0[index] = program,
            None => self.0.push(program),
        }
        Ok(())
    }

    pub fn has_room_for(&self, program: &Arc<Program>) -> bool {
        self.clone().store(Arc::clone(program)).is_ok()
    }

    pub fn store(&mut self, program: Arc<Program>) -> Result<()> {
        self.replace(&program.title(), program)
    }

    /// Stores a program under a name that is free, in the place of the one called `old_title`.
    /// The error is for the LCD.
    pub fn store_as(
        &mut self,
        old_title: &str,
        program: Program,
    ) -> Result<Arc<Program>, &'static str> {
        let (title, program) = (program.title(), Arc::new(program));
        if title.is_empty() {
            return Err("It needs a name");
        }
        if title != old_title && self.titled(&title).is_some() {
            return Err("The name is taken");
        }
        self.replace(old_title, Arc::clone(&program))
            .map(|()| program)
            .map_err(|_| "Memory is full")
    }

    pub fn remove(&mut self, title: &str) {
        self.0.retain(|program| program.title() != title);
    }

    /// `main` first, and then all that it leads to.
    pub fn with_subprograms(&self, main: &Arc<Program>) -> Vec<Arc<Program>> {
        let all = Vec::from_iter(self.all().map(|program| (program.title(), program)));
        let mut needed = std::collections::BTreeSet::from([main.title()]);
        let mut unread = vec![main];
        while let Some(caller) = unread.pop() {
            for title in caller.calls().filter(|title| needed.insert(title.clone())) {
                unread.extend(all.iter().find(|entry| entry.0 == title).map(|entry| entry.1));
            }
        }
        needed.remove(&main.title());
        let called = all.iter().filter(|(title, _)| needed.contains(title)).map(|entry| entry.1);
        [main].into_iter().chain(called).cloned().collect()
    }
}
