//! The system and the polynomial that EQUA keeps. Their solutions are worked out when they are wanted.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::Data;
use crate::basic::{Error, Matrix, Result};
use crate::number::{Computed, polynomial_roots};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Equation {
    /// A row of coefficients for each equation, with the right side last.
    System,
    /// One row of coefficients, starting with that of the highest power.
    Polynomial,
}

impl Equation {
    /// How many unknowns, or which degree, the equation may have.
    pub fn orders(self) -> RangeInclusive<usize> {
        if self == Self::System { 2..=6 } else { 2..=3 }
    }

    pub fn order_of(coefficients: &Matrix) -> usize {
        coefficients.size()[1] - 1
    }

    fn size(self, order: usize) -> [usize; 2] {
        [if self == Self::System { order } else { 1 }, order + 1]
    }
}

impl Data {
    pub fn coefficients(&self, equation: Equation) -> Result<&Matrix> {
        self.equations.get(&equation).ok_or(Error::Mem)
    }

    /// Sets up an equation of this order, with all coefficients 0.
    pub fn clear_equation(&mut self, equation: Equation, order: usize) {
        let [rows, columns] = equation.size(order);
        self.equations.extend(Matrix::zeros(rows, columns).map(|zeros| (equation, zeros)));
    }

    /// Solves the equation, and returns the solutions as one column.
    pub fn solutions(&self, equation: Equation) -> Result<Matrix> {
        let coefficients = self.coefficients(equation)?;
        if equation == Equation::System {
            return coefficients.solution();
        }
        let numbers =
            Computed::<Vec<_>>::from_iter(coefficients.cells().iter().map(|cell| cell.real()))?;
        Matrix::from_rows(&[polynomial_roots(&numbers)?])?.transposed()
    }
}

pub(super) fn of_legal_sizes<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<BTreeMap<Equation, Matrix>, D::Error> {
    let equations = BTreeMap::<Equation, Matrix>::deserialize(input)?;
    let is_legal = |(kind, matrix): (&Equation, &Matrix)| {
        kind.orders().any(|order| kind.size(order) == matrix.size())
    };
    match equations.iter().all(is_legal) {
        true => Ok(equations),
        false => Err(de::Error::custom(
            "a system needs 2 to 6 unknowns, and a polynomial the degree 2 or 3",
        )),
    }
}
