//! The eight regressions. Each is a polynomial in x or ln x, for y or ln y.

use serde::{Deserialize, Serialize};

use super::{KEPT_DIGITS, Sample};
use crate::number::analysis::Formula;
use crate::number::{Computed, Exact, Number, Undefined, require};

/// When a sum with logarithms in it loses this many digits, what is left is their rounding error.
const CANCELLED_DIGITS: i32 = 28;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Model {
    Linear,
    MedMed,
    Quadratic,
    Cubic,
    Quartic,
    Logarithmic,
    Exponential,
    Power,
}

impl Model {
    /// All models, in the order of their tokens.
    pub const ALL: [Self; 8] = [
        Self::Linear,
        Self::MedMed,
        Self::Quadratic,
        Self::Cubic,
        Self::Quartic,
        Self::Logarithmic,
        Self::Exponential,
        Self::Power,
    ];

    pub fn formula(self) -> &'static str {
        match self {
            Self::Linear | Self::MedMed => "y=ax+b",
            Self::Quadratic => "y=ax²+bx+c",
            Self::Cubic => "y=ax³+bx²+cx+d",
            Self::Quartic => "y=ax⁴+bx³+cx²+dx+e",
            Self::Logarithmic => "y=a+b·ln x",
            Self::Exponential => "y=a·e^(bx)",
            Self::Power => "y=a·x^b",
        }
    }

    fn degree(self) -> usize {
        match self {
            Self::Quadratic => 2,
            Self::Cubic => 3,
            Self::Quartic => 4,
            _ => 1,
        }
    }

    /// Returns whether the model takes the logarithm of x, and whether it takes that of y.
    pub fn logarithms(self) -> [bool; 2] {
        [Self::Logarithmic, Self::Exponential].map(|model| self == model || self == Self::Power)
    }

    pub fn has_correlation(self) -> bool {
        self.degree() == 1 && self != Self::MedMed
    }

    fn straightened(self, axis: usize, value: Number) -> Computed<Exact> {
        if self.logarithms()[axis] { Exact::ln(value) } else { Ok(value.into()) }
    }

    fn restored(self, axis: usize, value: &Exact) -> Computed {
        if self.logarithms()[axis] { value.exp() } else { value.rounded() }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SavedFit")]
pub(crate) struct Fit {
    pub model: Model,
    /// The polynomial's coefficients, from the constant term up.
    terms: Vec<Exact>,
}

#[derive(Deserialize)]
struct SavedFit {
    model: Model,
    terms: Vec<Exact>,
}

impl TryFrom<SavedFit> for Fit {
    type Error = String;

    fn try_from(SavedFit { model, terms }: SavedFit) -> Result<Self, String> {
        let count = model.degree() + 1;
        (terms.len() == count)
            .then_some(Self { model, terms })
            .ok_or(format!("this fit needs {count} terms"))
    }
}

/// Computes a determinant by expansion along the first row, which needs no division.
fn determinant(rows: &[Vec<Exact>], columns: &[usize]) -> Exact {
    let Some((first, rest)) = rows.split_first() else { return 1.into() };
    let term = |at: usize| {
        let minor = determinant(rest, &[&columns[..at], &columns[at + 1..]].concat());
        (if at.is_multiple_of(2) { 1 } else { -1 }) * &first[columns[at]] * minor
    };
    (0..columns.len()).map(term).sum()
}

impl Fit {
    fn new(model: Model, terms: &[Exact]) -> Self {
        Self { model, terms: terms.iter().map(|term| term.cut(KEPT_DIGITS)).collect() }
    }

    /// Fits the model by least squares. Also returns the correlation r, if the model has one.
    pub fn least_squares(model: Model, sample: &Sample) -> Computed<(Self, Option<Number>)> {
        let size = model.degree() + 1;
        // The sums of the powers of x, of those times y, and of y².
        let mut powers = vec![Exact::default(); 2 * size - 1];
        let (mut products, mut squares) = (vec![Exact::default(); size], Exact::default());
        for observation in sample.observations() {
            let (x, y) =
                (model.straightened(0, observation.x)?, model.straightened(1, observation.y)?);
            let mut term = Exact::from(observation.frequency);
            squares = squares + &term * &y * &y;
            for (power, sum) in powers.iter_mut().enumerate() {
                *sum = &*sum + &term;
                if power < size {
                    products[power] = &term * &y + &products[power];
                }
                term = term * &x;
            }
        }
        if size == 2 {
            return Self::line(model, &powers, &products, &squares);
        }
        // The normal equations, by Cramer's rule.
        let rows = Vec::from_iter(
            (0..size).map(|row| [&powers[row..][..size], &products[row..=row]].concat()),
        );
        let replacing = |replaced: usize| {
            let columns = (0..size).map(|column| if column == replaced { size } else { column });
            determinant(&rows, &Vec::from_iter(columns))
        };
        let divisor = replacing(size);
        let terms =
            Computed::<Vec<_>>::from_iter((0..size).map(|term| replacing(term).over(&divisor)))?;
        Ok((Self::new(model, &terms), None))
    }

    fn line(
        model: Model,
        powers: &[Exact],
        products: &[Exact],
        yy: &Exact,
    ) -> Computed<(Self, Option<Number>)> {
        let ([n, x, xx], [y, xy]) = (powers, products) else { return Err(Undefined) };
        let (spread_x, spread_y) = (n * xx - x * x, n * yy - y * y);
        let spreads = (&spread_x * &spread_y).sqrt()?;
        let unless_noise = |value: Exact, beside: &Exact| {
            let is_noise = model != Model::Linear && value.is_far_below(beside, CANCELLED_DIGITS);
            if is_noise { Exact::default() } else { value }
        };
        let covariance = unless_noise(n * xy - x * y, &spreads);
        let offset = y * &spread_x;
        let constant =
            unless_noise(&offset - &(x * &covariance), &offset).over(&(n * &spread_x))?;
        let correlation = covariance.over(&spreads).and_then(|r| r.rounded()).ok();
        Ok((Self::new(model, &[constant, covariance.over(&spread_x)?]), correlation))
    }

    /// The Med-Med line, and the medians of the three thirds that it is made from.
    pub fn med_med(sample: &Sample) -> Computed<(Self, [[Number; 2]; 3])> {
        require(sample.has_whole_frequencies())?;
        let count = sample.count().rounded()?;
        let outer = ((count + Number::ONE)? / 3.into())?.floor();
        let bounds = [Number::ZERO, outer, (count - outer)?, count];
        let point = |third: usize| {
            sample
                .part(bounds[third], bounds[third + 1])
                .map(|part| [part.median(), part.mirrored().median()])
        };
        let points = [point(0)?, point(1)?, point(2)?];
        let [run, rise] = [0, 1].map(|axis| &points[2][axis] - &points[0][axis]);
        let offsets: Exact = points.iter().map(|[x, y]| y * &run - x * &rise).sum();
        let fit = Self::new(Model::MedMed, &[offsets.over(&(3 * &run))?, rise.over(&run)?]);
        let rounded = |[x, y]: &[Exact; 2]| Ok([x.rounded()?, y.rounded()?]);
        Ok((fit, [rounded(&points[0])?, rounded(&points[1])?, rounded(&points[2])?]))
    }

    /// Returns a, b and so on, as named in the model's formula.
    pub fn coefficients(&self) -> Computed<Vec<Number>> {
        match self.model.logarithms() {
            [false, false] => self.terms.iter().rev().map(Exact::rounded).collect(),
            _ => Ok(vec![self.model.restored(1, &self.terms[0])?, self.terms[1].rounded()?]),
        }
    }

    /// Computes ŷ, the fitted y at `x`.
    pub fn y_at(&self, x: Number) -> Computed {
        let x = self.model.straightened(0, x)?;
        let y = self.terms.iter().rev().fold(Exact::default(), |sum, term| sum * &x + term);
        self.model.restored(1, &self.unless_noise(y))
    }

    /// ŷ as a formula, for calculus.
    pub fn y_of(&self, x: Formula) -> Formula {
        let [takes_ln_x, takes_ln_y] = self.model.logarithms();
        let x = if takes_ln_x { x.ln() } else { x };
        let horner = |sum, term| sum * x.clone() + Formula::exact(term);
        let y = self.terms.iter().rev().fold(Formula::from(0.0), horner);
        if takes_ln_y { y.exp() } else { y }
    }

    /// Computes x̂, the x at which the fit gives `y`. Fails unless the polynomial has degree 1.
    pub fn x_at(&self, y: Number) -> Computed {
        let [constant, slope] = &self.terms[..] else { return Err(Undefined) };
        let rise = self.unless_noise(self.model.straightened(1, y)? - constant);
        self.model.restored(0, &rise.over(slope)?)
    }

    /// Returns 0 if `sum`, which includes the constant term, is only the terms' rounding error.
    fn unless_noise(&self, sum: Exact) -> Exact {
        let digits =
            if self.model.logarithms() == [false; 2] { KEPT_DIGITS - 5 } else { CANCELLED_DIGITS };
        if sum.is_far_below(&self.terms[0], digits) { Exact::default() } else { sum }
    }
}
