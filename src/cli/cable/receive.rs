//! `cfx receive`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use itertools::Itertools;

use crate::basic::cable::{Arrivals, Transfer};
use crate::basic::files::Format;
use crate::basic::review;
use crate::cli::force::Force;
use crate::cli::{RunArgs, programs};
use crate::hardware::Millis;
use crate::host::desktop::output;
use crate::host::report;

#[derive(Args)]
pub(in crate::cli) struct ReceiveArgs {
    /// A .cat, .txt or .g1m file; .cas for the packets as they came; .png for a screen copy
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// How long to wait for the calculator to begin [default: 60 at a terminal, else 10]
    #[arg(long, value_name = "SECONDS")]
    wait: Option<u16>,
    #[command(flatten)]
    force: Force,
}

impl ReceiveArgs {
    fn ends_in(&self, extension: &str) -> bool {
        self.file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }

    /// Returns a path beside the file that is not in use, for what the file cannot take.
    fn beside(&self, extension: &str) -> PathBuf {
        let stem = Some(&*self.file).filter(|&file| file != "-").unwrap_or("received".as_ref());
        let numbered = (2..).map(|number| stem.with_extension(format!("{number}.{extension}")));
        let mut paths = [stem.with_extension(extension)].into_iter().chain(numbered);
        paths.find(|path| path.symlink_metadata().is_err()).expect("the numbers do not end")
    }

    pub fn run(&self, run: &RunArgs) -> Result<()> {
        // All that can be refused is refused now, and not after the transfer.
        let is_raw = self.ends_in("cas") || self.ends_in("png");
        let format = (!is_raw).then(|| programs::format_of(&self.file)).transpose();
        let format = format.ok().with_context(|| {
            format!("{} ends in none of .cat, .txt, .g1m, .cas and .png", self.file.display())
        })?;
        ensure!(
            self.force.check(&self.file, &[]).is_ok(),
            "{} exists already; --force replaces it",
            self.file.display()
        );
        if !output::is_stream(&self.file) {
            let folder = output::folder_of(&self.file);
            let cannot_write = || format!("cannot write {}", self.file.display());
            ensure!(!self.file.is_dir(), "{}: it is a folder", cannot_write());
            output::check_writable(&self.file).with_context(cannot_write)?;
            tempfile::tempfile_in(folder).with_context(cannot_write)?;
        }
        let (port, has_user) = (super::port(run)?, io::stderr().is_terminal());
        let seconds = self.wait.unwrap_or(if has_user { 60 } else { 10 });
        if has_user {
            report(&format!("waiting {seconds} s; on the calculator, open LINK and press TRAN"));
        }
        let mut transfer = Transfer::receiving(Millis(1000 * u64::from(seconds)), None);
        let outcome = super::carry_out(&mut transfer, port, |_| false);
        let has_saved = self.save(&transfer.arrivals, format, outcome.is_ok(), run)?;
        outcome?;
        if !has_saved {
            bail!("the calculator has sent nothing; select something in its LINK");
        }
        Ok(())
    }

    /// Saves all that has arrived, and returns whether there was anything.
    fn save(
        &self,
        arrivals: &Arrivals,
        format: Option<Format>,
        is_complete: bool,
        run: &RunArgs,
    ) -> Result<bool> {
        let Arrivals { archive, recording, screen } = arrivals;
        // A part must not take the place of a file that may hold the whole.
        let is_free = is_complete || Force::NOT_GIVEN.check(&self.file, &[]).is_ok();
        let path = |extension: &str, is_meant: bool| match is_meant && is_free {
            true => self.file.clone(),
            false => self.beside(extension),
        };
        let tell = |what: &str, path: &Path| report(&format!("saved {what} as {}", path.display()));
        if let Some(lcd) = screen {
            let path = path("png", self.ends_in("png"));
            self.force.write(&path, &run.png_of(lcd)?)?;
            tell("the screen", &path);
        }
        let names =
            archive.items.iter().map(ToString::to_string).chain(archive.skipped.clone()).join(", ");
        let format = format.filter(|_| !archive.items.is_empty());
        if let Some(format) = format {
            let path = path(format.extension(), true);
            programs::write(archive, format, &path, self.force)?;
            tell(&archive.items.iter().join(", "), &path);
            review::note_on_skipped(archive).inspect(|note| report(note));
        }
        let has_data = archive.programs().count() < archive.items.len();
        let is_whole = archive.skipped.is_empty()
            && format.is_some_and(|format| format != Format::G1m || !has_data);
        if !recording.is_empty() && !is_whole {
            let path = path("cas", self.ends_in("cas"));
            self.force.write(&path, recording)?;
            tell(&names, &path);
        }
        Ok(screen.is_some() || !recording.is_empty())
    }
}
