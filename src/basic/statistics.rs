//! STAT's calculations: what each shows, and what it leaves under VARS.

use super::graph_screen::StatLists;
use super::meter::Price;
use super::tokens::{self, *};
use super::workspace::{Data, ListSlot, Statistic, Statistics};
use super::{Error, Meter, Result, lists};
use crate::number::statistics::{Fit, Model, Observation, Sample};
use crate::number::{Computed, Number, Undefined};

const COEFFICIENTS: [Token; 5] = [FIT_A, FIT_B, FIT_C, FIT_D, FIT_E];
/// The mean, the two sums, the two deviations and the extremes: of x, and of y.
const MEASURES: [[Token; 7]; 2] = [
    [MEAN_X, SUM_X, SUM_X_SQUARED, DEVIATION_X, ESTIMATED_DEVIATION_X, MIN_X, MAX_X],
    [MEAN_Y, SUM_Y, SUM_Y_SQUARED, DEVIATION_Y, ESTIMATED_DEVIATION_Y, MIN_Y, MAX_Y],
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Calculation {
    OneVariable,
    TwoVariable,
    Regression(Model),
}

impl Calculation {
    pub fn of(token: Token) -> Option<Self> {
        match token {
            ONE_VARIABLE => Some(Self::OneVariable),
            TWO_VARIABLE => Some(Self::TwoVariable),
            _ if among!(token, LINEAR_REG..=POWER_REG) => {
                Some(Self::Regression(Model::ALL[token.index_from(LINEAR_REG)]))
            }
            _ => None,
        }
    }

    pub fn title(self) -> &'static str {
        let token = match self {
            Self::OneVariable => ONE_VARIABLE,
            Self::TwoVariable => TWO_VARIABLE,
            Self::Regression(model) => LINEAR_REG.after(model as usize),
        };
        token.text().trim_end()
    }

    pub fn has_y(self) -> bool {
        self != Self::OneVariable
    }
}

/// What a results screen shows.
#[derive(Debug, Clone)]
pub(crate) struct Summary {
    pub calculation: Calculation,
    /// Each result's name and value. The value is `None` if there is none, as for xσn-1 of one number.
    pub rows: Vec<(&'static str, Option<Number>)>,
}

/// Collects the observations from the lists. An empty list is a Dim ERROR, as unequal lengths are.
pub(crate) fn observations(
    data: &Data,
    source: StatLists,
    has_y: bool,
) -> Result<Vec<Observation>> {
    let list = |slot: ListSlot| data.list(data.list_name(slot));
    let [xs, ys] = source.lists.map(list);
    Error::Dim.unless(!xs.is_empty())?;
    lists::observations(xs, has_y.then_some(ys), source.frequency.map(list))
}

impl Statistics {
    fn set(&mut self, token: Token, value: Computed) {
        let Some(name) = Statistic::of(token) else { return };
        self.values.remove(&name);
        self.values.extend(value.map(|value| (name, value)));
    }

    fn set_measures(&mut self, names: [Token; 7], sample: &Sample) -> Computed<()> {
        let (normal, [low, high]) = (sample.normal()?, sample.extremes());
        let sums = [sample.sum(|x, _| x).rounded(), sample.sum(|x, _| &x * &x).rounded()];
        let deviations = [normal.deviation.rounded(), sample.estimated_deviation()];
        let values =
            [normal.at(0), sums[0], sums[1], deviations[0], deviations[1], Ok(low), Ok(high)];
        for (name, value) in names.into_iter().zip(values) {
            self.set(name, value);
        }
        Ok(())
    }

    /// Fits the model and stores its results. Returns their names.
    fn set_fit(&mut self, model: Model, sample: &Sample) -> Computed<Vec<Token>> {
        let (fit, correlation) = if model == Model::MedMed {
            let (fit, points) = Fit::med_med(sample)?;
            for (index, &value) in points.as_flattened().iter().enumerate() {
                self.set(POINT_X1.after(index), Ok(value));
            }
            (fit, None)
        } else {
            Fit::least_squares(model, sample)?
        };
        let coefficients = fit.coefficients()?;
        for (index, name) in COEFFICIENTS.into_iter().enumerate() {
            self.set(name, coefficients.get(index).copied().ok_or(Undefined));
        }
        self.set(CORRELATION, correlation.ok_or(Undefined));
        self.fit = Some(fit);
        let names = COEFFICIENTS.into_iter().take(coefficients.len());
        Ok(names.chain(model.has_correlation().then_some(CORRELATION)).collect())
    }

    fn rows(&self, names: &[Token]) -> Vec<(&'static str, Option<Number>)> {
        let value = |name| self.values.get(&Statistic::of(name)?).copied();
        names.iter().map(|&name| (name.text(), value(name))).collect()
    }
}

/// Does the calculation and updates `results`. After an error, they are as they were.
pub(crate) fn calculate(
    calculation: Calculation,
    sample: &Sample,
    results: &mut Statistics,
    meter: &mut Meter,
) -> Result<Summary> {
    meter.charge(Price::OBSERVATION, sample.observations().len())?;
    let (mut new, normal) = (results.clone(), sample.normal()?);
    new.set(COUNT, sample.count().rounded());
    new.set_measures(MEASURES[0], sample)?;
    if calculation.has_y() {
        new.set_measures(MEASURES[1], &sample.mirrored())?;
        new.set(SUM_XY, sample.sum(|x, y| x * y).rounded());
    }
    let [of_x, of_y] = MEASURES.each_ref().map(|names| &names[..5]);
    let rows = match calculation {
        Calculation::OneVariable => {
            let [first, third] = sample.quartiles()?;
            for (name, value) in [
                (Q1, Ok(first)),
                (MED, sample.median().rounded()),
                (Q3, Ok(third)),
                (MODE, sample.mode()),
            ] {
                new.set(name, value);
            }
            let bounds = vec![("ẍ-xσn", normal.at(-1).ok()), ("ẍ+xσn", normal.at(1).ok())];
            [
                new.rows(of_x),
                new.rows(&[COUNT, MIN_X, Q1, MED, Q3]),
                bounds,
                new.rows(&[MAX_X, MODE]),
            ]
            .concat()
        }
        Calculation::TwoVariable => {
            new.rows(&[of_x, &[COUNT], of_y, &[SUM_XY, MIN_X, MAX_X, MIN_Y, MAX_Y]].concat())
        }
        Calculation::Regression(model) => {
            let names = new.set_fit(model, sample)?;
            new.rows(&names)
        }
    };
    *results = Statistics { normal: Some(normal), ..new };
    Ok(Summary { calculation, rows })
}

/// The fit as a function of X, for the list of functions.
pub(crate) fn formula_of(fit: &Fit) -> Result<Code> {
    let coefficients = fit.coefficients()?;
    let [a, b] = [0, 1].map(|index| tokens::of_number(coefficients[index]));
    let mut formula = match fit.model {
        Model::Logarithmic => [&a[..], &[PLUS], &b, &[LN, LETTER_X]].concat(),
        Model::Exponential => [&a[..], &[TIMES, E_TO, OPEN], &b, &[LETTER_X, CLOSE]].concat(),
        Model::Power => [&a[..], &[LETTER_X, POWER, OPEN], &b, &[CLOSE]].concat(),
        _ => {
            let term = |(power, &coefficient): (usize, &Number)| {
                let factor = [LETTER_X, POWER, DIGIT_0.after(power)];
                let factor =
                    [&[][..], &factor[..1], &[LETTER_X, SQUARED], &factor][power.min(3)].to_vec();
                [tokens::of_number(coefficient), factor].concat()
            };
            Vec::from_iter(coefficients.iter().rev().enumerate().rev().map(term)).join(&PLUS)
        }
    };
    while let Some(at) = formula.windows(2).position(|pair| pair == [PLUS, NEGATIVE]) {
        formula.splice(at..at + 2, [MINUS]);
    }
    Ok(Code(formula))
}
