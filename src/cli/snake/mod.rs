//! `cfx snake`.

mod battle;
mod evolve;
mod finder;
mod ladder;
mod report;
mod tournament;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, Subcommand};

use super::force::Force;
use super::overlap::UsedFiles;
use super::{RunArgs, print, print_json};
use crate::host::desktop::output::is_standard_output;
use crate::snake::Snake;
use crate::snake::code::SnakeCode;
use crate::snake::files::Format;
use finder::Finder;

#[derive(Args)]
pub(super) struct SnakeArgs {
    #[command(subcommand)]
    tool: Option<Tool>,
}

#[derive(Subcommand)]
enum Tool {
    /// Fight a battle and print its rounds
    Battle(battle::BattleArgs),
    /// Print the rounds of one of the original's recordings
    Replay(battle::ReplayArgs),
    /// Print the built-in and the saved snakes
    List {
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Write a snake as .snake or as the original's .SNK, by OUT's extension
    Convert {
        /// A file, a code, or the name of a built-in or saved snake
        #[arg(value_name = "IN")]
        snake: String,
        /// A .snake or .SNK file ("-" is standard output, as .snake)
        out: PathBuf,
        #[command(flatten)]
        force: Force,
    },
    /// Print the ladder's verdicts on a snake, changing nothing
    Ladder {
        /// A file, a code, or the name of a built-in or saved snake
        snake: String,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print how a snake loses: who bites it, and after which of its cards
    Report(report::ReportArgs),
    /// Print a snake's code, which is accepted wherever a snake is
    Code {
        /// A file, a code, or the name of a built-in or saved snake
        snake: String,
    },
    /// Measure snakes in duels and four-way rounds, in every seating
    Tournament(tournament::TournamentArgs),
    /// Breed a snake against chosen opponents
    Evolve(evolve::EvolveArgs),
}

impl SnakeArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let finder = Finder::new(run);
        match &self.tool {
            None => run.run(|calculator| calculator.open_tile(&crate::snake::TILE)),
            Some(Tool::Battle(battle)) => battle.run(run, &finder),
            Some(Tool::Replay(replay)) => replay.run(run),
            Some(Tool::List { json }) => finder.list(*json),
            Some(Tool::Convert { snake, out, force }) => {
                let snake = finder.find(snake)?;
                UsedFiles::reading(finder.files_read()).check_output(out)?;
                if is_standard_output(out) {
                    print(&snake.to_string())
                } else {
                    write_snake(&snake, out, *force)
                }
            }
            Some(Tool::Ladder { snake, json }) => ladder::run(&finder.find(snake)?, *json),
            Some(Tool::Report(report)) => report.run(&finder),
            Some(Tool::Code { snake }) => print(&format!("{}\n", SnakeCode(finder.find(snake)?))),
            Some(Tool::Tournament(tournament)) => tournament.run(run, &finder),
            Some(Tool::Evolve(evolve)) => evolve.run(run, &finder),
        }
    }
}

fn write_snake(snake: &Snake, path: &Path, force: Force) -> Result<()> {
    let bytes = || match Format::of(&path.to_string_lossy()) {
        Some(Format::Text) => Ok(snake.to_string().into_bytes()),
        Some(Format::Snk) => Ok(snake.to_snk()?),
        _ => bail!("its extension is neither .snake nor .SNK"),
    };
    force.write(path, &bytes().with_context(|| format!("cannot write {}", path.display()))?)
}
