//! Says in words why a statement has failed. The LCD has room only for the error's name.

use std::ops::RangeInclusive;

use super::{Evaluator, Place, is_infix, is_part_of_expressions};
use crate::basic::tokens::*;
use crate::basic::workspace::{Data, Variable};
use crate::basic::{Error, Result};
use crate::number::{Format, Number, Scalar};
use crate::support::text::quoted;

pub(in crate::basic) struct Explanation {
    /// The error that is explained. Another one may have taken its place on the way up.
    pub error: Error,
    pub text: String,
    /// Whether the fault is in the program's text, so that it occurs whatever memory holds.
    pub is_a_mistake: bool,
}

/// How a message refers to a command or a sign.
pub(in crate::basic) fn spoken(token: Token) -> String {
    let name = token.name();
    if name.chars().filter(|c| c.is_alphabetic()).count() > 1 { name } else { quoted(&name) }
}

fn shown(value: impl Into<Scalar>) -> String {
    Format::default().show(value.into())
}

impl Evaluator<'_> {
    /// Explains an error that depends on what memory holds. The innermost explanation stays.
    #[cold]
    pub fn because(&mut self, error: Error, text: impl Into<String>) -> Error {
        self.explain(error, text.into(), false)
    }

    /// Explains an error that the program's text alone brings about.
    #[cold]
    pub fn mistake(&mut self, error: Error, text: impl Into<String>) -> Error {
        self.explain(error, text.into(), true)
    }

    pub(super) fn explain(&mut self, error: Error, text: String, is_a_mistake: bool) -> Error {
        if self.explanation.as_ref().is_none_or(|known| known.error != error) {
            self.explanation = Some(Box::new(Explanation { error, text, is_a_mistake }));
        }
        error
    }

    /// Returns the last token before `at` that is no space.
    pub fn token_before(&self, at: usize) -> Token {
        let before = self.tokens.iter().take(at).rfind(|&&token| token != SPACE);
        before.copied().unwrap_or(END)
    }

    /// Returns the Syn ERROR for a place where `wanted` should have come next.
    #[cold]
    pub fn lacks(&mut self, wanted: &str) -> Error {
        let (previous, next) = (self.token_before(self.at), self.peek());
        let text = match (previous.ends_statement(), self.is_at_statement_end()) {
            (_, true) => format!("{wanted} is missing at the end"),
            (true, _) => format!("{wanted} must come before {}", spoken(next)),
            _ if (previous, next) == (EQUAL, EQUAL) => "a comparison has only one \"=\"".to_owned(),
            _ => format!("{wanted} must follow {}, and not {}", spoken(previous), spoken(next)),
        };
        self.mistake(Error::Syn, text)
    }

    /// Returns the Syn ERROR for a statement that goes on where it should end.
    #[cold]
    pub fn surplus(&mut self) -> Error {
        let is_part =
            |token: &&Token| !token.ends_statement() && !matches!(**token, IMPLIES | THEN | ELSE);
        let start = self.at - self.tokens[..self.at].iter().rev().take_while(is_part).count();
        let is_a_letter = |token| Variable::of_letter(token).is_some();
        let (read, previous) = (&self.tokens[start..self.at], self.token_before(self.at));
        let text = match self.peek() {
            CLOSE
                if let [command, OPEN, ..] = *read
                    && !is_part_of_expressions(command)
                    && read.contains(&COMMA) =>
            {
                format!("{} takes its arguments without brackets", spoken(command))
            }
            _ if matches!(read, [LBL | GOTO, _]) => {
                "a label's name is one digit or one letter".to_owned()
            }
            token if is_a_letter(token) && is_a_letter(previous) => {
                "a variable's name is one letter".to_owned()
            }
            token @ (CLOSE | CLOSE_SQUARE | CLOSE_CURLY) => {
                format!("{} closes no bracket", spoken(token))
            }
            COMMA => "there is a \",\" too many".to_owned(),
            token => format!("the statement must end before {}", spoken(token)),
        };
        self.mistake(Error::Syn, text)
    }

    /// Refuses the number that has been read from `start` on. A dry run that does not know it goes on.
    #[cold]
    pub(super) fn out_of_range(
        &mut self,
        error: Error,
        (start, number): (usize, Number),
        what: &str,
        range: RangeInclusive<i64>,
    ) -> Result<i64> {
        let (least, most) = range.into_inner();
        if self.is_unknown_from(start) {
            return Ok(least);
        }
        let whole = if number.is_whole() { "" } else { "a whole number from " };
        let number = shown(number);
        Err(self
            .mistake(error, format!("{what} is {number}, and must be {whole}{least} to {most}")))
    }

    /// Explains why a function or an operator has refused its operands. `None` is a list or a matrix.
    #[cold]
    pub(super) fn refused(&mut self, error: Error, token: Token, operands: &[Option<Scalar>]) {
        let name = spoken(token);
        let text = match (error, operands) {
            (Error::Ma, [_, Some(zero)]) if token == DIVIDED && zero.is_zero() => {
                "it divides by 0".to_owned()
            }
            (Error::Ma, &[Some(left), Some(right)]) => {
                let [left, right] = [left, right].map(shown);
                format!("{left} {} {right} has no result below 1E100", token.name())
            }
            (Error::Ma, &[Some(only)]) => format!("{name} has no result for {}", shown(only)),
            (Error::Ma, _) => format!("{name} has no result for what it is given"),
            (Error::Dim, _) => format!("the sizes do not suit {name}"),
            (Error::Syn, [Some(_)]) => format!("{name} takes a list or a matrix, and no number"),
            (Error::Syn, _) if is_infix(token) => format!("{name} cannot combine these two"),
            (Error::Syn, _) => format!("{name} does not take these arguments"),
            _ => return,
        };
        self.explain(error, text, true);
    }

    /// Explains why a place could not be read or written.
    #[cold]
    pub fn unusable(&mut self, error: Error, place: Place) -> Error {
        match (error, trouble_with(place, &self.workspace.data)) {
            (Error::Syn, _) => {
                let kind = match place {
                    Place::List(_) => "only a list",
                    Place::Matrix(_) => "only a matrix",
                    _ => "only a number",
                };
                let is_sure = !self.has_guessed();
                self.explain(error, format!("{kind} can be stored there"), is_sure)
            }
            (Error::Mem | Error::Dim, Some(text)) => self.because(error, text),
            _ => error,
        }
    }

    /// Takes the explanation of `error`, or makes a general one.
    pub fn take_explanation(&mut self, error: Error) -> Explanation {
        if let Some(known) = self.explanation.take().filter(|known| known.error == error) {
            return *known;
        }
        let is_malformed = error == Error::Syn && !self.is_read;
        let text = match error {
            Error::Syn if self.is_read => "a formula that it uses is empty or malformed".to_owned(),
            Error::Syn if self.is_at_statement_end() => {
                "an argument is missing, or of the wrong kind".to_owned()
            }
            Error::Syn => format!("{} cannot stand here", spoken(self.peek())),
            _ => error.meaning(),
        };
        Explanation { error, text, is_a_mistake: is_malformed && !self.has_guessed() }
    }
}

/// Says what is missing, if `place` is in a list or a matrix that is too small or does not exist.
fn trouble_with(place: Place, data: &Data) -> Option<String> {
    Some(match place {
        Place::List(name) | Place::ListCell(name, _) if data.list(name).is_empty() => {
            format!("{0} is empty; 5→Dim {0} gives it five cells", name.in_a_program())
        }
        Place::ListCell(name, index) => {
            let (title, length) = (name.in_a_program(), data.list(name).len());
            format!("{title} has no cell {}, as it ends at {length}", index + 1)
        }
        Place::Matrix(name) | Place::MatrixCell(name, _) if !data.matrices.contains_key(&name) => {
            format!("{0} does not exist; {{2,3}}→Dim {0} makes it", name.title())
        }
        Place::MatrixCell(name, [row, column]) => {
            let [rows, columns] = data.matrices[&name].size();
            let cell = format!("[{},{}]", row + 1, column + 1);
            format!("{} has no cell {cell}, as it is {rows}×{columns}", name.title())
        }
        _ => return None,
    })
}
