//! Work that turned out too long to do on the spot, such as a sum of a million terms.

use super::{KeyLatch, Meter, Workspace};
use crate::job::Job;

/// Long work in a job. A task works on a copy of the workspace, so dropping it leaves no trace.
pub(crate) struct Task<T> {
    job: Job<(Workspace, T)>,
    keys_at_start: KeyLatch,
}

pub(crate) enum Attempt<T> {
    Done(T),
    Working(Task<T>),
}

/// Does `work` at once if it fits in a tick. If not, the workspace stays as it was, and `work`
/// runs again from its start as a task. So it must change nothing but the workspace it is given.
pub(crate) fn attempt<T: Send + 'static>(
    workspace: &mut Workspace,
    work: impl Fn(&mut Workspace, &mut Meter) -> T + Send + 'static,
) -> Attempt<T> {
    let (mut copy, mut meter) = (workspace.clone(), Meter::for_ticks(1));
    let result = work(&mut copy, &mut meter);
    if meter.was_cut_short() {
        return Attempt::Working(Task::start(workspace, work));
    }
    *workspace = copy;
    Attempt::Done(result)
}

impl<T: Send + 'static> Task<T> {
    pub(super) fn start(
        workspace: &Workspace,
        work: impl FnOnce(&mut Workspace, &mut Meter) -> T + Send + 'static,
    ) -> Self {
        let mut copy = workspace.clone();
        let job = Job::start_owning(move |unit_done| {
            let result = work(&mut copy, &mut Meter::in_a_job(unit_done));
            Some((copy, result))
        });
        Self { job, keys_at_start: workspace.getkey }
    }

    /// Works on for a tick. The workspace changes only in the tick that returns the result.
    pub fn tick(&mut self, workspace: &mut Workspace) -> Option<T> {
        let (copy, result) = self.job.tick()?;
        // Keys have gone on arriving meanwhile.
        let getkey = workspace.getkey.without_taps_read(&self.keys_at_start, &copy.getkey);
        *workspace = copy;
        workspace.getkey = getkey;
        Some(result)
    }
}
