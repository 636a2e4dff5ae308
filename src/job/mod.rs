//! Long work that does not stall the calculator.
//!
//! The work runs on a stack of its own, but is paid for in calculator time at a fixed rate. So its result,
//! and the tick in which that arrives, are the same on every computer and in a browser.

#[cfg_attr(browser, path = "fiber.rs")]
#[cfg_attr(not(browser), path = "thread.rs")]
mod worker;

use std::any::Any;
use std::marker::PhantomData;

use worker::Worker;

/// The units of work that one tick pays for. On today's computers they take well under a tick.
pub(crate) const UNITS_A_TICK: u32 = 4;

/// Called after each unit of work. The call returns false once the work has been called off.
pub(crate) type UnitDone = Box<dyn FnMut() -> bool>;

/// The same after each tick's worth of work. The call returns once the next tick is paid for.
type TickDone = Box<dyn FnMut() -> bool>;

/// The result's type is hidden from the worker, so that threads are compiled only once.
type Outcome = Option<Box<dyn Any + Send>>;
type Work = Box<dyn FnOnce(TickDone) -> Outcome + Send>;

/// Dropping a job calls its work off.
pub(crate) struct Job<T>(Worker, PhantomData<T>);

impl<T: Send + 'static> Job<T> {
    /// `work` calls its argument after each unit, and gives up if that returns false.
    pub fn start(
        work: impl FnOnce(&mut dyn FnMut() -> bool) -> Option<T> + Send + 'static,
    ) -> Self {
        Self::start_owning(|mut unit_done| work(&mut unit_done))
    }

    /// The same for work that has to keep its argument.
    pub fn start_owning(work: impl FnOnce(UnitDone) -> Option<T> + Send + 'static) -> Self {
        let work: Work = Box::new(move |mut tick_done| {
            let mut units = 0_u32;
            let unit_done = move || {
                units = units.wrapping_add(1);
                !units.is_multiple_of(UNITS_A_TICK) || tick_done()
            };
            Some(Box::new(work(Box::new(unit_done))?))
        });
        Self(Worker::start(work), PhantomData)
    }

    /// Pays for one tick, waiting if the computer has not done that much yet.
    /// If the work has panicked, so does this.
    pub fn tick(&mut self) -> Option<T> {
        self.0.tick()?.downcast().ok().map(|result| *result)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::thread;

    use super::worker::MOST_TICKS_AHEAD;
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

    #[test]
    fn work_that_is_not_paid_for_waits() {
        let (units_done, units) = mpsc::channel();
        let job = Job::start(move |unit_done| {
            while unit_done() {
                units_done.send(()).ok()?;
            }
            Some(())
        });
        let allowed = (MOST_TICKS_AHEAD + 1) * UNITS_A_TICK as usize - 1;
        assert_eq!(units.iter().take(allowed).count(), allowed);
        // Time for a thread that does not wait to show it.
        thread::sleep(std::time::Duration::from_millis(20));
        drop(job);
        assert_eq!(units.iter().count(), 0);
    }

    #[test]
    #[cfg(all(debug_assertions, target_os = "linux"))]
    #[should_panic(expected = "never-paused.txt must not list")]
    fn a_pause_where_a_browser_cannot_pause_is_caught() {
        let mut job = Job::start(|unit_done| {
            Vec::from_iter((0..100).rev()).sort_by(|a, b| a.cmp(if unit_done() { b } else { a }));
            Some(())
        });
        while job.tick().is_none() {}
    }

    #[test]
    #[should_panic(expected = "a fault in the work")]
    fn a_panic_reaches_the_caller() {
        Job::<()>::start(|_| panic!("a fault in the work")).tick();
    }
}
