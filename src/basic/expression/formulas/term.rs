//! What a part of a formula gives: one formula or several, or a constant of another kind.

use super::UNSUPPORTED;
use super::complex::Complex;
use super::matrices::Rows;
use crate::basic::expression::Evaluator;
use crate::basic::meter::Price;
use crate::basic::{Error, Result, Value};
use crate::number::Scalar;
use crate::number::analysis::{Failure, Formula};

#[derive(Clone)]
pub(super) enum Term {
    Single(Formula),
    /// A list of formulas, which is never empty.
    List(Vec<Formula>),
    Complex(Complex),
    Matrix(Rows),
    /// A matrix or something complex that does not vary, and so is left to the evaluator.
    Other(Value),
}

impl Term {
    /// The formulas of a real number or list. Any other kind has none.
    pub fn cells(&self) -> &[Formula] {
        match self {
            Self::Single(formula) => std::slice::from_ref(formula),
            Self::List(cells) => cells,
            _ => &[],
        }
    }

    fn formulas(&self) -> Vec<&Formula> {
        match self {
            Self::Complex(parts) => parts.iter().collect(),
            Self::Matrix(rows) => rows.iter().flatten().collect(),
            _ => self.cells().iter().collect(),
        }
    }

    pub fn varies(&self) -> bool {
        self.formulas().into_iter().any(Formula::varies)
    }

    pub fn is_matrix(&self) -> bool {
        matches!(self, Self::Matrix(_) | Self::Other(Value::Matrix(_)))
    }

    /// Charges the meter for building the term, and fails if the term has grown too large.
    pub fn pay(&self, eval: &mut Evaluator) -> Result<()> {
        let formulas = self.formulas();
        eval.meter.charge(Price::STEP, formulas.iter().map(|formula| 20 + formula.size()).sum())?;
        Error::from(Failure::GaveUp).unless(!formulas.into_iter().any(Formula::is_too_large))
    }

    pub fn single(self) -> Result<Formula> {
        if let Self::List(_) = self { Err(Error::Syn) } else { self.first() }
    }

    pub fn first(self) -> Result<Formula> {
        match self {
            Self::Single(_) | Self::List(_) => Ok(self.cells()[0].clone()),
            Self::Complex([re, im]) => Ok(re.only_if(im.step([0, 1, 0]))),
            Self::Matrix(_) => Err(Error::Syn),
            Self::Other(value) => Ok(Formula::stored(value.scalar()?)),
        }
    }

    /// Converts a term that does not vary into a value for the evaluator.
    pub fn into_value(self) -> Result<Value> {
        let scalar = |cell: &Formula| {
            UNSUPPORTED.unless(!cell.varies())?;
            Ok(Scalar::from(cell.to_number()?))
        };
        match self {
            Self::Single(formula) => scalar(&formula).map(Value::Scalar),
            Self::List(cells) => cells.iter().map(scalar).collect::<Result<_>>().map(Value::List),
            Self::Other(value) => Ok(value),
            Self::Complex(_) | Self::Matrix(_) => Err(UNSUPPORTED),
        }
    }

    pub fn map(self, change: impl Fn(Formula) -> Formula) -> Result<Self> {
        match self {
            Self::Single(formula) => Ok(change(formula).into()),
            Self::List(cells) => Ok(Self::List(cells.into_iter().map(change).collect())),
            _ => Err(UNSUPPORTED),
        }
    }

    /// Combines two terms cell by cell. A single formula is paired with each cell of a list.
    pub fn zip(
        self,
        other: Self,
        eval: &mut Evaluator,
        combine: impl Fn(Formula, Formula) -> Formula,
    ) -> Result<Self> {
        let pairs = match (&self, &other) {
            (Self::Single(a), Self::Single(b)) => return Ok(paid(eval, combine, a, b)?.into()),
            _ if self.cells().is_empty() || other.cells().is_empty() => return Err(UNSUPPORTED),
            (Self::List(a), Self::List(b)) if a.len() != b.len() => return Err(Error::Dim),
            _ => self.cells().iter().cycle().zip(other.cells().iter().cycle()),
        };
        let pairs = pairs.take(self.cells().len().max(other.cells().len()));
        pairs.map(|(a, b)| paid(eval, &combine, a, b)).collect::<Result<_>>().map(Self::List)
    }

    /// Combines the cells of a list, from the left.
    pub fn reduce(
        self,
        eval: &mut Evaluator,
        combine: fn(Formula, Formula) -> Formula,
    ) -> Result<Formula> {
        let Self::List(cells) = self else { return Err(Error::Syn) };
        cells[1..]
            .iter()
            .try_fold(cells[0].clone(), |so_far, cell| paid(eval, combine, &so_far, cell))
    }
}

/// Combines two formulas, and charges for gathering like terms, which compares every pair of terms.
fn paid(
    eval: &mut Evaluator,
    combine: impl Fn(Formula, Formula) -> Formula,
    a: &Formula,
    b: &Formula,
) -> Result<Formula> {
    eval.meter.charge(Price::STEP, a.size() * b.size() / 32)?;
    Ok(combine(a.clone(), b.clone()))
}

impl From<Formula> for Term {
    fn from(formula: Formula) -> Self {
        Self::Single(formula)
    }
}

impl From<Value> for Term {
    fn from(value: Value) -> Self {
        match value {
            _ if value.cells().iter().any(|cell| cell.real().is_err()) => Self::Other(value),
            Value::Scalar(scalar) => Formula::stored(scalar).into(),
            Value::List(cells) => Self::List(cells.into_iter().map(Formula::stored).collect()),
            Value::Matrix(_) => Self::Other(value),
        }
    }
}
