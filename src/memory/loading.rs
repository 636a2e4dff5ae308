//! Loads a backup into a store. The whole backup is checked and merged before anything is written.

use super::format::{self, Unreadable};
use super::{Backup, Item, Store};
use crate::support::text::quoted;

/// An item that a backup may hold.
pub(crate) trait Loadable: Item {
    /// Merges a backup's item into this one, keeping whatever the backup lacks. Everything that is
    /// overwritten is named in `replaced`, as in "the program A".
    fn take_in(&mut self, loaded: Self, replaced: &mut Vec<String>);
}

/// A function that merges two files: the present one, and the backup's.
type Join = fn([&[u8]; 2], &mut Vec<String>) -> Result<Vec<u8>, Unreadable>;

/// How a file of memory is checked, and joined with the one that has its name.
#[derive(Clone, Copy)]
pub(crate) struct Part(Kind);

#[derive(Clone, Copy)]
enum Kind {
    Item { name: &'static str, check: fn(&[u8]) -> Result<(), Unreadable>, join: Join },
    File { check: fn(&str, &[u8]) -> Result<(), String> },
}

impl Part {
    pub const fn item<T: Loadable>() -> Self {
        let check = |bytes: &[u8]| format::decode::<T>(bytes).map(drop);
        Self(Kind::Item { name: T::NAME, check, join: join::<T> })
    }

    /// Describes a file that a backup replaces whole. `check` gets its name and its bytes.
    pub fn file(check: fn(&str, &[u8]) -> Result<(), String>) -> Self {
        Self(Kind::File { check })
    }

    pub fn is_item_called(self, wanted: &str) -> bool {
        matches!(self.0, Kind::Item { name, .. } if name.eq_ignore_ascii_case(wanted))
    }

    fn check(self, name: &str, bytes: &[u8]) -> Result<(), Unreadable> {
        match self.0 {
            Kind::Item { check, .. } => check(bytes),
            Kind::File { check } => {
                check(name, bytes).map_err(|cause| Unreadable::Damaged { cause })
            }
        }
    }
}

/// Merges a backup's item into the present one. If nothing changes, the file keeps its exact bytes.
fn join<T: Loadable>(
    [present, loaded]: [&[u8]; 2],
    replaced: &mut Vec<String>,
) -> Result<Vec<u8>, Unreadable> {
    let (mut item, new): (T, T) = (format::decode(present)?, format::decode(loaded)?);
    let before = format::encode(&item);
    if before != format::encode(&new) {
        item.take_in(new, replaced);
    }
    let joined = format::encode(&item);
    format::check_size::<T>(&joined).map_err(|cause| Unreadable::Unavailable { cause })?;
    Ok(if joined == before { present.to_vec() } else { joined })
}

/// A backup whose files have all been checked. Its methods' errors are worded for the user.
pub(crate) struct CheckedBackup {
    files: Vec<CheckedFile>,
    is_verified: bool,
}

struct CheckedFile {
    name: String,
    bytes: Vec<u8>,
    part: Part,
    /// Whether the file was unreadable even when it was saved, as a matching checksum proves.
    was_damaged: bool,
}

impl CheckedBackup {
    /// Parses and checks a backup. `part_of` gives `None` for a file name that is no part of memory.
    pub fn read(bytes: &[u8], part_of: fn(&str) -> Option<Part>) -> Result<Self, String> {
        let Backup { files, is_verified } = Backup::parse(bytes)?;
        let checked = |(name, bytes): (String, Vec<u8>)| {
            let shown = quoted(&name);
            let part =
                part_of(&name).ok_or(format!("it holds {shown}, which is no part of memory"))?;
            let was_damaged = match part.check(&name, &bytes) {
                Ok(()) => false,
                Err(Unreadable::Damaged { .. }) if is_verified => true,
                Err(cause) => return Err(format!("its file {shown} cannot be read: {cause}")),
            };
            Ok(CheckedFile { name, bytes, part, was_damaged })
        };
        Ok(Self { files: files.into_iter().map(checked).collect::<Result<_, _>>()?, is_verified })
    }

    /// Works out what loading the backup would do to the store.
    pub fn plan(&self, store: &dyn Store) -> Result<Loading, String> {
        let mut loading = Loading::default();
        for file in &self.files {
            let failure =
                |cause| format!("cannot load into {}: {cause}", store.describe(&file.name));
            let present = store.read(&file.name).map_err(|error| failure(error.to_string()))?;
            loading.add(file, present).map_err(|trouble| failure(trouble.to_string()))?;
        }
        if !self.is_verified {
            let note = "This backup has no checksum, so files may be missing from its end.";
            loading.notes.push(note.to_owned());
        }
        Ok(loading)
    }
}

#[derive(Default)]
pub(crate) struct Loading {
    /// The files that change, with their new contents.
    changes: Vec<(String, Vec<u8>)>,
    /// The present contents of the files that will be overwritten.
    before: Backup,
    /// The names of what the backup overwrites, as in "the program A".
    pub replaced: Vec<String>,
    /// Remarks for the user, as whole sentences.
    pub notes: Vec<String>,
}

impl Loading {
    fn add(&mut self, file: &CheckedFile, present: Option<Vec<u8>>) -> Result<(), Unreadable> {
        let CheckedFile { name, bytes, part, was_damaged } = file;
        let Some(present) = present else {
            self.changes.push((name.clone(), bytes.clone()));
            return Ok(());
        };
        let joined = match part.0 {
            _ if present == *bytes => return Ok(()),
            _ if *was_damaged => {
                self.notes.push(format!("{name} was saved in a damaged state, and is left out."));
                return Ok(());
            }
            Kind::Item { join, .. } => match join([&present, bytes], &mut self.replaced) {
                Err(Unreadable::Damaged { .. }) => None,
                joined => Some(joined?),
            },
            Kind::File { .. } => None,
        };
        let new = joined.unwrap_or_else(|| {
            self.replaced.push(name.clone());
            bytes.clone()
        });
        if new != present {
            self.changes.push((name.clone(), new));
            self.before.insert(name.clone(), present);
        }
        Ok(())
    }

    /// The files that loading changes, as they are now. `None` if it only adds files.
    pub fn before(&self) -> Option<&Backup> {
        Some(&self.before).filter(|before| !before.files.is_empty())
    }

    /// Writes the changes. If one file cannot be written, those before it are put back as they were.
    pub fn carry_out(&self, store: &mut dyn Store) -> Result<(), String> {
        for (count, (name, bytes)) in self.changes.iter().enumerate() {
            let Err(error) = store.write(name, bytes) else { continue };
            let mut outcome = "nothing is loaded";
            for (name, _) in self.changes[..count].iter().rev() {
                let undone = match self.before.files.get(name) {
                    Some(old) => store.write(name, old),
                    None => store.remove(name),
                };
                if undone.is_err() {
                    outcome = "only a part is loaded";
                }
            }
            return Err(format!("cannot write {}: {error}; {outcome}", store.describe(name)));
        }
        Ok(())
    }
}
