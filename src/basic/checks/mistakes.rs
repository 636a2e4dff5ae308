//! Finds the statements that can only fail, by giving each of them a dry run.

use std::ops::Range;

use crate::basic::expression::{Evaluator, Run};
use crate::basic::files::Archive;
use crate::basic::statements::{self, Statement, is_missing, is_supported, missing_word};
use crate::basic::tokens::*;
use crate::basic::workspace::later::later_features;
use crate::basic::workspace::{Programs, Variable};
use crate::basic::{Meter, Model, Output, Program, Workspace};
use crate::number::{Base, Scalar};
use crate::support::text::quoted;

/// The effort for one statement, and for all. Once half is spent, a statement gets only enough to be read.
const EFFORT_A_STATEMENT: u64 = 100_000;
const EFFORT_IN_ALL: u64 = 40_000_000;
const LEAST_EFFORT: u64 = 300;

pub(crate) struct Mistake {
    /// Where the statement starts.
    pub at: usize,
    pub cause: String,
    pub is_a_missing_command: bool,
}

pub(crate) struct Checker {
    /// The memory that each statement starts with.
    stand_ins: Workspace,
    model: Model,
    effort_left: u64,
}

impl Checker {
    pub fn for_programs_of(archive: &Archive) -> Self {
        let mut stand_ins = Workspace::new(0);
        Variable::all().for_each(|name| stand_ins.data.variables[name] = Scalar::ONE);
        let is_later = archive
            .programs()
            .any(|program| program.has_later_mark() || !later_features(program).is_empty());
        let model = if is_later { Model::Later } else { Model::Cfx9850g };
        Self { stand_ins, model, effort_left: EFFORT_IN_ALL }
    }

    /// Returns the program's mistakes in their order, at most one for each statement.
    pub fn mistakes<'a>(&'a mut self, program: &'a Program) -> impl Iterator<Item = Mistake> {
        let code = program.code();
        // Which base is in use is known only in a real run. Hex has all digits.
        let changes_base = outside_strings(code, 0).any(|(_, token)| among!(token, DEC..=OCT));
        let bases: &[_] = match (program.is_base_n, changes_base) {
            (true, _) => &[Some(Base::Hex)],
            (false, true) => &[None, Some(Base::Hex)],
            (false, false) => &[None],
        };
        let (mut next, mut end, mut follows_a_condition) = (0, 0, false);
        std::iter::from_fn(move || {
            loop {
                let at = Some(statement_start(code, next)).filter(|&at| at < code.len())?;
                if matches!(code[at], ELSE | DISPLAY) {
                    next = at + 1;
                    continue;
                }
                if self.effort_left == 0 {
                    next = code.len();
                    let cause = "it is too much work to check from here on".to_owned();
                    return Some(Mistake { at, cause, is_a_missing_command: false });
                }
                if at >= end {
                    end = statement_end(code, at);
                }
                let is_optional = std::mem::take(&mut follows_a_condition);
                if let Some(reachable) = after_dead_code(program, at..end).filter(|_| !is_optional)
                {
                    let search = program.outline().mark_count() as u64 / 4;
                    (next, self.effort_left) = (reachable, self.effort_left.saturating_sub(search));
                    continue;
                }
                let outcomes = bases.iter().map(|&base| self.dry_run(program, at, base));
                let outcome =
                    outcomes.reduce(|one, other| one.or_else(|cause| other.or(Err(cause))))?;
                // After "⇒", the rest is a statement of its own.
                next = outcome.as_ref().ok().copied().flatten().unwrap_or(end);
                follows_a_condition = next < end || matches!(code[at], ISZ | DSZ);
                if let Err(cause) = outcome {
                    let missing =
                        outside_strings(&code[..end], at).find(|&(_, token)| !is_supported(token));
                    let cause =
                        missing.map_or(cause, |(at, _)| is_missing(&missing_word(code, at).0));
                    return Some(Mistake { at, cause, is_a_missing_command: missing.is_some() });
                }
            }
        })
    }

    /// Returns a mistake for each `Prog` that names none of the `programs`.
    pub fn missing_programs<'a>(
        program: &'a Program,
        programs: &'a Programs,
    ) -> impl Iterator<Item = Mistake> {
        let names = program.called_names().map(|place| (place.start, &program.code()[place]));
        names.filter(|(_, name)| programs.named(name).is_none()).map(|(at, name)| Mistake {
            at,
            cause: format!("there is no program {}", quoted(&text(name))),
            is_a_missing_command: false,
        })
    }

    /// Returns where what the statement guards with `⇒` begins, or the statement's mistake.
    fn dry_run(
        &mut self,
        program: &Program,
        at: usize,
        base: Option<Base>,
    ) -> Result<Option<usize>, String> {
        let mut meter = Meter::for_effort(
            self.effort_left
                .saturating_sub(EFFORT_IN_ALL / 2)
                .clamp(LEAST_EFFORT, EFFORT_A_STATEMENT),
        );
        meter.model = self.model;
        let mut workspace = self.stand_ins.clone();
        let mut statement = Statement {
            eval: Evaluator::new(program.code(), at, &mut workspace, &mut meter),
            outline: program.outline(),
            counters: &mut Vec::new(),
            output: &mut Output::default(),
            answer: &mut None,
            color: None,
        };
        (statement.eval.run, statement.eval.base) = (Run::Dry, base);
        let outcome = match statements::run(&mut statement) {
            Ok(_) => {
                let next = statement.eval.at;
                Ok((next > at && program.code().get(next - 1) == Some(&IMPLIES)).then_some(next))
            }
            Err(error) => match statements::explanation(&mut statement, error) {
                explanation if explanation.is_a_mistake => Err(explanation.text),
                _ => Ok(None),
            },
        };
        self.effort_left = self.effort_left.saturating_sub(meter.effort);
        if meter.was_cut_short() { Ok(None) } else { outcome }
    }
}

/// Authors keep notes where no run gets to: after `If 0`, `While 0`, `Stop` and `Return`. If the statement
/// is one of those, returns the next place that can be reached.
fn after_dead_code(program: &Program, statement: Range<usize>) -> Option<usize> {
    let (code, outline, from) = (program.code(), program.outline(), statement.end);
    let end = match code[statement] {
        [IF, DIGIT_0] => outline.branch_end(from, true, false),
        [WHILE, DIGIT_0] => outline.loop_end(from, WHILE, WHILE_END),
        [STOP | RETURN] => outline.next_word(from),
        _ => return None,
    };
    let end = end.unwrap_or(code.len());
    let label = outside_strings(&code[..end], from).find(|&(_, token)| token == LBL);
    Some(label.map_or(end, |(at, _)| at))
}
