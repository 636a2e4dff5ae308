//! Memory as files in a folder.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::output::{self, IfExists};
use crate::Store;
use crate::calculator::backups::is_memory_file;
use crate::memory::{FILE_SIZE_LIMIT, names_aside};

/// How long to wait for the lock. Others hold it for one write, and a longer wait would freeze us.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

pub(super) const LINK_FOLDER: &str = "link";

pub(crate) struct Folder {
    path: PathBuf,
    has_removed_drafts: bool,
    /// Whether the files in subfolders are items too, with names like `folder/file`.
    goes_deeper: bool,
}

impl Folder {
    /// The folder itself is not created until the first item is written.
    pub fn new(path: PathBuf) -> Self {
        Self { path, has_removed_drafts: false, goes_deeper: false }
    }

    fn link(&self) -> Self {
        let path = self.path.join(LINK_FOLDER);
        Self { goes_deeper: true, ..Self::new(std::path::absolute(&path).unwrap_or(path)) }
    }

    pub fn usual_path() -> Option<PathBuf> {
        Some(dirs::data_dir()?.join("cfx9850g"))
    }

    fn lock_within(&self, patience: Duration) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.path).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
            _ => error,
        })?;
        let file = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(self.path.join(".lock"))?;
        let deadline = Instant::now() + patience;
        // A file system without locks gives another error, and is used without one.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if Instant::now() >= deadline {
                return Err(io::Error::other("another cfx keeps the folder locked"));
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(Box::new(file))
    }

    /// Returns the files in this folder that the calculator reads.
    pub fn memory_files(&self) -> Vec<PathBuf> {
        self.paths(is_memory_file)
    }

    /// The files that LINK can receive.
    pub fn link_files(&self) -> Vec<PathBuf> {
        self.link().paths(|_| true)
    }

    fn paths(&self, is_wanted: fn(&str) -> bool) -> Vec<PathBuf> {
        let names = self.names().unwrap_or_default();
        names.iter().filter(|name| is_wanted(name)).map(|name| self.path.join(name)).collect()
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

impl Store for Folder {
    fn names(&self) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let names = entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned());
        let with_its_files = |name: String| {
            let inner =
                self.goes_deeper.then(|| Self::new(self.path.join(&name)).names().ok()).flatten();
            match inner.filter(|files| !files.is_empty()) {
                Some(files) => files.iter().map(|file| format!("{name}/{file}")).collect(),
                None => vec![name],
            }
        };
        Ok(names.filter(|name| !name.starts_with('.')).flat_map(with_its_files).collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path.join(name);
        match fs::metadata(&path) {
            Err(error) if is_absent(&error) => return Ok(None),
            // Opening a pipe would wait for ever.
            Ok(metadata) if !metadata.is_file() => {
                return Err(io::Error::new(ErrorKind::InvalidData, "it is not a file"));
            }
            _ => {}
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(FILE_SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if !std::mem::replace(&mut self.has_removed_drafts, true) {
            output::remove_abandoned_drafts(&self.path);
        }
        let path = self.path.join(name);
        // Opening a pipe would wait for ever.
        if output::is_stream(&path) {
            return Err(io::Error::other("it is not a file"));
        }
        output::write_whole(&path, bytes, IfExists::Replace)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let path = self.path.join(name);
        output::check_writable(&path)?;
        fs::remove_file(path).or_else(|e| if is_absent(&e) { Ok(()) } else { Err(e) })
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let is_free = |aside: &String| self.path.join(aside).symlink_metadata().is_err();
        let aside = names_aside(name).find(is_free).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(self.path.join(name), self.path.join(&aside))?;
        Ok(aside)
    }

    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        self.lock_within(LOCK_PATIENCE)
    }

    fn try_lock(&mut self) -> io::Result<Box<dyn Any>> {
        self.lock_within(Duration::ZERO)
    }

    fn describe(&self, name: &str) -> String {
        self.path.join(name).display().to_string()
    }

    fn link_folder(&self) -> Box<dyn Store> {
        Box::new(self.link())
    }
}
