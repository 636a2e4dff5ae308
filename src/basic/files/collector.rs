//! A program that is published as several files.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Archive, Item, Result, name_after_file, read_as, stem_of};
use crate::basic::program::title_of;
use crate::basic::tokens::{Code, Token};
use crate::basic::{LONGEST_NAME, Program};
use crate::support::text::quoted;

pub(crate) const MOST_FILES: usize = 200;
const BINARY_EXTENSIONS: [&str; 9] =
    ["CAT", "CAS", "FXI", "G1M", "G1R", "G2M", "G2R", "G3M", "G3R"];
const TEXT_EXTENSIONS: [&str; 2] = ["TXT", "CTF"];
/// Text files that are meant for people.
const DOCUMENTS: [&str; 5] = ["README", "LICENSE", "LICENCE", "COPYING", "CHANGELOG"];

/// Sorts a folder's file names and keeps those worth reading. A text with a binary twin is left out.
pub(crate) fn worth_reading(mut names: Vec<String>) -> Vec<String> {
    let is_one_of = |extensions: &[&str], name: &str| {
        name.rsplit_once('.')
            .is_some_and(|(_, own)| extensions.contains(&&*own.to_ascii_uppercase()))
    };
    let binary = BTreeSet::from_iter(
        names.iter().filter(|name| is_one_of(&BINARY_EXTENSIONS, name)).map(|name| stem_of(name)),
    );
    names.retain(|name| {
        let is_unwanted = binary.contains(&stem_of(name)) || DOCUMENTS.contains(&&*stem_of(name));
        is_one_of(&BINARY_EXTENSIONS, name) || is_one_of(&TEXT_EXTENSIONS, name) && !is_unwanted
    });
    names.sort_by_key(|name| (stem_of(name), name.clone()));
    names
}

/// Gathers files into one archive.
#[derive(Default)]
pub(crate) struct Collector {
    archive: Archive,
    /// Each file's first program, by the file's name in capitals, with and without its extension.
    first_programs: BTreeMap<String, Code>,
    /// The program names that have been made from file names.
    lent_names: BTreeSet<String>,
    file_count: usize,
}

impl Collector {
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let file = read_as(&self.free_name(name), bytes)?;
        self.take(name, file)
    }

    /// Adds a file from a folder. If the file cannot be read, that is only noted.
    pub fn add_or_note(&mut self, name: &str, bytes: Result<Vec<u8>>) -> Result<()> {
        match bytes.and_then(|bytes| read_as(&self.free_name(name), &bytes)) {
            Ok(file) => self.take(name, file)?,
            Err(cause) => {
                self.file_count += 1;
                self.archive.unread.push(format!("{} is left out: {cause}", quoted(name)))
            }
        }
        Ok(())
    }

    fn take(&mut self, name: &str, file: Archive) -> Result<()> {
        if let Some(first) = file.programs().next() {
            for key in [name.to_ascii_uppercase(), stem_of(name)] {
                self.first_programs.entry(key).or_insert_with(|| first.name.clone());
            }
        }
        self.archive.sources.extend(file.programs().map(|_| self.file_count));
        self.file_count += 1;
        self.archive.respelled.extend(file.respelled);
        file.skipped.into_iter().try_for_each(|skipped| self.archive.skip(skipped))?;
        file.items.into_iter().try_for_each(|item| self.archive.add(item))
    }

    /// Makes an unused program name from a file name. Long file names may begin alike.
    fn free_name(&mut self, file: &str) -> Code {
        let plain = name_after_file(file);
        let numbered = |number: usize| {
            let suffix = Vec::from_iter(format!("~{number}").chars().map(Token::ascii));
            Code([&plain[..plain.len().min(LONGEST_NAME - suffix.len())], &suffix].concat())
        };
        let mut names = [plain.clone()].into_iter().chain((2..=MOST_FILES).map(numbered));
        names.find(|name| self.lent_names.insert(title_of(name))).unwrap_or(plain.clone())
    }

    /// Returns the archive. Each `Prog` that names a file is changed to name that file's first program.
    pub fn finish(mut self) -> Result<Archive> {
        let titles = BTreeSet::from_iter(self.archive.programs().map(|program| program.title()));
        let meant = |name: &[Token]| {
            let title =
                Some(title_of(name)).filter(|title| !titles.contains(title) && name.len() > 1)?;
            self.first_programs.get(&title.to_ascii_uppercase())
        };
        for item in &mut self.archive.items {
            if let Item::Program(program) = item
                && let Some(changed) = with_calls_renamed(program, meant)
            {
                *program = Arc::new(changed);
            }
        }
        match (&self.archive.items[..], &self.archive.unread[..]) {
            ([], []) => Err("it holds no CAT, CAS, G1M or text file".to_owned()),
            ([], [first, ..]) => Err(first.clone()),
            _ => Ok(self.archive),
        }
    }
}

/// Returns the program with its calls renamed by `meant`, or `None` if no call changes.
fn with_calls_renamed<'a>(
    program: &Program,
    meant: impl Fn(&[Token]) -> Option<&'a Code>,
) -> Option<Program> {
    let (old, mut code, mut copied) = (program.code(), Vec::new(), 0);
    for place in program.called_names() {
        if let Some(name) = meant(&old[place.clone()]) {
            code.extend(old[copied..place.start].iter().chain(name.iter()));
            copied = place.end;
        }
    }
    code.extend(&old[copied..]);
    let mut changed = (copied > 0).then(|| program.edited(program.name.clone(), code))?;
    changed.file_lines.clone_from(&program.file_lines);
    Some(changed)
}
