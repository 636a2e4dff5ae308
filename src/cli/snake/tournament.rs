//! `cfx snake tournament`.

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use serde::Serialize;

use super::{Finder, print_json};
use crate::cli::batch::{Threads, progress_bar};
use crate::cli::{RunArgs, print};
use crate::snake::library::BUILT_IN;
use crate::snake::tournament::{self, Score};
use crate::snake::{Brain, SLOTS};

const MOST_SNAKES: usize = 200;

#[derive(Args)]
pub(super) struct TournamentArgs {
    /// Two or more files or names [default: the built-in snakes]
    #[arg(value_name = "SNAKE")]
    snakes: Vec<String>,
    /// At least this many for each snake, in duels and again in four-way rounds
    #[arg(long, value_name = "N", default_value_t = 2400, value_parser = value_parser!(u32).range(1..=100_000))]
    rounds: u32,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    duels: Score,
    /// Three-way, if there are only three snakes.
    four_ways: Option<Score>,
}

impl TournamentArgs {
    pub fn run(&self, run: &RunArgs, finder: &Finder) -> Result<()> {
        let snakes = if self.snakes.is_empty() {
            BUILT_IN.clone()
        } else {
            finder.find_all(&self.snakes)?
        };
        let (count, seed) = (snakes.len(), run.seed()?);
        ensure!((2..=MOST_SNAKES).contains(&count), "a tournament needs 2 to {MOST_SNAKES} snakes");
        self.threads.start()?;

        let brains = Vec::from_iter(snakes.iter().map(Brain::new));
        let play = |size, unit| {
            let matches = tournament::schedule(count, size, self.rounds as usize, seed);
            let bar = progress_bar(matches.len(), unit);
            tournament::play(&brains, &matches, || bar.inc(1))
        };
        let duels = play(2, "duels");
        let groups = (count > 2).then(|| play(count.min(SLOTS), "four-ways"));

        let mut standings =
            Vec::from_iter(snakes.iter().enumerate().map(|(index, snake)| Standing {
                name: &snake.name,
                duels: duels[index],
                four_ways: groups.as_ref().map(|scores| scores[index]),
            }));
        let rank = |standing: &Standing| standing.four_ways.unwrap_or(standing.duels).mean;
        standings.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        if self.json {
            return print_json(&serde_json::json!({ "seed": seed, "standings": standings }));
        }

        let cell = |score: Score| format!("{:>8.2} ± {:.2}", score.mean, score.standard_error);
        let groups = ["", "", "", "Three-ways"].get(count).unwrap_or(&"Four-ways");
        let mut table = format!("Mean length and standard error; par is 10. Seed {seed}\n");
        table += &format!("{:<17}{:>15}{groups:>15}\n", "", "Duels");
        for (standing, place) in standings.iter().zip(1..) {
            let groups = standing.four_ways.map(cell).unwrap_or_default();
            table +=
                &format!("{place:>3}  {:<12}{}{groups}\n", standing.name, cell(standing.duels));
        }
        print(&table)
    }
}
