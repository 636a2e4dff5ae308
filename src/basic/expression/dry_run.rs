//! Lets the evaluator check a statement without knowing memory, so that there is only one grammar.
//!
//! A dry run works on stand-in values. Where one of those causes an error, the run goes on with a guess,
//! so it still reaches the end of the statement.

use super::{Evaluator, Place, is_infix};
use crate::basic::tokens::*;
use crate::basic::{Error, Matrix, Result, Value};
use crate::number::Scalar;

/// A longer expression counts as unknown, so that looking at it again for each error stays quick.
const LONGEST_CONSTANT: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::basic) enum Run {
    Real,
    Dry,
    /// A dry run that has made up a number, where a real run might have a list or a matrix.
    Guessing,
}

/// Whether the token means the same whatever the memory and the settings are.
fn is_constant(token: Token) -> bool {
    is_infix(token)
        || among!(token, DIGIT_0..=DIGIT_9 | POINT | EXPONENT | PI | NEGATIVE | SPACE | COMMA)
        || among!(token, OPEN | CLOSE | OPEN_CURLY | CLOSE_CURLY | OPEN_SQUARE | CLOSE_SQUARE)
        || among!(token, SQRT | LOG | LN | ABS | INT | SQUARED | INVERSE | FACTORIAL)
}

impl Evaluator<'_> {
    #[inline]
    pub fn is_dry(&self) -> bool {
        self.run != Run::Real
    }

    pub fn has_guessed(&self) -> bool {
        self.run == Run::Guessing
    }

    /// Whether this is a dry run, and what it has read from `start` on may be anything in a real one.
    #[inline]
    pub fn is_unknown_from(&self, start: usize) -> bool {
        let is_known = |read: &[Token]| {
            read.len() <= LONGEST_CONSTANT && read.iter().all(|&token| is_constant(token))
        };
        self.is_dry() && !is_known(&self.tokens[start..self.at])
    }

    pub fn guess(&mut self) -> Value {
        (self.run, self.explanation) = (Run::Guessing, None);
        Scalar::ONE.into()
    }

    /// Handles the error of a function or an operator, whose operands stand from `start` on.
    #[cold]
    pub(super) fn after_function(
        &mut self,
        error: Error,
        start: usize,
        token: Token,
        operands: &[Option<Scalar>],
    ) -> Result<Value> {
        let is_explained = self.explanation.is_some();
        let is_unsure = match error {
            Error::Syn => self.has_guessed(),
            _ => self.is_unknown_from(start) && !self.has_divided_by_zero(token),
        };
        if is_unsure && !is_explained && !self.meter.was_cut_short() {
            return Ok(self.guess());
        }
        self.refused(error, token, operands);
        Err(error)
    }

    fn has_divided_by_zero(&self, token: Token) -> bool {
        token == DIVIDED && self.tokens[..self.at].ends_with(&[DIVIDED, DIGIT_0])
    }

    /// Handles the error of a name, or of the function with brackets that stands at `start`.
    #[cold]
    pub(super) fn after_operand(
        &mut self,
        error: Error,
        start: usize,
        has_brackets: bool,
    ) -> Result<Value> {
        let is_sure = match &self.explanation {
            Some(known) => known.is_a_mistake,
            None => error == Error::Syn && !self.has_guessed() || !self.is_unknown_from(start),
        };
        if is_sure || !self.is_dry() || self.meter.was_cut_short() {
            if has_brackets && error != Error::Syn {
                self.refused(error, self.tokens[start], &[]);
            }
            return Err(error);
        }
        let guess = self.guess();
        let has_ended =
            if has_brackets { self.pass_brackets(start) } else { self.peek() != OPEN_SQUARE };
        // If its end is unknown, the dry run gives up on the statement and reports nothing.
        if has_ended { Ok(guess) } else { Err(self.because(error, "")) }
    }

    /// Goes past the bracket that closes the one at `start`. Returns false if that has been left off.
    fn pass_brackets(&mut self, start: usize) -> bool {
        self.at = start + 1;
        while self.pass_expression().is_ok() && self.accept(COMMA) {}
        self.accept(CLOSE) || self.accept(CLOSE_CURLY) || self.accept(CLOSE_SQUARE)
    }
}

impl Place {
    /// Returns a value of the kind that this place holds.
    pub(super) fn stand_in(self) -> Result<Value> {
        Ok(match self {
            Self::List(_) => Value::List(vec![Scalar::ONE; 2]),
            Self::Matrix(_) => Value::Matrix(Matrix::identity(2)?),
            _ => Scalar::ONE.into(),
        })
    }
}
