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
    /// CAT, CAS, G1M or text files, a folder of them, or a code ("-" is standard input)
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
}

pub(super) fn file_name(path: &Path) -> String {
    let is_a_file = path != "-" && input::code_in(path).is_none();
    path.file_name().filter(|_| is_a_file).unwrap_or_default().to_string_lossy().into_owned()
}

/// Reads a program file. A code may be given in the place of its path.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    input::code_in(path)
        .map_or_else(|| input::read_bytes(path, FILE_SIZE_LIMIT), |code| Ok(code.into()))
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
                false => read_bytes(path),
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
