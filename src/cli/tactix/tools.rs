//! `cfx tactix move`, `solve`, `analyse` and `duel`.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::{Args, Subcommand, value_parser};
use itertools::Itertools;

use super::by_link::{InviteArgs, ReplyArgs, ShowArgs};
use super::fields::{DailyArgs, PuzzleArgs, TrainArgs};
use crate::cli::batch::{Threads, progress_bar, spinner};
use crate::cli::{RunArgs, input, print, print_json};
use crate::tactix::{Duel, Level, Position, Range, Size, Solver, Unsolved};

#[derive(Subcommand)]
pub(super) enum Tool {
    /// Print the line, 1 to 10, that a level picks
    Move {
        /// 1 to 4
        #[arg(long, value_name = "N")]
        level: Level,
        #[command(flatten)]
        positions: Positions,
    },
    /// Print a position's exact value, a tab, and a best line
    Solve(SolveArgs),
    /// Print each line that can be picked, a tab, and its exact value
    Analyse(SolveArgs),
    /// Play level A against level B, each field from both seats
    Duel(DuelArgs),
    /// Start in a puzzle
    Puzzle(PuzzleArgs),
    /// Start in the day's field
    Daily(DailyArgs),
    /// Start in the training, with puzzles that are made for a rating
    Train(TrainArgs),
    /// Print the code of a new game between two people
    Invite(InviteArgs),
    /// Make a move in such a game, and print its next code
    Reply(ReplyArgs),
    /// Print how such a game stands
    Show(ShowArgs),
}

#[derive(Args)]
pub(super) struct Positions {
    /// As in "1,2/3,9 c1" [default: one a line from standard input]
    #[arg(value_name = "POS", allow_hyphen_values = true)]
    position: Option<String>,
}

#[derive(Args)]
pub(super) struct SolveArgs {
    /// Give up on a position after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    limit: u32,
    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
pub(super) struct DuelArgs {
    /// A level, 1 to 4
    a: Level,
    /// The other level
    b: Level,
    /// The rows and columns of a field
    #[arg(long, value_name = "HxW", default_value = "6x6")]
    size: Size,
    /// The largest number
    #[arg(long, value_name = "N", default_value = "9")]
    range: Range,
    /// In all. With an odd number, the last field is played once
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Tool {
    pub fn run(&self, run: &RunArgs) -> Result<()> {
        match self {
            Self::Move { level, positions } => positions.answer_each(|position| {
                Ok(level.choose(position).context("the field is empty")?.number().to_string())
            }),
            Self::Solve(args) => args.positions.answer_each(|position| {
                let solution = args.within_limit(|solver, go_on| solver.solve(position, go_on))?;
                Ok(format!("{}\t{}", solution.value, solution.best.number()))
            }),
            Self::Analyse(args) => args.positions.answer_each(|position| {
                let moves = args.within_limit(|solver, go_on| solver.analyse(position, go_on))?;
                let rows = moves.iter().map(|(line, value)| format!("{}\t{value}", line.number()));
                let blank_line = args.positions.position.is_none().then(String::new);
                Ok(rows.chain(blank_line).join("\n"))
            }),
            Self::Puzzle(puzzle) => puzzle.run(run),
            Self::Daily(daily) => daily.run(run),
            Self::Train(train) => train.run(run),
            Self::Invite(invite) => invite.run(run.seed()?),
            Self::Reply(reply) => reply.run(),
            Self::Show(show) => show.run(),
            Self::Duel(duel) => duel.run(run.seed()?),
        }
    }
}

impl Positions {
    fn answer_each(&self, answer: impl Fn(&Position) -> Result<String>) -> Result<()> {
        let print_answer = |text: &str| print(&(answer(&text.parse()?)? + "\n"));
        match &self.position {
            Some(text) => print_answer(text).context("the position"),
            None => input::for_each_line(print_answer),
        }
    }
}

impl SolveArgs {
    fn within_limit<T>(
        &self,
        search: impl FnOnce(Solver, &(dyn Fn(u64) -> bool + Sync)) -> Result<T, Unsolved>,
    ) -> Result<T> {
        let seconds = self.limit;
        let (start, progress) =
            (Instant::now(), spinner(&format!("positions searched; the limit is {seconds} s")));
        let go_on = |nodes| {
            progress.set_position(nodes);
            start.elapsed() < Duration::from_secs(seconds.into())
        };
        match search(Solver::new(self.threads.count()), &go_on) {
            Err(Unsolved::Stopped) => {
                bail!("not solved within the limit of {seconds} s; raise it with --limit")
            }
            other => Ok(other?),
        }
    }
}

impl DuelArgs {
    fn run(&self, seed: u64) -> Result<()> {
        self.threads.start()?;
        let (size, range, games) = (self.size, self.range.get(), self.games as usize);
        let bar = progress_bar(games, "games");
        let result =
            Duel { levels: [self.a, self.b], size, range, games, seed }.play(|| bar.inc(1));
        drop(bar);
        if self.json {
            return print_json(&result);
        }
        let share = (100 * result.wins + 50 * result.draws) as f64 / games as f64;
        print(&format!(
            "Level {} against level {}: {} won, {} drawn, {} lost\n\
             {share:.1}% of the points, mean margin {:+.1} ({size}, range {range}, seed {seed})\n",
            self.a.number(),
            self.b.number(),
            result.wins,
            result.draws,
            result.losses,
            result.mean_margin,
        ))
    }
}
