//! New formulas from old ones: substitution, the derivative, and the even part.

use super::{Formula, Interval, Op};

impl Formula {
    /// The formula with `value` in place of its variable.
    pub fn at(&self, value: &Self) -> Self {
        if *self.op() == Op::Variable {
            return value.clone();
        }
        Self::apply(
            self.op().clone(),
            self.operands().iter().map(|operand| operand.at(value)).collect(),
        )
    }

    fn is_zero(&self) -> bool {
        self.constant().is_some_and(Interval::is_zero)
    }

    /// Multiplies, giving the constant 0 if either factor is 0, even where the other is undefined.
    fn times(self, other: Self) -> Self {
        if self.is_zero() || other.is_zero() { 0.0.into() } else { self * other }
    }

    /// The terms of a sum that count towards its value.
    fn nonzero_terms(&self) -> impl Iterator<Item = (Interval, Self)> {
        self.terms().1.into_iter().filter(|(factor, _)| !factor.is_zero())
    }

    /// Returns the derivative, which is valid only where the formula is smooth.
    pub(in crate::number::analysis) fn derivative(&self) -> Self {
        let operand = |index: usize| self.operands()[index].clone();
        let chained = |index: usize, rate: Self| rate.times(operand(index).derivative());
        match self.op() {
            Op::Variable => 1.0.into(),
            Op::Sum(..) => Self::sum(
                Interval::ZERO,
                self.nonzero_terms().map(|(factor, term)| (factor, term.derivative())),
            ),
            Op::Product => chained(0, operand(1)) + chained(1, operand(0)),
            Op::Power(power) => {
                chained(0, operand(0).raised(*power - Interval::ONE) * (*power).into())
            }
            Op::Exp => chained(0, self.clone()),
            Op::Ln => chained(0, operand(0).raised(-1.0)),
            Op::Sin => chained(0, operand(0).cos()),
            Op::Cos => chained(0, -operand(0).sin()),
            Op::Atan => chained(0, (operand(0).raised(2.0) + 1.0.into()).raised(-1.0)),
            Op::Abs => chained(0, operand(0).sign()),
            Op::Floor | Op::Step(_) | Op::Table(_) => 0.0.into(),
            Op::Area(inner) => {
                chained(1, inner.at(&operand(1))) - chained(0, inner.at(&operand(0)))
            }
            Op::Slope(_) => operand(1).derivative(),
            Op::Undefined | Op::TooLarge => self.clone(),
        }
    }

    /// The even and the odd part, if they can be told from the formula's form.
    pub(in crate::number::analysis) fn even_and_odd(&self) -> Option<[Self; 2]> {
        let (even, odd) = ([self.clone(), 0.0.into()], [0.0.into(), self.clone()]);
        if let Op::Sum(constant, _) = self.op() {
            let split = |(factor, term): (Interval, Self)| Some((factor, term.even_and_odd()?));
            let terms = self.nonzero_terms().map(split).collect::<Option<Vec<_>>>()?;
            let part = |constant, index: usize| {
                Self::sum(
                    constant,
                    terms.iter().map(|(factor, parts)| (*factor, parts[index].clone())),
                )
            };
            return Some([part(*constant, 0), part(Interval::ZERO, 1)]);
        }
        let parts = self.operands().iter().map(Self::even_and_odd).collect::<Option<Vec<_>>>()?;
        match (self.op(), &parts[..]) {
            (Op::Variable, _) => Some(odd),
            (Op::Product, [a, b]) => {
                let product = |i: usize, j: usize| a[i].clone().times(b[j].clone());
                Some([product(0, 0) + product(1, 1), product(0, 1) + product(1, 0)])
            }
            _ if parts.iter().all(|[_, odd]| odd.is_zero()) => Some(even),
            (_, [[even_part, _]]) if !even_part.is_zero() => None,
            (Op::Sin | Op::Atan | Op::Step([-1, 0, 1]), _) => Some(odd),
            (Op::Cos | Op::Abs, _) => Some(even),
            (Op::Step([below, _, above]), _) if below == above => Some(even),
            (Op::Power(power), _) => Some(if power.whole()? % 2 == 0 { even } else { odd }),
            _ => None,
        }
    }
}
