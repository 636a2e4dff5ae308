//! A job's work on a thread.

use std::backtrace::Backtrace;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use super::{Outcome, Work};

/// How far the thread may run ahead of calculator time. A small lead evens out its pace.
pub(super) const MOST_TICKS_AHEAD: usize = 16;

pub(super) struct Worker {
    /// A message for each tick's worth of work. The channel closes when the work ends.
    ticks_done: Receiver<()>,
    /// `None` once the result has been taken.
    thread: Option<JoinHandle<Outcome>>,
}

impl Worker {
    pub fn start(work: Work) -> Self {
        let (sender, ticks_done) = mpsc::sync_channel(MOST_TICKS_AHEAD);
        let mut ticks = 0_u32;
        let tick_done = move || {
            ticks = ticks.wrapping_add(1);
            // Reading the stack is slow, so it is done less and less often.
            if cfg!(debug_assertions) && ticks.is_power_of_two() {
                assert_may_pause();
            }
            sender.send(()).is_ok()
        };
        let thread = thread::spawn(move || work(Box::new(tick_done)));
        Self { ticks_done, thread: Some(thread) }
    }

    pub fn tick(&mut self) -> Outcome {
        if self.ticks_done.recv().is_ok() {
            return None;
        }
        self.thread.take()?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// A thread can wait anywhere, but a browser cannot pause the functions in `never-paused.txt`. This makes
/// any test fail whose job would break the page.
fn assert_may_pause() {
    let stack = Backtrace::force_capture().to_string();
    let names = stack.lines().filter_map(|line| Some(format!("{}::h", line.split_once(": ")?.1)));
    for name in names {
        let mut patterns = include_str!("never-paused.txt").lines();
        let pattern = patterns.find(|pattern| !pattern.starts_with('#') && fits(pattern, &name));
        assert_eq!(pattern, None, "a job pauses in {name}, which never-paused.txt must not list");
    }
}

/// Whether `name` is like `pattern`, in which `*` stands for any text.
fn fits(pattern: &str, name: &str) -> bool {
    let mut parts = pattern.split('*');
    let rest = parts.next().and_then(|start| name.strip_prefix(start));
    let rest = parts.fold(rest, |rest, part| Some(rest?.split_once(part)?.1));
    rest.is_some_and(|rest| rest.is_empty() || pattern.ends_with('*'))
}
