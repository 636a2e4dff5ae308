//! Evaluating a formula in expansions: on one side of a point, or far out on the x axis.

use std::cmp::Ordering;

use super::bounds::{Expansion, Interval, Series};
use super::compiled::Compiled;
use super::formula::Op;
use super::{Answer, Failure, Formula, Work, areas};

/// A reach far below the smallest number that can be typed.
const CLOSE: f64 = 1e-150;

/// Why a function has no expansion.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    NoValues,
    Unknown,
}

pub(super) type Expanded = Result<Expansion, Gap>;

/// A way to approach a point or infinity, which gives x for each distance t from 0 to `reach`.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    /// The point that is approached: x is `point + direction·t`. With `None`, x is `direction÷t`.
    pub point: Option<Interval>,
    pub direction: f64,
    pub reach: f64,
}

impl Approach {
    /// Returns the approaches to a point from very close on its left and on its right.
    pub fn both_sides(point: Interval) -> [Self; 2] {
        [-1.0, 1.0].map(|direction| Self { point: Some(point), direction, reach: CLOSE })
    }

    pub fn monomial(self, factor: impl Into<Interval>, power: f64) -> Expansion {
        Expansion::monomial(factor.into(), power, self.reach)
    }
}

impl Compiled {
    pub fn beside(&self, last: usize, approach: Approach, work: &mut Work) -> Answer<Expanded> {
        let mut results = Vec::<Expanded>::new();
        for (step, is_needed) in self.steps.iter().zip(self.needed_for(last)) {
            let operands = Vec::from_iter(step.operands.iter().map(|&operand| &results[operand]));
            let result = if !is_needed {
                Err(Gap::Unknown)
            } else if operands.iter().any(|operand| matches!(operand, Err(Gap::NoValues))) {
                Err(Gap::NoValues)
            } else if let Op::Area(inner) = &step.op {
                area(inner, &operands, approach, work)?
            } else {
                let terms: usize = operands
                    .iter()
                    .map(|operand| operand.as_ref().map_or(0, Expansion::term_count))
                    .sum();
                work.spend(match step.op {
                    Op::Sum(..) => 10 + 8 * terms,
                    Op::Product => 10 + terms * terms,
                    _ => 100 + 200 * terms,
                })?;
                operation(&step.op, &operands, approach)
            };
            results.push(result);
        }
        Ok(results.swap_remove(last))
    }
}

fn operation(op: &Op, operands: &[&Expanded], approach: Approach) -> Expanded {
    let operand = |at: usize| operands[at].as_ref().map_err(|gap| *gap);
    let sign = || operand(0)?.sign().ok_or(Gap::Unknown);
    let constant = |value: Interval| approach.monomial(value, 0.0);
    let expansion = match op {
        Op::Variable => Some(match approach.point {
            Some(point) => constant(point).plus(&approach.monomial(approach.direction, 1.0)),
            None => approach.monomial(approach.direction, -1.0),
        }),
        Op::Sum(offset, factors) => {
            let mut terms = factors.iter().enumerate().filter(|(_, factor)| !factor.is_zero());
            Some(terms.try_fold(constant(*offset), |sum, (at, &factor)| {
                Ok(sum.plus(&operand(at)?.scaled(factor)))
            })?)
        }
        Op::Product => Some(operand(0)?.times(operand(1)?)),
        Op::Power(power) if let Some(whole @ 1..) = power.whole() => {
            Some(operand(0)?.whole_power(whole))
        }
        Op::Power(power) => match sign()? {
            Ordering::Equal if power.low.0 > 0.0 => Some(constant(Interval::ZERO)),
            Ordering::Less if power.whole().is_some() => operand(0)?.power(*power),
            Ordering::Greater => operand(0)?.power(*power),
            _ => return Err(Gap::NoValues),
        },
        Op::Exp => operand(0)?.exp(),
        Op::Ln if sign()?.is_gt() => operand(0)?.ln(),
        Op::Sin | Op::Cos => {
            let wave = |x: &Series, count| x.sin_cos(count)[usize::from(*op == Op::Cos)].clone();
            let any = || constant(Interval::ONE.hull(-Interval::ONE));
            Some(operand(0).ok().and_then(|angle| angle.through(wave)).unwrap_or_else(any))
        }
        Op::Atan if operand(0)?.limit().is_some() => operand(0)?.through(Series::atan),
        Op::Atan => {
            let right_angle = constant(Interval::half_pi() * f64::from(sign()? as i8).into());
            let rest =
                operand(0)?.power(-Interval::ONE).and_then(|inverse| inverse.through(Series::atan));
            rest.map(|rest| right_angle.plus(&rest.scaled(-Interval::ONE)))
        }
        Op::Abs => Some(operand(0)?.scaled(f64::from(sign()? as i8).into())),
        Op::Step(values) => Some(constant(f64::from(values[(sign()? as i8 + 1) as usize]).into())),
        Op::Floor => floor(operand(0)?).map(constant),
        Op::Table(table) => {
            let whole =
                |at| operand(at)?.limit().and_then(|(limit, _)| limit.whole()).ok_or(Gap::Unknown);
            let value = table.0(whole(0)?.into(), whole(1)?.into()).map_err(|_| Gap::NoValues)?;
            Some(constant(Interval::meant_by(value)))
        }
        Op::Slope(_) => Some(operand(1)?.clone()),
        Op::Area(_) => None,
        Op::Ln | Op::Undefined | Op::TooLarge => return Err(Gap::NoValues),
    };
    expansion.ok_or(Gap::Unknown)
}

/// Returns the floor of an expansion, if it is the same throughout the reach.
fn floor(operand: &Expansion) -> Option<Interval> {
    let ((limit, rest), range) = (operand.limit()?, operand.range());
    match limit.whole() {
        Some(whole) if rest.range().size() < 1.0 => {
            Some(((whole - i64::from(rest.sign()?.is_lt())) as f64).into())
        }
        _ => (range.low.floor() == range.high.floor()).then(|| range.low.floor().into()),
    }
}

/// Expands an integral as its value at the point, plus the integral of its derivative from there.
fn area(
    inner: &Formula,
    operands: &[&Expanded],
    approach: Approach,
    work: &mut Work,
) -> Answer<Expanded> {
    let parts = || {
        let [from, to, rate] = [0, 1, 2].map(|at| operands[at].as_ref().ok());
        approach.point.and(Some(([from?.limit()?.0, to?.limit()?.0], rate?.integral()?)))
    };
    let is_place = |limit: &Interval| limit.is_zero() || limit.is_sharp();
    let Some((limits, growth)) = parts().filter(|(limits, _)| limits.iter().all(is_place)) else {
        return Ok(Err(Gap::Unknown));
    };
    match areas::precise_area(inner, limits, work) {
        Ok(value) => {
            Ok(Ok(approach.monomial(value, 0.0).plus(&growth.scaled(approach.direction.into()))))
        }
        Err(Failure::Undefined | Failure::Diverges) => Ok(Err(Gap::Unknown)),
        Err(failure) => Err(failure),
    }
}
