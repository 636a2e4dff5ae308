//! Numbers, lists and matrices as they are typed, and the constants.

use super::Evaluator;
use super::operators::each;

use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::Variable;
use crate::basic::{Error, Matrix, Result, Value};
use crate::number::{Number, Scalar};

/// Reads a number. A lone point is 0, and a lone exponent has a 1 before it.
#[inline]
pub(super) fn number(eval: &mut Evaluator) -> Result<Number> {
    let (mut coefficient, mut exponent, mut is_past_point) = (0_i64, 0, false);
    if eval.peek() == EXPONENT {
        coefficient = 1;
    }
    loop {
        let token = eval.peek();
        match token.digit() {
            // Three digits beyond the 15 are enough to round by.
            Some(digit) if coefficient < 10_i64.pow(17) => {
                coefficient = 10 * coefficient + i64::from(digit);
                exponent -= i32::from(is_past_point);
            }
            Some(_) => exponent += i32::from(!is_past_point),
            None if token == POINT => {
                Error::Syn.unless(!std::mem::replace(&mut is_past_point, true))?
            }
            None if token == EXPONENT => break exponent += power_of_ten(eval)?,
            None => break,
        }
        eval.advance();
    }
    Ok(Number::new(coefficient.into(), exponent)?)
}

fn power_of_ten(eval: &mut Evaluator) -> Result<i32> {
    eval.advance();
    let is_negative = eval.accept(NEGATIVE) || eval.accept(MINUS);
    if !is_negative {
        eval.accept(PLUS);
    }
    let power = eval.digits()?.min(9999) as i32;
    Error::Syn.unless(eval.peek() != POINT)?;
    Ok(if is_negative { -power } else { power })
}

/// Reads the minutes and seconds, if any, that follow `degrees`.
pub(super) fn sexagesimal(eval: &mut Evaluator, degrees: Value, _: Token) -> Result<Value> {
    let mut sum = degrees.real()?;
    for parts in [60, 3600] {
        if eval.peek().digit().is_some() || eval.peek() == POINT {
            sum = (sum + (number(eval)? / parts.into())?)?;
            Error::Syn.unless(eval.accept(SEXAGESIMAL) || eval.accept(IN_DEGREES))?;
        }
    }
    Ok(sum.into())
}

pub(super) fn with_engineering_symbol(
    eval: &mut Evaluator,
    value: Value,
    symbol: Token,
) -> Result<Value> {
    let thousands = symbol.index_from(FEMTO) as i32 - if symbol < KILO { 5 } else { 4 };
    each(eval, value, Price::FREE, |x| x * Number::literal(1, 3 * thousands).into())
}

pub(super) fn constant(eval: &mut Evaluator, token: Token) -> Result<Value> {
    eval.advance();
    let workspace = &mut *eval.workspace;
    Ok(match token {
        PI => Number::PI.into(),
        IMAGINARY => Scalar::complex(Number::ZERO, Number::ONE).into(),
        RANDOM => workspace.random().into(),
        GETKEY => {
            eval.meter.add(Price::GETKEY, 1);
            workspace.getkey.read().into()
        }
        _ => {
            let (ans, format) =
                (workspace.data.variables[Variable::ANS].parts(), workspace.data.settings.format);
            Scalar::complex(format.round(ans.re)?, format.round(ans.im)?).into()
        }
    })
}

fn cells(eval: &mut Evaluator, closer: Token) -> Result<Vec<Scalar>> {
    let mut cells = vec![eval.expression()?.scalar()?];
    while eval.accept(COMMA) {
        Error::Dim.unless(cells.len() < eval.meter.model.longest_list())?;
        cells.push(eval.expression()?.scalar()?);
    }
    eval.accept(closer);
    Ok(cells)
}

pub(super) fn list(eval: &mut Evaluator, _: Token) -> Result<Value> {
    cells(eval, CLOSE_CURLY).map(Value::List)
}

pub(super) fn matrix(eval: &mut Evaluator, _: Token) -> Result<Value> {
    Error::Syn.unless(eval.peek() == OPEN_SQUARE)?;
    let mut rows = Vec::new();
    while eval.accept(OPEN_SQUARE) {
        rows.push(cells(eval, CLOSE_SQUARE)?);
        pass_comma_between_rows(eval);
    }
    eval.accept(CLOSE_SQUARE);
    Matrix::from_rows(&rows).map(Value::Matrix)
}

/// Skips a comma between the rows of a matrix, which people type because most languages have one.
pub(super) fn pass_comma_between_rows(eval: &mut Evaluator) {
    if eval.peek() == COMMA && eval.tokens.get(eval.at + 1) == Some(&OPEN_SQUARE) {
        eval.advance();
    }
}
