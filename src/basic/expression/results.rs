//! What the other modes hand to an expression: their results, and the terms of a recursion.

use super::Evaluator;
use super::operators::each_real;
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::{Equation, Statistic, TableKind};
use crate::basic::{Error, Result, Value};
use crate::number::Number;
use crate::number::statistics::{area_above, area_from_zero};

/// What a recursion's formula can refer to.
#[derive(Default)]
pub(in crate::basic) struct Terms {
    pub index: Number,
    /// For a and for b: the terms n and n+1, as far as the formula may use them.
    pub earlier: [Vec<Option<Number>>; 2],
}

/// Reads a term such as aₙ. Outside a recursion it is 0, so that a formula's syntax can be checked.
pub(super) fn term(eval: &mut Evaluator, token: Token) -> Result<Value> {
    eval.advance();
    let Some(terms) = eval.terms else { return Ok(Number::ZERO.into()) };
    let term = match token {
        RECUR_N => Some(&Some(terms.index)),
        _ if token < RECUR_B => terms.earlier[0].get(token.index_from(RECUR_A)),
        _ => terms.earlier[1].get(token.index_from(RECUR_B)),
    };
    term.copied().flatten().map(Value::from).ok_or(Error::Ma)
}

pub(super) fn statistic(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let name = eval.take(Statistic::of)?;
    Ok((*eval.workspace.data.statistics.values.get(&name).ok_or(Error::Mem)?).into())
}

/// Evaluates x̂ or ŷ with the last regression.
pub(super) fn estimate(eval: &mut Evaluator, value: Value, token: Token) -> Result<Value> {
    let fit = eval.workspace.data.statistics.fit.clone().ok_or(Error::Mem)?;
    each_real(eval, value, Price::LOGARITHM, |given| {
        if token == ESTIMATE_X { fit.x_at(given) } else { fit.y_at(given) }
    })
}

/// Evaluates `P(`, `Q(`, `R(` or `t(`.
pub(super) fn distribution(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let value = eval.expression()?;
    eval.close();
    match token {
        AREA_BELOW => each_real(eval, value, Price::LOGARITHM, |t| area_above(-t)),
        AREA_ABOVE => each_real(eval, value, Price::LOGARITHM, area_above),
        AREA_FROM_ZERO => each_real(eval, value, Price::LOGARITHM, area_from_zero),
        _ => {
            let normal = eval.workspace.data.statistics.normal.clone().ok_or(Error::Mem)?;
            each_real(eval, value, Price::LOGARITHM, |x| normal.standardised(x))
        }
    }
}

/// Reads a matrix of EQUA, TABLE or RECUR, or one of EQUA's solutions. These are all read-only.
pub(super) fn matrix(eval: &mut Evaluator, token: Token) -> Result<Value> {
    eval.advance();
    eval.meter.charge(Price::LIBRARY, 10)?;
    let data = &eval.workspace.data;
    let table = |kind| data.tables.get(&kind).ok_or(Error::Mem)?.to_matrix();
    let solution = |equation, first| {
        let solutions = data.solutions(equation)?;
        Ok((*solutions.cells().get(token.index_from(first)).ok_or(Error::Mem)?).into())
    };
    let matrix = match token {
        SIM_COEF => data.coefficients(Equation::System)?.clone(),
        PLY_COEF => data.coefficients(Equation::Polynomial)?.clone(),
        SIM_RESULT => data.solutions(Equation::System)?,
        PLY_RESULT => data.solutions(Equation::Polynomial)?,
        F_RESULT => table(TableKind::Functions)?,
        R_RESULT => table(TableKind::Recursion)?,
        _ if token < PLY_X1 => return solution(Equation::System, SIM_X),
        _ => return solution(Equation::Polynomial, PLY_X1),
    };
    match eval.indices()? {
        Some(cell) => Ok(matrix.cells()[super::places::cell_index(&matrix, cell)?].into()),
        None => Ok(Value::Matrix(matrix)),
    }
}
