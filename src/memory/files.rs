//! Files that the user names, shares and edits, as opposed to the calculator's own items.

use std::collections::BTreeSet;
use std::io;

use super::{Lock, Memory, Unsaved};

/// No store hands over more than this, plus one byte to show that there is more.
pub(crate) const FILE_SIZE_LIMIT: usize = 4 << 20;

/// A name as part of a file name: it cannot leave the folder, or be a device on Windows.
pub(crate) fn file_stem(name: &str) -> String {
    let safe = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
    let stem = String::from_iter(name.trim().chars().map(safe).take(32)).to_ascii_uppercase();
    let is_device = matches!(
        stem.trim_end_matches(|c: char| c.is_ascii_digit()),
        "CON" | "PRN" | "AUX" | "NUL" | "COM" | "LPT"
    );
    if is_device || stem.is_empty() || stem.starts_with('-') { format!("_{stem}") } else { stem }
}

impl Memory {
    /// Sorted.
    pub fn file_names(&mut self) -> Vec<String> {
        let stored = self.store.names().unwrap_or_else(|error| {
            self.warn(format!("Cannot list {}: {error}.", self.store.describe("")));
            Vec::new()
        });
        let mut names = BTreeSet::from_iter(stored);
        for (name, unsaved) in &self.unsaved {
            match unsaved.bytes {
                Some(_) => names.insert(name.clone()),
                None => names.remove(name),
            };
        }
        names.into_iter().collect()
    }

    pub fn read_file(&self, name: &str) -> io::Result<Vec<u8>> {
        let bytes = match self.unsaved.get(name) {
            Some(unsaved) => unsaved.bytes.clone(),
            None => self.store.read(name)?,
        };
        Ok(bytes.ok_or(io::ErrorKind::NotFound)?)
    }

    /// Whether the store has the file as it is here.
    pub fn is_saved(&self, name: &str) -> bool {
        !self.unsaved.contains_key(name)
    }

    /// Where the user finds a file.
    pub fn describe(&self, name: &str) -> String {
        self.store.describe(name)
    }

    /// Writes a file that is called after `name` and replaces none. Returns its file name.
    pub fn create_file(&mut self, name: &str, extension: &str, bytes: &[u8]) -> String {
        let lock = self.store.lock();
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
        self.commit_file(&file_name, Some(bytes.to_vec()), &lock);
        file_name
    }

    /// Replaces or removes a file if it still holds `expected`. Returns false if it does not.
    pub fn replace_file(&mut self, name: &str, expected: &[u8], bytes: Option<&[u8]>) -> bool {
        let lock = self.store.lock();
        let is_unchanged = self.read_file(name).is_ok_and(|current| current == expected);
        if is_unchanged {
            self.commit_file(name, bytes.map(<[u8]>::to_vec), &lock);
        }
        is_unchanged
    }

    fn commit_file(&mut self, name: &str, bytes: Option<Vec<u8>>, lock: &Lock) {
        let stored = self.store.read(name).ok().flatten();
        let based_on = self.unsaved.remove(name).map_or(stored.clone(), |unsaved| unsaved.based_on);
        self.commit(name, Unsaved { bytes, based_on }, stored.as_deref(), lock);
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
