//! Work that turned out too long to do on the spot, such as a sum of a million terms.

use super::{Meter, Workspace};
use crate::job::Job;

/// It works on a copy of the workspace, so dropping it leaves no trace.
pub(crate) struct Task<T>(Job<(Workspace, T)>);

pub(crate) enum Attempt<T> {
    Done(T),
    Working(Task<T>),
}

/// Does `work` at once if it is short. If not, it is begun again, so it must bear repeating.
pub(crate) fn attempt<T: Send + 'static>(
    workspace: &mut Workspace,
    work: impl Fn(&mut Workspace, &mut Meter) -> T + Send + 'static,
) -> Attempt<T> {
    let mut meter = Meter::on_the_spot();
    let result = work(workspace, &mut meter);
    if meter.is_spent() {
        Attempt::Working(Task::start(workspace, work))
    } else {
        Attempt::Done(result)
    }
}

impl<T: Send + 'static> Task<T> {
    pub(super) fn start(
        workspace: &Workspace,
        work: impl FnOnce(&mut Workspace, &mut Meter) -> T + Send + 'static,
    ) -> Self {
        let mut copy = workspace.clone();
        Self(Job::start_owning(move |unit_done| {
            let result = work(&mut copy, &mut Meter::on_a_thread(unit_done));
            Some((copy, result))
        }))
    }

    pub fn tick(&mut self, workspace: &mut Workspace) -> Option<T> {
        let (copy, result) = self.0.tick()?;
        *workspace = copy;
        Some(result)
    }
}
