//! Writes a run as a key script that replays it.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::memory_copy::{self, MemoryCopy};
use super::output::{IfExists, Output};
use crate::support::text::shortened;
use crate::{Millis, Store};

pub(crate) struct KeyLog {
    path: PathBuf,
    /// Unbuffered, so that the log of a crash is complete. After a failure, the error.
    output: io::Result<Output>,
    /// What the run started from. A log to a stream has no place beside it for that.
    memory: Option<MemoryCopy>,
    written_up_to: Millis,
}

impl KeyLog {
    pub fn new(path: &Path, seed: u64, store: &dyn Store) -> Result<Self> {
        let start = || {
            let mut output = Output::create(path, IfExists::Replace)?;
            let memory = (!output.is_stream()).then(|| MemoryCopy::of(store)).transpose()?;
            if let Some(memory) = &memory {
                memory.check_place_beside(path)?;
            }
            let arguments =
                Vec::from_iter(std::env::args_os().skip(1).map(|word| word.display().to_string()));
            write!(
                output.file,
                "# Logged from: cfx {}\n\
                 # Replay it with --script, the same subcommand and the same game flags.\n\
                 seed:{seed}\n",
                shortened(&arguments.join(" "), 300)
            )?;
            let path = path.to_owned();
            io::Result::Ok(Self { path, output: Ok(output), memory, written_up_to: Millis::ZERO })
        };
        start().with_context(|| format!("cannot write {}", path.display()))
    }

    /// From now on, a crash leaves a log that can be replayed.
    pub(super) fn keep_if_unfinished(&mut self) {
        let Ok(output) = &mut self.output else { return };
        let kept = output.keep_if_unfinished().and_then(|()| match &self.memory {
            Some(memory) => memory.save_beside(output.unfinished_path().unwrap_or(&self.path)),
            None => Ok(()),
        });
        if let Err(error) = kept {
            self.output = Err(error);
        }
    }

    pub(super) fn note(&mut self, now: Millis, command: &str, argument: impl Display) {
        self.write(now, &format!(" {command}:{argument}"));
    }

    pub(super) fn finish(mut self, now: Millis) -> Result<()> {
        self.write(now, "");
        let finish = || {
            let output = self.output?;
            let (Some(unfinished), Some(memory)) = (output.unfinished_path(), &self.memory) else {
                return output.finish();
            };
            let unfinished = unfinished.to_owned();
            output.finish()?;
            memory.save_beside(&self.path)?;
            memory_copy::remove_beside(&unfinished)
        };
        finish().with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn write(&mut self, now: Millis, word: &str) {
        let wait = now - std::mem::replace(&mut self.written_up_to, now);
        if let Ok(output) = &mut self.output
            && let Err(error) = output.file.write_all(format!("wait:{}{word}\n", wait.0).as_bytes())
        {
            self.output = Err(error);
        }
    }
}
