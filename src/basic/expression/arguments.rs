//! Reading the arguments of functions and commands.

use std::ops::RangeInclusive;

use super::roles::{Role, role};
use super::{Evaluator, spoken};
use crate::basic::graph_screen::{COLUMNS, Pixel, ROWS};
use crate::basic::tokens::*;
use crate::basic::workspace::{Slot, Variable};
use crate::basic::{Error, Result, Value};
use crate::number::{Number, Scalar};

impl<'a> Evaluator<'a> {
    pub fn real(&mut self) -> Result<Number> {
        self.plain().map_or_else(|| Ok(self.scalar()?.real()?), Ok)
    }

    /// Reads a number, which may be complex.
    pub fn scalar(&mut self) -> Result<Scalar> {
        let value = self.any_expression()?;
        self.as_scalar(&value)
    }

    pub fn as_scalar(&mut self, value: &Value) -> Result<Scalar> {
        let text = "a list or a matrix stands where a number must";
        value.scalar().map_err(|error| self.explain(error, text.to_owned(), !self.has_guessed()))
    }

    pub fn condition(&mut self) -> Result<bool> {
        Ok(!match self.plain() {
            Some(number) => number.is_zero(),
            None => self.scalar()?.is_zero(),
        })
    }

    /// Reads `COUNT` real numbers with commas between them.
    pub fn reals<const COUNT: usize>(&mut self) -> Result<[Number; COUNT]> {
        let mut numbers = [Number::ZERO; COUNT];
        for (index, number) in numbers.iter_mut().enumerate() {
            if index > 0 {
                self.expect(COMMA)?;
            }
            *number = self.real()?;
        }
        Ok(numbers)
    }

    /// Reads the next argument, if a comma follows.
    pub fn optional(&mut self) -> Result<Option<Value>> {
        self.accept(COMMA).then(|| self.expression()).transpose()
    }

    pub fn optional_real(&mut self) -> Result<Option<Number>> {
        self.optional()?.map(|value| value.real()).transpose()
    }

    /// Reads a whole number. Its range may depend on other arguments, which a dry run does not know.
    pub fn integer(&mut self, range: RangeInclusive<i64>) -> Result<i64> {
        let least = *range.start();
        let number = self.real()?;
        match number.to_integer().filter(|whole| range.contains(whole)) {
            Some(whole) => Ok(whole),
            None if self.is_dry() => Ok(least),
            None => self.out_of_range(Error::Arg, (self.at, number), "an argument", range),
        }
    }

    /// Reads a whole number in a fixed range, which is `what` to the `command`.
    #[inline]
    pub fn argument(
        &mut self,
        command: Token,
        what: &str,
        range: RangeInclusive<i64>,
    ) -> Result<i64> {
        let (start, number) = (self.at, self.real()?);
        number.to_integer().filter(|whole| range.contains(whole)).map_or_else(
            || {
                self.out_of_range(
                    Error::Arg,
                    (start, number),
                    &format!("{}'s {what}", spoken(command)),
                    range,
                )
            },
            Ok,
        )
    }

    /// Reads the number that follows a command such as `StoPict`.
    pub fn slot<const LAST: u8>(&mut self) -> Result<Slot<LAST>> {
        let number = self.argument(self.token_before(self.at), "number", 1..=LAST.into())?;
        Ok(Slot::at(number as usize - 1))
    }

    /// Reads the row and then the column that follow a command.
    pub fn pixel(&mut self) -> Result<Pixel> {
        let command = self.token_before(self.at);
        let row = self.argument(command, "row", 1..=ROWS.into())? as i32;
        self.expect(COMMA)?;
        Ok(Pixel { row, column: self.argument(command, "column", 1..=COLUMNS.into())? as i32 })
    }

    /// Reads the digits that are part of a name, as in `Y12`.
    pub fn digits(&mut self) -> Result<i64> {
        let mut number = i64::from(self.take(Token::digit)?);
        while let Ok(digit) = self.take(Token::digit) {
            number = number.saturating_mul(10).saturating_add(digit.into());
        }
        Ok(number)
    }

    pub fn letter(&mut self) -> Result<Variable> {
        self.take(Variable::of_letter).map_err(|_| self.lacks("a variable"))
    }

    /// Takes a closing bracket, which may be left off. The caller objects to anything else there.
    pub fn close(&mut self) {
        self.accept(CLOSE);
    }

    /// Returns the tokens of a formula that is worked out later. A dry run checks it now.
    pub fn unevaluated(&mut self) -> Result<&'a [Token]> {
        let formula = self.pass_expression()?;
        if self.is_dry() {
            self.formula(formula)?;
        }
        Ok(formula)
    }

    pub(super) fn pass_expression(&mut self) -> Result<&'a [Token]> {
        // For each open bracket, how many commas it can hold. One more closes it, as in `List 1[K,K`.
        let (start, mut open) = (self.at, Vec::<usize>::new());
        while !self.is_at_statement_end() {
            let token = self.peek();
            while token == COMMA && open.pop_if(|commas| *commas == 0).is_some() {}
            match (token, open.last_mut()) {
                (COMMA | CLOSE | CLOSE_SQUARE | CLOSE_CURLY, None) => break,
                (COMMA, Some(commas)) => *commas -= 1,
                (CLOSE | CLOSE_SQUARE | CLOSE_CURLY, _) => drop(open.pop()),
                (OPEN_SQUARE, _) => open.push(match self.tokens[start..self.at] {
                    [.., MAT, _] => 1,
                    [.., LIST, _] | [.., LIST, _, _] if self.tokens[self.at - 1] != OPEN_SQUARE => {
                        0
                    }
                    _ => usize::MAX,
                }),
                _ if matches!(role(token), Some(Role::Bracket(_))) => open.push(usize::MAX),
                _ => {}
            }
            self.advance();
        }
        if self.at > start {
            Ok(&self.tokens[start..self.at])
        } else {
            Err(self.lacks("a formula"))
        }
    }

    /// Reads the text of the string that starts here.
    pub fn string(&mut self) -> Result<&'a [Token]> {
        Error::Syn.unless(self.peek() == QUOTE)?;
        let (start, end) = (self.at + 1, string_end(self.tokens, self.at));
        self.meter.add(crate::basic::meter::Price::TOKEN, 1 + end - start);
        self.at = end;
        self.accept(QUOTE);
        Ok(&self.tokens[start..end])
    }
}
