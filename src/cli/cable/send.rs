//! `cfx send`.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use itertools::Itertools;

use crate::basic::cable::{FREE_MEMORY, Parcels, Transfer};
use crate::basic::files::{Archive, Item};
use crate::basic::review;
use crate::cli::program_files::ProgramFiles;
use crate::cli::{RunArgs, input};
use crate::host::report;
use crate::support::text::printable;

#[derive(Args)]
pub(in crate::cli) struct SendArgs {
    /// TACTIX, a program in memory with its subprograms, or a file, a folder or a code
    #[arg(required = true, value_name = "WHAT")]
    what: Vec<PathBuf>,
    /// Overwrite what the unit has under the same name, without asking
    #[arg(long)]
    force: bool,
    /// The most that the unit has free; a CFX-9950G has about 60
    #[arg(long, value_name = "KB", default_value_t = (FREE_MEMORY / 1024) as u16)]
    memory: u16,
}

fn user_agrees(name: &str) -> bool {
    eprint!("The calculator has {} already. Overwrite it? [y/N] ", printable(name));
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    matches!(answer.trim().to_lowercase().as_str(), "y" | "yes" | "j" | "ja")
}

impl SendArgs {
    /// A name means a file if there is one, and else a program.
    fn archive(&self, run: &RunArgs) -> Result<Archive> {
        let is_a_file = |path: &PathBuf| {
            let looks_like_one =
                path.components().count() > 1 || path == "-" || input::code_in(path).is_some();
            looks_like_one || path.exists()
        };
        let (paths, names): (Vec<_>, Vec<_>) = self.what.iter().cloned().partition(is_a_file);
        let given = ProgramFiles { paths };
        let mut archive = match given.paths[..] {
            [] => Archive::default(),
            _ => given.read(&given.files()?)?,
        };
        let workspace = (!names.is_empty()).then(|| run.workspace());
        for (name, workspace) in names.iter().cartesian_product(&workspace) {
            let main = workspace.programs.find_or_list(&name.to_string_lossy());
            let main =
                main.map_err(|cause| anyhow!("there is no file {}, and {cause}", name.display()))?;
            archive
                .items
                .extend(workspace.programs.with_subprograms(&main).into_iter().map(Item::Program));
        }
        // As in a file, the later of two with one name counts.
        let mut names = BTreeSet::new();
        archive.items.reverse();
        archive.items.retain(|item| names.insert(item.to_string()));
        archive.items.reverse();
        Ok(archive)
    }

    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let archive = self.archive(run)?;
        let parcels = Parcels::of(&archive.items, 1024 * usize::from(self.memory));
        let parcels = parcels.map_err(|cause| anyhow!(cause)).context("nothing was sent")?;
        let notes = [
            review::notes_on_later_features(&archive),
            review::notes(&archive),
            parcels.left_out.clone(),
        ];
        notes
            .concat()
            .iter()
            .chain(&review::note_on_skipped(&archive))
            .for_each(|note| report(note));

        let mut transfer = Transfer::sending(parcels);
        let may_overwrite =
            |name: &str| self.force || io::stdin().is_terminal() && user_agrees(name);
        let outcome = super::carry_out(&mut transfer, super::port(run)?, may_overwrite);
        if !transfer.delivered.is_empty() {
            report(&format!("sent {}", transfer.delivered.join(", ")));
        }
        if !transfer.left_alone.is_empty() {
            let names = transfer.left_alone.join(", ");
            report(&format!(
                "the calculator has {names} already, and keeps its own; --force overwrites"
            ));
        }
        Ok(outcome?)
    }
}
