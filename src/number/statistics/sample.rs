//! Data with their frequencies, and the measures of one variable.

use std::collections::BTreeMap;

use super::{KEPT_DIGITS, Normal};
use crate::number::{Computed, Exact, Number, require};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Observation {
    pub x: Number,
    /// The second variable, which is 0 in a sample of one variable.
    pub y: Number,
    pub frequency: Number,
}

/// Observations sorted by x. A sample is never empty, and every frequency is above 0.
#[derive(Debug, Clone)]
pub(crate) struct Sample(Vec<Observation>);

impl Sample {
    pub fn new(mut observations: Vec<Observation>) -> Computed<Self> {
        observations.retain(|observation| !observation.frequency.is_zero());
        require(!observations.is_empty())?;
        require(observations.iter().all(|observation| !observation.frequency.is_negative()))?;
        observations.sort_by_key(|observation| (observation.x, observation.y));
        Ok(Self(observations))
    }

    pub fn observations(&self) -> &[Observation] {
        &self.0
    }

    /// Returns the sample with x and y exchanged, for computing the measures of y.
    pub fn mirrored(&self) -> Self {
        let mirror = |&Observation { x, y, frequency }| Observation { x: y, y: x, frequency };
        Self::new(self.0.iter().map(mirror).collect()).expect("the frequencies are the same")
    }

    /// The sum of `term(x, y)`, each as often as it occurs.
    pub fn sum(&self, term: impl Fn(Exact, Exact) -> Exact) -> Exact {
        self.0.iter().map(|one| term(one.x.into(), one.y.into()) * Exact::from(one.frequency)).sum()
    }

    pub fn count(&self) -> Exact {
        self.sum(|_, _| 1.into())
    }

    /// n times the sum of the squared deviations.
    fn spread(&self) -> Exact {
        let total = self.sum(|x, _| x);
        self.count() * self.sum(|x, _| &x * &x) - &total * &total
    }

    /// Returns the mean x̄ and the population standard deviation xσn.
    pub fn normal(&self) -> Computed<Normal> {
        let mean = self.sum(|x, _| x).over(&self.count())?;
        let deviation = self.spread().sqrt()?.over(&self.count())?;
        Ok(Normal { mean: mean.cut(KEPT_DIGITS), deviation: deviation.cut(KEPT_DIGITS) })
    }

    /// Returns the sample standard deviation xσn-1.
    pub fn estimated_deviation(&self) -> Computed {
        let count = self.count();
        self.spread().over(&(&count * &count - &count))?.sqrt()?.rounded()
    }

    pub fn extremes(&self) -> [Number; 2] {
        [self.0[0].x, self.0[self.0.len() - 1].x]
    }

    pub(super) fn has_whole_frequencies(&self) -> bool {
        self.0.iter().all(|observation| observation.frequency.is_whole())
    }

    /// Returns the x that has a total frequency of `below` under it. At a gap, returns the midpoint.
    fn value_above(&self, below: &Exact) -> Exact {
        let mut passed = Exact::default();
        for pair in self.0.windows(2) {
            passed = passed + Exact::from(pair[0].frequency);
            if passed == *below {
                return half(Exact::from(pair[0].x) + Exact::from(pair[1].x));
            } else if passed > *below {
                return pair[0].x.into();
            }
        }
        self.extremes()[1].into()
    }

    pub fn median(&self) -> Exact {
        self.value_above(&half(self.count()))
    }

    /// The medians of the two halves. With an odd count, the middle value belongs to neither.
    pub fn quartiles(&self) -> Computed<[Number; 2]> {
        let mut side = half(self.count());
        if self.has_whole_frequencies() {
            side = side.rounded()?.floor().into();
        }
        let quarter = half(side);
        Ok([
            self.value_above(&quarter).rounded()?,
            self.value_above(&(self.count() - quarter)).rounded()?,
        ])
    }

    /// Returns the most frequent value, or the greatest of them if there are several.
    pub fn mode(&self) -> Computed {
        let mut totals = BTreeMap::<Number, Number>::new();
        for observation in &self.0 {
            let total = totals.entry(observation.x).or_default();
            *total = (*total + observation.frequency)?;
        }
        Ok(totals.into_iter().max_by_key(|&(_, total)| total).map_or(Number::ZERO, |(x, _)| x))
    }

    /// The observations whose ranks lie between two counts.
    pub(super) fn part(&self, from: Number, to: Number) -> Computed<Self> {
        let (mut part, mut start) = (Vec::new(), Number::ZERO);
        for &observation in &self.0 {
            let end = (start + observation.frequency)?;
            let frequency = (end.min(to) - start.max(from))?.max(Number::ZERO);
            part.push(Observation { frequency, ..observation });
            start = end;
        }
        Self::new(part)
    }
}

fn half(whole: Exact) -> Exact {
    whole * Exact::from(Number::literal(5, -1))
}
