//! Matrices and their algebra.

use serde::{Deserialize, Serialize};

use super::{Error, Result};
use crate::number::{Computed, Eliminated, Scalar};

/// The most cells in a list, and the most rows or columns in a matrix.
pub(crate) const LONGEST_SIDE: usize = 255;
/// The most cells in all matrices together: at 10 bytes each, twice the largest model's memory.
pub(crate) const MOST_CELLS: usize = 12_800;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowOperation {
    Scale,
    AddScaled,
    Add,
    Swap,
}

impl RowOperation {
    /// All row operations, in the order of their tokens.
    pub const ALL: [Self; 4] = [Self::Scale, Self::AddScaled, Self::Add, Self::Swap];

    pub fn has_factor(self) -> bool {
        matches!(self, Self::Scale | Self::AddScaled)
    }

    pub fn row_count(self) -> usize {
        if self == Self::Scale { 1 } else { 2 }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<Scalar>>", into = "Vec<Vec<Scalar>>")]
pub(crate) struct Matrix {
    columns: usize,
    /// The cells, row by row.
    cells: Vec<Scalar>,
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Result<Self> {
        Error::Dim.unless([rows, columns].iter().all(|side| (1..=LONGEST_SIDE).contains(side)))?;
        Error::Mem.unless(rows * columns <= MOST_CELLS)?;
        Ok(Self { columns, cells: vec![Scalar::ZERO; rows * columns] })
    }

    pub(super) fn from_fn(
        rows: usize,
        columns: usize,
        mut cell: impl FnMut(usize, usize) -> Computed<Scalar>,
    ) -> Result<Self> {
        let mut matrix = Self::zeros(rows, columns)?;
        for (index, place) in matrix.cells.iter_mut().enumerate() {
            *place = cell(index / columns, index % columns)?;
        }
        Ok(matrix)
    }

    pub fn from_rows(rows: &[Vec<Scalar>]) -> Result<Self> {
        let columns = rows.first().map_or(0, Vec::len);
        Error::Dim.unless(rows.iter().all(|row| row.len() == columns))?;
        Self::from_fn(rows.len(), columns, |row, column| Ok(rows[row][column]))
    }

    pub(super) fn identity(size: usize) -> Result<Self> {
        Self::from_fn(size, size, |row, column| Ok((row == column).into()))
    }

    pub fn size(&self) -> [usize; 2] {
        [self.cells.len() / self.columns, self.columns]
    }

    pub fn is_zero(&self) -> bool {
        self.cells().iter().all(|cell| cell.is_zero())
    }

    pub fn cells(&self) -> &[Scalar] {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut [Scalar] {
        &mut self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Scalar]> {
        self.cells.chunks(self.columns)
    }

    pub fn at(&self, row: usize, column: usize) -> Scalar {
        self.cells[row * self.columns + column]
    }

    pub fn set(&mut self, row: usize, column: usize, cell: Scalar) {
        self.cells[row * self.columns + column] = cell;
    }

    pub(super) fn transposed(&self) -> Result<Self> {
        let [rows, columns] = self.size();
        Self::from_fn(columns, rows, |row, column| Ok(self.at(column, row)))
    }

    pub(super) fn beside(&self, other: &Self) -> Result<Self> {
        Error::Dim.unless(self.size()[0] == other.size()[0])?;
        Self::from_rows(&Vec::from_iter(
            self.rows().zip(other.rows()).map(|(a, b)| [a, b].concat()),
        ))
    }

    pub(super) fn times(&self, other: &Self) -> Result<Self> {
        let ([rows, inner], [other_rows, columns]) = (self.size(), other.size());
        Error::Dim.unless(inner == other_rows)?;
        Self::from_fn(rows, columns, |row, column| {
            Scalar::sum((0..inner).map(|k| self.at(row, k) * other.at(k, column)))
        })
    }

    /// Puts a row or a column of zeros at `index`. `axis` is 0 for rows.
    pub fn with_line_inserted(&self, axis: usize, index: usize) -> Result<Self> {
        let mut size = self.size();
        size[axis] += 1;
        Self::from_fn(size[0], size[1], |row, column| {
            let mut cell = [row, column];
            let is_new = cell[axis] == index;
            cell[axis] -= usize::from(cell[axis] > index);
            Ok(if is_new { Scalar::ZERO } else { self.at(cell[0], cell[1]) })
        })
    }

    pub fn with_line_removed(&self, axis: usize, index: usize) -> Result<Self> {
        let mut size = self.size();
        size[axis] -= 1;
        Self::from_fn(size[0], size[1], |row, column| {
            let mut cell = [row, column];
            cell[axis] += usize::from(cell[axis] >= index);
            Ok(self.at(cell[0], cell[1]))
        })
    }

    /// Applies a row operation. `rows` are its m and n, counted from 0; scaling has only the first.
    pub fn with_row_operation(
        &self,
        operation: RowOperation,
        factor: Scalar,
        rows: &[usize],
    ) -> Result<Self> {
        let (mut matrix, from, to) = (self.clone(), rows[0], rows[rows.len() - 1]);
        match operation {
            RowOperation::Swap => matrix.swap_rows(from, to),
            RowOperation::Scale => matrix.change_row([from, to], |cell, _| cell * factor)?,
            _ => matrix.change_row([from, to], |cell, added| cell + (added * factor)?)?,
        }
        Ok(matrix)
    }

    /// Solves the linear system whose right sides are the last column.
    pub(super) fn solution(&self) -> Result<Self> {
        let system = Eliminated::new(self.rows())?;
        Self::from_fn(self.size()[0], 1, |row, _| system.solution(row, 0))
    }

    fn swap_rows(&mut self, first: usize, second: usize) {
        for column in 0..self.columns {
            self.cells.swap(first * self.columns + column, second * self.columns + column);
        }
    }

    /// Replaces each cell of row `to` by `change(that cell, the one in row from)`.
    fn change_row(
        &mut self,
        [from, to]: [usize; 2],
        change: impl Fn(Scalar, Scalar) -> Computed<Scalar>,
    ) -> Computed<()> {
        let row =
            (0..self.columns).map(|column| change(self.at(to, column), self.at(from, column)));
        let row = row.collect::<Computed<Vec<_>>>()?;
        self.cells[to * self.columns..][..self.columns].copy_from_slice(&row);
        Ok(())
    }

    pub(super) fn side(&self) -> Result<usize> {
        Error::Dim.unless(self.size()[0] == self.columns).map(|()| self.columns)
    }

    pub(super) fn determinant(&self) -> Result<Scalar> {
        self.side()?;
        Ok(Eliminated::new(self.rows())?.determinant()?)
    }

    pub(super) fn inverse(&self) -> Result<Self> {
        let size = self.side()?;
        let both = Eliminated::new(self.beside(&Self::identity(size)?)?.rows())?;
        Self::from_fn(size, size, |row, column| both.solution(row, column))
    }
}

impl TryFrom<Vec<Vec<Scalar>>> for Matrix {
    type Error = String;

    fn try_from(rows: Vec<Vec<Scalar>>) -> Result<Self, String> {
        Self::from_rows(&rows).map_err(|_| {
            format!(
                "a matrix needs rows of one length, with 1 to {LONGEST_SIDE} cells a side and at \
                 most {MOST_CELLS} in all"
            )
        })
    }
}

impl From<Matrix> for Vec<Vec<Scalar>> {
    fn from(matrix: Matrix) -> Self {
        matrix.rows().map(<[_]>::to_vec).collect()
    }
}
