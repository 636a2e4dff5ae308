//! Matrices of formulas, as in `Det (Mat A−X×Identity 3)`.

use std::ops::{Add, Sub};

use super::{Term, UNSUPPORTED};
use crate::basic::tokens::*;
use crate::basic::{Error, Result, Value};
use crate::number::analysis::Formula;

pub(super) type Rows = Vec<Vec<Formula>>;

/// The most rows or columns. It is small because a determinant has a term for each order of the rows.
const LONGEST_SIDE: usize = 6;

fn rows(term: Term) -> Result<Rows> {
    match term {
        Term::Matrix(rows) => Ok(rows),
        Term::Other(Value::Matrix(matrix)) => {
            UNSUPPORTED.unless(matrix.size().iter().all(|&side| side <= LONGEST_SIDE))?;
            UNSUPPORTED.unless(matrix.cells().iter().all(|cell| cell.real().is_ok()))?;
            Ok(matrix
                .rows()
                .map(|row| row.iter().copied().map(Formula::stored).collect())
                .collect())
        }
        _ => Err(UNSUPPORTED),
    }
}

pub(super) fn from_rows(rows: Rows) -> Result<Term> {
    Error::Dim.unless(rows.iter().all(|row| row.len() == rows[0].len()))?;
    UNSUPPORTED.unless(rows.len().max(rows[0].len()) <= LONGEST_SIDE).map(|()| Term::Matrix(rows))
}

/// Adds or subtracts two matrices, or multiplies or divides one by a single formula.
pub(super) fn binary(token: Token, left: Term, right: Term) -> Result<Term> {
    let scaled = |matrix, factor: Formula| {
        let scaled =
            |row: Vec<Formula>| row.into_iter().map(|cell| cell * factor.clone()).collect();
        Ok(Term::Matrix(rows(matrix)?.into_iter().map(scaled).collect()))
    };
    match (token, left, right) {
        (TIMES, Term::Single(factor), matrix) | (TIMES, matrix, Term::Single(factor)) => {
            scaled(matrix, factor)
        }
        (DIVIDED, matrix, Term::Single(divisor)) => scaled(matrix, Formula::from(1.0) / divisor),
        (PLUS | MINUS, left, right) => {
            let (left, right) = (rows(left)?, rows(right)?);
            Error::Dim.unless((left.len(), left[0].len()) == (right.len(), right[0].len()))?;
            let combine = if token == PLUS { Formula::add } else { Formula::sub };
            let row = |(a, b): (Vec<_>, Vec<_>)| {
                a.into_iter().zip(b).map(|(a, b)| combine(a, b)).collect()
            };
            Ok(Term::Matrix(left.into_iter().zip(right).map(row).collect()))
        }
        _ => Err(UNSUPPORTED),
    }
}

pub(super) fn unary(token: Token, matrix: Rows) -> Result<Term> {
    match token {
        NEGATIVE => binary(TIMES, Formula::from(-1.0).into(), Term::Matrix(matrix)),
        DET if matrix.len() == matrix[0].len() => {
            Ok(determinant(&matrix, &Vec::from_iter(0..matrix.len())).into())
        }
        DET => Err(Error::Dim),
        _ => Err(UNSUPPORTED),
    }
}

/// Builds the determinant by expansion along the first row.
fn determinant(rows: &[Vec<Formula>], columns: &[usize]) -> Formula {
    let Some((first, rest)) = rows.split_first() else { return 1.0.into() };
    (0..columns.len()).rev().fold(0.0.into(), |later, at| {
        let minor = determinant(rest, &[&columns[..at], &columns[at + 1..]].concat());
        first[columns[at]].clone() * minor - later
    })
}
