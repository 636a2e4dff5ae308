//! What can be worked out from lists.

use super::{Error, Result};
use crate::number::statistics::{Observation, Sample};
use crate::number::{Computed, Number, Scalar};

pub(super) fn sum(list: &[Scalar]) -> Computed<Scalar> {
    Scalar::sum(list.iter().copied().map(Ok))
}

pub(super) fn product(list: &[Scalar]) -> Computed<Scalar> {
    list.iter().try_fold(Scalar::ONE, |product, &cell| product * cell)
}

pub(super) fn running_totals(list: &[Scalar]) -> Computed<Vec<Scalar>> {
    let mut total = Scalar::ZERO;
    list.iter().map(|&cell| (total + cell).inspect(|&sum| total = sum)).collect()
}

pub(super) fn percentages(list: &[Scalar]) -> Computed<Vec<Scalar>> {
    let total = sum(list)?;
    list.iter().map(|&cell| (cell * 100.into())? / total).collect()
}

/// Makes an observation from each row of the lists, unsorted. Without frequencies, each counts once.
pub(super) fn observations(
    xs: &[Scalar],
    ys: Option<&[Scalar]>,
    frequencies: Option<&[Scalar]>,
) -> Result<Vec<Observation>> {
    Error::Dim.unless([ys, frequencies].iter().flatten().all(|list| list.len() == xs.len()))?;
    let row = |row: usize| {
        let cell = |list: Option<&[Scalar]>, otherwise| {
            list.map_or(Ok(otherwise), |list| list[row].real())
        };
        Ok(Observation {
            x: xs[row].real()?,
            y: cell(ys, Number::ZERO)?,
            frequency: cell(frequencies, Number::ONE)?,
        })
    };
    (0..xs.len()).map(row).collect()
}

/// Returns the mean. The terms are added as `Sum` adds them, so that thirds that cancel give exactly 0.
pub(super) fn mean(sample: &Sample) -> Computed {
    let terms = sample.observations().iter().map(|one| (one.x * one.frequency).map(Scalar::Real));
    Scalar::sum(terms)?.real()? / sample.count().rounded()?
}
