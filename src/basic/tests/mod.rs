//! Casio BASIC, written as listings and judged by what it shows.

mod calculus;
mod drawing;
mod expressions;
mod later;
mod long_work;
mod mistakes;
mod modes;
mod programs;
mod reference;
mod samples;
mod statistics;

use std::sync::Arc;

use super::files::{self, listing::tokens_of};
use super::{
    Code, Execution, Interpreter, Output, Program, Speed, Status, Value, Workspace, written,
};

struct Bench {
    workspace: Workspace,
    execution: Execution,
}

impl Bench {
    /// Loads a listing, ready to run its first program.
    fn loaded(listing: &str) -> Self {
        let archive = files::read("MAIN", listing.as_bytes()).unwrap();
        let mut workspace = Workspace::new(1);
        archive.items.iter().for_each(|item| item.store(&mut workspace).unwrap());
        Self::of(Arc::clone(archive.programs().next().unwrap()), workspace)
    }

    fn of(program: Arc<Program>, workspace: Workspace) -> Self {
        let model = super::Needs::of(&program, &workspace).model();
        let execution = Execution::new(Interpreter::new(program, model, Output::default()));
        Self { workspace, execution }
    }

    fn run(listing: &str) -> Self {
        Self::loaded(listing).settled()
    }

    /// Runs a line as if it were typed in RUN.
    fn calculate(line: &str) -> Self {
        let program = Program::new(Code::default(), tokens_of(line).unwrap());
        Self::of(Arc::new(program), Workspace::new(1)).settled()
    }

    fn settled(mut self) -> Self {
        for _ in 0..200 {
            self.execution.tick(&mut self.workspace, Speed::Max);
        }
        self
    }

    fn interpreter(&mut self) -> &mut Interpreter {
        &mut self.execution.interpreter
    }

    /// The error, or the value that is shown, or else the text screen's lines with `|` between them.
    fn outcome(&self) -> String {
        let interpreter = &self.execution.interpreter;
        match (interpreter.status(), &interpreter.output.shown) {
            (Status::Running, _) => "still running".to_owned(),
            (Status::Failed(fault), _) => fault.error.to_string(),
            (_, Some(Value::Scalar(value))) => {
                written(*value, interpreter.output.base, self.workspace.data.settings.format)
                    .concat()
            }
            (_, Some(value)) => value.show(self.workspace.data.settings.format),
            _ => interpreter.output.text.lines().join("|"),
        }
    }
}

/// Each case is a line of `input  ==>  outcome`. All failures are reported at once.
#[track_caller]
fn check(cases: &str, run: impl Fn(&str) -> Bench) {
    let cases = cases.lines().map(str::trim).filter(|case| !case.is_empty());
    let failure = |case: &str| {
        let (input, expected) = case.split_once("==>").unwrap();
        let actual = run(input.trim()).outcome();
        (actual != expected.trim()).then(|| format!("{case}, but it gave {actual}"))
    };
    let failures = Vec::from_iter(cases.filter_map(failure));
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
