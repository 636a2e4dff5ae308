//! Long work that does not stall the calculator.
//!
//! It runs on a thread of its own, but is paid for in calculator time at a fixed rate. So its result,
//! and the tick in which that arrives, are the same on every computer.

use std::sync::mpsc::{self, Receiver};

/// The units of work that one tick pays for. On today's computers they take well under a tick.
pub(crate) const UNITS_A_TICK: u32 = 4;

/// Called after each unit of work. It returns false once the work has been called off.
pub(crate) type UnitDone = Box<dyn FnMut() -> bool>;

/// Dropping it calls the work off.
pub(crate) struct Job<T> {
    /// `None` for each tick's worth of work, and then the result.
    reports: Receiver<Option<T>>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` calls its argument after each unit, and gives up if that returns false.
    pub fn start(
        work: impl FnOnce(&mut dyn FnMut() -> bool) -> Option<T> + Send + 'static,
    ) -> Self {
        Self::start_owning(|mut unit_done| work(&mut unit_done))
    }

    /// The same for work that has to keep its argument.
    pub fn start_owning(work: impl FnOnce(UnitDone) -> Option<T> + Send + 'static) -> Self {
        let (sender, reports) = mpsc::channel();
        std::thread::spawn(move || {
            let (mut units, ticks) = (0_u32, sender.clone());
            let result = work(Box::new(move || {
                units = units.wrapping_add(1);
                !units.is_multiple_of(UNITS_A_TICK) || ticks.send(None).is_ok()
            }));
            let _ = sender.send(result);
        });
        Self { reports }
    }

    /// Pays for one tick, waiting if the computer has not done that much yet.
    pub fn tick(&mut self) -> Option<T> {
        self.reports.recv().ok().flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_result_arrives_in_the_tick_that_its_work_is_paid_for() {
        let mut job = Job::start(|unit_done| (0..10).all(|_| unit_done()).then_some("done"));
        assert_eq!([(); 3].map(|()| job.tick()), [None, None, Some("done")]);
    }

    #[test]
    fn dropping_a_job_ends_its_work() {
        let (ended, wait) = mpsc::channel();
        drop(Job::start(move |unit_done| {
            while unit_done() {}
            ended.send(()).ok()
        }));
        assert_eq!(wait.recv(), Ok(()));
    }
}
