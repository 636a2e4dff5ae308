//! Writing a file so that an older one is replaced only by a finished one.
//!
//! Every file that `cfx` writes is an [`Output`].

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempPath;

pub(super) const DRAFT_PREFIX: &str = ".cfx-draft-";
/// A draft is renamed within moments, so one of this age was left by a crash.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);
/// The most symbolic links to follow in a row, which is also Linux's limit.
const MOST_LINKS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfExists {
    Replace,
    Fail,
}

/// A file that is being written. It begins as a hidden draft, which is removed if this is dropped.
pub(crate) struct Output {
    pub file: File,
    /// The path that was asked for, with symbolic links followed.
    target: PathBuf,
    if_exists: IfExists,
    state: State,
}

enum State {
    Draft(TempPath),
    /// The file has a visible name beside the target, because an older file is still at the target.
    Unfinished(TempPath),
    AtTarget,
    /// A device or a pipe, which is written directly.
    Stream,
}

/// Writes a whole file. After a crash or a power cut, `path` is either the old file or the new one.
pub(crate) fn write_whole(path: &Path, bytes: &[u8], if_exists: IfExists) -> io::Result<()> {
    let mut output = Output::create(path, if_exists)?;
    output.file.write_all(bytes)?;
    output.finish()
}

impl Output {
    pub fn create(path: &Path, if_exists: IfExists) -> io::Result<Self> {
        let target = follow_links(path)?;
        if is_stream(path) {
            let file =
                if is_standard_output(path) { standard_output()? } else { File::create(path)? };
            return Ok(Self { file, target, if_exists, state: State::Stream });
        }
        let permissions = check_writable(&target)?;
        let (file, draft) = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            // Unlike a temporary file, this has the usual mode of a new file.
            .make_in(folder_of(&target), |draft| File::create_new(draft))?
            .into_parts();
        if let Some(permissions) = permissions {
            // Some file systems have no modes, and refuse this.
            let _ = file.set_permissions(permissions);
        }
        Ok(Self { file, target, if_exists, state: State::Draft(draft) })
    }

    pub fn is_stream(&self) -> bool {
        matches!(self.state, State::Stream)
    }

    /// Lets a file that grows during a run outlast a crash. It takes its own name if that is free,
    /// and else one like `game.unfinished-1.gif`.
    pub fn keep_if_unfinished(&mut self) -> io::Result<()> {
        self.state = match std::mem::replace(&mut self.state, State::AtTarget) {
            State::Draft(draft) => rename_to_free_name(draft, &self.target)?,
            other => other,
        };
        Ok(())
    }

    /// Returns the file's temporary name, if an older file still has the name that was asked for.
    pub fn unfinished_path(&self) -> Option<&Path> {
        match &self.state {
            State::Unfinished(path) => Some(path),
            _ => None,
        }
    }

    pub fn finish(self) -> io::Result<()> {
        if self.is_stream() {
            return Ok(());
        }
        self.file.sync_all()?;
        if let State::Draft(path) | State::Unfinished(path) = self.state {
            match self.if_exists {
                IfExists::Replace => path.persist(&self.target)?,
                IfExists::Fail => path.persist_noclobber(&self.target)?,
            }
        }
        // Makes the rename durable too. Not every system can open a folder for this.
        if let Ok(folder) = File::open(folder_of(&self.target)) {
            let _ = folder.sync_all();
        }
        Ok(())
    }
}

fn rename_to_free_name(mut draft: TempPath, target: &Path) -> io::Result<State> {
    for number in 0_u64.. {
        let path = match number {
            0 => target.to_owned(),
            _ => target
                .with_extension(format!("unfinished-{number}"))
                .with_added_extension(target.extension().unwrap_or_default()),
        };
        match draft.persist_noclobber(&path) {
            Ok(()) if number == 0 => return Ok(State::AtTarget),
            Ok(()) => {
                let mut kept = TempPath::try_from_path(path)?;
                kept.disable_cleanup(true);
                return Ok(State::Unfinished(kept));
            }
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.path,
            Err(failure) => return Err(failure.error),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Refuses a read-only file, which a rename would replace. Returns the file's permissions if it exists.
pub(crate) fn check_writable(path: &Path) -> io::Result<Option<Permissions>> {
    let Ok(metadata) = fs::metadata(path) else { return Ok(None) };
    if metadata.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    if metadata.is_file() {
        // The file may be writable only for another user, so try to open it.
        File::options().write(true).open(path)?;
    }
    Ok(Some(metadata.permissions()))
}

pub(crate) fn is_standard_output(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn standard_output() -> io::Result<File> {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    copy.map(File::from)
}

/// Whether `path` is a device, a pipe or the like, which must never be replaced.
pub(crate) fn is_stream(path: &Path) -> bool {
    is_standard_output(path)
        || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
        || follow_links(path).is_ok_and(|target| is_descriptor(&target))
}

/// Whether `path` names a file descriptor, as `/dev/stdout` does. That is a stream even if redirected.
fn is_descriptor(path: &Path) -> bool {
    fs::canonicalize(folder_of(path))
        .is_ok_and(|folder| folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
pub(crate) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) if !is_descriptor(&path) => path = folder_of(&path).join(next),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

pub(super) fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && let Ok(modified) = entry.metadata().and_then(|metadata| metadata.modified())
            && modified.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
