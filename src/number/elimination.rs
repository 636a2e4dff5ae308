//! Gauss-Jordan elimination, for determinants, inverses and echelon forms.

use super::complex::WideComplex;
use super::{Computed, Scalar, require};

/// When a cell loses this many leading digits, what is left is rounding error from the input.
const CANCELLED_DIGITS: i64 = 12;

#[derive(Clone, Copy)]
struct Cell {
    value: WideComplex,
    /// The magnitude of the largest term that went into `value`, on the original matrix's scale.
    largest: i64,
}

/// A matrix whose left square has been made diagonal, unless that square is singular.
///
/// The elimination uses Bareiss's form, which keeps whole numbers exact. With guard digits and an
/// unlimited exponent, only a final result can overflow.
pub(crate) struct Eliminated {
    rows: Vec<Vec<Cell>>,
    determinant: WideComplex,
    has_fractions: bool,
}

impl Eliminated {
    /// Runs the elimination. The matrix must have at least as many columns as rows.
    pub fn new<'a>(rows: impl Iterator<Item = &'a [Scalar]>) -> Computed<Self> {
        let Self { mut rows, has_fractions, .. } = Self::untouched(rows);
        let (mut last_pivot, mut is_flipped) = (WideComplex::ONE, false);
        for column in 0..rows.len() {
            let weight = |&row: &usize| rows[row][column].value.norm().size();
            let best = (column..rows.len()).rev().max_by_key(weight).unwrap_or(column);
            rows.swap(column, best);
            is_flipped ^= best != column;
            let (top, pivot) = (rows[column].clone(), rows[column][column].value);
            if pivot.is_zero() {
                return Ok(Self { rows, determinant: pivot, has_fractions });
            }
            for (_, row) in rows.iter_mut().enumerate().filter(|(index, _)| *index != column) {
                let factor = row[column].value;
                for (cell, above) in row.iter_mut().zip(&top).skip(column + 1) {
                    cell.reduce([pivot, above.value, factor], last_pivot)?;
                }
            }
            last_pivot = pivot;
        }
        let determinant = if is_flipped { WideComplex::ZERO.minus(last_pivot) } else { last_pivot };
        for cell in rows.iter_mut().flatten() {
            cell.value = cell.value.over(last_pivot)?;
        }
        Ok(Self { rows, determinant, has_fractions })
    }

    /// Returns the reduced row echelon form of a matrix of any shape.
    pub fn echelon_form<'a>(
        rows: impl Iterator<Item = &'a [Scalar]>,
    ) -> Computed<Vec<Vec<Scalar>>> {
        let (mut matrix, mut last_pivot, mut rank) = (Self::untouched(rows), WideComplex::ONE, 0);
        let rows = &mut matrix.rows;
        for column in 0..rows[0].len() {
            let candidates = (rank..rows.len()).filter(|&row| !rows[row][column].value.is_zero());
            let weight = |&row: &usize| rows[row][column].value.norm().size();
            let Some(best) = candidates.max_by_key(weight) else { continue };
            rows.swap(rank, best);
            let (top, pivot) = (rows[rank].clone(), rows[rank][column].value);
            for (_, row) in rows.iter_mut().enumerate().filter(|(index, _)| *index != rank) {
                let factor = row[column].value;
                for (cell, above) in row.iter_mut().zip(&top) {
                    cell.reduce([pivot, above.value, factor], last_pivot)?;
                }
            }
            (last_pivot, rank) = (pivot, rank + 1);
        }
        let scalar = |cell: &Cell| matrix.scalar(cell.value.over(last_pivot)?);
        matrix.rows.iter().map(|row| row.iter().map(scalar).collect()).collect()
    }

    fn untouched<'a>(rows: impl Iterator<Item = &'a [Scalar]>) -> Self {
        let given = Vec::from_iter(rows);
        let scalars = || given.iter().copied().flatten();
        let has_fractions = scalars().any(|cell| matches!(cell, Scalar::Fraction(_)))
            && scalars().all(|cell| cell.as_ratio().is_some());
        let cell = |&value: &Scalar| Cell { value: value.into(), largest: i32::MIN.into() };
        let rows = Vec::from_iter(given.iter().map(|row| Vec::from_iter(row.iter().map(cell))));
        Self { rows, determinant: WideComplex::ONE, has_fractions }
    }

    fn scalar(&self, value: WideComplex) -> Computed<Scalar> {
        let scalar = Scalar::from_parts(value.narrowed()?);
        Ok(if self.has_fractions { scalar.in_other_form() } else { scalar })
    }

    pub fn determinant(&self) -> Computed<Scalar> {
        self.scalar(self.determinant)
    }

    /// Returns a cell of A⁻¹B, where A was the left square and B the columns to its right.
    pub fn solution(&self, row: usize, column: usize) -> Computed<Scalar> {
        require(!self.determinant.is_zero())?;
        self.scalar(self.rows[row][self.rows.len() + column].value)
    }
}

impl Cell {
    /// Does one elimination step. Rounding noise becomes 0, so that a singular matrix is detected.
    fn reduce(&mut self, others: [WideComplex; 3], last_pivot: WideComplex) -> Computed<()> {
        let [pivot, above, factor] = others;
        let (kept, taken) = (self.value.times(pivot), above.times(factor));
        let (rest, scale) = (kept.minus(taken), pivot.magnitude() + last_pivot.magnitude());
        self.largest = self.largest.max(kept.magnitude().max(taken.magnitude()) - scale);
        let is_noise = self.largest - (rest.magnitude() - scale) >= CANCELLED_DIGITS
            && !(self.value.is_short() && others.into_iter().all(WideComplex::is_short));
        self.value = if is_noise { WideComplex::ZERO } else { rest.over(last_pivot)? };
        Ok(())
    }
}
