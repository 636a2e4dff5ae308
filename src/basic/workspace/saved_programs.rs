//! The programs as they are stored, and how two windows' edits are joined.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::basic::program::{LONGEST_NAME, title_of};
use crate::basic::{Code, Program, Token};
use crate::memory::{FILE_SIZE_LIMIT, Item};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "ProgramFile", into = "ProgramFile")]
pub(super) struct SavedPrograms(pub Vec<Arc<Program>>);

impl Item for SavedPrograms {
    const NAME: &str = "programs.toml";
    const VERSION: i64 = 1;
    const SIZE_LIMIT: usize = FILE_SIZE_LIMIT;

    /// Where both windows have changed a program, theirs is kept under another name.
    fn merge(base: &Self, ours: &Self, theirs: &Self, warnings: &mut Vec<String>) -> Self {
        let (old, our) = (base.by_title(), ours.by_title());
        let is_old = |program: &Arc<Program>| old.get(program.title_ref()) == Some(&program);
        let mut merged = theirs.clone();
        merged.0.retain(|program| our.contains_key(program.title_ref()) || !is_old(program));
        for changed in ours.0.iter().filter(|program| !is_old(program)) {
            let title = changed.title_ref();
            let Some(replaced) = merged.put(Arc::clone(changed)) else { continue };
            if replaced == *changed || is_old(&replaced) {
                continue;
            }
            // The other window may have set our last version aside in the same way. `changed`
            // continues that one, so its place is free, and taking turns makes no more copies.
            let is_our_last_version = |copy: &&Arc<Program>| {
                let is_last = |last: &&Arc<Program>| ***copy == renamed(last, copy.name.clone());
                is_copy_name(&copy.name, &changed.name)
                    && !is_old(copy)
                    && old.get(title).is_some_and(is_last)
            };
            let name = match merged.0.iter().find(is_our_last_version) {
                Some(copy) => copy.name.clone(),
                None => free_copy_name(&changed.name, [&merged, ours]),
            };
            warnings.push(format!(
                "Another window changed the program {title} too. Its version is kept as {}.",
                title_of(&name)
            ));
            merged.put(Arc::new(renamed(&replaced, name)));
        }
        merged
    }
}

impl SavedPrograms {
    fn by_title(&self) -> BTreeMap<&str, &Arc<Program>> {
        self.0.iter().map(|program| (program.title_ref(), program)).collect()
    }

    /// Stores a program, and returns the one with the same title that it replaces.
    pub(super) fn put(&mut self, program: Arc<Program>) -> Option<Arc<Program>> {
        let Some(old) = self.0.iter_mut().find(|old| old.title_ref() == program.title_ref()) else {
            self.0.push(program);
            return None;
        };
        Some(std::mem::replace(old, program))
    }
}

fn renamed(program: &Program, name: Code) -> Program {
    program.edited(name, program.code().to_vec())
}

/// Makes the name of a copy, such as `NAME~2`, shortened to fit.
fn copy_name(name: &[Token], count: u32) -> Code {
    let suffix = Vec::from_iter(format!("~{count}").chars().map(Token::ascii));
    Code([&name[..name.len().min(LONGEST_NAME.saturating_sub(suffix.len()))], &suffix].concat())
}

fn is_copy_name(candidate: &Code, name: &[Token]) -> bool {
    let count = title_of(candidate).rsplit_once('~').and_then(|(_, count)| count.parse().ok());
    count.is_some_and(|count| *candidate == copy_name(name, count))
}

fn free_copy_name(name: &[Token], taken: [&SavedPrograms; 2]) -> Code {
    let taken = taken.map(SavedPrograms::by_title);
    let is_free = |name: &Code| !taken.iter().any(|titles| titles.contains_key(&*title_of(name)));
    (2..).map(|count| copy_name(name, count)).find(is_free).expect("names do not run out")
}

#[derive(Serialize, Deserialize)]
struct ProgramFile {
    #[serde(default)]
    program: Vec<SavedProgram>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct SavedProgram {
    name: Code,
    #[serde(default, skip_serializing_if = "<[Token]>::is_empty")]
    password: Code,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    base_n: bool,
    code: Code,
    original_record: Option<String>,
}

impl From<ProgramFile> for SavedPrograms {
    fn from(file: ProgramFile) -> Self {
        let restore = |saved: SavedProgram| {
            let mut program = Program::new(saved.name, saved.code.0);
            (program.password, program.is_base_n) = (saved.password, saved.base_n);
            program.original_record = saved.original_record;
            Arc::new(program)
        };
        Self(file.program.into_iter().map(restore).collect())
    }
}

impl From<SavedPrograms> for ProgramFile {
    fn from(programs: SavedPrograms) -> Self {
        let save = |program: &Arc<Program>| SavedProgram {
            name: program.name.clone(),
            password: program.password.clone(),
            base_n: program.is_base_n,
            code: program.code().clone(),
            original_record: program.original_record.clone(),
        };
        Self { program: programs.0.iter().map(save).collect() }
    }
}
