//! The files and folders of programs that a command is given.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;

use super::input;
use crate::basic::files::{self, Archive};
use crate::calculator::{Contents, GivenFile};
use crate::host::desktop::folder::Folder;
use crate::memory::{FILE_SIZE_LIMIT, Store};

#[derive(Args, Clone)]
pub(super) struct ProgramFiles {
    /// CAT, CAS, G1M or text files, or a folder of them ("-" is standard input)
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().filter(|_| path != "-").unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn with_advice(cause: String) -> String {
    if cause == files::IS_A_BACKUP { cause + "; `cfx memory load` takes it" } else { cause }
}

impl ProgramFiles {
    /// Each with whether it was found in a folder.
    pub fn files(&self) -> Result<Vec<(PathBuf, bool)>> {
        let mut all = Vec::new();
        for path in &self.paths {
            if path != "-" && path.is_dir() {
                let names =
                    Folder::new(path.clone()).names().with_context(|| input::name_of(path))?;
                all.extend(files::worth_reading(names).iter().map(|name| (path.join(name), true)));
            } else {
                all.push((path.clone(), false));
            }
        }
        Ok(all)
    }

    pub fn read(&self, files: &[(PathBuf, bool)]) -> Result<Archive> {
        let given = files.iter().map(|&(ref path, is_from_a_folder)| {
            let name = file_name(path);
            let bytes = match is_from_a_folder {
                // The folder's way of reading does not wait for a pipe.
                true => Folder::new(path.with_file_name(""))
                    .read(&name)
                    .map(Option::unwrap_or_default)
                    .map_err(Into::into),
                false => input::read_bytes(path, FILE_SIZE_LIMIT),
            };
            GivenFile { name, bytes: bytes.map_err(|error| format!("{error:#}")), is_from_a_folder }
        });
        let contents = Contents::read(given).map_err(|refusal| {
            let path = refusal
                .file
                .filter(|_| files.len() > 1)
                .map_or(&self.paths[0], |index| &files[index].0);
            anyhow!("{}: {}", input::name_of(path), with_advice(refusal.cause))
        })?;
        let has_only_programs = contents.snakes.is_empty() && contents.recording.is_none();
        contents
            .archive
            .filter(|_| has_only_programs)
            .context("a snake or its recording is no program; `cfx snake` takes those")
    }
}
