//! The functions of OPTN's LIST and MAT menus.

use super::operators::each_pair;
use super::{Evaluator, Place};
use crate::basic::matrix::LONGEST_SIDE;
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::Slot;
use crate::basic::{Error, Matrix, Result, Value};
use crate::number::{Computed, Number, Scalar};

fn priced_list(eval: &mut Evaluator, value: Value) -> Result<Vec<Scalar>> {
    eval.meter.charge(Price::CELL, value.cells().len())?;
    value.into_list()
}

fn sum(cells: &[Scalar]) -> Computed<Scalar> {
    Scalar::sum(cells.iter().copied().map(Ok))
}

pub(super) fn dimensions(_: &mut Evaluator, value: Value, _: Token) -> Result<Value> {
    match value {
        Value::Matrix(matrix) => Ok(Value::List(matrix.size().map(Scalar::from).into())),
        list => Ok(list.into_list()?.len().into()),
    }
}

pub(super) fn total(eval: &mut Evaluator, value: Value, token: Token) -> Result<Value> {
    let list = priced_list(eval, value)?;
    let product = || list.iter().try_fold(Scalar::ONE, |product, &cell| product * cell);
    Ok(if token == SUM { sum(&list) } else { product() }?.into())
}

pub(super) fn running_totals(eval: &mut Evaluator, value: Value, _: Token) -> Result<Value> {
    let mut total = Scalar::ZERO;
    Value::List(priced_list(eval, value)?).map(|cell| (total + cell).inspect(|&sum| total = sum))
}

pub(super) fn percentages(eval: &mut Evaluator, value: Value, _: Token) -> Result<Value> {
    let list = priced_list(eval, value)?;
    let total = sum(&list)?;
    Value::List(list).map(|cell| (cell * 100.into())? / total)
}

pub(super) fn identity(eval: &mut Evaluator, size: Value, _: Token) -> Result<Value> {
    let size = size.real()?.to_integer().and_then(|size| size.try_into().ok());
    let matrix = Matrix::identity(size.ok_or(Error::Dim)?)?;
    eval.meter.charge(Price::SKIP, matrix.cells().len()).map(|()| Value::Matrix(matrix))
}

/// Of one list, or of two cell by cell.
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

/// A second list says how often each number counts.
pub(super) fn average(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let (first, second) = (eval.expression()?, eval.optional()?);
    eval.close();
    let list = priced_list(eval, first)?;
    let counts = second.map_or(Ok(vec![Scalar::ONE; list.len()]), Value::into_list)?;
    Error::Dim.unless(counts.len() == list.len())?;
    let mut pairs = Vec::new();
    for (cell, count) in list.iter().zip(&counts) {
        Error::Ma.unless(!count.real()?.is_negative())?;
        pairs.push((cell.real()?, count.real()?));
    }
    pairs.retain(|(_, count)| !count.is_zero());
    let count = sum(&counts)?.real()?;
    if token == MEDIAN {
        return median(pairs, count).map(Value::from);
    }
    let total = Scalar::sum(pairs.iter().map(|&(x, count)| (x * count).map(Scalar::Real)))?;
    Ok((total / count.into())?.into())
}

fn median(mut pairs: Vec<(Number, Number)>, count: Number) -> Result<Number> {
    pairs.sort();
    let (half, mut passed) = ((count / 2.into())?, Number::ZERO);
    for (index, &(x, count)) in pairs.iter().enumerate() {
        passed = (passed + count)?;
        match pairs.get(index + 1) {
            Some(&(next, _)) if passed == half => return Ok(((x + next)? / 2.into())?),
            _ if passed >= half => return Ok(x),
            _ => {}
        }
    }
    Err(Error::Ma)
}

pub(super) fn augment(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let (first, second) = (eval.expression()?, eval.optional()?.ok_or(Error::Syn)?);
    eval.close();
    if let Value::Matrix(left) = first {
        return left.beside(&second.into_matrix()?).map(Value::Matrix);
    }
    let list = [first.into_list()?, second.into_list()?].concat();
    Error::Dim.unless(list.len() <= LONGEST_SIDE).map(|()| Value::List(list))
}

/// Each list, or the number of one, becomes a column.
pub(super) fn lists_to_matrix(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let (mut columns, mut next) = (Vec::new(), Some(eval.expression()?));
    while let Some(mut column) = next {
        if let Value::Scalar(number) = column {
            let slot = number.real()?.to_integer().and_then(Slot::numbered).ok_or(Error::Arg)?;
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
    let matrix = eval.expression()?.into_matrix()?;
    eval.expect(COMMA)?;
    let column = eval.integer(1..=LONGEST_SIDE as i64)? as usize - 1;
    eval.close();
    let cells = matrix.rows().map(|row| row.get(column).copied().ok_or(Error::Dim));
    cells.collect::<Result<_>>().map(Value::List)
}
