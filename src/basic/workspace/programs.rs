//! The programs in memory, and those that are built in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use itertools::Itertools;

use crate::basic::program::title_of;
use crate::basic::tokens::CAPACITY;
use crate::basic::{Error, Program, Result, Token};
use crate::support::text::{quoted, shortened};

pub(crate) const MOST_PROGRAMS: usize = 1000;

pub(crate) type BuiltIn = LazyLock<Vec<Arc<Program>>>;

#[derive(Debug, Clone)]
pub(crate) struct Programs {
    /// The user's programs, oldest first. One with a built-in program's name hides that program.
    pub(super) own: Vec<Arc<Program>>,
    built_in: &'static BuiltIn,
}

impl Programs {
    pub(super) fn new(built_in: &'static BuiltIn) -> Self {
        Self { own: Vec::new(), built_in }
    }

    pub fn own(&self) -> &[Arc<Program>] {
        &self.own
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Program>> {
        self.own
            .iter()
            .chain(self.built_in.iter().filter(|program| !self.has_own(program.title_ref())))
    }

    pub fn has_own(&self, title: &str) -> bool {
        self.own.iter().any(|program| program.title_ref() == title)
    }

    pub fn is_built_in(&self, program: &Arc<Program>) -> bool {
        self.built_in.iter().any(|built_in| Arc::ptr_eq(built_in, program))
    }

    pub fn titled(&self, title: &str) -> Option<&Arc<Program>> {
        self.own.iter().chain(self.built_in.iter()).find(|program| program.title_ref() == title)
    }

    /// Finds the program that `Prog` calls. Capitals are tried too, since a PC types names in capitals.
    pub fn named(&self, name: &[Token]) -> Option<&Arc<Program>> {
        self.own.iter().find(|program| *program.name == *name).or_else(|| {
            let title = title_of(name);
            self.titled(&title).or_else(|| self.titled(&title.to_ascii_uppercase()))
        })
    }

    /// Finds a program by a name that a person typed: in any letter case, but an exact match wins.
    pub fn find(&self, title: &str) -> Option<&Arc<Program>> {
        let is_like =
            |program: &&Arc<Program>| program.title_ref().eq_ignore_ascii_case(title.trim());
        self.titled(title).or_else(|| self.all().find(is_like))
    }

    /// Like [`Self::find`], with an error that lists the programs that there are.
    pub fn find_or_list(&self, title: &str) -> Result<Arc<Program>, String> {
        self.find(title).cloned().ok_or_else(|| {
            let titles = shortened(&self.all().map(|program| program.title()).join(", "), 300);
            format!("no program is called {}; the choice is {titles}", quoted(title))
        })
    }

    pub fn size(&self) -> usize {
        self.own.iter().map(|program| program.size()).sum()
    }

    /// Puts `program` in the place of the one called `title`, or at the end.
    pub fn replace(&mut self, title: &str, program: Arc<Program>) -> Result<()> {
        let index = self.own.iter().position(|old| old.title_ref() == title);
        let freed = index.map_or(0, |index| self.own[index].size());
        Error::Mem
            .unless(program.size() <= freed || self.size() - freed + program.size() <= CAPACITY)?;
        Error::Mem.unless(index.is_some() || self.own.len() < MOST_PROGRAMS)?;
        match index {
            Some(index) => self.own[index] = program,
            None => self.own.push(program),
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
        self.own.retain(|program| program.title_ref() != title);
    }

    pub fn remove_all(&mut self) {
        self.own.clear();
    }

    /// Returns `main`, and then every program that it calls directly or indirectly.
    pub fn with_subprograms(&self, main: &Arc<Program>) -> Vec<Arc<Program>> {
        let by_title =
            BTreeMap::from_iter(self.all().map(|program| (program.title_ref(), program)));
        let mut needed = BTreeSet::from([main.title_ref()]);
        let mut unread = vec![main];
        while let Some(caller) = unread.pop() {
            let called = caller.calls().iter().filter_map(|title| {
                by_title.get(title.as_str()).or_else(|| by_title.get(&*title.to_ascii_uppercase()))
            });
            unread.extend(called.filter(|program| needed.insert(program.title_ref())));
        }
        needed.remove(main.title_ref());
        let called = self.all().filter(|program| needed.contains(program.title_ref()));
        [main].into_iter().chain(called).cloned().collect()
    }
}
