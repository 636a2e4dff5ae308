//! The calculator's functions, written in the few operations that a formula has.

use std::rc::Rc;

use super::{Formula, Interval, Op, Table};
use crate::number::{Angle, Computed, Exact, Number};

impl Formula {
    fn through(self, op: Op) -> Self {
        Self::apply(op, vec![self])
    }

    pub fn pi() -> Self {
        (Interval::half_pi() * 2.0.into()).into()
    }

    /// Makes a constant from an exact result of statistics, keeping 30 of its digits.
    pub fn exact(value: &Exact) -> Self {
        let parts =
            value.rounded().and_then(|first| Ok([first, (value - &Exact::from(first)).rounded()?]));
        parts.map_or(Self::undefined(), |parts| {
            let sum = Interval::of(parts[0]).middle() + Interval::of(parts[1]).middle();
            Interval::around(sum, 1e-29 * sum.0.abs()).into()
        })
    }

    /// Returns the size of one `unit` in radians.
    pub fn radians_in(unit: Angle) -> Self {
        match unit {
            Angle::Deg => Self::pi() / 180.0.into(),
            Angle::Rad => 1.0.into(),
            Angle::Gra => Self::pi() / 200.0.into(),
        }
    }

    pub(super) fn raised(self, power: impl Into<Interval>) -> Self {
        let power = power.into();
        match power.whole() {
            Some(0) => Self::from(1.0).wherever(self),
            Some(1) => self,
            Some(whole) => self.through(Op::Power((whole as f64).into())),
            None => self.through(Op::Power(power)),
        }
    }

    /// Raises to a power. As on the calculator, a negative base has only whole powers and odd roots.
    pub fn pow(self, power: Self) -> Self {
        if let Some(power) = power.constant() {
            let degree = power.recip().to_number().ok();
            let degree = degree.and_then(|degree| degree.with_digits(13).to_integer());
            let is_odd =
                |degree: &i64| degree % 2 != 0 && (2..1_000_000_000).contains(&degree.abs());
            let Some(degree) = degree.filter(is_odd) else { return self.raised(power) };
            return self.clone().sign() * self.abs().raised(Interval::from(degree as f64).recip());
        }
        // The lone points that X^X has below 0 are left out, since X^(1÷X) has infinitely many.
        let is_stepwise = power.derivative().constant().is_some_and(Interval::is_zero);
        if !is_stepwise && self.constant().is_none() {
            return self.raised_to_formula(power);
        }
        let flips = power.clone() * self.clone().step([1, 0, 0]);
        let sign = match flips.terms().1.iter().all(|(factor, _)| factor.is_zero()) {
            true => 1.0.into(),
            false => {
                Self::of_whole_numbers([flips, 0.0.into()], |flips, _| (-Number::ONE).pow(flips))
            }
        };
        sign * self.abs().raised_to_formula(power)
    }

    /// Raises a base that is not negative to a power that varies.
    fn raised_to_formula(self, power: Self) -> Self {
        // A base of 0, whose positive powers are 0, is replaced by 1 inside the logarithm.
        let is_zero = self.clone().step([0, 1, 0]);
        let is_allowed =
            self.clone().step([1, 0, 1]) + is_zero.clone() * power.clone().step([0, 0, 1]);
        let size = ((self.clone() + is_zero).ln() * power).exp();
        (size * self.step([1, 0, 1])).only_if(is_allowed)
    }

    /// Returns the same formula, made undefined wherever `condition` is 0.
    pub fn only_if(self, condition: Self) -> Self {
        if condition == 1.0.into() {
            return self;
        }
        self.wherever(condition.raised(-1.0))
    }

    pub fn sqrt(self) -> Self {
        self.raised(0.5)
    }

    pub fn exp(self) -> Self {
        self.through(Op::Exp)
    }

    pub fn ln(self) -> Self {
        self.through(Op::Ln)
    }

    pub fn sin(self) -> Self {
        self.through(Op::Sin)
    }

    pub fn cos(self) -> Self {
        self.through(Op::Cos)
    }

    pub fn tan(self) -> Self {
        self.clone().sin() / self.cos()
    }

    pub fn atan(self) -> Self {
        self.through(Op::Atan)
    }

    pub fn asin(self) -> Self {
        let cosine = (Self::from(1.0) - self.clone().raised(2.0)).sqrt();
        (self / (cosine + 1.0.into())).atan() * 2.0.into()
    }

    pub fn acos(self) -> Self {
        Self::from(Interval::half_pi()) - self.asin()
    }

    pub fn sinh(self) -> Self {
        (self.clone().exp() - (-self).exp()) * 0.5.into()
    }

    pub fn cosh(self) -> Self {
        (self.clone().exp() + (-self).exp()) * 0.5.into()
    }

    /// Computes tanh from the absolute value, which keeps eˣ from overflowing.
    pub fn tanh(self) -> Self {
        let small = (self.clone().abs() * (-2.0).into()).exp();
        self.sign() * (Self::from(2.0) / (small + 1.0.into()) - 1.0.into())
    }

    /// Computes asinh from the absolute value, which keeps digits from cancelling.
    pub fn asinh(self) -> Self {
        let root = (self.clone().raised(2.0) + 1.0.into()).sqrt();
        self.clone().sign() * (self.abs() + root).ln()
    }

    pub fn acosh(self) -> Self {
        let [less, more] = [-1.0, 1.0].map(|one| (self.clone() + one.into()).sqrt());
        (self + less * more).ln()
    }

    pub fn atanh(self) -> Self {
        let [less, more] = [-self.clone(), self].map(|x| (x + 1.0.into()).ln());
        (more - less) * 0.5.into()
    }

    pub fn abs(self) -> Self {
        self.through(Op::Abs)
    }

    /// Makes a step function, which takes the three `values` below 0, at 0 and above 0.
    pub fn step(self, values: [i8; 3]) -> Self {
        self.through(Op::Step(values))
    }

    pub(super) fn sign(self) -> Self {
        self.step([-1, 0, 1])
    }

    pub fn floor(self) -> Self {
        self.through(Op::Floor)
    }

    pub fn trunc(self) -> Self {
        self.clone().sign() * self.abs().floor()
    }

    pub fn max(self, other: Self) -> Self {
        let difference = self.clone() - other.clone();
        self * difference.clone().step([0, 1, 1]) + other * difference.step([1, 0, 0])
    }

    /// A function that has values only for whole numbers, such as nCr.
    pub fn of_whole_numbers(
        arguments: [Self; 2],
        function: impl Fn(Number, Number) -> Computed + 'static,
    ) -> Self {
        let whole = |x: Self| x.clone().floor().only_if((x.clone() - x.floor()).step([0, 1, 0]));
        Self::apply(Op::Table(Table(Rc::new(function))), arguments.map(whole).into())
    }

    pub fn normal_density(self) -> Self {
        (self.raised(2.0) * (-0.5).into()).exp() / (Self::pi() * 2.0.into()).sqrt()
    }

    /// The standard normal distribution's area below this value.
    pub fn normal_area(self) -> Self {
        // Start far out on the left, where the area that is left out is too small to change any digit.
        let far_out = -(self.clone().raised(2.0) + 150.0.into()).sqrt();
        Self::variable().normal_density().area([far_out, self])
    }

    /// The integral of this formula between two values of another variable.
    pub fn area(self, limits: [Self; 2]) -> Self {
        Self::apply(Op::Area(self), limits.into())
    }

    /// The derivative of this formula at a value of another variable.
    pub fn slope(self, at: Self) -> Self {
        let value = self.derivative().wherever(self.clone()).at(&at);
        Self::apply(Op::Slope(self), vec![at, value])
    }
}
