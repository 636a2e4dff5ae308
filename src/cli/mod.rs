//! The command line of `cfx`.

mod input;
mod run;
mod tactix;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

use crate::host::{keymap, report};
use run::RunArgs;
use tactix::TactixArgs;

/// A Casio CFX-9850G in a window, with the game Tactix.
#[derive(Parser)]
#[command(name = "cfx", version, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: RunArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Start in Tactix, or ask its computer player
    Tactix(TactixArgs),
    /// Print the PC key for each calculator key and host action
    Keys,
}

/// Runs `cfx` on the process's arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => cli.run.run(|_| {}),
        Some(Command::Tactix(tactix)) => tactix.run(&cli.run),
        Some(Command::Keys) => print(&keymap::table()),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            report(&format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn print(text: &str) -> Result<()> {
    let mut output = io::stdout();
    let written = output.write_all(text.as_bytes()).and_then(|()| output.flush());
    written.context("cannot write to standard output")
}

/// The reader has all it wants, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
