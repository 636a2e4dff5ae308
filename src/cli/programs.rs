//! `cfx run`, `cfx convert` and `cfx export`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;

use super::overlap::UsedFiles;
use super::{RunArgs, input, print};
use crate::basic::files::{self, Archive, Format, Item};
use crate::basic::workspace::WorkspaceSaver;
use crate::basic::{Workspace, review};
use crate::hardware::Panel;
use crate::host::folder::Folder;
use crate::host::output::{IfExists, is_standard_output, write_whole};
use crate::host::report;
use crate::memory::FILE_SIZE_LIMIT;

#[derive(Args)]
pub(super) struct ProgramArgs {
    /// A CAT, CAS, G1M or text file ("-" is standard input)
    file: PathBuf,
    /// The program to start [default: the file's first]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    program: Option<String>,
}

#[derive(Args)]
pub(super) struct ConvertArgs {
    /// A CAT, CAS, G1M or text file ("-" is standard input)
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A .cat or .txt file ("-" is standard output, as text)
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

#[derive(Args)]
pub(super) struct ExportArgs {
    /// TACTIX, or a program in memory
    name: String,
    /// A .cat or .txt file ("-" is standard output, as text)
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

/// Reads a file, and says what is missing for its programs.
fn open(path: &Path) -> Result<Archive> {
    let name = path.file_name().filter(|_| path != "-").unwrap_or_default().to_string_lossy();
    let read = || {
        files::read(&name, &input::read_bytes(path, FILE_SIZE_LIMIT)?)
            .map_err(|cause| anyhow!(cause))
    };
    let archive = read().with_context(|| input::name_of(path))?;
    for note in review::notes(&archive) {
        tell(path, &note);
    }
    Ok(archive)
}

fn tell(path: &Path, note: &str) {
    report(&format!("{}: {note}", input::name_of(path)));
}

fn format_of(path: &Path) -> Result<Format> {
    if is_standard_output(path) {
        return Ok(Format::Text);
    }
    let extension = path.extension().unwrap_or_default();
    let format =
        Format::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
    format.with_context(|| format!("{} ends in neither .cat nor .txt", path.display()))
}

fn write(archive: &Archive, format: Format, path: &Path) -> Result<()> {
    if is_standard_output(path) {
        // A Windows console needs to be given text, and not bytes.
        return print(&String::from_utf8_lossy(&archive.write(format)));
    }
    write_whole(path, &archive.write(format), IfExists::Replace)
        .with_context(|| format!("cannot write {}", path.display()))
}

impl ProgramArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let archive = open(&self.file)?;
        if let Some(note) = review::note_on_skipped(&archive) {
            tell(&self.file, &note);
        }
        let prepare = |calculator: &mut crate::Calculator, _| {
            let opened = calculator.run_file(&archive, self.program.as_deref());
            let opened = opened
                .map_err(|cause| anyhow!(cause))
                .with_context(|| input::name_of(&self.file))?;
            for note in &opened.notes {
                tell(&self.file, note);
            }
            if opened.has_colors
                && calculator.lcd().drive.panel == Panel::Mono
                && !run.is_headless()
            {
                tell(&self.file, "it draws in colours, which --panel color shows");
            }
            Ok(())
        };
        run.run_with(std::slice::from_ref(&self.file), prepare)
    }
}

impl ConvertArgs {
    pub fn run(&self) -> Result<()> {
        UsedFiles::reading([&self.input]).check_output(&self.output)?;
        let (format, archive) = (format_of(&self.output)?, open(&self.input)?);
        if let Some(note) = review::note_on_skipped(&archive)
            && !archive.is_kept_whole_in(format)
        {
            tell(&self.input, &note);
        }
        write(&archive, format, &self.output)
    }
}

impl ExportArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let inputs = run.data_folder().map(|path| Folder::new(path).memory_files());
        UsedFiles::reading(inputs.unwrap_or_default()).check_output(&self.output)?;
        let (format, mut workspace, mut memory) =
            (format_of(&self.output)?, Workspace::new(0), run.memory());
        WorkspaceSaver::default().refresh(&mut workspace, &mut memory);
        for warning in memory.take_warnings() {
            report(&warning);
        }
        let main = workspace.programs.find_or_list(&self.name).map_err(|cause| anyhow!(cause))?;
        let programs = workspace.programs.with_subprograms(&main);
        write(&Archive::of(programs.into_iter().map(Item::Program)), format, &self.output)
    }
}
