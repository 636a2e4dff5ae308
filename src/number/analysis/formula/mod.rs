//! A function of one variable, as a tree of a few kinds of operation.
//!
//! A formula is tidied as it is built. Constants are worked out, and like terms are gathered, so
//! that (2X+3)−(2X+5) is −2 and 47+0.9^X−47 never reaches 0.

mod algebra;
mod functions;

use std::ops::{Add, Div, Mul, Neg, Sub};
use std::rc::Rc;

use super::bounds::Interval;
use super::compiled::Compiled;
use super::{Answer, Failure, Work};
use crate::number::{Computed, Number, Scalar};

/// These limit the time and the stack that a walk through the tree takes.
const MOST_NODES: usize = 30_000;
const MOST_TERMS: usize = 2000;
const DEEPEST: usize = 400;

#[derive(Clone, PartialEq)]
pub(super) enum Op {
    Variable,
    /// A constant plus a multiple of each operand. An operand with the factor 0 is kept, since the
    /// sum is defined only where that operand is.
    Sum(Interval, Vec<Interval>),
    Product,
    Power(Interval),
    Exp,
    Ln,
    Sin,
    Cos,
    Atan,
    Abs,
    Floor,
    /// A step function, with its values below 0, at 0 and above 0.
    Step([i8; 3]),
    /// A function of two whole numbers.
    Table(Table),
    /// The integral of a formula between two operands.
    Area(Formula),
    /// The derivative of a formula at the first operand. The second operand is that derivative
    /// written out, which holds wherever the formula is smooth.
    Slope(Formula),
    Undefined,
    TooLarge,
}

#[derive(Clone)]
pub(super) struct Table(pub Rc<dyn Fn(Number, Number) -> Computed>);

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq)]
struct Node {
    size: usize,
    depth: usize,
    op: Op,
    operands: Vec<Formula>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Formula(Rc<Node>);

impl Formula {
    pub fn variable() -> Self {
        Self::node(Op::Variable, Vec::new())
    }

    /// Makes a constant from a typed number, which stands for exactly its digits.
    pub fn typed(number: Number) -> Self {
        Interval::of(number).into()
    }

    /// Makes a constant from a stored number, which may be a rounded fraction, root or multiple of π.
    pub fn stored(scalar: Scalar) -> Self {
        match scalar {
            Scalar::Real(number) => Interval::meant_by(number).into(),
            Scalar::Fraction(fraction) => {
                Self::from(fraction.numerator as f64) / Self::from(fraction.denominator as f64)
            }
            Scalar::Complex(_) => Self::undefined(),
        }
    }

    pub fn undefined() -> Self {
        Self::node(Op::Undefined, Vec::new())
    }

    /// The number of operations in the tree.
    pub fn size(&self) -> usize {
        self.0.size
    }

    pub fn is_too_large(&self) -> bool {
        *self.op() == Op::TooLarge
    }

    pub fn varies(&self) -> bool {
        self.0.op == Op::Variable || self.operands().iter().any(Self::varies)
    }

    /// The value of a formula without the variable.
    pub fn to_number(&self) -> Answer<Number> {
        self.constant().ok_or(Failure::Undefined)?.to_number()
    }

    /// Evaluates a formula that does not vary, such as a fixed integral, to a constant.
    pub fn settled(self, work: &mut Work) -> Answer<Self> {
        if self.varies() {
            return Ok(self);
        }
        Compiled::new(&self, work)?.value_at(Interval::ZERO, work).map(Self::from)
    }

    pub(super) fn op(&self) -> &Op {
        &self.0.op
    }

    pub(super) fn operands(&self) -> &[Self] {
        &self.0.operands
    }

    pub(super) fn constant(&self) -> Option<Interval> {
        match self.op() {
            Op::Sum(constant, factors) if factors.is_empty() => Some(*constant),
            _ => None,
        }
    }

    /// Evaluates the formula to a constant that is precise enough to be a position on the x axis.
    pub(super) fn place(&self, work: &mut Work) -> Answer<Interval> {
        let place = self.clone().settled(work)?.constant().ok_or(Failure::Undefined)?;
        match place.to_number()? {
            number if number.is_zero() => Ok(Interval::ZERO),
            number => Ok(if place.is_sharp() { place } else { Interval::of(number) }),
        }
    }

    fn node(op: Op, operands: Vec<Self>) -> Self {
        let inner = if let Op::Area(inner) | Op::Slope(inner) = &op { Some(inner) } else { None };
        let parts = || operands.iter().chain(inner);
        let size = 1 + parts().map(Self::size).sum::<usize>();
        let depth = 1 + parts().map(|part| part.0.depth).max().unwrap_or(0);
        if size > MOST_NODES || depth > DEEPEST || parts().any(Self::is_too_large) {
            return Self::node(Op::TooLarge, Vec::new());
        }
        Self(Rc::new(Node { size, depth, op, operands }))
    }

    /// Builds an operation, simplified where that gives the same values.
    pub(super) fn apply(op: Op, operands: Vec<Self>) -> Self {
        let is_constant = operands.iter().all(|operand| operand.constant().is_some());
        match (&op, &operands[..]) {
            (Op::Sum(constant, factors), _) => {
                Self::sum(*constant, factors.iter().copied().zip(operands))
            }
            (Op::Product, [a, b]) => a.clone() * b.clone(),
            (Op::Area(_) | Op::Slope(_), _) | (_, []) => Self::node(op, operands),
            _ if is_constant => {
                let formula = Self::node(op, operands);
                match formula.clone().settled(&mut Work::new(&mut |_| true)) {
                    Err(Failure::Undefined) => Self::undefined(),
                    settled => settled.unwrap_or(formula),
                }
            }
            (Op::Power(outer), [base])
                if let Op::Power(inner) = base.op()
                    && inner.whole().is_some_and(|inner| inner > 0)
                    && outer.whole().is_some() =>
            {
                Self::node(Op::Power(*inner * *outer), base.operands().to_vec())
            }
            _ => Self::node(op, operands),
        }
    }

    /// Splits the formula into a constant and multiples of terms that are not themselves sums.
    pub(super) fn terms(&self) -> (Interval, Vec<(Interval, Self)>) {
        match self.op() {
            Op::Sum(constant, factors) => {
                (*constant, factors.iter().copied().zip(self.operands().iter().cloned()).collect())
            }
            _ => (Interval::ZERO, vec![(Interval::ONE, self.clone())]),
        }
    }

    pub(super) fn sum(
        mut constant: Interval,
        parts: impl IntoIterator<Item = (Interval, Self)>,
    ) -> Self {
        let (mut factors, mut terms) = (Vec::<Interval>::new(), Vec::new());
        for (scale, part) in parts {
            let (offset, inner) = part.terms();
            constant = constant + scale * offset;
            // The terms of one part are already distinct, so only those of earlier parts are searched.
            let earlier = terms.len();
            for (factor, term) in inner {
                if let Some(at) = terms[..earlier].iter().position(|other| *other == term) {
                    factors[at] = factors[at] + scale * factor;
                } else {
                    factors.push(scale * factor);
                    terms.push(term);
                }
            }
            if terms.len() > MOST_TERMS {
                return Self::node(Op::TooLarge, Vec::new());
            }
        }
        let tidied = |number: Interval| if number.is_zero() { Interval::ZERO } else { number };
        if constant.is_zero() && factors == [Interval::ONE] {
            return terms.remove(0);
        }
        Self::node(Op::Sum(tidied(constant), factors.into_iter().map(tidied).collect()), terms)
    }

    /// Returns the same formula, made undefined wherever `other` is undefined.
    pub fn wherever(self, other: Self) -> Self {
        Self::sum(Interval::ZERO, [(Interval::ONE, self), (Interval::ZERO, other)])
    }

    /// Splits the formula into a constant factor and the rest.
    fn factored(self) -> (Interval, Self) {
        match self.op() {
            Op::Sum(constant, factors) if constant.is_zero() && factors.len() == 1 => {
                (factors[0], self.operands()[0].clone())
            }
            _ => (Interval::ONE, self),
        }
    }
}

impl From<Interval> for Formula {
    fn from(constant: Interval) -> Self {
        Self::sum(constant, [])
    }
}

impl From<f64> for Formula {
    fn from(exact: f64) -> Self {
        Interval::from(exact).into()
    }
}

impl Neg for Formula {
    type Output = Self;

    fn neg(self) -> Self {
        Self::sum(Interval::ZERO, [(-Interval::ONE, self)])
    }
}

impl Add for Formula {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::sum(Interval::ZERO, [self, other].map(|term| (Interval::ONE, term)))
    }
}

impl Sub for Formula {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Formula {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let scaled = match (self.constant(), other.constant()) {
            (Some(factor), _) => (factor, other),
            (_, Some(factor)) => (factor, self),
            _ => {
                let ((first, a), (second, b)) = (self.factored(), other.factored());
                (
                    first * second,
                    if a == b { a.raised(2.0) } else { Self::node(Op::Product, vec![a, b]) },
                )
            }
        };
        Self::sum(Interval::ZERO, [scaled])
    }
}

impl Div for Formula {
    type Output = Self;

    fn div(self, divisor: Self) -> Self {
        self.mul(divisor.raised(-1.0))
    }
}
