//! `cfx check`.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use clap::Args;
use itertools::Itertools;

use super::program_files::ProgramFiles;
use super::{RunArgs, input, print};
use crate::basic::Checker;
use crate::basic::files::Archive;
use crate::host::report;
use crate::support::text::printable;

/// More than this many in one program would only bury the first.
const MOST_MISTAKES: usize = 1000;

#[derive(Args)]
pub(super) struct CheckArgs {
    #[command(flatten)]
    files: ProgramFiles,
}

/// Turns the refusal of a file into `FILE:LINE: cause`, if it names a line.
fn with_line(path: &Path, refusal: &str) -> Option<String> {
    let (line, cause) = refusal.split_once(": line ")?.1.split_once(": ")?;
    Some(format!("{}:{}: {cause}", input::name_of(path), line.parse::<usize>().ok()?))
}

impl CheckArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let (mut files, mut found) = (self.files.files()?, Vec::new());
        // A file with a line that cannot be read must not hide the mistakes in the others.
        files.retain(|(path, _)| {
            let refusal = path.is_file().then(|| self.files.read(&[(path.clone(), false)]).err());
            let line = refusal.flatten().and_then(|error| with_line(path, &error.to_string()));
            found.extend(line.clone());
            line.is_none()
        });
        let archive = match self.files.read(&files) {
            Err(_) if files.is_empty() && !found.is_empty() => Archive::default(),
            archive => archive?,
        };
        archive.unread.iter().for_each(|note| report(note));

        // As in `cfx run`, a program may call those in memory.
        let mut workspace = run.workspace();
        for program in archive.programs() {
            let stored = workspace.programs.store(program.clone());
            stored
                .map_err(|_| anyhow!("there is no room in memory for {}", program.title_ref()))?;
        }
        let mut checker = Checker::for_programs_of(&archive);
        for (program, &source) in archive.programs().zip(&archive.sources) {
            let calls = Checker::missing_programs(program, &workspace.programs);
            let mistakes =
                checker.mistakes(program).merge_by(calls, |one, other| one.at <= other.at);
            let file = input::name_of(&files[source].0);
            // Other formats have no lines of their own, so the line is counted within the program.
            let within = match program.is_from_a_listing() {
                true => String::new(),
                false => format!("in {}, ", program.title_ref()),
            };
            found.extend(mistakes.take(MOST_MISTAKES).map(|mistake| {
                format!("{file}:{}: {within}{}", program.line_at(mistake.at), mistake.cause)
            }));
        }
        print(&String::from_iter(found.iter().map(|line| printable(line) + "\n")))?;
        match found.len() {
            0 => Ok(()),
            1 => bail!("found 1 mistake"),
            count => bail!("found {count} mistakes"),
        }
    }
}
