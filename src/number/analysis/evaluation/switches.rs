//! The operations that change their rule where an operand passes a level.

use std::cmp::Ordering;

use super::{Outcome, Run, Scope, Shape};
use crate::number::analysis::bounds::{Double, Interval, Series};
use crate::number::analysis::formula::Op;
use crate::number::analysis::pieces::Switch;

impl Run<'_> {
    pub fn known_sign(&self, step: usize) -> Option<Ordering> {
        self.facts
            .iter()
            .find(|fact| fact.switch == Switch { step, level: 0.0 })
            .map(|fact| fact.side)
    }

    /// Returns the sign of a value. Over a range, a value counts as 0 only if it is exactly 0.
    fn sign_of(&self, value: Interval) -> Option<Ordering> {
        value
            .sign()
            .filter(|sign| sign.is_ne() || self.scope != Scope::Range || value.is_exactly_zero())
    }

    /// Returns the outcome for a value that a function takes exactly where it changes its rule.
    fn on_switch(&self, value: impl Into<Interval>) -> Outcome {
        Outcome::only(
            value.into(),
            if self.scope == Scope::Point { Shape::Broken } else { Shape::Smooth },
        )
    }

    /// Evaluates an operation that depends on the sign of its operand, which comes from step `source`.
    pub fn by_sign(&self, op: &Op, source: usize, operand: &Series, count: usize) -> Outcome {
        let value = operand.value();
        let Some(sign) = self.known_sign(source).or_else(|| self.sign_of(value)) else {
            let (value, shape) = match op {
                Op::Abs => (value.abs(), Shape::Broken),
                Op::Step(values) => {
                    let possible = [value.low.0 < 0.0, true, value.high.0 > 0.0];
                    let values = values.iter().zip(possible).filter(|(_, possible)| *possible);
                    let hull =
                        values.map(|(&value, _)| f64::from(value).into()).reduce(Interval::hull);
                    (hull.unwrap_or(Interval::ANY), Shape::Broken)
                }
                Op::Power(power) if power.low.0 > 0.0 && value.low.0 >= 0.0 => {
                    (value.power(*power), Shape::Broken)
                }
                Op::Power(power) => (value.power(*power), Shape::MaybeUndefined),
                _ => (value.ln(), Shape::MaybeUndefined),
            };
            return Outcome::switching(value, shape, source, 0.0);
        };
        let signed = || {
            Series(
                [value.with_sign(sign)].into_iter().chain(operand.0[1..].iter().copied()).collect(),
            )
        };
        let shape = if value.least_size() > 0.0 { Shape::Smooth } else { Shape::SmoothInside };
        match (op, sign) {
            (Op::Step(values), Ordering::Equal) => self.on_switch(f64::from(values[1])),
            (Op::Step(values), _) => Outcome::only(
                f64::from(values[if sign.is_lt() { 0 } else { 2 }]).into(),
                Shape::Smooth,
            ),
            (Op::Abs, Ordering::Equal) => self.on_switch(0.0),
            (Op::Abs, _) => Outcome::new(
                if sign.is_lt() { -operand.clone() } else { operand.clone() },
                Shape::Smooth,
            ),
            (Op::Power(power), Ordering::Equal) if power.low.0 > 0.0 => self.on_switch(0.0),
            (Op::Power(power), _) if sign.is_gt() || (sign.is_lt() && power.whole().is_some()) => {
                Outcome::new(signed().power(*power, count), shape)
            }
            (Op::Ln, Ordering::Greater) => Outcome::new(signed().ln(count), shape),
            _ => Outcome::nowhere(),
        }
    }

    pub fn floor(&self, source: usize, value: Interval) -> Outcome {
        let (mut low, mut high) = (value.low.floor(), value.high.floor());
        for fact in self.facts.iter().filter(|fact| fact.switch.step == source) {
            let level = Double::from(fact.switch.level);
            [low, high] = match fact.side {
                Ordering::Less => [low, high].map(|bound| bound.min(level - Double::ONE)),
                Ordering::Equal => return self.on_switch(level),
                Ordering::Greater => [low, high].map(|bound| bound.max(level)),
            };
        }
        let is_decided = low == high;
        match value.whole() {
            Some(whole)
                if self.scope == Scope::Point || (self.scope == Scope::InPiece && !is_decided) =>
            {
                self.on_switch(whole as f64)
            }
            _ if is_decided => Outcome::only(low.into(), Shape::Smooth),
            _ if value.size() > 1e15 => Outcome::only(Interval::new(low, high), Shape::Broken),
            _ => {
                let level = ((low + high + Double::ONE).0 / 2.0).floor();
                Outcome::switching(Interval::new(low, high), Shape::Broken, source, level)
            }
        }
    }
}
