//! `cfx snake evolve`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use itertools::Itertools;

use super::{Finder, print_json, write_snake};
use crate::cli::batch::{Threads, progress_bar};
use crate::cli::force::Force;
use crate::cli::overlap::UsedFiles;
use crate::cli::{RunArgs, print};
use crate::host::interrupt;
use crate::snake::breeding::{Breeder, Table};
use crate::snake::files::tidy_name;
use crate::snake::{Brain, SLOTS, Snake};
use crate::support::text::printable;

const MOST_OPPONENTS: usize = 8;
const MEASURING_ROUNDS: u32 = 4800;

#[derive(Args)]
pub(super) struct EvolveArgs {
    /// Files or names. One makes duels; of more than three, every three are played [default: CHAMPION]
    #[arg(value_name = "OPPONENT")]
    opponents: Vec<String>,
    /// One more set of opponents, as A or A,B or A,B,C. Repeat it to give it more weight
    #[arg(long = "table", value_name = "A,B,C")]
    tables: Vec<String>,
    /// A snake to start from; may be repeated [default: random cards]
    #[arg(long = "from", value_name = "SNAKE")]
    founders: Vec<String>,
    /// How many generations to breed
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    generations: u32,
    /// Multiplies the rounds that judge a snake. Raise it when progress stalls
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=64))]
    effort: u32,
    /// The best so far is always in this file [default: a new EVOLVED.snake]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl EvolveArgs {
    pub fn run(&self, run: &RunArgs, finder: &Finder) -> Result<()> {
        let founders =
            finder.find_all(&self.founders)?.into_iter().map(|snake| snake.cards).collect();
        let (seed, path) = (run.seed()?, self.path());
        let mut breeder = Breeder::new(self.tables(finder)?, founders, self.effort, seed);
        UsedFiles::reading(finder.files_read()).check_output(&path)?;
        // The result is not known yet, so any content counts as other content.
        self.force.check(&path, &[])?;
        let name =
            tidy_name(&path.file_stem().unwrap_or_default().to_string_lossy().to_uppercase());
        self.threads.start()?;

        interrupt::catch();
        let bar = progress_bar(self.generations as usize, "generations");
        let (mut written, mut generations) = (Vec::new(), 0);
        while generations == 0 || generations < self.generations && !interrupt::is_requested() {
            breeder.breed_generation();
            generations += 1;
            if written != breeder.best().cards {
                written.clone_from(&breeder.best().cards);
                write_snake(&Snake::new(&name, written.clone()), &path, Force::GIVEN)?;
            }
            bar.set_message(format!("(best {:.2})", breeder.best().mean()));
            bar.inc(1);
        }
        drop(bar);

        let (file, score) = (path.display().to_string(), breeder.measure_best(MEASURING_ROUNDS));
        if self.json {
            return print_json(
                &serde_json::json!({ "file": file, "score": score, "generations": generations, "seed": seed }),
            );
        }
        print(&format!(
            "{}: mean length {score:.2} in {MEASURING_ROUNDS} fresh rounds \
             (generation {generations}, seed {seed})\n",
            printable(&file)
        ))
    }

    fn tables(&self, finder: &Finder) -> Result<Vec<Table>> {
        ensure!(
            self.opponents.len() <= MOST_OPPONENTS,
            "at most {MOST_OPPONENTS} opponents; use --table"
        );
        let mut tables =
            Vec::from_iter(self.tables.iter().map(|t| t.split(',').map(String::from).collect()));
        match self.opponents.len() {
            0 if tables.is_empty() => tables.push(vec!["CHAMPION".to_owned()]),
            0 => {}
            count => {
                tables.extend(self.opponents.iter().cloned().combinations(count.min(SLOTS - 1)))
            }
        }
        let prepare = |names: &Vec<String>| {
            ensure!(names.len() < SLOTS, "a --table has at most {} opponents", SLOTS - 1);
            Ok(finder.find_all(names)?.iter().map(Brain::new).collect())
        };
        tables.iter().map(prepare).collect()
    }

    fn path(&self) -> PathBuf {
        let numbered = (2..).map(|number| format!("EVOLVED{number}.snake"));
        let mut names = ["EVOLVED.snake".to_owned()].into_iter().chain(numbered).map(PathBuf::from);
        self.out.clone().or_else(|| names.find(|path| !path.exists())).unwrap_or_default()
    }
}
