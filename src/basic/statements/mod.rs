//! What each statement does.

mod control;
mod drawing;
mod later;
mod linking;
mod printing;
mod setup;
mod statistics;
mod storing;
mod tables;

use std::sync::{Arc, LazyLock};

pub(super) use control::Counter;
use control::label_name;
pub(crate) use later::Choice;
pub(crate) use linking::{Exchange, Subject};
pub(super) use storing::takes_text;

use super::expression::{self, Evaluator, Explanation};
use super::graph::{Pixel, Stroke};
use super::meter::Price;
use super::outline::Outline;
use super::output::Last;
use super::tokens::*;
use super::workspace::{Color, Variable};
use super::{Error, Output, Program, Report, Result, Value};
use crate::number::Base;
use crate::support::text::quoted;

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
    Exchange(Exchange),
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
                linking::command,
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

/// Returns the name of the unsupported command at `at`, and its end. It may be spelled in letters.
pub(super) fn missing_word(code: &[Token], at: usize) -> (String, usize) {
    let is_letter = |token: &&Token| {
        u8::try_from(token.0).is_ok_and(|byte| byte.is_ascii_alphabetic())
            || matches!(**token, BACKSLASH | HASH)
    };
    let end = at + code[at..].iter().take_while(is_letter).count();
    let start = at - code[..at].iter().rev().take_while(is_letter).count();
    match text(&code[start..end]).replace(BACKSLASH.text(), "") {
        letters if end > at && !letters.is_empty() => (letters, end),
        _ => (code[at].name(), end.max(at + 1)),
    }
}

pub(super) fn is_missing(command: &str) -> String {
    format!("{} is misspelt, or a command that is missing here", quoted(command))
}

/// Says why the statement has failed.
#[cold]
pub(super) fn explanation(statement: &mut Statement, error: Error) -> Explanation {
    let eval = &mut statement.eval;
    match eval.peek() {
        token if error == Error::Syn && !is_supported(token) => {
            let text = is_missing(&missing_word(eval.tokens, eval.at).0);
            Explanation { error, text, is_a_mistake: true }
        }
        _ => eval.take_explanation(error),
    }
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
        let (start, value) = (statement.eval.at, statement.eval.any_expression()?);
        // A dry run goes on to what an unknown condition guards.
        if statement.eval.is_unknown_from(start) && statement.eval.peek() == IMPLIES {
            statement.eval.as_scalar(&value)?;
            return use_value(statement, 1.into());
        }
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
        if statement.eval.as_scalar(&value)?.is_zero() {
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
        self.eval.is_read = self.eval.is_at_statement_end();
        if self.eval.is_read { Ok(()) } else { Err(self.eval.surplus()) }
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
