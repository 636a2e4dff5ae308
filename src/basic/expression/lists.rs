//! Reads the arguments of the functions in OPTN's LIST and MAT menus.

use super::operators::each_pair;
use super::{Evaluator, Place};
use crate::basic::matrix::LONGEST_SIDE;
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::{ListSlot, MatrixName};
use crate::basic::{Error, Matrix, Result, Value, lists};
use crate::number::Scalar;
use crate::number::statistics::Sample;

fn priced_list(eval: &mut Evaluator, value: Value) -> Result<Vec<Scalar>> {
    eval.meter.charge(Price::CELL, value.cells().len())?;
    value.into_list()
}

pub(super) fn of_a_list(eval: &mut Evaluator, value: Value, token: Token) -> Result<Value> {
    let list = priced_list(eval, value)?;
    Ok(match token {
        SUM => lists::sum(&list)?.into(),
        PROD => lists::product(&list)?.into(),
        CUML => Value::List(lists::running_totals(&list)?),
        _ => Value::List(lists::percentages(&list)?),
    })
}

/// Evaluates `Mean(` or `Median(`. A second list says how often each number counts.
pub(super) fn average(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let (first, second) = (eval.expression()?, eval.optional()?);
    eval.close();
    let (list, frequencies) =
        (priced_list(eval, first)?, second.map(Value::into_list).transpose()?);
    let sample = Sample::new(lists::observations(&list, None, frequencies.as_deref())?)?;
    Ok(if token == MEDIAN { sample.median().rounded() } else { lists::mean(&sample) }?.into())
}

pub(super) fn augment(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let (first, second) = (eval.expression()?, eval.optional()?.ok_or(Error::Syn)?);
    eval.close();
    match first {
        Value::Matrix(left) => left.beside(&second.into_matrix()?).map(Value::Matrix),
        _ => {
            let joined = [first.into_list()?, second.into_list()?].concat();
            Error::Dim
                .unless(joined.len() <= eval.meter.model.longest_list())
                .map(|()| Value::List(joined))
        }
    }
}

pub(super) fn dimensions(_: &mut Evaluator, value: Value, _: Token) -> Result<Value> {
    match value {
        Value::Matrix(matrix) => Ok(Value::List(matrix.size().map(Scalar::from).into())),
        list => Ok(list.into_list()?.len().into()),
    }
}

pub(super) fn identity(eval: &mut Evaluator, size: Value, _: Token) -> Result<Value> {
    let size = size.real()?.to_integer().and_then(|size| size.try_into().ok());
    let side: usize = size.filter(|&side| side <= LONGEST_SIDE).ok_or(Error::Dim)?;
    eval.meter.charge(Price::SKIP, side * side)?;
    Matrix::identity(side).map(Value::Matrix)
}

/// Evaluates `Min(` or `Max(`, of one list or of two cell by cell.
pub(super) fn extreme(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let (first, second) = (eval.expression()?, eval.optional()?);
    eval.close();
    let pick =
        |a: Scalar, b: Scalar| Ok(if (a.real()? < b.real()?) == (token == MIN) { a } else { b });
    match second {
        Some(second) => each_pair(eval, first, second, pick),
        None => {
            let list = priced_list(eval, first)?;
            Ok(list.iter().try_fold(list[0], |best, &cell| pick(best, cell))?.into())
        }
    }
}

/// Evaluates `List→Mat(`. Each argument is a list or a list's number, and becomes a column.
pub(super) fn lists_to_matrix(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let (mut columns, mut next) = (Vec::new(), Some(eval.expression()?));
    while let Some(mut column) = next {
        if let Value::Scalar(number) = column {
            let slot =
                number.real()?.to_integer().and_then(ListSlot::numbered).ok_or(Error::Arg)?;
            column = Place::List(eval.workspace.data.list_name(slot)).read(eval.workspace)?;
        }
        Error::Dim.unless(columns.len() < LONGEST_SIDE)?;
        columns.push(priced_list(eval, column)?);
        next = eval.optional()?;
    }
    eval.close();
    Matrix::from_rows(&columns)?.transposed().map(Value::Matrix)
}

pub(super) fn matrix_to_list(eval: &mut Evaluator, _: Token) -> Result<Value> {
    // The matrix may be given by its letter alone.
    let matrix = match eval.tokens[eval.at..] {
        [letter, COMMA, ..] if let Some(name) = MatrixName::of(letter) => {
            eval.advance();
            Place::Matrix(name).read(eval.workspace)?
        }
        _ => eval.expression()?,
    };
    let matrix = matrix.into_matrix()?;
    eval.expect(COMMA)?;
    let column = eval.integer(1..=LONGEST_SIDE as i64)? as usize - 1;
    eval.close();
    let cells = matrix.rows().map(|row| row.get(column).copied().ok_or(Error::Dim));
    cells.collect::<Result<_>>().map(Value::List)
}
