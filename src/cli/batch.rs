//! What the long-running commands share: threads and a progress bar.

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

#[derive(Args)]
pub(super) struct Threads {
    /// The result is the same for any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=512))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(rayon::current_num_threads, usize::from)
    }

    /// Sets the size of the pool that parallel iterators use.
    pub fn start(&self) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into());
        pool.build_global().context("cannot start the threads")
    }
}

/// The bar shows only if standard error is a terminal, and leaves nothing behind.
pub(super) fn progress_bar(length: usize, unit: &str) -> ProgressBar {
    shown(
        ProgressBar::new(length as u64),
        &format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left {{msg}}"),
    )
}

/// The same for work of unknown length.
pub(super) fn spinner(unit: &str) -> ProgressBar {
    shown(ProgressBar::no_length(), &format!("{{spinner}} {{elapsed}}, {{human_pos}} {unit}"))
}

fn shown(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
