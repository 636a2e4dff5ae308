//! `cfx snake report`.

use std::collections::BTreeMap;

use anyhow::Result;
use clap::{Args, value_parser};
use itertools::Itertools;
use serde_json::json;

use super::finder::Finder;
use super::print_json;
use crate::cli::{batch, print};
use crate::snake::harm::Harm;
use crate::snake::ladder::{Verdict, judge};
use crate::snake::library::residents;
use crate::snake::progress::PENS;
use crate::snake::report::{REPORT_ROUNDS, Report};

#[derive(Args)]
pub(super) struct ReportArgs {
    /// A file, a code, or the name of a built-in or saved snake
    snake: String,
    /// Up to three others [default: the first pen that it does not win]
    #[arg(num_args = 0..=3)]
    opponents: Vec<String>,
    /// How many rounds to play; a multiple of 24 has all seatings equally often
    #[arg(long, value_name = "N", default_value_t = REPORT_ROUNDS as u32, value_parser = value_parser!(u32).range(1..=100_000))]
    rounds: u32,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl ReportArgs {
    pub fn run(&self, finder: &Finder) -> Result<()> {
        let snake = finder.find(&self.snake)?;
        let mut opponents: Vec<_> =
            self.opponents.iter().map(|name| finder.find(name)).try_collect()?;
        if opponents.is_empty() {
            let pen = (1..PENS).find(|&pen| !Verdict::of(&judge(&snake, pen)).is_won());
            opponents = residents(pen.unwrap_or(PENS)).to_vec();
        }
        let mut report = Report::new(&snake, &opponents, self.rounds as usize);
        let bar = batch::progress_bar(self.rounds as usize, "rounds");
        while report.work() {
            bar.set_position(report.rounds as u64);
        }
        drop(bar);
        if self.json { print_as_json(&report) } else { print(&as_text(&report)) }
    }
}

fn print_as_json(report: &Report) -> Result<()> {
    let mut bitten_by = BTreeMap::<_, u32>::new();
    for (name, bites) in report.bitten_by() {
        *bitten_by.entry(name).or_default() += bites;
    }
    let situations = Vec::from_iter(report.situations().iter().map(|situation| {
        json!({
            "harm": situation.harm.words(),
            "card": situation.card.map(|index| index + 1),
            "count": situation.count,
            "round": situation.example.round + 1,
            "step": situation.example.step,
            "with_new_card": situation.helps.then(|| situation.mended(report.challenger()).to_string()),
        })
    }));
    print_json(&json!({
        "name": report.challenger().name(),
        "rounds": report.rounds,
        "bitten_by": bitten_by,
        "bitten_while_shut_in": report.bitten_while_shut_in,
        "shut_in": report.count_of(Harm::ShutIn),
        "passed_up": report.count_of(Harm::PassedUp),
        "situations": situations,
    }))
}

fn as_text(report: &Report) -> String {
    let mut lines = vec![format!("{} in {} rounds", report.challenger().name(), report.rounds)];
    lines.extend(
        report.bitten_by().iter().map(|(name, bites)| format!("{bites:>6}  bites by {name}")),
    );
    lines.extend([
        format!("{:>6}  of those while it was shut in", report.bitten_while_shut_in),
        format!("{:>6}  times shut in", report.count_of(Harm::ShutIn)),
        format!("{:>6}  bites passed up", report.count_of(Harm::PassedUp)),
    ]);
    for (index, situation) in report.situations().iter().enumerate() {
        lines.extend((index == 0).then(|| "The commonest situations".to_owned()));
        let tip = if situation.helps { "; a new card there helps" } else { "" };
        let card =
            situation.card.map_or("no card".to_owned(), |index| format!("card {}", index + 1));
        lines.push(format!(
            "{:>6}  {}, after {card} has decided{tip}",
            situation.count,
            situation.harm.words()
        ));
    }
    lines.join("\n") + "\n"
}
