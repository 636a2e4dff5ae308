//! Expressions, evaluated as they are read, by the calculator's priorities.

mod arguments;
mod base_n;
mod calculus;
mod distributions;
mod dry_run;
mod explaining;
mod formulas;
mod later;
mod lists;
mod literals;
mod operators;
mod places;
mod plain;
mod results;
mod roles;
mod strings;

pub(crate) use base_n::PREFIXES;
pub(super) use dry_run::Run;
pub(super) use explaining::{Explanation, spoken};
pub(super) use formulas::Reader;
pub(super) use operators::{each_pair, each_real};
pub(super) use places::Place;
pub(super) use results::Terms;
pub(crate) use roles::continues_an_operand;
use roles::role;
pub(super) use roles::{
    Level, Role, ends_an_operand, extends_an_argument, is_infix, is_part_of_expressions, is_prefix,
};
pub(super) use strings::{LONGEST_STRING, starts_a_string};

use super::meter::Price;
use super::tokens::*;
use super::{Error, Meter, Result, Value, Workspace};
use crate::number::{Base, Scalar};

/// The depths of the real unit's two stacks.
const MOST_PENDING_NUMBERS: u8 = 10;
const MOST_PENDING_COMMANDS: u8 = 26;

/// Works out an expression that fills `tokens`. An error comes with its place.
pub(crate) fn evaluate(
    tokens: &[Token],
    workspace: &mut Workspace,
    meter: &mut Meter,
) -> Result<Value, (Error, usize)> {
    Evaluator::new(tokens, 0, workspace, meter).located_result()
}

/// Tries a formula on a copy of the workspace, to find errors that do not depend on any value. A formula
/// that is too long to try within a tick passes.
pub(crate) fn check_syntax(formula: &[Token], workspace: &Workspace) -> Result<(), (Error, usize)> {
    // A formula may refer to a function that will only be entered later.
    if formula.is_empty() || formula.iter().any(|token| (FUNCTION_Y..=FUNCTION_X).contains(token)) {
        return Ok(());
    }
    let mut meter = Meter::for_ticks(1);
    match evaluate(formula, &mut workspace.clone(), &mut meter) {
        Err(fault @ (Error::Syn | Error::Stk, _)) if !meter.was_cut_short() => Err(fault),
        _ => Ok(()),
    }
}

/// Reads and evaluates tokens. After an error, `at` is the place of the fault.
pub(super) struct Evaluator<'a> {
    pub tokens: &'a [Token],
    pub at: usize,
    pub workspace: &'a mut Workspace,
    pub meter: &'a mut Meter,
    /// The number base, or `None` outside base-n.
    pub base: Option<Base>,
    pub terms: Option<&'a Terms>,
    pub run: Run,
    /// Whether the statement has been read to its end, so that its form is right.
    pub is_read: bool,
    explanation: Option<Box<Explanation>>,
    pending_numbers: u8,
    pending_commands: u8,
}

impl<'a> Evaluator<'a> {
    pub fn new(
        tokens: &'a [Token],
        at: usize,
        workspace: &'a mut Workspace,
        meter: &'a mut Meter,
    ) -> Self {
        Self {
            tokens,
            at,
            workspace,
            meter,
            base: None,
            terms: None,
            run: Run::Real,
            is_read: false,
            explanation: None,
            pending_numbers: 0,
            pending_commands: 0,
        }
    }

    /// Returns the next token. Spaces are skipped: the real unit refuses them, but people type them.
    #[inline]
    pub fn peek(&mut self) -> Token {
        loop {
            match self.tokens.get(self.at) {
                Some(&SPACE) => {
                    self.at += 1;
                    self.meter.add(Price::SKIP, 1);
                }
                token => return token.copied().unwrap_or(END),
            }
        }
    }

    #[inline]
    pub fn advance(&mut self) {
        self.at += 1;
        self.meter.add(Price::TOKEN, 1);
    }

    #[inline]
    pub fn accept(&mut self, token: Token) -> bool {
        let is_there = self.peek() == token;
        if is_there {
            self.advance();
        }
        is_there
    }

    pub fn expect(&mut self, token: Token) -> Result<()> {
        if self.accept(token) { Ok(()) } else { Err(self.lacks(&spoken(token))) }
    }

    /// Takes the next token as whatever `meaning` makes of it.
    #[inline]
    pub fn take<T>(&mut self, meaning: impl FnOnce(Token) -> Option<T>) -> Result<T> {
        let meant = meaning(self.peek()).ok_or(Error::Syn)?;
        self.advance();
        Ok(meant)
    }

    #[inline]
    pub fn is_at_statement_end(&mut self) -> bool {
        self.peek().ends_statement() || self.peek() == COMMENT
    }

    #[inline]
    pub fn expression(&mut self) -> Result<Value> {
        self.plain().map_or_else(|| self.any_expression(), |number| Ok(number.into()))
    }

    /// Evaluates an expression without the short cut, for a caller that has tried [`Self::plain`].
    pub fn any_expression(&mut self) -> Result<Value> {
        match self.base {
            None => self.above(Level::Loosest),
            Some(base) => base_n::expression(self, base),
        }
    }

    /// Works out all the tokens. An error comes with its place.
    pub fn located_result(mut self) -> Result<Value, (Error, usize)> {
        self.whole(Self::expression).map_err(|error| (error, self.at))
    }

    fn whole<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let value = read(self)?;
        if self.peek() == END { Ok(value) } else { Err(self.surplus()) }
    }

    /// Works out a stored formula, on top of what is pending here.
    pub fn formula(&mut self, tokens: &[Token]) -> Result<Value> {
        self.read_all(tokens, |eval| eval.expression())
    }

    /// Reads other tokens to their end, on top of what is pending here.
    fn read_all<T>(
        &mut self,
        tokens: &[Token],
        read: impl FnOnce(&mut Evaluator) -> Result<T>,
    ) -> Result<T> {
        self.meter.charge(Price::TOKEN, 1)?;
        self.pending(0, 1, |eval| {
            let (workspace, meter) = (&mut *eval.workspace, &mut *eval.meter);
            let mut inner =
                Evaluator { tokens, at: 0, workspace, meter, explanation: None, ..*eval };
            let result = inner.whole(|eval| read(eval));
            (eval.run, eval.explanation) = (inner.run, inner.explanation);
            result
        })
    }

    /// Reads on for as long as operators bind tighter than `floor`.
    fn above(&mut self, floor: Level) -> Result<Value> {
        let start = self.at;
        let mut left = self.operand()?;
        loop {
            let token = self.peek();
            let (level, apply): (Level, roles::Binary) = match role(token) {
                Some(Role::Infix(level, apply)) if level > floor => {
                    self.advance();
                    (level, apply)
                }
                Some(Role::Postfix(apply)) => {
                    self.advance();
                    let operand = [left.scalar().ok()];
                    left = apply(self, left, token)
                        .or_else(|error| self.after_function(error, start, token, &operand))?;
                    continue;
                }
                Some(Role::Name(_)) if Level::ProductWithName > floor => {
                    (Level::ProductWithName, operators::multiply)
                }
                Some(Role::Prefix(_) | Role::Bracket(_)) if Level::ProductWithBracket > floor => {
                    (Level::ProductWithBracket, operators::multiply)
                }
                Some(Role::Number) if Level::ProductWithBracket > floor && token != EXPONENT => {
                    (Level::ProductWithBracket, operators::multiply)
                }
                _ => return Ok(left),
            };
            let numbers = 1 + u8::from(matches!(left, Value::Scalar(Scalar::Complex(_))));
            let right = self.pending(numbers, 1, |eval| eval.above(level))?;
            let operands = [left.scalar().ok(), right.scalar().ok()];
            left = apply(self, left, right).or_else(|error| {
                let operator = if is_infix(token) { token } else { TIMES };
                self.after_function(error, start, operator, &operands)
            })?;
        }
    }

    #[inline]
    fn operand(&mut self) -> Result<Value> {
        while self.accept(PLUS) {}
        let token = match self.peek() {
            MINUS => NEGATIVE,
            token => token,
        };
        let start = self.at;
        match role(token) {
            Some(Role::Number) => literals::number(self).map(Value::from).map_err(|error| {
                let fault = if error == Error::Ma { "1E100 or more" } else { "malformed" };
                self.mistake(error, format!("a number is {fault}"))
            }),
            Some(Role::Name(read)) => {
                read(self, token).or_else(|error| self.after_operand(error, start, false))
            }
            Some(Role::Bracket(read)) => self.pending(0, token.size() as u8, |eval| {
                eval.advance();
                read(eval, token).or_else(|error| eval.after_operand(error, start, true))
            }),
            Some(Role::Prefix(apply)) => {
                let argument = self.pending(0, token.size() as u8, |eval| {
                    eval.advance();
                    eval.above(Level::Prefix)
                })?;
                let operand = [argument.scalar().ok()];
                apply(self, argument, token)
                    .or_else(|error| self.after_function(error, start, token, &operand))
            }
            _ => Err(self.lacks("a value")),
        }
    }

    /// Calls `read` with more numbers and commands counted on the stacks. Too many are a Stk ERROR.
    #[inline]
    pub fn pending<T>(
        &mut self,
        numbers: u8,
        commands: u8,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let before = (self.pending_numbers, self.pending_commands);
        let now = (before.0 + numbers, before.1 + commands);
        if now.0 > MOST_PENDING_NUMBERS || now.1 > MOST_PENDING_COMMANDS {
            return Err(self.mistake(Error::Stk, Error::Stk.meaning()));
        }
        (self.pending_numbers, self.pending_commands) = now;
        let result = read(self);
        (self.pending_numbers, self.pending_commands) = before;
        result
    }
}
