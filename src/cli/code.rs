//! `cfx code`.

use anyhow::{Context, Result, anyhow};
use clap::Args;

use super::program_files::ProgramFiles;
use super::{input, print};
use crate::basic::review;
use crate::calculator::{Wanted, code_of_files};
use crate::host::report;

#[derive(Args)]
pub(super) struct CodeArgs {
    #[command(flatten)]
    given: ProgramFiles,
    /// The program that the code starts [default: the one that `cfx run` starts]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    program: Option<String>,
}

impl CodeArgs {
    pub fn run(&self) -> Result<()> {
        let files = self.given.files()?;
        let archive = self.given.read(&files)?;
        let wanted = match &self.program {
            Some(name) => Wanted::Named(name),
            None if files[0].1 => Wanted::NotCalledByOthers,
            None => Wanted::First,
        };
        let mut notes = review::notes(&archive);
        notes.extend(review::note_on_skipped(&archive));
        if archive.programs().any(|program| !program.password.is_empty()) {
            notes.push("a program's password is in the code, and can be read".to_owned());
        }
        let (code, opened) = code_of_files(archive, wanted)
            .map_err(|cause| anyhow!(cause))
            .with_context(|| input::name_of(&self.given.paths[0]))?;
        if opened.is_a_guess {
            let title = opened.program.title();
            notes.push(format!("the code starts {title}; --program picks another"));
        } else {
            notes.extend(opened.notes);
        }
        notes.iter().for_each(|note| report(note));
        print(&(code + "\n"))
    }
}
