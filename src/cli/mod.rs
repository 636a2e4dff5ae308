//! The command line of `cfx`.

mod batch;
mod cable;
mod calc;
mod check;
mod code;
mod expressions;
mod force;
mod help;
mod input;
mod keys;
mod memory;
mod overlap;
mod program_files;
mod programs;
mod run;
mod snake;
mod tactix;
mod watching;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::host::report;
use run::RunArgs;
use snake::SnakeArgs;
use tactix::TactixArgs;

/// A Casio CFX-9850G in a window, with the games Tactix and Snake Battle.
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
    /// Start in Snake Battle, or fight, measure and breed snakes
    Snake(SnakeArgs),
    /// Print the results of expressions, as RUN shows them
    Calc(calc::CalcArgs),
    /// Run a Casio BASIC program from files or a folder, and again whenever one is saved. Saved memory is left as it is
    Run(programs::ProgramArgs),
    /// Print the mistakes in Casio BASIC programs, as FILE:LINE: cause, without running them
    Check(check::CheckArgs),
    /// Convert a program file to CAT, to G1M for the fx-9860G, or to readable text
    Convert(programs::ConvertArgs),
    /// Write a built-in or saved program, with its subprograms, as CAT, G1M or text
    Export(programs::ExportArgs),
    /// Print the code of programs, which a friend opens as a link or by pasting it
    Code(code::CodeArgs),
    /// Send programs over the cable, to a calculator that waits in LINK
    Send(cable::SendArgs),
    /// Receive what a calculator transmits over the cable, into a file
    Receive(cable::ReceiveArgs),
    /// List the serial ports
    Ports,
    /// Save all memory as one file, or load such a file, as the browser version does
    #[command(subcommand)]
    Memory(memory::MemoryCommand),
    /// Print the PC key for each calculator key and each action of the window
    Keys(keys::KeysArgs),
    /// Print a script that lets a shell complete cfx's arguments
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

/// Runs `cfx` on the process's arguments.
pub fn main() -> ExitCode {
    let cli = match parse_arguments() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(mistake) => {
            report(&in_one_line(&mistake));
            return ExitCode::from(2);
        }
    };
    let result = match cli.command {
        None => cli.run.run(|_| {}),
        Some(Command::Tactix(tactix)) => tactix.run(&cli.run),
        Some(Command::Snake(snake)) => snake.run(&cli.run),
        Some(Command::Calc(calc)) => calc.run(&cli.run),
        Some(Command::Run(program)) => program.run(&cli.run),
        Some(Command::Check(check)) => check.run(&cli.run),
        Some(Command::Convert(convert)) => convert.run(),
        Some(Command::Export(export)) => export.run(&cli.run),
        Some(Command::Code(code)) => code.run(),
        Some(Command::Send(send)) => send.run(&cli.run),
        Some(Command::Receive(receive)) => receive.run(&cli.run),
        Some(Command::Ports) => cable::list_ports(),
        Some(Command::Memory(memory)) => memory.run(&cli.run),
        Some(Command::Keys(keys)) => keys.run(&cli.run),
        Some(Command::Man) => help::man_page(Cli::command()).and_then(|page| print(&page)),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cfx", &mut script);
            print(&String::from_utf8_lossy(&script))
        }
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            report(&format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn parse_arguments() -> clap::error::Result<Cli> {
    let arguments = Vec::from_iter(std::env::args_os());
    let command = help::hide_unused_options(Cli::command())
        .mut_subcommand("calc", |calc| expressions::allow_flags_between(calc, &arguments));
    Cli::from_arg_matches(&command.try_get_matches_from(arguments)?)
}

/// The cause and any tip, without the usage that clap adds.
fn in_one_line(mistake: &clap::Error) -> String {
    let text = mistake.to_string();
    let lines = text
        .lines()
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let words = Vec::from_iter(lines.flat_map(str::split_whitespace).skip(1));
    format!("{} (see --help)", crate::support::text::shortened(&words.join(" "), 300))
}

fn print(text: &str) -> Result<()> {
    let mut output = io::stdout();
    let written = output.write_all(text.as_bytes()).and_then(|()| output.flush());
    written.context("cannot write to standard output")
}

fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(&(serde_json::to_string(value)? + "\n"))
}

/// The reader has all it wants, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
