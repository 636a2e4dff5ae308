//! Refusing a command whose output would destroy one of its inputs, or another output.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use file_id::FileId;

use super::input;
use crate::host::desktop::output;

/// The files that a command uses.
pub(super) struct UsedFiles {
    files: Vec<UsedFile>,
}

struct UsedFile {
    identity: Identity,
    is_output: bool,
    /// How a message refers to it.
    role: String,
}

/// What all spellings of a path have in common.
struct Identity {
    real_path: PathBuf,
    /// Hard links share this. A file that does not exist yet has none.
    id: Option<FileId>,
}

impl Identity {
    /// `None` for a device or a pipe, which can be used twice without loss.
    fn of(path: &Path) -> Option<Self> {
        if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir()) {
            return None;
        }
        let target = std::path::absolute(output::follow_links(path).ok()?).ok()?;
        // Only the part that exists can be made canonical.
        let real_path = target.ancestors().find_map(|existing| {
            Some(existing.canonicalize().ok()?.join(target.strip_prefix(existing).ok()?))
        })?;
        Some(Self { real_path, id: file_id::get_file_id(path).ok() })
    }
}

impl UsedFiles {
    /// `-` is standard input, which may be redirected from a file.
    pub fn reading(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let identify = |path: &Path| {
            let file = if path == "-" { Path::new("/dev/stdin") } else { path };
            let role = format!("an input ({})", input::name_of(path));
            Some(UsedFile { identity: Identity::of(file)?, is_output: false, role })
        };
        Self { files: inputs.into_iter().filter_map(|path| identify(path.as_ref())).collect() }
    }

    /// Refuses an output that is in use already, or is read-only.
    pub fn check_output(&self, path: &Path) -> Result<()> {
        let check = || {
            let path =
                if output::is_standard_output(path) { Path::new("/dev/stdout") } else { path };
            let Some(output) = Identity::of(path) else { return Ok(()) };
            for UsedFile { identity: used, is_output, role } in &self.files {
                if used.real_path == output.real_path || used.id.is_some() && used.id == output.id {
                    bail!("it is also {role}");
                }
                if used.real_path.starts_with(&output.real_path) {
                    bail!("it is a folder that holds {role}");
                }
                if *is_output && output.real_path.starts_with(&used.real_path) {
                    bail!("it is inside {role}");
                }
            }
            output::check_writable(path)?;
            Ok(())
        };
        check().with_context(|| format!("cannot write {}", path.display()))
    }

    /// The same, and no later output may be this one. `writer` names it in that message.
    pub fn add_output(&mut self, path: &Path, writer: &str) -> Result<()> {
        self.check_output(path)?;
        let role = format!("an output of {writer} ({})", path.display());
        if let Some(identity) = Identity::of(path) {
            self.files.push(UsedFile { identity, is_output: true, role });
        }
        Ok(())
    }
}
