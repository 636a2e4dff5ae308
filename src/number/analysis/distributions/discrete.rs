//! The binomial, Poisson, geometric and hypergeometric distributions.

use super::{Double, ONE, ZERO, double, exp, probability, require, rounded};
use crate::number::Number;
use crate::number::analysis::{Answer, Failure, Work};

/// Outcomes that are this much rarer than the likeliest add nothing to a number of the calculator.
const NEGLIGIBLE: f64 = 1e-125;
const MOST_OUTCOMES: usize = 500_000;

#[derive(Debug, Clone)]
pub(crate) struct Discrete(Kind);

#[derive(Debug, Clone)]
enum Kind {
    /// The chances of the outcomes from `first` on, and the least and the most that are possible.
    Table { first: f64, chances: Vec<Double>, possible: [f64; 2] },
    /// The chance of a success. The tail is too long for a table.
    Geometric(Double),
}

fn whole(number: Number) -> Answer<f64> {
    require(number.is_whole()).map(|()| number.to_f64())
}

fn count(number: Number) -> Answer<f64> {
    whole(number).and_then(|count| require((0.0..1e15).contains(&count)).map(|()| count))
}

/// Returns the chances of no success in some trials, and of at least one.
fn after_trials(p: Double, trials: f64) -> [Double; 2] {
    if trials <= 0.0 || p == ONE {
        return if trials <= 0.0 { [ONE, ZERO] } else { [ZERO, ONE] };
    }
    // The starts of the series keep the digits that a difference from 1 would lose.
    let ln = if p.0 < 1e-10 { -p - p * p / 2.0.into() } else { (ONE - p).ln() } * trials.into();
    [exp(ln), if ln.0 > -1e-10 { -ln - ln * ln / 2.0.into() } else { ONE - exp(ln) }]
}

impl Discrete {
    /// Works outward from an outcome near the peak. `ratio(k)` is the chance of k+1 over that of k,
    /// as a numerator and a denominator.
    fn table(
        possible @ [least, most]: [f64; 2],
        peak: f64,
        ratio: impl Fn(Double) -> [Double; 2],
        work: &mut Work,
    ) -> Answer<Self> {
        require(peak < 1e15)?;
        let peak = peak.floor().clamp(least, most);
        let (mut chances, mut first) = (vec![ONE], peak);
        for (end, step) in [(least, -1.0), (most, 1.0)] {
            chances.reverse();
            let (mut k, mut weight) = (peak, ONE);
            while k != end && weight.0 > NEGLIGIBLE {
                work.spend(4)?;
                if chances.len() > MOST_OUTCOMES {
                    return Err(Failure::GaveUp);
                }
                let [above, below] = ratio(k.min(k + step).into());
                weight = weight * if step > 0.0 { above / below } else { below / above };
                chances.push(weight);
                k += step;
            }
            first = first.min(k);
        }
        let total = chances.iter().fold(ZERO, |sum, &weight| sum + weight);
        chances.iter_mut().for_each(|weight| *weight = *weight / total);
        Ok(Self(Kind::Table { first, chances, possible }))
    }

    pub fn binomial(trials: Number, p: Number, work: &mut Work) -> Answer<Self> {
        let (n, p) = (count(trials)?, probability(p)?);
        let ratio = |k: Double| [(Double::from(n) - k) * p, (k + ONE) * (ONE - p)];
        let possible = [if p == ONE { n } else { 0.0 }, if p == ZERO { 0.0 } else { n }];
        Self::table(possible, (n + 1.0) * p.0, ratio, work)
    }

    pub fn poisson(mean: Number, work: &mut Work) -> Answer<Self> {
        require(mean > Number::ZERO)?;
        let mean = double(mean);
        Self::table([0.0, f64::INFINITY], mean.0, |k| [mean, k + ONE], work)
    }

    pub fn geometric(p: Number) -> Answer<Self> {
        require(!p.is_zero())?;
        Ok(Self(Kind::Geometric(probability(p)?)))
    }

    pub fn hypergeometric(sizes: [Number; 3], work: &mut Work) -> Answer<Self> {
        let [drawn, marked, all] = [count(sizes[0])?, count(sizes[1])?, count(sizes[2])?];
        require(drawn <= all && marked <= all)?;
        let others = all - marked - drawn;
        let ratio = |k: Double| {
            let above = (Double::from(marked) - k) * (Double::from(drawn) - k);
            [above, (k + ONE) * (k + (others + 1.0).into())]
        };
        let peak = (drawn + 1.0) * (marked + 1.0) / (all + 2.0);
        Self::table([(-others).max(0.0), drawn.min(marked)], peak, ratio, work)
    }

    /// Returns the chance of an outcome from `from` to `to`.
    pub fn chance(&self, from: Number, to: Number, work: &mut Work) -> Answer<Number> {
        require(from <= to)?;
        let (from, to) = (whole(from)?, whole(to)?);
        rounded(match self.0 {
            Kind::Geometric(p) => {
                let from = from.max(1.0);
                after_trials(p, from - 1.0)[0] * after_trials(p, to - from + 1.0)[1]
            }
            Kind::Table { first, ref chances, .. } => {
                let index = |k: f64| ((k - first) as usize).min(chances.len());
                let chances = &chances[index(from)..index(to + 1.0)];
                work.spend(chances.len())?;
                chances.iter().fold(ZERO, |sum, &chance| sum + chance)
            }
        })
    }

    /// Returns the least outcome up to which the chances add up to `p`.
    pub fn limit(&self, p: Number, work: &mut Work) -> Answer<Number> {
        // A `p` that was itself worked out has been rounded to 15 digits, perhaps upward.
        let slack = double(Number::literal(5, p.magnitude() - 15));
        let (is_certain, p) = (p == Number::ONE, probability(p)?);
        let wanted = (p - slack).max(ZERO);
        rounded(match self.0 {
            Kind::Geometric(success) if success == ONE => ONE,
            Kind::Geometric(success) => {
                require(!is_certain)?;
                let ln = |p: Double| if p.0 < 1e-16 { -p } else { (ONE - p).ln() };
                (-(-ln(wanted) / ln(success)).floor()).max(ONE)
            }
            Kind::Table { possible, .. } if is_certain || p == ZERO => {
                possible[usize::from(is_certain)].into()
            }
            Kind::Table { first, ref chances, .. } => {
                work.spend(chances.len())?;
                let mut sum = ZERO;
                let is_short = |&&chance: &&Double| {
                    sum = sum + chance;
                    sum < wanted
                };
                (first + chances.iter().take_while(is_short).count() as f64).into()
            }
        })
    }
}
