//! What each statement does.

mod control;
mod drawing;
mod later;
mod printing;
mod setup;
mod statistics;
mod storing;
mod tables;

use std::sync::{Arc, LazyLock};

pub(super) use control::Counter;
use control::label_name;
pub(crate) use later::Choice;
pub(super) use storing::holds_a_formula;

use super::expression::{self, Evaluator};
use super::graph::{Pixel, Stroke};
use super::meter::Price;
use super::outline::Outline;
use super::output::Last;
use super::tokens::*;
use super::workspace::{Color, Variable};
use super::{Error, Output, Program, Report, Result, Value};
use crate::number::Base;

/// What comes after a statement.
pub(super) enum Flow {
    /// The statement must end here, and the next one follows.
    Next,
    /// Running goes on from wherever the evaluator is.
    Continue,
    Call(Arc<Program>),
    Return,
    Stop,
    Pause,
    Ask,
    Point(Pixel),
    Choose(Arc<Choice>),
    /// The program goes on in this base.
    Base(Base),
}

/// What the user gave for a `?`.
pub(super) enum Answer {
    Value(Value),
    Text(Vec<Token>),
}

/// All that one statement can reach.
pub(super) struct Statement<'a> {
    pub eval: Evaluator<'a>,
    pub outline: &'a Outline,
    pub counters: &'a mut Vec<Counter>,
    pub output: &'a mut Output,
    /// The user's answer, if this statement is a `?` that has been answered.
    pub answer: &'a mut Option<Answer>,
    /// The colour from a prefix such as `Orange`.
    pub color: Option<Color>,
}

/// A command's function, which gets its own token, already read. It must work out all its arguments
/// before it changes anything, since the meter may stop it in any of them and it then runs again.
pub(super) type Command = fn(&mut Statement, Token) -> Result<Flow>;

/// Looks up a command that has an effect, as opposed to one that controls the flow.
pub(super) fn action(token: Token) -> Option<Command> {
    static ACTIONS: LazyLock<TokenMap<Command>> = LazyLock::new(|| {
        TokenMap::new(|token| {
            let groups = [
                printing::command,
                drawing::command,
                storing::command,
                setup::command,
                statistics::command,
                tables::command,
                later::command,
            ];
            groups.into_iter().find_map(|command| command(token))
        })
    });
    ACTIONS.get(token)
}

/// Whether the token means anything outside strings and comments.
pub(crate) fn is_supported(token: Token) -> bool {
    let is_argument = among!(token, SQUARE..=POWER_GRAPH | DRAW_ON | DRAW_OFF | TO | STEP | RANGE);
    is_argument
        || matches!(token, STORE | IMPLIES)
        || control::command(token).or_else(|| action(token)).is_some()
        || expression::is_part_of_expressions(token)
}

#[inline]
pub(super) fn run(statement: &mut Statement) -> Result<Flow> {
    let token = statement.eval.peek();
    let flow = if (LETTER_A..=LETTER_Z).contains(&token) {
        calculation(statement)
    } else if let Some(command) = control::command(token) {
        statement.eval.advance();
        command(statement, token)
    } else if let Some(command) = action(token) {
        statement.eval.advance();
        let last = std::mem::take(&mut statement.output.last);
        statement.eval.workspace.graph.stroke = statement.output.stroke;
        let flow = command(statement, token).inspect_err(|_| statement.output.last = last);
        statement.eval.workspace.graph.stroke = Stroke::Normal;
        flow
    } else {
        calculation(statement)
    }?;
    if let Flow::Next = flow {
        statement.end()?;
        _ = statement.eval.accept(NEWLINE) || statement.eval.accept(COLON);
    }
    Ok(flow)
}

/// Runs an expression that stands alone, before `→` or before `⇒`.
#[inline(always)]
fn calculation(statement: &mut Statement) -> Result<Flow> {
    let Some(number) = statement.eval.plain() else {
        let value = statement.eval.any_expression()?;
        return use_value(statement, value);
    };
    // The commonest statement of all needs no `Value` either.
    if let [STORE, name, NEWLINE | COLON, ..] = statement.eval.tokens[statement.eval.at..]
        && let Some(name) = Variable::of(name)
    {
        statement.eval.advance();
        statement.eval.advance();
        statement.eval.workspace.data.variables[name] = number.into();
        (statement.output.base, statement.output.last) = (None, Last::Stored(number.into()));
        return Ok(Flow::Next);
    }
    use_value(statement, number.into())
}

#[inline(always)]
fn use_value(statement: &mut Statement, value: Value) -> Result<Flow> {
    statement.output.base = statement.eval.base;
    if statement.eval.accept(STORE) {
        return storing::store(statement, value);
    }
    if statement.eval.accept(IMPLIES) {
        if value.scalar()?.is_zero() {
            statement.skip();
        }
        return Ok(Flow::Continue);
    }
    statement.end()?;
    statement.eval.workspace.data.set_ans(&value);
    statement.output.last = Last::Result(value);
    Ok(Flow::Next)
}

impl<'a> Statement<'a> {
    /// Returns the outline, and charges for a search that may go through all of it.
    fn search(&mut self) -> &'a Outline {
        self.eval.meter.add(Price::SEARCH, self.outline.mark_count() / 16);
        self.outline
    }

    /// Fails unless the statement ends here. Call it before any change, so that a typo does nothing.
    #[inline]
    pub fn end(&mut self) -> Result<()> {
        Error::Syn.unless(self.eval.is_at_statement_end())
    }

    /// Keeps a report, which is shown at the next ◢ or at the program's end.
    fn report(&mut self, report: Report) -> Result<Flow> {
        self.output.last = Last::Report(Box::new(report));
        Ok(Flow::Next)
    }

    fn jump(&mut self, to: usize) -> Flow {
        self.eval.meter.add(Price::SKIP, self.eval.at.abs_diff(to));
        self.eval.at = to;
        Flow::Continue
    }

    /// Passes over the rest of a statement and its separator, even a ◢.
    fn skip(&mut self) {
        self.jump(statement_end(self.eval.tokens, self.eval.at) + 1);
    }
}
