//! `cfx run`, `cfx convert` and `cfx export`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use itertools::Itertools;

use super::{RunArgs, input};
use crate::basic::files::{self, Archive, Format, Item};
use crate::basic::workspace::{Programs, WorkspaceSaver};
use crate::basic::{Needs, Program, Workspace, review};
use crate::hardware::Panel;
use crate::host::folder::write_whole;
use crate::host::report;
use crate::memory::FILE_SIZE_LIMIT;
use crate::modes::prgm;
use crate::text::{quoted, shortened};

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
    /// A .cat or .txt file
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

#[derive(Args)]
pub(super) struct ExportArgs {
    /// TACTIX, or a program in memory
    name: String,
    /// A .cat or .txt file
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
    review::notes(&archive).iter().for_each(|note| tell(path, note));
    Ok(archive)
}

fn tell(path: &Path, note: &str) {
    report(&format!("{}: {note}", input::name_of(path)));
}

fn format_of(path: &Path) -> Result<Format> {
    let extension = path.extension().unwrap_or_default();
    let format =
        Format::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
    format.with_context(|| format!("{} ends in neither .cat nor .txt", path.display()))
}

fn write(archive: &Archive, format: Format, path: &Path) -> Result<()> {
    write_whole(path, &archive.write(format))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn find(name: &str, programs: &Programs) -> Result<Arc<Program>> {
    programs.find(name).cloned().with_context(|| {
        let titles = programs.all().map(|program| program.title()).join(", ");
        format!("no program is called {}; the choice is {}", quoted(name), shortened(&titles, 300))
    })
}

impl ProgramArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let archive = open(&self.file)?;
        review::note_on_skipped(&archive).iter().for_each(|note| tell(&self.file, note));
        let prepare = |calculator: &mut crate::Calculator, _| {
            let system = calculator.system();
            system.saver.refresh(&mut system.workspace, &mut system.memory);
            let program = self
                .load(&archive, &mut system.workspace)
                .with_context(|| input::name_of(&self.file))?;
            system.saver.detach(&system.workspace);
            let is_in_colors = Needs::of(&program, &system.workspace).has_colors();
            if is_in_colors && system.drive.panel == Panel::Mono && !run.is_headless() {
                tell(&self.file, "it draws in colours, which --panel color shows");
            }
            calculator.launch(&prgm::TILE, |system| prgm::running(program, system));
            Ok(())
        };
        run.run_with_seed(prepare)
    }

    /// Returns the program to start.
    fn load(&self, archive: &Archive, workspace: &mut Workspace) -> Result<Arc<Program>> {
        archive
            .items
            .iter()
            .try_for_each(|item| item.store(workspace))
            .map_err(|cause| anyhow!(cause))?;
        let first = archive.programs().next().context("it holds numbers, but no program")?.title();
        let program = find(self.program.as_ref().unwrap_or(&first), &workspace.programs)?;
        ensure!(!program.is_base_n, "{} cannot run", program.title());
        let mains = review::entry_points(archive);
        if self.program.is_none() && !mains.is_empty() && !mains.contains(&&program) {
            let mains = shortened(&mains.iter().map(|main| main.title()).join(", "), 300);
            tell(
                &self.file,
                &format!(
                    "its first program, {first}, is a subprogram; --program can start {mains}"
                ),
            );
        }
        let needs = Needs::of(&program, workspace);
        needs.unmet(workspace).iter().for_each(|note| tell(&self.file, note));
        if needs.provide_pixel_window(workspace) {
            tell(
                &self.file,
                "it draws without setting its window, so it gets ViewWindow 1,127,0,63,1,0 and AxesOff",
            );
        }
        Ok(program)
    }
}

impl ConvertArgs {
    pub fn run(&self) -> Result<()> {
        let (format, archive) = (format_of(&self.output)?, open(&self.input)?);
        let skipped =
            review::note_on_skipped(&archive).filter(|_| !archive.is_kept_whole_in(format));
        skipped.iter().for_each(|note| tell(&self.input, note));
        write(&archive, format, &self.output)
    }
}

impl ExportArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let (format, mut workspace, mut memory) =
            (format_of(&self.output)?, Workspace::new(0), run.memory());
        WorkspaceSaver::default().refresh(&mut workspace, &mut memory);
        memory.take_warnings().iter().for_each(|warning| report(warning));
        let programs = workspace.programs.with_subprograms(&find(&self.name, &workspace.programs)?);
        write(&Archive::of(programs.into_iter().map(Item::Program)), format, &self.output)
    }
}
