//! `cfx run`, `cfx convert` and `cfx export`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;

use super::force::Force;
use super::overlap::UsedFiles;
use super::program_files::{ProgramFiles, file_name, read_bytes, with_advice};
use super::watching::{self, FileWatcher};
use super::{RunArgs, input, print};
use crate::basic::files::{self, Archive, Format, Item};
use crate::basic::review;
use crate::calculator::Wanted;
use crate::hardware::Panel;
use crate::host::desktop::folder::Folder;
use crate::host::desktop::output::is_standard_output;
use crate::host::report;

#[derive(Args)]
pub(super) struct ProgramArgs {
    #[command(flatten)]
    given: ProgramFiles,
    /// The program to start [default: the first file's first]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    program: Option<String>,
}

#[derive(Args)]
pub(super) struct ConvertArgs {
    /// A CAT, CAS, G1M or text file, or a code ("-" is standard input)
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A .cat, .g1m or .txt file ("-" is standard output, as text)
    #[arg(value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
}

#[derive(Args)]
pub(super) struct ExportArgs {
    /// TACTIX, or a program in memory
    name: String,
    /// A .cat, .g1m or .txt file ("-" is standard output, as text)
    #[arg(value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
}

/// Reads a file, and says what is missing for its programs.
fn open(path: &Path) -> Result<Archive> {
    let name = file_name(path);
    let read =
        || files::read(&name, &read_bytes(path)?).map_err(|cause| anyhow!(with_advice(cause)));
    let archive = read().with_context(|| input::name_of(path))?;
    for note in review::notes(&archive) {
        tell(path, &note);
    }
    Ok(archive)
}

fn tell(path: &Path, note: &str) {
    report(&format!("{}: {note}", input::name_of(path)));
}

pub(super) fn format_of(path: &Path) -> Result<Format> {
    if is_standard_output(path) {
        return Ok(Format::Text);
    }
    let extension = path.extension().unwrap_or_default();
    let format =
        Format::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
    format.with_context(|| format!("{} does not end in .cat, .g1m or .txt", path.display()))
}

pub(super) fn write(archive: &Archive, format: Format, path: &Path, force: Force) -> Result<()> {
    let notes = match format {
        Format::Cat => review::notes_on_writing_cat(archive),
        Format::G1m => review::notes_on_writing_g1m(archive),
        Format::Text => Vec::new(),
    };
    notes.iter().for_each(|note| tell(path, note));
    if is_standard_output(path) {
        // A Windows console needs to be given text, and not bytes.
        return print(&String::from_utf8_lossy(&archive.write(format)));
    }
    force.write(path, &archive.write(format))
}

impl ProgramArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let (files, first) = (self.given.files()?, &self.given.paths[0]);
        let (stamps, archive) = (watching::stamps(&self.given), self.given.read(&files)?);
        // Each note names its program, so among several files it needs no path.
        let tell =
            |note: &str| if self.given.paths.len() == 1 { tell(first, note) } else { report(note) };
        let notes = review::notes(&archive);
        notes.iter().chain(&review::note_on_skipped(&archive)).for_each(|note| tell(note));
        let wanted = Wanted::of(self.program.as_deref(), files[0].1);
        let watcher = FileWatcher::new(&self.given, self.program.clone(), archive.clone(), stamps);
        let prepare = |calculator: &mut crate::Calculator, _| {
            let opened = calculator.run_file(&archive, wanted, &notes);
            let opened =
                opened.map_err(|cause| anyhow!(cause)).with_context(|| input::name_of(first))?;
            for note in &opened.notes {
                tell(note);
            }
            if opened.is_a_guess {
                tell("--program starts one by its name");
            }
            if opened.has_colors
                && calculator.lcd().drive.panel == Panel::Mono
                && !run.is_headless()
            {
                tell("it draws in colours, which --panel color shows");
            }
            Ok(())
        };
        let inputs = Vec::from_iter(files.iter().map(|file| file.0.clone()));
        run.run_watching(&inputs, watcher.map(|watcher| Box::new(watcher) as _), prepare)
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
        write(&archive, format, &self.output, self.force)
    }
}

impl ExportArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let inputs = run.data_folder().map(|path| Folder::new(path).memory_files());
        UsedFiles::reading(inputs.unwrap_or_default()).check_output(&self.output)?;
        let (format, workspace) = (format_of(&self.output)?, run.workspace());
        let main = workspace.programs.find_or_list(&self.name).map_err(|cause| anyhow!(cause))?;
        let programs = workspace.programs.with_subprograms(&main);
        write(
            &Archive::of(programs.into_iter().map(Item::Program)),
            format,
            &self.output,
            self.force,
        )
    }
}
