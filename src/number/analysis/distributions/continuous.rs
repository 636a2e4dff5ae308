//! The normal, t, χ² and F distributions. Their areas are incomplete gamma and beta functions.

use super::{Double, ONE, ZERO, double, exp, probability, require, rounded};
use crate::number::Number;
use crate::number::analysis::{Answer, Failure, Work};

const HALF: Double = Double(0.5, 0.0);
/// A series or a continued fraction ends when a term changes it by less than this.
const NEGLIGIBLE: f64 = 1e-29;
/// The degrees of freedom for which the logarithms below keep enough digits.
const DEGREES: std::ops::RangeInclusive<f64> = 1e-3..=1e6;

/// Where the area lies whose limit is sought.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tail {
    Left,
    Centre,
    Right,
}

#[derive(Debug, Clone, Copy)]
enum Shape {
    Normal,
    T(Double),
    Chi(Double),
    F(Double, Double),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Continuous {
    shape: Shape,
    centre: Double,
    scale: Double,
    /// The logarithm of the gamma or beta function that makes the whole area 1.
    ln_total: Double,
}

/// Computes ln Γ(x) by Stirling's series, after raising x to where that gives 30 digits.
fn ln_gamma(mut x: Double) -> Double {
    const TERMS: [[f64; 2]; 8] = [
        [1.0, 12.0],
        [-1.0, 360.0],
        [1.0, 1260.0],
        [-1.0, 1680.0],
        [1.0, 1188.0],
        [-691.0, 360_360.0],
        [1.0, 156.0],
        [-3617.0, 122_400.0],
    ];
    let mut product = ONE;
    while x.0 < 50.0 {
        (product, x) = (product * x, x + ONE);
    }
    let series = TERMS
        .iter()
        .rfold(ZERO, |sum, &[above, below]| sum / (x * x) + Double::from(above) / below.into());
    let root_of_two_pi = (Double::HALF_PI * 4.0.into()).sqrt();
    (x - HALF) * x.ln() - x + series / x + (root_of_two_pi / product).ln()
}

/// Evaluates `first + a₁÷(b₁ + a₂÷(b₂ + …))` by Lentz's method. `terms(n)` gives aₙ and bₙ.
fn continued_fraction(
    first: Double,
    terms: impl Fn(f64) -> [Double; 2],
    work: &mut Work,
) -> Answer<Double> {
    let nonzero = |x: Double| if x.0 == 0.0 { 1e-100.into() } else { x };
    let (mut value, mut above, mut below, mut n) = (first, first, ZERO, 0.0);
    loop {
        // Every other term may be tiny long before the end, so they are taken in pairs.
        let before = value;
        for _ in 0..2 {
            n += 1.0;
            let [a, b] = terms(n);
            (above, below) = (nonzero(b + a / above), ONE / nonzero(b + a * below));
            value = value * above * below;
        }
        work.spend(8)?;
        if (value / before - ONE).0.abs() < NEGLIGIBLE {
            return Ok(value);
        }
    }
}

/// Returns the gamma distribution's areas below and above x. `front` is xᵃe⁻ˣ÷Γ(a).
fn gamma_areas(a: Double, x: Double, front: Double, work: &mut Work) -> Answer<[Double; 2]> {
    if front == ZERO {
        return Ok(if x > a { [ONE, ZERO] } else { [ZERO, ONE] });
    } else if x > a + 2.0.into() {
        let terms = |n: f64| [(a - n.into()) * n.into(), x - a + (2.0 * n + 1.0).into()];
        let above = front / continued_fraction(x - a + ONE, terms, work)?;
        return Ok([ONE - above, above]);
    }
    let (mut term, mut sum, mut divisor) = (ONE / a, ZERO, a);
    while term.0 > NEGLIGIBLE * sum.0 {
        work.spend(2)?;
        (sum, divisor) = (sum + term, divisor + ONE);
        term = term * x / divisor;
    }
    Ok([front * sum, ONE - front * sum])
}

/// Returns the beta distribution's areas below and above x. `front` is xᵃyᵇ÷B(a,b), with y = 1−x.
fn beta_areas(
    [a, b]: [Double; 2],
    [x, y]: [Double; 2],
    front: Double,
    work: &mut Work,
) -> Answer<[Double; 2]> {
    // The fraction converges quickly only on the near side of the peak.
    let is_mirrored = x * (b + ONE) > y * (a + ONE);
    let (a, b, x) = if is_mirrored { (b, a, y) } else { (a, b, x) };
    let terms = |n: f64| {
        let m = Double::from((n / 2.0).floor());
        let factor = if n % 2.0 == 0.0 { m * (b - m) } else { -(a + m) * (a + b + m) };
        [factor * x / ((a + (n - 1.0).into()) * (a + n.into())), ONE]
    };
    let near = front / (a * continued_fraction(ONE, terms, work)?);
    Ok(if is_mirrored { [ONE - near, near] } else { [near, ONE - near] })
}

fn halved(degrees: Number) -> Answer<Double> {
    require(DEGREES.contains(&degrees.to_f64())).map(|()| double(degrees) * HALF)
}

impl Continuous {
    fn of(shape: Shape) -> Self {
        let ln_beta = |a, b| ln_gamma(a) + ln_gamma(b) - ln_gamma(a + b);
        let ln_total = match shape {
            Shape::Normal => ln_gamma(HALF),
            Shape::Chi(a) => ln_gamma(a),
            Shape::T(b) => ln_beta(HALF, b),
            Shape::F(a, b) => ln_beta(a, b),
        };
        Self { shape, centre: ZERO, scale: ONE, ln_total }
    }

    pub fn normal(deviation: Number, mean: Number) -> Answer<Self> {
        require(deviation > Number::ZERO)?;
        Ok(Self { centre: double(mean), scale: double(deviation), ..Self::of(Shape::Normal) })
    }

    pub fn t(degrees: Number) -> Answer<Self> {
        Ok(Self::of(Shape::T(halved(degrees)?)))
    }

    pub fn chi_square(degrees: Number) -> Answer<Self> {
        Ok(Self::of(Shape::Chi(halved(degrees)?)))
    }

    pub fn f(above: Number, below: Number) -> Answer<Self> {
        Ok(Self::of(Shape::F(halved(above)?, halved(below)?)))
    }

    /// Whether the curve has two halves. The private methods then describe the distance from the centre.
    fn is_symmetric(self) -> bool {
        matches!(self.shape, Shape::Normal | Shape::T(_))
    }

    fn standardised(self, x: Number) -> Double {
        let z = (double(x) - self.centre) / self.scale;
        // Nothing is left beyond this, and its square does not overflow.
        z.max((-1e101).into()).min(1e101.into())
    }

    /// Returns the areas below and above a positive x, and the density there.
    fn at(self, x: Double, work: &mut Work) -> Answer<([Double; 2], Double)> {
        work.spend(100)?;
        let gamma = |a: Double, u: Double, work: &mut Work| {
            let front = exp(a * u.ln() - u - self.ln_total);
            Ok::<_, Failure>((gamma_areas(a, u, front, work)?, front))
        };
        let beta = |a: Double, b: Double, odds: Double, work: &mut Work| {
            let shares = [odds / (odds + ONE), ONE / (odds + ONE)];
            let front = exp(a * shares[0].ln() + b * shares[1].ln() - self.ln_total);
            Ok((beta_areas([a, b], shares, front, work)?, front))
        };
        let (areas, front) = match self.shape {
            Shape::Normal => gamma(HALF, x * x * HALF, work),
            Shape::Chi(a) => gamma(a, x * HALF, work),
            Shape::T(b) => beta(HALF, b, x * x * HALF / b, work),
            Shape::F(a, b) => beta(a, b, x * a / b, work),
        }?;
        Ok((areas, if self.is_symmetric() { front / (x * HALF) } else { front / x }))
    }

    pub fn density(self, x: Number, work: &mut Work) -> Answer<Number> {
        let x = self.standardised(x);
        if self.is_symmetric() {
            // The curve is flat at its centre.
            let distance = x.max(-x).max(1e-20.into());
            return rounded(self.at(distance, work)?.1 * HALF / self.scale);
        }
        match self.shape {
            _ if x > ZERO => rounded(self.at(x, work)?.1),
            // At 0, the curve has a pole below two degrees of freedom, and is 0 above them.
            Shape::Chi(a) | Shape::F(a, _) if x == ZERO && a <= ONE => {
                require(a == ONE)?;
                rounded(if matches!(self.shape, Shape::Chi(_)) { HALF } else { ONE })
            }
            _ => Ok(Number::ZERO),
        }
    }

    pub fn area(self, from: Number, to: Number, work: &mut Work) -> Answer<Number> {
        require(from <= to)?;
        if from == to {
            return Ok(Number::ZERO);
        }
        let mut right_of_centre = |from: Double, to: Double| {
            let mut areas = |x: Double| match x.0 > 1e-120 {
                true => self.at(x, work).map(|at| at.0),
                false => Ok([ZERO, ONE]),
            };
            let (from, to) = (areas(from)?, areas(to)?);
            let [whole, part] = if to[0] < from[1] { [to[0], from[0]] } else { [from[1], to[1]] };
            let has_digits = whole.0 < 1e-100 || (whole - part).0 > 1e-14 * whole.0;
            if has_digits { Ok(whole - part) } else { Err(Failure::PrecisionLost) }
        };
        let (from, to) = (self.standardised(from), self.standardised(to));
        let right = right_of_centre(from, to)?;
        rounded(match self.is_symmetric() {
            true => (right + right_of_centre(-to, -from)?) * HALF,
            false => right,
        })
    }

    /// Returns the x at which a tail with the area `p` ends. For the centre, that is the left end.
    pub fn limit(self, tail: Tail, p: Number, work: &mut Work) -> Answer<Number> {
        let p = probability(p)?;
        let outside = p.min(ONE - p) / HALF;
        let (areas, is_left) = match tail {
            Tail::Centre => ([p, ONE - p], true),
            _ if self.is_symmetric() => {
                ([ONE - outside, outside], (p < HALF) == (tail == Tail::Left))
            }
            Tail::Left => ([p, ONE - p], false),
            Tail::Right => ([ONE - p, p], false),
        };
        let distance = self.distance_with(areas, work)? * self.scale;
        let x = if is_left { self.centre - distance } else { self.centre + distance };
        let has_digits = x.0.abs() >= 1e-15 * distance.0;
        if has_digits { rounded(x) } else { Err(Failure::PrecisionLost) }
    }

    /// Finds the positive x that has these areas below and above it.
    fn distance_with(self, [below, above]: [Double; 2], work: &mut Work) -> Answer<Double> {
        require(above > ZERO)?;
        // The smaller area has the more digits.
        let mut excess = |x: Double| {
            let (areas, density) = self.at(x, work)?;
            let excess = if below < above { areas[0] - below } else { above - areas[1] };
            Ok::<_, Failure>((excess, density))
        };
        let (mut low, mut high) = (1e-105_f64, 1e101_f64);
        if below.0 < 1e-200 || excess(low.into())?.0 >= ZERO {
            return Ok(ZERO);
        }
        require(excess(high.into())?.0 > ZERO)?;
        while high > low * (1.0 + 1e-6) {
            let middle = (low * high).sqrt();
            *(if excess(middle.into())?.0 > ZERO { &mut high } else { &mut low }) = middle;
        }
        // Each of Newton's steps doubles the digits.
        (0..4).try_fold(Double::from(low), |x, _| {
            excess(x).map(|(excess, density)| x - excess / density)
        })
    }
}
