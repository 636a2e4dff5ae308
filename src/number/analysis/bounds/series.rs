//! Taylor series with intervals as coefficients: automatic differentiation.
//!
//! From the series of the variable at a point, each operation gives the series of its result. If
//! the variable's first coefficient is a whole range, each coefficient is a bound over that range.

use std::ops::Neg;
use std::sync::LazyLock;

use super::Interval;

/// A Taylor series. Coefficients past the end are 0, and each operation is told how many to compute.
#[derive(Debug, Clone)]
pub struct Series(pub Vec<Interval>);

/// Returns 1÷k from a table, since dividing is slow.
fn one_over(k: usize) -> Interval {
    static TABLE: LazyLock<[Interval; 32]> =
        LazyLock::new(|| std::array::from_fn(|k| Interval::from(k as f64).recip()));
    if k == 1 { Interval::ONE } else { TABLE[k] }
}

/// Coefficient `k` of the product of two series.
fn convolved(a: &[Interval], b: &[Interval], k: usize) -> Interval {
    ((k + 1).saturating_sub(b.len())..a.len().min(k + 1)).map(|j| a[j] * b[k - j]).sum()
}

impl Series {
    pub fn constant(value: Interval) -> Self {
        Self(vec![value])
    }

    pub fn get(&self, k: usize) -> Interval {
        self.0.get(k).copied().unwrap_or(Interval::ZERO)
    }

    pub fn value(&self) -> Interval {
        self.0[0]
    }

    pub fn add_multiple(&mut self, factor: Interval, other: &Self, count: usize) {
        if factor.is_exactly_zero() {
            return;
        }
        self.0.resize(self.0.len().max(other.0.len().min(count)), Interval::ZERO);
        for (sum, &term) in self.0.iter_mut().zip(&other.0) {
            *sum = *sum + if factor == Interval::ONE { term } else { factor * term };
        }
    }

    pub fn times(&self, other: &Self, count: usize) -> Self {
        let count = count.min(self.0.len() + other.0.len() - 1);
        Self((0..count).map(|k| convolved(&self.0, &other.0, k)).collect())
    }

    /// Builds a function's series from its `first` coefficient and a rule for each `next` one. If
    /// `self` is a constant, the result has only the first coefficient.
    fn built(
        &self,
        first: Interval,
        count: usize,
        next: impl Fn(&[Interval], usize) -> Interval,
    ) -> Self {
        let mut terms = vec![first];
        for k in 1..if self.0.len() > 1 { count } else { 1 } {
            terms.push(next(&terms, k));
        }
        Self(terms)
    }

    fn derivative(&self) -> Vec<Interval> {
        (1..self.0.len()).map(|k| self.0[k] * (k as f64).into()).collect()
    }

    /// The series with the value `first` and this one as its derivative.
    pub fn integral(&self, first: Interval, count: usize) -> Self {
        let terms = self.0.iter().zip(1..count).map(|(&term, k)| term * one_over(k));
        Self([first].into_iter().chain(terms).collect())
    }

    pub fn whole_power(&self, power: i64, count: usize) -> Self {
        let mut result = match power {
            ..0 => return self.power((power as f64).into(), count),
            0 => return Self::constant(Interval::ONE),
            1 => return Self(self.0.iter().copied().take(count).collect()),
            _ if power % 2 == 1 => return self.whole_power(power - 1, count).times(self, count),
            _ => self.whole_power(power / 2, count),
        };
        // Squaring the value directly keeps its bounds from going negative, as a product's could.
        let square = result.value().square();
        result = result.times(&result, count);
        result.0[0] = square;
        result
    }

    /// Raises to a power. The base must not be 0, and must be positive unless the power is whole.
    pub fn power(&self, power: Interval, count: usize) -> Self {
        let first = self.value().power(power);
        if count == 1 {
            return Self::constant(first);
        }
        let (inverse, rates) = (self.value().recip(), self.derivative());
        self.built(first, count, |terms, k| {
            if power == -Interval::ONE {
                return -convolved(&self.0[1..], terms, k - 1) * inverse;
            }
            let term = |j: usize| {
                (power - Interval::from((k - j) as f64) * one_over(j)) * rates[j - 1] * terms[k - j]
            };
            (1..self.0.len().min(k + 1)).map(term).sum::<Interval>() * one_over(k) * inverse
        })
    }

    pub fn exp(&self, count: usize) -> Self {
        let rates = self.derivative();
        self.built(self.value().exp(), count, |terms, k| {
            convolved(&rates, terms, k - 1) * one_over(k)
        })
    }

    pub fn sin_cos(&self, count: usize) -> [Self; 2] {
        let (rates, [mut sine, mut cosine]) =
            (self.derivative(), self.value().sin_cos().map(|x| vec![x]));
        for k in 1..if rates.is_empty() { 1 } else { count } {
            sine.push(convolved(&rates, &cosine, k - 1) * one_over(k));
            cosine.push(-convolved(&rates, &sine, k - 1) * one_over(k));
        }
        [Self(sine), Self(cosine)]
    }

    /// Returns the series with the value `first` whose derivative is that of `self` over `divisor`.
    fn integral_over(&self, first: Interval, divisor: impl Fn() -> Self, count: usize) -> Self {
        if count == 1 || self.0.len() == 1 {
            return Self::constant(first);
        }
        let inverse = divisor().power(-Interval::ONE, count - 1);
        Self(self.derivative()).times(&inverse, count - 1).integral(first, count)
    }

    pub fn ln(&self, count: usize) -> Self {
        self.integral_over(self.value().ln(), || self.clone(), count)
    }

    pub fn atan(&self, count: usize) -> Self {
        let divisor = || {
            let mut square = self.whole_power(2, count);
            square.0[0] = square.0[0] + Interval::ONE;
            square
        };
        self.integral_over(self.value().atan(), divisor, count)
    }

    /// Narrows bounds over a range by the mean value theorem, from the first `known` coefficients at
    /// one point of it. Without this, X²−2X+1 would seem to take any sign far around 1.
    pub fn narrow(&mut self, at_point: &Self, known: usize, offsets: Interval) {
        for k in (0..known.min(self.0.len() - 1)).rev() {
            let change = self.0[k + 1] * (offsets * ((k + 1) as f64).into());
            self.0[k] = self.0[k].within(at_point.get(k) + change);
        }
    }
}

impl Neg for Series {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.into_iter().map(Interval::neg).collect())
    }
}
