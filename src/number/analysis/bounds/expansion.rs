//! A function of a small positive distance t, as a sum of terms c·tᵖ·Lᵐ, where L is −ln t.
//!
//! A factor c need not be a constant, but only stay within its bounds while t is within the reach.
//! So whatever is cut off can be folded into the last term, and the sum is exact. This is how
//! sin X÷X is seen to tend to 1, 1÷√X to have an area, and 1÷X to have none.

use std::cmp::Ordering;

use super::double::TINY;
use super::{Double, Interval, Series};

const MOST_TERMS: usize = 9;
/// Powers that are this close are the same, as 1÷3+2÷3 and 1 are.
const SAME_POWER: f64 = 1e-25;
/// The exponent with which e⁻ᵛ is bounded: by a multiple of (1÷v) to this power.
const DECAY: f64 = 30.0;

#[derive(Debug, Clone, Copy)]
struct Term {
    factor: Interval,
    power: Double,
    logs: f64,
}

impl Term {
    const ONE: Self = Self { factor: Interval::ONE, power: Double::ZERO, logs: 0.0 };

    /// Compares two terms. Returns `Greater` if this one shrinks faster as t tends to 0.
    fn order(&self, other: &Self) -> Ordering {
        let gap = (self.power - other.power).0;
        let difference = if gap.abs() > SAME_POWER { gap } else { other.logs - self.logs };
        difference.partial_cmp(&0.0).unwrap_or(Ordering::Equal)
    }

    fn times(self, other: Self) -> Self {
        let (power, logs) = (self.power + other.power, self.logs + other.logs);
        Self { factor: self.factor * other.factor, power, logs }
    }

    fn raised(self, power: Interval) -> Self {
        let middle = power.middle();
        Self {
            factor: self.factor.power(power),
            power: self.power * middle,
            logs: self.logs * middle.0,
        }
    }

    /// Returns bounds on this term divided by the tᵖ·Lᵐ of a term that shrinks more slowly.
    fn beside(self, slower: Self, reach: f64) -> Interval {
        if self.order(&slower).is_eq() {
            return self.factor;
        }
        let (power, logs) = ((self.power - slower.power).0.max(0.0), self.logs - slower.logs);
        let mut largest = libm::pow(reach, power);
        if logs != 0.0 {
            let log = if logs > 0.0 { logs / power } else { 0.0 }.max(-libm::log(reach));
            largest = libm::exp(logs * libm::log(log) - power * log);
        }
        let weight = Interval::rounded(Double::ZERO, (1.000_001 * largest).max(TINY).into());
        self.factor * weight.with_sign(Ordering::Greater)
    }

    /// Returns the term's integral from 0 to `end`, which must converge.
    fn area(self, end: Interval) -> Interval {
        let (power, log) = (Interval::rounded(self.power, self.power) + Interval::ONE, -end.ln());
        let logs = Interval::from(self.logs);
        if power.size() < SAME_POWER {
            return -self.factor * log.power(logs + Interval::ONE) / (logs + Interval::ONE);
        }
        // Integrating by parts leaves a term with one L fewer.
        let first = self.factor * end.power(power) * log.power(logs) / power;
        if self.logs == 0.0 {
            return first;
        } else if (1.0..10.0).contains(&self.logs) {
            let factor = self.factor * logs / power;
            return first + Self { factor, logs: self.logs - 1.0, ..self }.area(end);
        }
        let share = (logs / (power * log)).hull(Interval::ZERO);
        if share.high.0 < 1.0 { first / (Interval::ONE - share) } else { Interval::ANY }
    }
}

/// A sum of terms, sorted so that the term that dominates near 0 comes first.
#[derive(Debug, Clone)]
pub struct Expansion {
    terms: Vec<Term>,
    /// The largest t.
    reach: f64,
}

impl Expansion {
    /// Makes an expansion of the single term `factor`·tᵖ, where p is `power`.
    pub fn monomial(factor: Interval, power: f64, reach: f64) -> Self {
        Self { terms: Vec::new(), reach }.of([Term { factor, power: power.into(), logs: 0.0 }])
    }

    pub fn constant(&self, factor: Interval) -> Self {
        Self::monomial(factor, 0.0, self.reach)
    }

    /// Makes the sum of some terms, with the same reach as this expansion.
    fn of(&self, unsorted: impl IntoIterator<Item = Term>) -> Self {
        let mut terms = Vec::<Term>::new();
        for term in unsorted.into_iter().filter(|term| !term.factor.is_zero()) {
            let at = terms.partition_point(|other| other.order(&term).is_lt());
            match terms.get_mut(at).filter(|other| other.order(&term).is_eq()) {
                Some(same) => same.factor = same.factor + term.factor,
                None => terms.insert(at, term),
            }
        }
        terms.retain(|term| !term.factor.is_zero());
        if terms.len() > MOST_TERMS {
            let last = self.folded(&terms.split_off(MOST_TERMS - 1));
            terms.extend(last);
        }
        Self { terms, reach: self.reach }
    }

    /// Combines terms into one that has the first term's powers, with wider bounds on its factor.
    fn folded(&self, terms: &[Term]) -> Option<Term> {
        let first = *terms.first()?;
        let factor = terms.iter().map(|term| term.beside(first, self.reach)).sum();
        Some(Term { factor, ..first })
    }

    pub fn term_count(&self) -> usize {
        self.terms.len()
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.of(self.terms.iter().chain(&other.terms).copied())
    }

    pub fn times(&self, other: &Self) -> Self {
        self.of(self.terms.iter().flat_map(|a| other.terms.iter().map(|&b| a.times(b))))
    }

    pub fn scaled(&self, factor: Interval) -> Self {
        self.times(&self.constant(factor))
    }

    /// Returns the expansion's sign, if that is the same everywhere within the reach.
    pub fn sign(&self) -> Option<Ordering> {
        let Some(whole) = self.folded(&self.terms) else { return Some(Ordering::Equal) };
        whole.factor.sign().filter(|sign| sign.is_ne())
    }

    /// Splits the expansion into its limit at 0 and the rest. Returns `None` if it may be unbounded.
    pub fn limit(&self) -> Option<(Interval, Self)> {
        match self.terms.first().map(|first| (first, first.order(&Term::ONE))) {
            Some((_, Ordering::Less)) => None,
            Some((first, Ordering::Equal)) => {
                Some((first.factor, self.of(self.terms[1..].iter().copied())))
            }
            _ => Some((Interval::ZERO, self.clone())),
        }
    }

    /// Bounds on an expansion that has a limit.
    pub fn range(&self) -> Interval {
        self.terms.iter().map(|term| term.beside(Term::ONE, self.reach)).sum()
    }

    /// Returns the sign of the infinity that the expansion tends to, if it is certain to be unbounded.
    pub fn unbounded_sign(&self) -> Option<Ordering> {
        let is_large =
            |first: &&Term| first.order(&Term::ONE).is_lt() && first.factor.least_size() > 0.0;
        self.terms.first().filter(is_large)?.factor.sign()
    }

    /// Applies a smooth function to an expansion that has a limit, by Taylor's theorem.
    pub fn through(&self, function: impl Fn(&Series, usize) -> Series) -> Option<Self> {
        let (limit, rest) = self.limit()?;
        let around = |value, count| function(&Series(vec![value, Interval::ONE]), count);
        if rest.terms.is_empty() {
            return Some(self.constant(around(limit, 1).value()));
        }
        let (last, between) = (MOST_TERMS - 1, limit + rest.range().hull(Interval::ZERO));
        let (series, remainder) = (around(limit, last), around(between, MOST_TERMS).get(last));
        let horner = |sum: Self, k| sum.times(&rest).plus(&self.constant(series.get(k)));
        Some((0..last).rev().fold(self.constant(remainder.blurred_if(true)), horner))
    }

    /// Returns the first term, and the expansion divided by it. Returns `None` if either can be 0.
    fn factored(&self) -> Option<(Term, Self)> {
        let (&first, rest) = self.terms.split_first()?;
        let inverse = first.raised(-Interval::ONE);
        let ratio =
            self.of([Term::ONE].into_iter().chain(rest.iter().map(|term| term.times(inverse))));
        (first.factor.sign().is_some() && ratio.range().low.0 > 0.0).then_some((first, ratio))
    }

    pub fn whole_power(&self, power: i64) -> Self {
        match power {
            ..=1 => self.clone(),
            _ if power % 2 == 1 => self.whole_power(power - 1).times(self),
            _ => self.times(self).whole_power(power / 2),
        }
    }

    /// Raises to a power. The base must be positive, unless the power is whole.
    pub fn power(&self, power: Interval) -> Option<Self> {
        let (first, ratio) = self.factored()?;
        Some(
            ratio.through(|x, count| x.power(power, count))?.times(&self.of([first.raised(power)])),
        )
    }

    /// Returns the logarithm. The expansion must be positive.
    pub fn ln(&self) -> Option<Self> {
        let (first, ratio) = self.factored()?;
        let sum = ratio.through(Series::ln)?.plus(&self.constant(first.factor.ln()));
        if first.order(&Term::ONE).is_eq() {
            return Some(sum);
        }
        // The logarithm of tᵖ·Lᵐ is −p·L + m·ln L, and ln L lies between 0 and L if L is above 1.
        let share = Interval::ZERO.hull(Interval::ONE).with_sign(Ordering::Greater);
        let power = if first.power.0.abs() > SAME_POWER {
            Interval::rounded(first.power, first.power)
        } else {
            Interval::ZERO
        };
        let log = Term { factor: share * first.logs.into() - power, logs: 1.0, ..Term::ONE };
        (self.reach < 0.3).then(|| sum.plus(&self.of([log])))
    }

    pub fn exp(&self) -> Option<Self> {
        let Some(first) = self.terms.first().filter(|first| first.order(&Term::ONE).is_lt()) else {
            return self.through(Series::exp);
        };
        if first.order(&Term { logs: 1.0, ..Term::ONE }).is_eq() && first.factor.is_sharp() {
            let power = self.of([Term { power: -first.factor.middle(), ..Term::ONE }]);
            return Some(
                self.of(self.terms[1..].iter().copied()).through(Series::exp)?.times(&power),
            );
        }
        // As v grows, vⁿ·e⁻ᵛ is largest at n, and then falls.
        let whole = self.folded(&self.terms).filter(|whole| whole.logs >= 0.0)?;
        let size = Term { factor: whole.factor.abs(), ..whole };
        let least =
            (0.999 * size.factor.low.0 * libm::pow(self.reach, size.power.0)).clamp(DECAY, 1e6);
        let largest = Interval::from(least).power(DECAY.into()) * Interval::from(-least).exp();
        let factor = largest.hull(Interval::ZERO).with_sign(Ordering::Greater);
        let small = size.raised((-DECAY).into()).times(Term { factor, ..Term::ONE });
        let is_small = whole.factor.sign()?.is_lt();
        Some(self.of([if is_small { small } else { small.raised(-Interval::ONE) }]))
    }

    /// Returns the integral from 0 to t, or `None` if a term contains L or its integral diverges.
    pub fn integral(&self) -> Option<Self> {
        let integrated = |term: &Term| {
            let power = term.power + Double::ONE;
            let factor = term.factor / Interval::rounded(power, power);
            (power.0 > SAME_POWER && term.logs == 0.0).then_some(Term { factor, power, logs: 0.0 })
        };
        Some(self.of(self.terms.iter().map(integrated).collect::<Option<Vec<_>>>()?))
    }

    /// Bounds on the integral from 0 to `end`, or `None` if that is sure to diverge.
    pub fn area(&self, end: Interval) -> Option<Interval> {
        let fastest_without_area = Term { power: -Double::ONE, logs: -1.0, ..Term::ONE };
        match self.terms.first().filter(|first| first.order(&fastest_without_area).is_le()) {
            Some(first) => (first.factor.least_size() == 0.0).then_some(Interval::ANY),
            None => Some(self.terms.iter().map(|term| term.area(end)).sum()),
        }
    }
}
