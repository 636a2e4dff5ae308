//! `cfx tactix puzzle`, `daily` and `train`.

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;

use crate::cli::{RunArgs, print_json};
use crate::tactix::puzzles::rated::RatedPuzzle;
use crate::tactix::{
    FIRST_RATING, Position, TILE, daily_field, day_number, open_puzzle, open_training,
    play_daily_field, puzzles,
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

#[derive(Args)]
pub(super) struct TrainArgs {
    /// Make puzzles for this rating, from about 600 to 2400, and leave your own as it is
    #[arg(long, value_name = "N", value_parser = value_parser!(i16).range(0..=3000))]
    rating: Option<i16>,
    /// Only print a puzzle's position, the margin to gain, and its rating
    #[arg(long)]
    json: bool,
}

impl TrainArgs {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        if !self.json {
            return run.run(|calculator| {
                calculator.open_cartridge(&TILE, |services| open_training(self.rating, services))
            });
        }
        let (rating, mut rng) =
            (self.rating.unwrap_or(FIRST_RATING), Xoshiro256PlusPlus::seed_from_u64(run.seed()?));
        let made = RatedPuzzle::make(rating.into(), &mut rng, &mut || true);
        print_json(&made.ok().context("the search for a puzzle was stopped")?)
    }
}
