//! What a part of a formula gives: one formula, a list of them, or a constant of another kind.

use super::UNSUPPORTED;
use crate::basic::expression::Evaluator;
use crate::basic::meter::Price;
use crate::basic::{Error, Result, Value};
use crate::number::Scalar;
use crate::number::analysis::Formula;

#[derive(Clone)]
pub(super) enum Term {
    Single(Formula),
    /// Never empty.
    List(Vec<Formula>),
    /// A matrix, or something complex.
    Other(Value),
}

impl Term {
    pub fn cells(&self) -> &[Formula] {
        match self {
            Self::Single(formula) => std::slice::from_ref(formula),
            Self::List(cells) => cells,
            Self::Other(_) => &[],
        }
    }

    /// A measure of the work of building on it.
    pub fn size(&self) -> usize {
        self.cells().iter().map(|cell| 20 + cell.size()).sum()
    }

    pub fn single(self) -> Result<Formula> {
        if let Self::List(_) = self { Err(Error::Syn) } else { self.first() }
    }

    pub fn first(self) -> Result<Formula> {
        match self {
            Self::Other(value) => Ok(Formula::stored(value.scalar()?)),
            _ => Ok(self.cells()[0].clone()),
        }
    }

    /// The value for the evaluator, of a term that does not vary.
    pub fn into_value(self) -> Result<Value> {
        let scalar = |cell: &Formula| {
            UNSUPPORTED.unless(!cell.varies())?;
            Ok(Scalar::from(cell.to_number()?))
        };
        match self {
            Self::Single(formula) => scalar(&formula).map(Value::Scalar),
            Self::List(cells) => cells.iter().map(scalar).collect::<Result<_>>().map(Value::List),
            Self::Other(value) => Ok(value),
        }
    }

    pub fn map(self, change: impl Fn(Formula) -> Formula) -> Result<Self> {
        match self {
            Self::Single(formula) => Ok(change(formula).into()),
            Self::List(cells) => Ok(Self::List(cells.into_iter().map(change).collect())),
            Self::Other(_) => Err(UNSUPPORTED),
        }
    }

    /// Cell by cell. A single formula goes with each cell of a list.
    pub fn zip(
        self,
        other: Self,
        eval: &mut Evaluator,
        combine: impl Fn(Formula, Formula) -> Formula,
    ) -> Result<Self> {
        let pairs = match (&self, &other) {
            (Self::Single(a), Self::Single(b)) => return Ok(paid(eval, combine, a, b)?.into()),
            (Self::Other(_), _) | (_, Self::Other(_)) => return Err(UNSUPPORTED),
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

/// Gathering like terms compares each of one formula with each of the other.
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
