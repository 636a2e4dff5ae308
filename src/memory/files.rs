//! Files that the user names, shares and edits, as opposed to the calculator's own items.

use std::collections::BTreeSet;
use std::io;

use super::{Lock, Memory};

/// The largest file, in bytes. A store reads one byte more, to show that a file is too large.
pub(crate) const FILE_SIZE_LIMIT: usize = 4 << 20;

/// Turns a name into a safe file stem, which cannot leave the folder or name a device on Windows.
pub(crate) fn file_stem(name: &str) -> String {
    let safe = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
    let stem = String::from_iter(name.trim().chars().map(safe).take(32)).to_ascii_uppercase();
    if is_device(&stem) || stem.is_empty() || stem.starts_with('-') {
        format!("_{stem}")
    } else {
        stem
    }
}

/// Whether Windows takes this name for a device, as it does with any extension.
pub(super) fn is_device(stem: &str) -> bool {
    let letters = stem.trim().trim_end_matches(char::is_numeric).to_ascii_uppercase();
    matches!(&*letters, "CON" | "PRN" | "AUX" | "NUL" | "COM" | "LPT")
}

/// A change to a file that the store has not taken yet.
pub(super) struct UnsavedFile {
    /// The new contents, or `None` if the file is to be removed.
    bytes: Option<Vec<u8>>,
    /// What the store held when the change was made. Only that may be replaced.
    base: Option<Vec<u8>>,
}

/// A change that was saved under another name, because another window had changed its file.
pub(super) struct MovedFile {
    from: String,
    to: String,
    bytes: Vec<u8>,
}

impl Memory {
    /// Returns the sorted names of all files, taking unsaved changes into account.
    pub fn file_names(&mut self) -> Vec<String> {
        let stored = self.store.names().unwrap_or_else(|error| {
            self.warn(format!("Cannot list {}: {error}.", self.store.describe("")));
            Vec::new()
        });
        let mut names = BTreeSet::from_iter(stored);
        for (name, unsaved) in &self.unsaved_files {
            match unsaved.bytes {
                Some(_) => names.insert(name.clone()),
                None => names.remove(name),
            };
        }
        names.into_iter().collect()
    }

    pub fn read_file(&self, name: &str) -> io::Result<Vec<u8>> {
        let bytes = match self.unsaved_files.get(name) {
            Some(unsaved) => unsaved.bytes.clone(),
            None => self.store.read(name)?,
        };
        Ok(bytes.ok_or(io::ErrorKind::NotFound)?)
    }

    /// Whether the store has the file or the item as it is here.
    pub fn is_saved(&self, name: &str) -> bool {
        !self.unsaved_files.contains_key(name) && !self.unsaved_items.contains_key(name)
    }

    /// Describes where a file is, for a message to the user.
    pub fn describe(&self, name: &str) -> String {
        self.store.describe(name)
    }

    /// Writes a new file, named after `name`, without replacing any other. Returns its file name.
    pub fn create_file(&mut self, name: &str, extension: &str, bytes: &[u8]) -> String {
        let lock = self.lock();
        let file_name = self.free_file_name(name, extension);
        self.change_file(&file_name, None, Some(bytes), &lock);
        self.current_name(&file_name, bytes)
    }

    /// Replaces or removes a file. Returns false, and does neither, if it no longer holds `expected`.
    pub fn replace_file(&mut self, name: &str, expected: &[u8], bytes: Option<&[u8]>) -> bool {
        let lock = self.lock();
        let has_changed = match self.read_file(name) {
            Ok(current) => current != expected,
            // If it cannot be read just now, it is compared when it is saved.
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        };
        if !has_changed {
            self.change_file(name, Some(expected), bytes, &lock);
        }
        !has_changed
    }

    /// Returns the file that holds the `bytes` written to `name`. A late save may have moved them.
    pub fn current_name(&self, name: &str, bytes: &[u8]) -> String {
        let moved =
            self.moved_files.iter().rfind(|moved| moved.from == name && moved.bytes == bytes);
        moved.map_or(name, |moved| &moved.to).to_owned()
    }

    pub(super) fn retry_files(&mut self, lock: &Lock) {
        for name in Vec::from_iter(self.unsaved_files.keys().cloned()) {
            self.save_file(&name, lock);
        }
    }

    fn free_file_name(&mut self, name: &str, extension: &str) -> String {
        // Some file systems ignore letter case.
        let taken = BTreeSet::from_iter(self.file_names().iter().map(|name| name.to_lowercase()));
        let stem = file_stem(name);
        let mut file_name = format!("{stem}.{extension}");
        for count in 2.. {
            if !taken.contains(&file_name.to_lowercase()) {
                break;
            }
            file_name = format!("{stem}-{count}.{extension}");
        }
        file_name
    }

    fn change_file(&mut self, name: &str, old: Option<&[u8]>, new: Option<&[u8]>, lock: &Lock) {
        let unchanged = || UnsavedFile { bytes: None, base: old.map(<[u8]>::to_vec) };
        let unsaved = self.unsaved_files.entry(name.to_owned()).or_insert_with(unchanged);
        unsaved.bytes = new.map(<[u8]>::to_vec);
        self.save_file(name, lock);
    }

    fn save_file(&mut self, name: &str, lock: &Lock) {
        let Some(unsaved) = self.unsaved_files.remove(name) else { return };
        if let Err(cause) = self.write_file(name, &unsaved, lock) {
            self.warn_of_unsaved(name, &cause);
            self.unsaved_files.insert(name.to_owned(), unsaved);
        }
    }

    fn write_file(&mut self, name: &str, unsaved: &UnsavedFile, lock: &Lock) -> Result<(), String> {
        let stored = self.store.read(name).map_err(|error| error.to_string())?;
        match &unsaved.bytes {
            ours if *ours == stored => Ok(()),
            ours if stored == unsaved.base || stored.is_none() => {
                self.write(name, ours.as_deref(), lock)
            }
            Some(ours) => self.write_beside(name, ours, lock),
            // Another window has changed the file, so we do not remove it.
            None => Ok(()),
        }
    }

    /// Keeps both versions of a file that another window has changed too.
    fn write_beside(&mut self, name: &str, bytes: &[u8], lock: &Lock) -> Result<(), String> {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let to = self.free_file_name(stem, extension);
        // The name may only have looked free, if the store could not be listed.
        if !matches!(self.store.read(&to), Ok(None)) {
            return Err("another window changed it".to_owned());
        }
        self.write(&to, Some(bytes), lock)?;
        let place = self.describe(name);
        self.warn(format!("{place} was changed elsewhere, so your edit is in {to}."));
        self.moved_files.push(MovedFile { from: name.to_owned(), to, bytes: bytes.to_vec() });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::file_stem;

    #[test]
    fn a_name_never_becomes_a_path() {
        for (name, stem) in [
            ("Ss-20", "SS-20"),
            ("../../x", "______X"),
            ("C:\\a b", "C__A_B"),
            ("com1", "_COM1"),
            ("-rf", "_-RF"),
            ("", "_"),
        ] {
            assert_eq!(file_stem(name), stem);
        }
    }
}
