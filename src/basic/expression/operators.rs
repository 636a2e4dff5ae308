//! Operators and functions, applied to numbers, to each cell of a list, or to matrices.

use std::cmp::Ordering;

use super::Evaluator;
use super::roles::Level;
use crate::basic::meter::Price;
use crate::basic::tokens::{FRACTION, POL};
use crate::basic::{Error, Matrix, Result, Token, Value};
use crate::number::{Angle, Computed, Number, Scalar};

const HIGHEST_MATRIX_POWER: u64 = 32_766;

pub(super) fn each(
    eval: &mut Evaluator,
    value: Value,
    price: Price,
    function: impl Fn(Scalar) -> Computed<Scalar>,
) -> Result<Value> {
    eval.meter.add(Price::CELL, value.cells().len() - 1);
    eval.meter.charge(price, value.cells().len())?;
    value.map(function)
}

/// Applies a function of real numbers to a number or to each cell of a list. A matrix is refused.
pub(in crate::basic) fn each_real(
    eval: &mut Evaluator,
    value: Value,
    price: Price,
    function: impl Fn(Number) -> Computed,
) -> Result<Value> {
    refuse_matrix(&value)?;
    each(eval, value, price, |x| function(x.real()?).map(Scalar::Real))
}

pub(super) fn in_angle_unit(
    eval: &mut Evaluator,
    value: Value,
    price: Price,
    function: impl Fn(Angle, Number) -> Computed,
) -> Result<Value> {
    let unit = eval.workspace.data.settings.angle;
    each_real(eval, value, price, |x| function(unit, x))
}

fn refuse_matrix(value: &Value) -> Result<()> {
    Error::Syn.unless(!matches!(value, Value::Matrix(_)))
}

/// Combines two values cell by cell. A matrix can be combined only with another matrix.
#[inline]
pub(in crate::basic) fn each_pair(
    eval: &mut Evaluator,
    left: Value,
    right: Value,
    combine: impl Fn(Scalar, Scalar) -> Computed<Scalar>,
) -> Result<Value> {
    match (&left, &right) {
        (&Value::Scalar(left), &Value::Scalar(right)) => Ok(Value::Scalar(combine(left, right)?)),
        (Value::Matrix(_), Value::Scalar(_)) | (Value::Scalar(_), Value::Matrix(_)) => {
            Err(Error::Syn)
        }
        _ => cell_by_cell(eval, left, right, Price::CELL, combine),
    }
}

fn cell_by_cell(
    eval: &mut Evaluator,
    left: Value,
    right: Value,
    price: Price,
    combine: impl Fn(Scalar, Scalar) -> Computed<Scalar>,
) -> Result<Value> {
    eval.meter.charge(price, left.cells().len().max(right.cells().len()))?;
    left.zip(right, combine)
}

pub(super) fn each_real_pair(
    eval: &mut Evaluator,
    left: Value,
    right: Value,
    combine: fn(Number, Number) -> Computed,
) -> Result<Value> {
    refuse_matrix(&left).and(refuse_matrix(&right))?;
    cell_by_cell(
        eval,
        left,
        right,
        Price::LIBRARY,
        |a, b| Ok(combine(a.real()?, b.real()?)?.into()),
    )
}

#[inline]
pub(super) fn compare(
    eval: &mut Evaluator,
    left: Value,
    right: Value,
    holds: impl Fn(Ordering) -> bool,
) -> Result<Value> {
    each_pair(eval, left, right, |a, b| Ok(holds(a.real()?.cmp(&b.real()?)).into()))
}

pub(super) fn equal(
    eval: &mut Evaluator,
    left: Value,
    right: Value,
    wanted: bool,
) -> Result<Value> {
    if let (Value::Matrix(left), Value::Matrix(right)) = (&left, &right) {
        let [a, b] = [left, right].map(|matrix| matrix.cells().iter().map(|cell| cell.parts()));
        return Ok(((left.size() == right.size() && a.eq(b)) == wanted).into());
    }
    each_pair(eval, left, right, |a, b| Ok(((a.parts() == b.parts()) == wanted).into()))
}

pub(super) fn multiply(eval: &mut Evaluator, left: Value, right: Value) -> Result<Value> {
    match (&left, &right) {
        (&Value::Scalar(left), &Value::Scalar(right)) => Ok(Value::Scalar((left * right)?)),
        (Value::Matrix(left), Value::Matrix(right)) => {
            product(eval, left, right).map(Value::Matrix)
        }
        _ => cell_by_cell(eval, left, right, Price::CELL, |a, b| a * b),
    }
}

fn product(eval: &mut Evaluator, left: &Matrix, right: &Matrix) -> Result<Matrix> {
    eval.meter.charge(Price::CELL, 2 * left.cells().len() * right.size()[1])?;
    left.times(right)
}

pub(super) fn divide(eval: &mut Evaluator, left: Value, right: Value) -> Result<Value> {
    match (&left, &right) {
        (&Value::Scalar(left), &Value::Scalar(right)) => Ok(Value::Scalar((left / right)?)),
        (_, Value::Matrix(_)) => Err(Error::Syn),
        _ => cell_by_cell(eval, left, right, Price::CELL, |a, b| a / b),
    }
}

pub(super) fn power(eval: &mut Evaluator, base: Value, power: Value) -> Result<Value> {
    refuse_matrix(&power)?;
    let Value::Matrix(matrix) = base else {
        let is_small =
            |power: &Scalar| power.real().is_ok_and(|n| n.is_whole() && n.magnitude() < 3);
        let price = if power.cells().iter().all(is_small) { Price::ROOT } else { Price::LOGARITHM };
        return cell_by_cell(eval, base, power, price, Scalar::pow);
    };
    let power = power.real()?.to_integer().filter(|n| n.unsigned_abs() <= HIGHEST_MATRIX_POWER);
    let power = power.ok_or(Error::Ma)?;
    let mut result = Matrix::identity(matrix.side()?)?;
    let base = if power < 0 {
        charge_elimination(eval, &matrix).and_then(|()| matrix.inverse())?
    } else {
        matrix
    };
    for bit in (0..u64::BITS - power.unsigned_abs().leading_zeros()).rev() {
        result = product(eval, &result, &result)?;
        if power.abs() >> bit & 1 == 1 {
            result = product(eval, &result, &base)?;
        }
    }
    Ok(Value::Matrix(result))
}

fn charge_elimination(eval: &mut Evaluator, matrix: &Matrix) -> Result<()> {
    eval.meter.charge(Price::CELL, 4 * matrix.side()?.pow(3))
}

pub(super) fn determinant(eval: &mut Evaluator, value: Value, _: Token) -> Result<Value> {
    let matrix = value.into_matrix()?;
    charge_elimination(eval, &matrix)?;
    matrix.determinant().map(Value::Scalar)
}

/// Evaluates `a⌟b`, or the mixed number `a⌟b⌟c`.
pub(super) fn fraction(eval: &mut Evaluator, first: Value, second: Value) -> Result<Value> {
    if !eval.accept(FRACTION) {
        return each_pair(eval, first, second, Scalar::fraction);
    }
    let third = eval.pending(2, 2, |eval| eval.above(Level::Fraction))?;
    Error::Syn.unless(eval.peek() != FRACTION)?;
    let part = each_pair(eval, second, third, Scalar::fraction)?;
    each_pair(eval, first, part, |whole, part| {
        if whole.parts().re.is_negative() { whole - part } else { whole + part }
    })
}

pub(super) fn conjugate(z: Scalar) -> Computed<Scalar> {
    Ok(Scalar::complex(z.parts().re, -z.parts().im))
}

pub(super) fn argument(eval: &mut Evaluator, value: Value, _: Token) -> Result<Value> {
    let unit = eval.workspace.data.settings.angle;
    each(eval, value, Price::LIBRARY, |z| Ok(unit.direction(z.parts().re, z.parts().im)?.into()))
}

/// Evaluates `Pol(x,y)` or `Rec(r,θ)` to a list of two numbers.
pub(super) fn other_coordinates(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let [first, second] = eval.reals()?;
    eval.close();
    eval.meter.charge(Price::LIBRARY, 1)?;
    let unit = eval.workspace.data.settings.angle;
    let pair = match token {
        POL => [first.hypot(second)?, unit.direction(first, second)?],
        _ => unit.point(first, second)?,
    };
    Ok(Value::List(pair.map(Scalar::Real).into()))
}
