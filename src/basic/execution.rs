//! Gives an interpreter its share of calculator time.

use super::meter::EFFORT_A_TICK;
use super::model::later_micros;
use super::{Interpreter, Meter, Model, Task, Workspace};
use crate::hardware::TICK;

/// The longest wait after one statement. Its effect shows at once, so more would look like a hang.
const LONGEST_DEBT_MICROS: u64 = 1_000_000;

/// How fast stored programs run. What is typed in RUN or drawn in GRAPH never waits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "host", derive(clap::ValueEnum))]
pub(crate) enum Speed {
    /// About as fast as the real unit
    #[default]
    Real,
    /// Some 40,000 times faster
    Max,
}

/// How far a program is to run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    End,
    OneStatement,
    /// It stops before it would begin another statement.
    ThisStatement,
    Stopped,
}

/// A running program. Dropping this value stops the program.
pub(crate) struct Execution {
    pub interpreter: Interpreter,
    /// The statement that is running as a task, because it was too long for a tick.
    task: Option<Task<Interpreter>>,
    /// The time that the real unit would still need for what has been run already.
    debt_micros: u64,
    reach: Reach,
}

impl Execution {
    pub fn new(interpreter: Interpreter) -> Self {
        Self { interpreter, task: None, debt_micros: 0, reach: Reach::End }
    }

    /// Stops the program where it is. A long statement is dropped, and would begin again.
    pub fn stop(&mut self) {
        (self.task, self.debt_micros, self.reach) = (None, 0, Reach::Stopped);
    }

    pub fn is_stopped(&self) -> bool {
        self.reach == Reach::Stopped
    }

    /// Goes on after a stop, or after an error with the statement that follows it.
    pub fn go_on(&mut self, is_single_step: bool) {
        self.reach = match (is_single_step, self.interpreter.is_running()) {
            (false, _) => Reach::End,
            (true, true) => Reach::OneStatement,
            (true, false) => Reach::ThisStatement,
        };
        self.interpreter.skip_failed_statement();
    }

    pub fn is_in_long_statement(&self) -> bool {
        self.task.is_some()
    }

    pub fn tick(&mut self, workspace: &mut Workspace, speed: Speed) {
        if let Some(task) = &mut self.task {
            if let Some(interpreter) = task.tick(workspace) {
                (self.interpreter, self.task) = (interpreter, None);
            }
            return;
        }
        let (mut meter, micros) = (Meter::default(), 1000 * TICK.0);
        // At full speed, one tap would be read hundreds of times.
        let is_slow =
            |workspace: &Workspace| speed == Speed::Real || workspace.getkey.is_repeating();
        if !is_slow(workspace) {
            self.debt_micros = 0;
        }
        while self.interpreter.is_running()
            && self.debt_micros < micros
            && meter.effort < EFFORT_A_TICK
        {
            if self.reach != Reach::End && self.interpreter.is_before_a_statement() {
                if self.reach != Reach::OneStatement {
                    return self.stop();
                }
                self.reach = Reach::ThisStatement;
            }
            let is_paced = is_slow(workspace) && !self.interpreter.is_in_typed_line();
            let first = (is_paced && self.interpreter.model == Model::Later)
                .then(|| self.interpreter.code_ahead().first().copied());
            meter.renew();
            if !self.interpreter.step(workspace, &mut meter) {
                return self.go_on_as_task(workspace);
            }
            let spent = std::mem::take(&mut meter.micros);
            let spent = first.flatten().map_or(spent, |first| later_micros(first, spent));
            self.debt_micros += if is_paced { spent.min(LONGEST_DEBT_MICROS) } else { 0 };
        }
        let is_running = self.interpreter.is_running();
        self.debt_micros = if is_running { self.debt_micros.saturating_sub(micros) } else { 0 };
    }

    fn go_on_as_task(&mut self, workspace: &Workspace) {
        let mut interpreter = self.interpreter.clone();
        self.task = Some(Task::start(workspace, move |workspace, meter| {
            interpreter.step(workspace, meter);
            interpreter
        }));
    }
}
