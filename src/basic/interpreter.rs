//! Runs programs a statement at a time, and keeps track of who called whom.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::expression::Evaluator;
use super::graph::{self, Pixel};
use super::output::Last;
use super::statements::{self, Answer, Counter, Flow, Statement};
use super::tokens::{self, statement_start};
use super::workspace::Variable;
use super::{
    Choice, Code, Error, Exchange, Meter, Model, Output, Program, Token, Value, Workspace,
};
use crate::number::Base;

/// The most levels of subroutines below the program that was started.
const DEEPEST_CALL: usize = 10;

#[derive(Debug, Clone)]
pub(crate) struct Fault {
    pub error: Error,
    pub program: Arc<Program>,
    /// The index of the token at which the error occurred.
    pub at: usize,
    /// What was wrong, in words.
    pub cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} ERROR in {}, line {}: {}",
            self.error.name(),
            self.program.title_ref(),
            self.program.line_at(self.at),
            self.cause
        )
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Status {
    Running,
    /// The program is waiting at a ◢.
    Paused,
    /// The program is waiting at a `?`. After a faulty answer, this holds the error and its place.
    Asking(Option<(Error, usize)>),
    /// The program is waiting at `Plot◢`, with the cursor on this pixel.
    Pointing(Pixel),
    /// The program is waiting at a later model's `Menu`.
    Choosing(Arc<Choice>),
    /// The program is waiting at `Send(` or `Receive(`.
    Exchanging(Exchange),
    Ended,
    Failed(Fault),
}

#[derive(Clone)]
struct Call {
    program: Arc<Program>,
    at: usize,
    counters: Vec<Counter>,
    /// The number base, or `None` outside base-n.
    base: Option<Base>,
}

impl Call {
    /// A base-n program starts in the base `around` it, or else in Dec.
    fn new(program: Arc<Program>, around: Option<Base>) -> Self {
        let base = program.is_base_n.then(|| around.unwrap_or(Base::Dec));
        Self { program, at: 0, counters: Vec::new(), base }
    }
}

#[derive(Clone)]
pub(crate) struct Interpreter {
    pub output: Output,
    pub(super) model: Model,
    status: Status,
    current: Call,
    callers: Vec<Call>,
    /// What was typed at a `?`, until the next step takes it.
    answer: Option<Vec<Token>>,
}

impl Interpreter {
    pub fn new(program: Arc<Program>, model: Model, mut output: Output) -> Self {
        let current = Call::new(program, output.base);
        output.base = current.base;
        Self { output, model, status: Status::Running, current, callers: Vec::new(), answer: None }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn is_running(&self) -> bool {
        matches!(self.status, Status::Running)
    }

    /// Whether the interpreter is in a line that was typed in RUN, rather than in a stored program.
    pub(super) fn is_in_typed_line(&self) -> bool {
        self.current.program.name.is_empty()
    }

    pub fn base(&self) -> Option<Base> {
        self.current.base
    }

    pub fn place(&self) -> (&Arc<Program>, usize) {
        (&self.current.program, self.current.at)
    }

    /// Whether the next step runs a statement, and does not just pass a separator or a comment.
    pub(super) fn is_before_a_statement(&self) -> bool {
        self.answer.is_none() && statement_start(self.code_ahead(), 0) == 0
    }

    /// Returns where the statement stands that has failed, or else the one that runs next.
    pub fn statement(&self) -> Range<usize> {
        let code = self.current.program.code();
        // A question has been printed already, and `at` stands behind it.
        let starts = std::iter::successors(Some(0), |&at| {
            Some(tokens::statement_end(code, at) + 1).filter(|&next| next <= self.current.at)
        });
        let is_in_a_question = self.code_ahead().first() == Some(&tokens::ASK);
        let at = if is_in_a_question { starts.last().unwrap_or(0) } else { self.current.at };
        let start = statement_start(code, at.min(code.len()));
        start..tokens::statement_end(code, start)
    }

    /// After an error, passes over the statement that has failed.
    pub(super) fn skip_failed_statement(&mut self) {
        if let Status::Failed(_) = self.status {
            (self.current.at, self.status) = (self.statement().end, Status::Running);
        }
    }

    pub(super) fn code_ahead(&self) -> &[Token] {
        self.current.program.code().get(self.current.at..).unwrap_or_default()
    }

    /// Whether the current `?` takes a text, and not an expression.
    pub fn asks_for_text(&self) -> bool {
        self.asked_for() == Some(tokens::STR)
    }

    /// Returns the first token of the place that the current `?` stores in.
    fn asked_for(&self) -> Option<Token> {
        let mut ahead = self.code_ahead().iter().filter(|&&token| token != tokens::SPACE);
        ahead.by_ref().take(2).eq(&[tokens::ASK, tokens::STORE]).then(|| ahead.next().copied())?
    }

    /// Goes on after `Menu`.
    pub fn choose(&mut self, label: Token) {
        match self.current.program.outline().label(label) {
            Some(at) => (self.current.at, self.status) = (at, Status::Running),
            None => {
                let cause = format!("this program has no Lbl {}", label.text());
                self.fail(Error::Go, self.current.at, cause)
            }
        }
    }

    /// Goes on after `Send(` or `Receive(`. The error is the cause of a Com ERROR.
    pub fn end_exchange(&mut self, outcome: Result<(), String>) {
        match outcome {
            Ok(()) => (self.current.at, self.status) = (self.statement().end, Status::Running),
            Err(cause) => self.fail(Error::Com, self.current.at, cause),
        }
    }

    /// Goes on after ◢.
    pub fn resume(&mut self) {
        self.output.shown = None;
        self.status = Status::Running;
    }

    pub fn answer(&mut self, typed: Vec<Token>) {
        self.answer = Some(typed);
        self.resume();
    }

    /// Takes back an answer that could not be worked out.
    pub fn take_answer(&mut self) -> Vec<Token> {
        self.answer.take().unwrap_or_default()
    }

    /// Goes on after `Plot◢`. A cursor that has not moved keeps the exact point.
    pub fn point(&mut self, pixel: Pixel, workspace: &mut Workspace) {
        let has_moved = !matches!(self.status, Status::Pointing(start) if start == pixel);
        let given =
            [Variable::X, Variable::Y].map(|name| workspace.data.variables[name].parts().re);
        let picked = workspace.viewport().point_at(pixel).ok().filter(|_| has_moved);
        let pen = workspace.data.settings.sketch_color;
        self.resume();
        if let Err(error) = graph::plot(workspace, picked.unwrap_or(given), pen) {
            self.fail(error, self.current.at, error.meaning());
        }
    }

    /// Runs one statement. If that is too long for `meter`, it changes nothing and returns false.
    pub fn step(&mut self, workspace: &mut Workspace, meter: &mut Meter) -> bool {
        // A statement works out its arguments before it acts, and an expression changes only these.
        let (rng, getkey) = (workspace.rng.clone(), workspace.getkey);
        meter.model = self.model;
        self.take_step(workspace, meter);
        if meter.was_cut_short() {
            (workspace.rng, workspace.getkey) = (rng, getkey);
        }
        !meter.was_cut_short()
    }

    #[inline]
    fn take_step(&mut self, workspace: &mut Workspace, meter: &mut Meter) {
        let mut answer = None;
        if let Some(typed) =
            self.answer.as_ref().filter(|_| self.asked_for().is_some_and(statements::takes_text))
        {
            answer = Some(Answer::Text(typed.clone()));
        } else if let Some(typed) = &self.answer {
            let mut eval = Evaluator::new(typed, 0, workspace, meter);
            eval.base = self.current.base;
            match eval.located_result() {
                Ok(value) => answer = Some(Answer::Value(value)),
                Err(_) if meter.was_cut_short() => return,
                Err(mistake) => {
                    self.status = Status::Asking(Some(mistake));
                    return;
                }
            }
        }
        let Call { program, at, counters, base } = &mut self.current;
        let mut statement = Statement {
            eval: Evaluator::new(program.code(), *at, workspace, meter),
            outline: program.outline(),
            counters,
            output: &mut self.output,
            answer: &mut answer,
            color: None,
        };
        statement.eval.base = *base;
        let (flow, at) = (statements::run(&mut statement), statement.eval.at);
        match flow {
            Ok(Flow::Call(_)) if self.callers.len() >= DEEPEST_CALL => {
                self.fail(Error::Ne, at, Error::Ne.meaning())
            }
            Ok(flow) => self.follow(flow, at, workspace),
            Err(_) if statement.eval.meter.was_cut_short() => return,
            Err(error) => {
                let cause = statements::explanation(&mut statement, error).text;
                self.fail(error, at, cause)
            }
        }
        self.answer = None;
    }

    #[inline]
    fn follow(&mut self, flow: Flow, at: usize, workspace: &mut Workspace) {
        let start = std::mem::replace(&mut self.current.at, at);
        match flow {
            Flow::Next | Flow::Continue => {}
            Flow::Call(program) => {
                if workspace.programs.is_built_in(&program) {
                    workspace.enter_built_in();
                }
                let call = Call::new(program, self.current.base.or(workspace.data.settings.base));
                self.callers.push(std::mem::replace(&mut self.current, call));
            }
            Flow::Return => match self.callers.pop() {
                Some(caller) => {
                    // The built-in program calls no other, so any return while it runs ends it.
                    workspace.leave_built_in();
                    self.current = caller;
                }
                None => self.end(workspace),
            },
            Flow::Stop => self.end(workspace),
            Flow::Pause => {
                self.output.pause(workspace.data.settings.format);
                self.status = Status::Paused;
            }
            Flow::Base(base) => {
                self.current.base = Some(base);
                // A stored program leaves RUN in the base that the user chose.
                if self.is_in_typed_line() {
                    workspace.data.settings.base = Some(base);
                }
            }
            Flow::Choose(choice) => self.status = Status::Choosing(choice),
            Flow::Exchange(exchange) => {
                (self.current.at, self.status) = (start, Status::Exchanging(exchange))
            }
            Flow::Ask => self.status = Status::Asking(None),
            Flow::Point(pixel) => self.status = Status::Pointing(pixel),
        }
    }

    fn end(&mut self, workspace: &mut Workspace) {
        let is_typed_line = self.callers.first().unwrap_or(&self.current).program.name.is_empty();
        if let (true, Last::Stored(Value::Scalar(result))) = (is_typed_line, &self.output.last) {
            workspace.data.variables[Variable::ANS] = *result;
        }
        self.output.finish(workspace.data.settings.format, is_typed_line);
        self.status = Status::Ended;
    }

    fn fail(&mut self, error: Error, at: usize, cause: String) {
        let program = Arc::clone(&self.current.program);
        self.status =
            Status::Failed(Fault { error, at: at.min(program.code().len()), program, cause });
    }
}

/// Runs a command that changes a setting, as a program would.
pub(crate) fn apply_setting(command: &[Token], workspace: &mut Workspace) {
    let line = Arc::new(Program::new(Code::default(), command.to_vec()));
    Interpreter::new(line, Model::Cfx9850g, Output::default())
        .step(workspace, &mut Meter::for_ticks(1));
}
