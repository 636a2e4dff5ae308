//! Jumps, branches, loops and calls.

use std::sync::Arc;

use super::{Command, Flow, Statement};
use crate::basic::expression::spoken;
use crate::basic::meter::Price;
use crate::basic::output::Last;
use crate::basic::tokens::*;
use crate::basic::workspace::Variable;
use crate::basic::{Error, Model, Result};
use crate::number::{Base, Number, Scalar};
use crate::support::text::quoted;

/// A For loop that has begun. One that was left by Goto stays until it begins again.
#[derive(Debug, Clone, Copy)]
pub(in crate::basic) struct Counter {
    variable: Variable,
    limit: Number,
    /// Where the step's expression is, since it is worked out afresh for each pass.
    step_at: Option<usize>,
    body_at: usize,
    next_at: usize,
}

#[inline]
pub(super) fn command(token: Token) -> Option<Command> {
    Some(match token {
        COLON | NEWLINE | THEN => |_, _| Ok(Flow::Continue),
        COMMENT => |s, _| Ok(s.jump(comment_end(s.eval.tokens, s.eval.at - 1))),
        DISPLAY => |_, _| Ok(Flow::Pause),
        LBL => |s, _| label_name(s).map(|_| Flow::Next),
        GOTO => goto,
        ISZ | DSZ => count_and_skip,
        IF => branch,
        ELSE => |s, _| Ok(leave_branch(s, false)),
        IF_END | DO => |_, _| Ok(Flow::Next),
        FOR => begin_counting,
        NEXT => count_on,
        WHILE => test_before,
        WHILE_END => |s, _| repeat(s, s.eval.at - 1, WHILE, WHILE_END),
        LOOP_WHILE => test_after,
        BREAK => leave_loop,
        PROG => call,
        RETURN | END => |_, _| Ok(Flow::Return),
        _ if among!(token, DEC..=OCT) => {
            |s, token| s.end().map(|()| Flow::Base(Base::ALL[token.index_from(DEC)]))
        }
        STOP => |_, _| Ok(Flow::Stop),
        _ => return None,
    })
}

#[inline]
pub(in crate::basic) fn label_name(s: &mut Statement) -> Result<Token> {
    let is_name =
        |token: &Token| among!(*token, DIGIT_0..=DIGIT_9 | LETTER_A..=LETTER_Z | RADIUS | THETA);
    s.eval
        .take(|token| Some(token).filter(is_name))
        .map_err(|_| s.eval.lacks("a digit or a letter"))
}

fn goto(s: &mut Statement, _: Token) -> Result<Flow> {
    let name = label_name(s)?;
    s.end()?;
    s.eval.at = label(s, name)?;
    Ok(Flow::Continue)
}

pub(super) fn label(s: &mut Statement, name: Token) -> Result<usize> {
    let place = s.outline.label(name);
    place.ok_or_else(|| {
        s.eval.mistake(Error::Go, format!("this program has no Lbl {}", name.text()))
    })
}

fn unpaired(s: &mut Statement, error: Error, word: Token, partner: Token) -> Error {
    s.eval.mistake(error, format!("{} has no {}", spoken(word), spoken(partner)))
}

fn count_and_skip(s: &mut Statement, token: Token) -> Result<Flow> {
    let place = s.eval.place()?;
    s.end()?;
    let change = if token == ISZ { Scalar::ONE } else { -Scalar::ONE };
    let result = (place.value(&mut s.eval)?.scalar()? + change)?;
    place.write(&result.into(), &mut s.eval)?;
    s.output.last = Last::Stored(result.into());
    if !result.is_zero() {
        return Ok(Flow::Next);
    }
    // Skip the separator, and then the next statement.
    s.skip();
    s.skip();
    Ok(Flow::Continue)
}

fn branch(s: &mut Statement, _: Token) -> Result<Flow> {
    let holds = s.eval.condition()?;
    s.end()?;
    while s.eval.is_at_statement_end() && s.eval.peek() != END {
        s.skip();
    }
    if !s.eval.accept(THEN) {
        return Err(s.eval.mistake(Error::Syn, "the statement after If must begin with Then"));
    }
    Ok(if holds { Flow::Continue } else { leave_branch(s, true) })
}

/// Jumps past the branch's IfEnd or Else. A branch that has neither ends its program.
fn leave_branch(s: &mut Statement, for_else: bool) -> Flow {
    // Programs for later models leave off their last IfEnds, and never share one.
    let end = s.search().branch_end(s.eval.at, for_else, s.eval.meter.model == Model::Later);
    s.jump(end.map_or(s.eval.tokens.len(), |end| end + 1))
}

fn is_past(value: Number, limit: Number, step: Number) -> bool {
    if step.is_negative() { value < limit } else { value > limit }
}

fn limit_and_step(s: &mut Statement) -> Result<(Number, Option<usize>, Number)> {
    s.eval.expect(TO)?;
    let limit = s.eval.real()?;
    let step_at = s.eval.accept(STEP).then_some(s.eval.at);
    let step = step_at.map_or(Ok(Number::ONE), |_| s.eval.real())?;
    s.end().map(|()| (limit, step_at, step))
}

fn begin_counting(s: &mut Statement, _: Token) -> Result<Flow> {
    let start = s.eval.real()?;
    s.eval.expect(STORE)?;
    let variable = s.eval.letter()?;
    // A statement that fails, or is begun again as a task, must find the variable as it was.
    let before = std::mem::replace(&mut s.eval.workspace.data.variables[variable], start.into());
    let (limit, step_at, step) =
        limit_and_step(s).inspect_err(|_| s.eval.workspace.data.variables[variable] = before)?;
    let body_at = s.eval.at;
    let next_at =
        s.search().loop_end(body_at, FOR, NEXT).ok_or_else(|| unpaired(s, Error::Go, FOR, NEXT))?;
    s.counters.retain(|counter| counter.body_at != body_at);
    if is_past(start, limit, step) {
        return Ok(s.jump(next_at + 1));
    }
    s.eval.meter.add(Price::SKIP, next_at - body_at + s.counters.len());
    s.counters.push(Counter { variable, limit, step_at, body_at, next_at });
    Ok(Flow::Next)
}

/// Runs `Next`. The variable is stepped only to a value in range, so it ends on its last one.
fn count_on(s: &mut Statement, _: Token) -> Result<Flow> {
    let here = s.eval.at - 1;
    if s.eval.is_dry() {
        let has_for = s.search().has(FOR);
        return if has_for { Ok(Flow::Next) } else { Err(unpaired(s, Error::Syn, NEXT, FOR)) };
    }
    let own = s.counters.iter().rposition(|counter| counter.next_at == here);
    let index = own
        .or(s.counters.len().checked_sub(1))
        .ok_or_else(|| s.eval.because(Error::Syn, "no For has begun"))?;
    let Counter { variable, limit, step_at, body_at, .. } = s.counters[index];
    let step = step_at.map_or(Ok(Number::ONE), |at| {
        s.eval.at = at;
        s.eval.real()
    })?;
    s.eval.at = here + 1;
    s.eval.meter.add(Price::TOKEN, 2);
    let counted = &mut s.eval.workspace.data.variables[variable];
    let value = (counted.real()? + step)?;
    if is_past(value, limit, step) {
        s.counters.truncate(index);
        return Ok(Flow::Next);
    }
    (*counted, s.eval.at) = (value.into(), body_at);
    Ok(Flow::Next)
}

fn test_before(s: &mut Statement, _: Token) -> Result<Flow> {
    let start = s.eval.at;
    if s.eval.condition()? && !s.eval.is_unknown_from(start) {
        return Ok(Flow::Next);
    }
    s.end()?;
    let end = s
        .search()
        .loop_end(s.eval.at, WHILE, WHILE_END)
        .ok_or_else(|| unpaired(s, Error::Syn, WHILE, WHILE_END))?;
    Ok(s.jump(end + 1))
}

fn test_after(s: &mut Statement, _: Token) -> Result<Flow> {
    let here = s.eval.at - 1;
    let repeats = s.eval.condition()? || s.eval.is_unknown_from(here + 1);
    if repeats { repeat(s, here, DO, LOOP_WHILE) } else { Ok(Flow::Next) }
}

fn repeat(s: &mut Statement, here: usize, opener: Token, closer: Token) -> Result<Flow> {
    s.end()?;
    let start = s
        .search()
        .loop_start(here, opener, closer)
        .ok_or_else(|| unpaired(s, Error::Syn, closer, opener))?;
    Ok(s.jump(start))
}

fn leave_loop(s: &mut Statement, _: Token) -> Result<Flow> {
    s.end()?;
    let end = s
        .search()
        .any_loop_end(s.eval.at)
        .ok_or_else(|| s.eval.mistake(Error::Syn, "Break is in no loop"))?;
    s.counters.retain(|counter| counter.next_at != end);
    Ok(s.jump(statement_end(s.eval.tokens, end)))
}

fn call(s: &mut Statement, _: Token) -> Result<Flow> {
    // Older models numbered their programs, and wrote the number without quotes.
    let name = match s.eval.peek() {
        QUOTE => s.eval.string()?.to_vec(),
        _ => vec![label_name(s)?],
    };
    s.end()?;
    let programs = &s.eval.workspace.programs;
    s.eval.meter.add(Price::SKIP, 10 * programs.own().len());
    programs.named(&name).map(Arc::clone).map(Flow::Call).ok_or_else(|| {
        s.eval.because(Error::Go, format!("there is no program {}", quoted(&text(&name))))
    })
}
