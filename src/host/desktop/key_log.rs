//! Writes a run as a key script that replays it.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};

use super::memory_copy;
use super::output::{IfExists, Output};
use super::watched_store::{Reads, WatchedStore};
use crate::Millis;
use crate::host::driver::Log;
use crate::support::text::shortened;

pub(crate) struct KeyLog {
    path: PathBuf,
    /// The log file, or the error that ended writing. It is unbuffered, so a crash leaves it complete.
    output: io::Result<Output>,
    /// The run's starting memory, or `None` for a log to a stream, which has no folder beside it.
    memory: Option<Rc<RefCell<Reads>>>,
    written_up_to: Millis,
}

impl KeyLog {
    pub fn new(path: &Path, seed: u64, store: &WatchedStore) -> Result<Self> {
        let start = || {
            let mut output = Output::create(path, IfExists::Replace)?;
            let memory = (!output.is_stream()).then(|| Rc::clone(&store.reads));
            if let Some(memory) = &memory {
                memory.borrow().copy.check_place_beside(path)?;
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

    fn write(&mut self, now: Millis, word: &str) {
        let wait = now - std::mem::replace(&mut self.written_up_to, now);
        if let Ok(output) = &mut self.output
            && let Err(error) = output.file.write_all(format!("wait:{}{word}\n", wait.0).as_bytes())
        {
            self.output = Err(error);
        }
    }
}

impl Log for KeyLog {
    /// Gives the log a visible name, so that from now on a crash leaves a log that can be replayed.
    fn start(&mut self) {
        let Ok(output) = &mut self.output else { return };
        let kept = output.keep_if_unfinished().and_then(|()| match &self.memory {
            Some(memory) => {
                let Reads { copy, log, .. } = &mut *memory.borrow_mut();
                copy.save_beside(log.insert(output.unfinished_path().unwrap_or(&self.path).into()))
            }
            None => Ok(()),
        });
        if let Err(error) = kept {
            self.output = Err(error);
        }
    }

    fn note(&mut self, now: Millis, word: &str) {
        self.write(now, &format!(" {word}"));
    }

    fn finish(mut self: Box<Self>, now: Millis) -> Result<()> {
        self.write(now, "");
        let Self { path, output, memory, .. } = *self;
        let finish = || {
            let output = output?;
            let Some(memory) = memory else { return output.finish() };
            let Reads { copy, log, failure, .. } = &mut *memory.borrow_mut();
            let unfinished = log.take().filter(|log| *log != path);
            failure.take().map_or(Ok(()), Err)?;
            output.finish()?;
            let Some(unfinished) = unfinished else { return Ok(()) };
            copy.save_beside(&path)?;
            memory_copy::remove_beside(&unfinished)
        };
        finish().with_context(|| format!("cannot write {}", path.display()))
    }
}
