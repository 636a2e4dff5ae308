//! What an expression gives: a number, a list or a matrix.

use itertools::Itertools;

use super::{Error, Matrix, Result};
use crate::number::{Computed, Format, Number, Scalar};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Value {
    Scalar(Scalar),
    /// A list, which is never empty.
    List(Vec<Scalar>),
    Matrix(Matrix),
}

impl Value {
    #[inline]
    pub fn scalar(&self) -> Result<Scalar> {
        match self {
            Self::Scalar(scalar) => Ok(*scalar),
            _ => Err(Error::Syn),
        }
    }

    pub fn real(&self) -> Result<Number> {
        Ok(self.scalar()?.real()?)
    }

    pub fn into_list(self) -> Result<Vec<Scalar>> {
        match self {
            Self::List(list) => Ok(list),
            _ => Err(Error::Syn),
        }
    }

    pub(super) fn into_matrix(self) -> Result<Matrix> {
        match self {
            Self::Matrix(matrix) => Ok(matrix),
            _ => Err(Error::Syn),
        }
    }

    #[inline]
    pub fn cells(&self) -> &[Scalar] {
        match self {
            Self::Scalar(scalar) => std::slice::from_ref(scalar),
            Self::List(list) => list,
            Self::Matrix(matrix) => matrix.cells(),
        }
    }

    fn cells_mut(&mut self) -> &mut [Scalar] {
        match self {
            Self::Scalar(scalar) => std::slice::from_mut(scalar),
            Self::List(list) => list,
            Self::Matrix(matrix) => matrix.cells_mut(),
        }
    }

    pub(super) fn map(
        mut self,
        mut change: impl FnMut(Scalar) -> Computed<Scalar>,
    ) -> Result<Self> {
        for cell in self.cells_mut() {
            *cell = change(*cell)?;
        }
        Ok(self)
    }

    /// Combines two values cell by cell. A number is paired with each cell of a list or a matrix.
    pub(super) fn zip(
        self,
        other: Self,
        combine: impl Fn(Scalar, Scalar) -> Computed<Scalar>,
    ) -> Result<Self> {
        match (&self, &other) {
            (_, &Self::Scalar(right)) => return self.map(|left| combine(left, right)),
            (&Self::Scalar(left), _) => return other.map(|right| combine(left, right)),
            (Self::List(left), Self::List(right)) => {
                Error::Dim.unless(left.len() == right.len())?
            }
            (Self::Matrix(left), Self::Matrix(right)) => {
                Error::Dim.unless(left.size() == right.size())?
            }
            _ => return Err(Error::Syn),
        }
        let mut rights = other.cells().iter().copied();
        self.map(|left| combine(left, rights.next().unwrap_or_default()))
    }

    /// Formats the value on one line, as it would be typed.
    pub fn show(&self, format: Format) -> String {
        let row = |cells: &[Scalar]| cells.iter().map(|&cell| format.show(cell)).join(",");
        match self {
            Self::Scalar(scalar) => format.show(*scalar),
            Self::List(list) => format!("{{{}}}", row(list)),
            Self::Matrix(matrix) => format!("[[{}]]", matrix.rows().map(row).join("][")),
        }
    }
}

impl<T: Into<Scalar>> From<T> for Value {
    #[inline]
    fn from(scalar: T) -> Self {
        Self::Scalar(scalar.into())
    }
}
