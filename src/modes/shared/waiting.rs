//! Working something out that may take long. A screen never waits by itself: it calls [`work_out`].

use crate::basic::{Attempt, KeyLatch, Meter, Result, Task, Workspace, attempt};
use crate::hardware::{Key, Press};
use crate::modes::Go;
use crate::parts::{ErrorRow, Question, Screen};
use crate::system::System;
use crate::ui::Canvas;

/// Hands the result of `work` to `then`: at once if it is short, and else after the busy square has
/// shown over `screen`. AC drops the work with the workspace as it was, and then reaches `screen`.
pub(in crate::modes) fn work_out<S: Screen<System>, T: Send + 'static>(
    screen: &mut S,
    system: &mut System,
    work: impl Fn(&mut Workspace, &mut Meter) -> T + Send + 'static,
    then: impl FnOnce(&mut S, T, &mut System) -> Go + 'static,
) -> Go {
    system.workspace.getkey = KeyLatch::default();
    match attempt(&mut system.workspace, work) {
        Attempt::Done(result) => then(screen, result, system),
        Attempt::Working(task) => S::ask(Waiting(task), then),
    }
}

/// The same for work that may fail. An error shows on the bottom row, with the workspace as it was.
pub(in crate::modes) fn try_to<T: Send + 'static>(
    system: &mut System,
    work: impl Fn(&mut Workspace, &mut Meter) -> Result<T> + Send + 'static,
    then: impl FnOnce(T, &mut System) -> Go + 'static,
) -> Go {
    let undoing = move |workspace: &mut Workspace, meter: &mut Meter| {
        let before = workspace.clone();
        work(workspace, meter).inspect_err(|_| *workspace = before)
    };
    let go_on = |result: Result<T>, system: &mut System| match result {
        Ok(answer) => then(answer, system),
        Err(error) => Go::open(ErrorRow::new(error)),
    };
    system.workspace.getkey = KeyLatch::default();
    match attempt(&mut system.workspace, undoing) {
        Attempt::Done(result) => go_on(result, system),
        Attempt::Working(task) => Go::ask(Waiting(task), go_on),
    }
}

/// Shows the error of a change that has been refused.
pub(in crate::modes) fn or_error(result: Result<()>) -> Go {
    result.map_or_else(|error| Go::open(ErrorRow::new(error)), |()| Go::Stay)
}

struct Waiting<T>(Task<T>);

impl<T: 'static> Question for Waiting<T> {
    type Answer = T;
}

impl<T: Send + 'static> Screen<System> for Waiting<T> {
    /// What is typed ahead counts, but a held cursor key must not pile up.
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        match press.key {
            Key::Ac => Go::PassDown,
            key if system.keypad.is_repeating(key) => Go::Stay,
            _ => Go::Postpone,
        }
    }

    fn tick(&mut self, system: &mut System) -> Go {
        self.0.tick(&mut system.workspace).map_or(Go::Stay, Self::answer)
    }

    fn draw(&self, canvas: &mut Canvas, _: &System) {
        canvas.busy_square();
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_at_work(&self) -> bool {
        true
    }

    fn continues_typing(&self) -> bool {
        true
    }
}
