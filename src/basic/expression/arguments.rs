//! Reading the arguments of functions and commands.

use std::ops::RangeInclusive;

use super::Evaluator;
use super::roles::{Role, role};
use crate::basic::graph_screen::{COLUMNS, Pixel, ROWS};
use crate::basic::tokens::*;
use crate::basic::workspace::{Slot, Variable};
use crate::basic::{Error, Result, Value};
use crate::number::Number;

impl<'a> Evaluator<'a> {
    pub fn real(&mut self) -> Result<Number> {
        self.plain().map_or_else(|| self.any_expression()?.real(), Ok)
    }

    pub fn condition(&mut self) -> Result<bool> {
        Ok(!match self.plain() {
            Some(number) => number.is_zero(),
            None => self.any_expression()?.scalar()?.is_zero(),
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

    pub fn integer(&mut self, range: RangeInclusive<i64>) -> Result<i64> {
        self.real()?.to_integer().filter(|whole| range.contains(whole)).ok_or(Error::Arg)
    }

    pub fn slot<const LAST: u8>(&mut self) -> Result<Slot<LAST>> {
        self.real()?.to_integer().and_then(Slot::numbered).ok_or(Error::Arg)
    }

    /// Reads a pixel's row and then its column.
    pub fn pixel(&mut self) -> Result<Pixel> {
        let row = self.integer(1..=ROWS.into())? as i32;
        self.expect(COMMA)?;
        Ok(Pixel { row, column: self.integer(1..=COLUMNS.into())? as i32 })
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
        self.take(|token| Variable::of(token).filter(|variable| variable.is_letter()))
    }

    /// Takes a closing bracket, which may be left off. The caller objects to anything else there.
    pub fn close(&mut self) {
        self.accept(CLOSE);
    }

    /// Passes over an expression without evaluating it, and returns its tokens.
    pub fn unevaluated(&mut self) -> Result<&'a [Token]> {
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
        Error::Syn.unless(self.at > start).map(|()| &self.tokens[start..self.at])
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
