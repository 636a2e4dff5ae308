//! A job's work on a thread.

use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use super::TickDone;

/// How far the thread may run ahead of calculator time. A little evens out its pace.
pub(super) const MOST_TICKS_AHEAD: usize = 16;

pub(super) struct Worker<T> {
    /// A message for each tick's worth of work. It closes when the work ends.
    ticks_done: Receiver<()>,
    /// `None` once the result has been taken.
    thread: Option<JoinHandle<Option<T>>>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(work: impl FnOnce(TickDone) -> Option<T> + Send + 'static) -> Self {
        let (sender, ticks_done) = mpsc::sync_channel(MOST_TICKS_AHEAD);
        let thread = thread::spawn(move || work(Box::new(move || sender.send(()).is_ok())));
        Self { ticks_done, thread: Some(thread) }
    }

    pub fn tick(&mut self) -> Option<T> {
        if self.ticks_done.recv().is_ok() {
            return None;
        }
        self.thread.take()?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
