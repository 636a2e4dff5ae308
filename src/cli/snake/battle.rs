//! `cfx snake battle` and `cfx snake replay`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use serde::Serialize;

use super::{Finder, print_json};
use crate::cli::{RunArgs, input, print};
use crate::snake;
use crate::snake::files::{RECORDING_SIZE_LIMIT, Recording};
use crate::snake::seating::{seat, slots_for};
use crate::snake::{Brain, Chance, End, Lineup, Outcome, SLOTS};

/// As many as the LCD has room to count.
const MOST_WATCHED_ROUNDS: usize = 99;

#[derive(Args)]
pub(super) struct BattleArgs {
    /// One to four files, codes or names; "-" is an empty slot
    #[arg(value_name = "SNAKE", required = true, num_args = 1..=SLOTS)]
    snakes: Vec<String>,
    /// How many rounds to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000_000))]
    rounds: u32,
    /// Use no instructions that only some processors have (for the benchmark)
    #[arg(long, hide = true)]
    portable: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub(super) struct ReplayArgs {
    /// A recording of the 1992 game
    #[arg(value_name = "FILE.REC")]
    file: PathBuf,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
struct Output {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Show it on the calculator instead
    #[arg(long, conflicts_with = "json")]
    watch: bool,
}

#[derive(Serialize)]
struct Report {
    rounds: Vec<Outcome>,
    totals: [u32; SLOTS],
}

impl BattleArgs {
    pub fn run(&self, run: &RunArgs, finder: &Finder) -> Result<()> {
        ensure!(self.snakes.len() <= SLOTS, "a battle has at most {SLOTS} snakes");
        let find = |name: &String| (name != "-").then(|| finder.find(name)).transpose();
        let snakes = self.snakes.iter().map(find).collect::<Result<Vec<_>>>()?;
        let snakes = seat(snakes, slots_for(self.snakes.len())).map(Option::flatten);
        ensure!(snakes.iter().any(Option::is_some), "every slot is empty");
        if self.output.watch {
            let rounds = self.rounds as usize;
            ensure!(
                rounds <= MOST_WATCHED_ROUNDS,
                "--watch shows at most {MOST_WATCHED_ROUNDS} rounds"
            );
            return run.run_with(&finder.files_read(), |calculator, seed| {
                let chance = chance_from(seed)?;
                calculator.open_cartridge(&snake::TILE, |services| {
                    snake::watch_battle(snakes, rounds, chance, services)
                });
                Ok(())
            });
        }

        let seed = run.seed()?;
        let brains = snakes.each_ref().map(|snake| snake.as_ref().map(Brain::new));
        let (lineup, mut chance) =
            (Lineup::new(brains.each_ref().map(Option::as_ref)), chance_from(seed)?);
        let play = if self.portable { Lineup::play_round_portably } else { Lineup::play_round };
        let rounds = (0..self.rounds).map(|_| play(&lineup, &mut chance)).collect();
        if !self.output.json {
            print(&format!("Seed {seed}\n"))?;
        }
        self.output.print(rounds, &snakes.map(|snake| Some(snake?.name)))
    }
}

fn chance_from(seed: u64) -> Result<Chance> {
    Ok(Chance::new(seed.try_into().context("a battle's seed is at most 4294967295")?))
}

impl ReplayArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let read =
            || anyhow::Ok(Recording::read(&input::read_bytes(&self.file, RECORDING_SIZE_LIMIT)?)?);
        let recording = read().with_context(|| input::name_of(&self.file))?;
        if self.output.watch {
            return run.run_with(std::slice::from_ref(&self.file), |calculator, _| {
                calculator.open_cartridge(&snake::TILE, |services| {
                    snake::watch_recording(recording, services)
                });
                Ok(())
            });
        }
        self.output
            .print(recording.rounds.iter().map(|round| round.outcome).collect(), &recording.names)
    }
}

impl Output {
    fn print(&self, rounds: Vec<Outcome>, names: &[Option<String>; SLOTS]) -> Result<()> {
        let totals = Outcome::totals(&rounds);
        if self.json {
            return print_json(&Report { rounds, totals });
        }
        let row = |start: &str, cell: &dyn Fn(usize) -> String| {
            let cells = names.iter().enumerate().filter_map(|(slot, name)| {
                Some(format!("  {:>1$}", cell(slot), name.as_ref()?.chars().count().max(8)))
            });
            format!("{start:<21}{}\n", String::from_iter(cells))
        };
        let mut table = row("Round  Steps  End", &|slot| names[slot].clone().unwrap_or_default());
        for (round, number) in rounds.iter().zip(1..) {
            let end = match round.end {
                End::Last => "last",
                End::Stuck => "stuck",
                End::Time => "time",
                End::Stopped => "stopped",
            };
            let start = format!("{number:>5}  {:>5}  {end}", round.steps);
            table += &row(&start, &|slot| round.lengths[slot].to_string());
        }
        print(&(table + &row("Total", &|slot| totals[slot].to_string())))
    }
}
