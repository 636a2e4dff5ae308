//! `cfx tactix puzzle` and `cfx tactix daily`.

use anyhow::{Context, Result};
use clap::Args;
use serde::Serialize;

use crate::cli::{RunArgs, print_json};
use crate::tactix::{
    Position, TILE, daily_field, day_number, open_puzzle, play_daily_field, puzzles,
};

#[derive(Args)]
pub(super) struct PuzzleArgs {
    /// From 1
    #[arg(value_name = "N")]
    number: usize,
    /// Only print its position, its exact value, and how many puzzles there are
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct PuzzleFacts {
    position: Position,
    value: i32,
    count: usize,
}

impl PuzzleArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        let (number, count) = (self.number, puzzles::all().len());
        let index = number.checked_sub(1).filter(|&index| index < count);
        let index = index
            .with_context(|| format!("there is no puzzle {number}; they go from 1 to {count}"))?;
        if !self.json {
            return run.run(|calculator| {
                calculator.open_cartridge(&TILE, |services| open_puzzle(index, services))
            });
        }
        let puzzle = &puzzles::all()[index];
        print_json(&PuzzleFacts { position: puzzle.position, value: puzzle.value, count })
    }
}

#[derive(Args)]
pub(super) struct DailyArgs {
    /// Only print the date, the position and its par
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct DailyFacts {
    date: String,
    position: Position,
    par: i32,
}

impl DailyArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        if !self.json {
            return run.run(|calculator| calculator.open_cartridge(&TILE, play_daily_field));
        }
        let date = run.date();
        let found = daily_field(day_number(date), &mut || true);
        let (position, par) = found.ok().context("the search for the field was stopped")?;
        print_json(&DailyFacts { date: date.to_string(), position, par })
    }
}
