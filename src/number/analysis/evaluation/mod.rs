//! Evaluating a formula in Taylor series, at a point or over a piece, and noting where it may break.

mod switches;

use super::bounds::{Interval, Series};
use super::compiled::Compiled;
use super::formula::Op;
use super::pieces::{Fact, Piece, Point, Switch};
use super::{Answer, Failure, Work, areas, slopes};

/// The number of coefficients that are computed at a piece's centre, to narrow its bounds.
pub(super) const CENTRE_TERMS: usize = 13;
/// The cost of an exponential, a logarithm or a sine, in steps of work.
const FUNCTION_STEPS: usize = 20;

/// How a function behaves on a piece, from the best to the worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Smooth,
    /// The function is smooth inside the piece, but may have a pole or the like at an end.
    SmoothInside,
    /// The function is defined throughout, but may have a jump or a kink. Only values have bounds.
    Broken,
    /// The function may also be undefined in places.
    MaybeUndefined,
    Nowhere,
}

#[derive(Clone)]
pub(super) struct Outcome {
    pub series: Series,
    pub shape: Shape,
    /// The first switch whose side must be decided, if the function is broken.
    pub switch: Option<Switch>,
    /// Whether the bounds are useless because a part of the formula is 1E100 or more throughout.
    pub overflows: bool,
}

impl Outcome {
    fn new(series: Series, shape: Shape) -> Self {
        Self { series, shape, switch: None, overflows: false }
    }

    fn only(value: Interval, shape: Shape) -> Self {
        Self::new(Series::constant(value), shape)
    }

    fn nowhere() -> Self {
        Self::only(Interval::ANY, Shape::Nowhere)
    }

    /// The outcome of a function that changes its rule where `step` passes `level`.
    fn switching(value: Interval, shape: Shape, step: usize, level: f64) -> Self {
        Self { switch: Some(Switch { step, level }), ..Self::only(value, shape) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Point,
    /// A point of a piece, evaluated with that piece's facts. At an end this gives a one-sided limit.
    InPiece,
    Range,
}

struct Run<'a> {
    compiled: &'a Compiled,
    scope: Scope,
    x: Series,
    facts: &'a [Fact],
    count: usize,
    /// The outcomes at a point of the range, and the range's offsets from there.
    centre: Option<(&'a [Option<Outcome>], Interval)>,
}

impl Compiled {
    /// Computes `count` Taylor coefficients of a step, if it is smooth at the point.
    pub fn at_point(
        &self,
        step: usize,
        point: &Point,
        count: usize,
        work: &mut Work,
    ) -> Answer<Outcome> {
        let x = Series(vec![point.at, Interval::ONE]);
        Run { compiled: self, scope: Scope::Point, x, facts: &point.facts, count, centre: None }
            .last(step, work)
    }

    /// Computes coefficients at `x` with a piece's facts, using half its width as the unit of x.
    pub fn in_piece(
        &self,
        step: usize,
        piece: &Piece,
        x: Interval,
        count: usize,
        work: &mut Work,
    ) -> Answer<Outcome> {
        self.run_on(piece, Scope::InPiece, x, count).last(step, work)
    }

    /// Computes bounds on the values over a piece, quickly but loosely.
    pub fn roughly_over(&self, step: usize, piece: &Piece, work: &mut Work) -> Answer<Outcome> {
        self.run_on(piece, Scope::Range, piece.range(), 1).last(step, work)
    }

    /// Bounds on the coefficients over a piece, and the coefficients at its centre.
    pub fn over(
        &self,
        step: usize,
        piece: &Piece,
        count: usize,
        work: &mut Work,
    ) -> Answer<[Outcome; 2]> {
        let centre = Interval::from(piece.centre());
        let mut at_centre =
            self.run_on(piece, Scope::InPiece, centre, count.min(CENTRE_TERMS)).all(step, work)?;
        let offsets = (piece.range() - centre) / piece.unit().into();
        let run = self.run_on(piece, Scope::Range, piece.range(), count);
        let over = Run { centre: Some((&at_centre, offsets)), ..run }.last(step, work)?;
        Ok([over, at_centre.pop().flatten().expect("the last step is needed")])
    }

    fn run_on<'a>(&'a self, piece: &'a Piece, scope: Scope, x: Interval, count: usize) -> Run<'a> {
        let x = Series(vec![x, piece.unit().into()]);
        Run { compiled: self, scope, x, facts: &piece.facts, count, centre: None }
    }
}

impl Run<'_> {
    fn last(&self, step: usize, work: &mut Work) -> Answer<Outcome> {
        Ok(self.all(step, work)?.pop().flatten().expect("the last step is needed"))
    }

    fn all(&self, last: usize, work: &mut Work) -> Answer<Vec<Option<Outcome>>> {
        work.spend(4 + last / 8)?;
        let mut outcomes = Vec::<Option<Outcome>>::with_capacity(last + 1);
        for (index, is_needed) in self.compiled.needed_for(last).into_iter().enumerate() {
            let outcome = is_needed.then(|| self.step(index, &outcomes, work)).transpose()?;
            outcomes.push(outcome);
        }
        Ok(outcomes)
    }

    fn step(&self, index: usize, earlier: &[Option<Outcome>], work: &mut Work) -> Answer<Outcome> {
        let step = &self.compiled.steps[index];
        let operands =
            Vec::from_iter(step.operands.iter().filter_map(|&operand| earlier[operand].as_ref()));
        let mut outcome = match (&step.op, self.scope) {
            (Op::Area(_) | Op::Slope(_), Scope::Point) => {
                self.calculus_at_point(&step.op, &operands, work)?
            }
            _ => self.ordinary(index, &operands, work)?,
        };
        if let Some(sign) =
            self.known_sign(index).filter(|sign| sign.is_eq() || self.scope == Scope::Range)
        {
            outcome.series.0[0] = outcome.series.value().with_sign(sign);
        }
        if let Some((centre, offsets)) = self.centre
            && let Some(centre) =
                centre[index].as_ref().filter(|centre| centre.shape == Shape::Smooth)
            && outcome.shape <= Shape::SmoothInside
        {
            work.spend(2 * outcome.series.0.len())?;
            outcome.series.narrow(&centre.series, CENTRE_TERMS, offsets);
        }
        let value = outcome.series.value();
        outcome.overflows = (value.least_size() >= 1e100 && outcome.shape < Shape::MaybeUndefined)
            || (value.size().is_infinite() && operands.iter().any(|operand| operand.overflows));
        Ok(outcome)
    }

    /// Evaluates an operation. The result's shape is never better than that of its worst operand.
    fn ordinary(&self, index: usize, operands: &[&Outcome], work: &mut Work) -> Answer<Outcome> {
        let shape = operands.iter().map(|operand| operand.shape).max().unwrap_or(Shape::Smooth);
        let count = match shape {
            Shape::Nowhere => return Ok(Outcome::nowhere()),
            Shape::Broken | Shape::MaybeUndefined => 1,
            _ => self.count,
        };
        let own = self.operation(index, operands, count, work)?;
        work.spend(self.price(index, operands, own.series.0.len()))?;
        let inherited = operands.iter().find_map(|operand| operand.switch);
        let switch = if shape >= Shape::Broken { inherited } else { own.switch };
        Ok(Outcome { shape: own.shape.max(shape), switch, ..own })
    }

    fn price(&self, index: usize, operands: &[&Outcome], count: usize) -> usize {
        let lengths = operands.iter().map(|operand| operand.series.0.len().min(count));
        let product = count * lengths.clone().min().unwrap_or(0).min(count.div_ceil(2));
        3 + match &self.compiled.steps[index].op {
            Op::Sum(..) => lengths.sum(),
            Op::Product => product,
            Op::Power(power) => match power.whole() {
                Some(whole @ 1..) => 1 + product * whole.ilog2() as usize * 2,
                Some(whole) => 4 + 2 * (product + whole.unsigned_abs().max(1).ilog2() as usize),
                None => 2 * FUNCTION_STEPS + 4 * product,
            },
            Op::Exp => FUNCTION_STEPS + count + product,
            Op::Ln | Op::Sin | Op::Cos | Op::Atan => FUNCTION_STEPS + 2 * (count + product),
            Op::Table(_) => 10 * FUNCTION_STEPS,
            _ => count,
        }
    }

    fn operation(
        &self,
        index: usize,
        operands: &[&Outcome],
        count: usize,
        work: &mut Work,
    ) -> Answer<Outcome> {
        let (step, operand) = (&self.compiled.steps[index], |at: usize| &operands[at].series);
        let series = match &step.op {
            Op::Variable => Series(self.x.0[..count.min(2)].to_vec()),
            Op::Sum(constant, factors) => {
                let mut sum = Series::constant(*constant);
                factors
                    .iter()
                    .zip(operands)
                    .for_each(|(&factor, term)| sum.add_multiple(factor, &term.series, count));
                sum
            }
            Op::Product => operand(0).times(operand(1), count),
            Op::Power(power) if let Some(whole @ 0..) = power.whole() => {
                operand(0).whole_power(whole, count)
            }
            Op::Exp => operand(0).exp(count),
            Op::Sin | Op::Cos => {
                let [sine, cosine] = operand(0).sin_cos(count);
                if step.op == Op::Sin { sine } else { cosine }
            }
            Op::Atan => operand(0).atan(count),
            Op::Power(_) | Op::Ln | Op::Abs | Op::Step(_) => {
                return Ok(self.by_sign(&step.op, step.operands[0], operand(0), count));
            }
            Op::Floor => return Ok(self.floor(step.operands[0], operand(0).value())),
            Op::Table(table) => {
                let [Some(a), Some(b)] = [0, 1].map(|at| operand(at).value().whole()) else {
                    return Ok(Outcome::only(Interval::ANY, Shape::MaybeUndefined));
                };
                let Ok(value) = table.0(a.into(), b.into()) else { return Ok(Outcome::nowhere()) };
                Series::constant(Interval::meant_by(value))
            }
            Op::Slope(_) => operand(1).clone(),
            Op::Area(_) if self.scope == Scope::InPiece => {
                return self.calculus_at_point(&step.op, operands, work);
            }
            // Over a range, an integral gets bounds only later, by narrowing from the centre.
            Op::Area(_) => match self.centre.and_then(|(centre, _)| centre[index].as_ref()) {
                Some(centre) if centre.shape == Shape::Nowhere && count > 1 => {
                    return Ok(Outcome::nowhere());
                }
                _ => self.integral(Interval::ANY, operand(2), count),
            },
            Op::Undefined | Op::TooLarge => return Ok(Outcome::nowhere()),
        };
        Ok(Outcome::new(series, Shape::Smooth))
    }

    fn integral(&self, value: Interval, rate: &Series, count: usize) -> Series {
        let mut scaled = Series::constant(Interval::ZERO);
        scaled.add_multiple(self.x.get(1), rate, count);
        scaled.integral(value, count)
    }

    /// Evaluates an integral or a derivative, which may exist where the formula for its slope fails.
    fn calculus_at_point(
        &self,
        op: &Op,
        operands: &[&Outcome],
        work: &mut Work,
    ) -> Answer<Outcome> {
        let (last, places) = operands.split_last().expect("there is a further operand");
        let shape = places.iter().map(|place| place.shape).max().unwrap_or(Shape::Smooth);
        let is_smooth = shape.max(last.shape) == Shape::Smooth;
        let value = match op {
            _ if shape >= Shape::MaybeUndefined => return Ok(Outcome::only(Interval::ANY, shape)),
            Op::Area(inner) => {
                areas::precise_area(inner, [0, 1].map(|at| places[at].series.value()), work)
            }
            Op::Slope(inner) if !is_smooth => {
                slopes::coefficient(inner, places[0].series.value(), 1, work)
            }
            _ => return Ok((*last).clone()),
        };
        match value {
            Ok(value) if is_smooth => {
                Ok(Outcome::new(self.integral(value, &last.series, self.count), shape))
            }
            Ok(value) => Ok(Outcome::only(value, Shape::Broken)),
            Err(Failure::Undefined | Failure::Diverges | Failure::NoSlope) => {
                Ok(Outcome::nowhere())
            }
            Err(failure) => Err(failure),
        }
    }
}
