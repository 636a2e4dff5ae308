//! A formula as a list of steps, in which each distinct part is worked out once.

use std::collections::BTreeMap;

use super::bounds::Interval;
use super::evaluation::Shape;
use super::formula::Op;
use super::pieces::Point;
use super::{Answer, Failure, Formula, Work};

#[derive(PartialEq)]
pub(super) struct Step {
    pub op: Op,
    /// The indices of earlier steps. An integral has its derivative as a third operand.
    pub operands: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Compiled {
    pub steps: Vec<Step>,
    /// The step that gives the formula's value.
    pub result: usize,
    by_operands: BTreeMap<Vec<usize>, Vec<usize>>,
}

impl Compiled {
    pub fn new(formula: &Formula, work: &mut Work) -> Answer<Self> {
        let mut compiled = Self::default();
        compiled.result = compiled.add(formula, work)?;
        Ok(compiled)
    }

    /// Compiles another formula into the same steps, and returns the step that gives its value.
    pub fn add(&mut self, formula: &Formula, work: &mut Work) -> Answer<usize> {
        let further = match formula.op() {
            Op::TooLarge => return Err(Failure::GaveUp),
            Op::Area(_) => Some(formula.derivative()),
            _ => None,
        };
        let operands =
            formula.operands().iter().chain(&further).map(|operand| self.add(operand, work));
        let step = Step { operands: operands.collect::<Answer<_>>()?, op: formula.op().clone() };
        let alike = self.by_operands.entry(step.operands.clone()).or_default();
        work.spend(5 + alike.len() / 4 + further.map_or(0, |further| 20 * further.size()))?;
        Ok(alike.iter().copied().find(|&index| self.steps[index] == step).unwrap_or_else(|| {
            alike.push(self.steps.len());
            self.steps.push(step);
            self.steps.len() - 1
        }))
    }

    /// Returns, for each step up to `last`, whether `last` depends on it.
    pub fn needed_for(&self, last: usize) -> Vec<bool> {
        let mut is_needed = vec![false; last + 1];
        is_needed[last] = true;
        for index in (0..=last).rev() {
            if is_needed[index] {
                self.steps[index].operands.iter().for_each(|&operand| is_needed[operand] = true);
            }
        }
        is_needed
    }

    pub fn value_at(&self, x: Interval, work: &mut Work) -> Answer<Interval> {
        self.value_of(self.result, &x.into(), work)
    }

    pub fn value_of(&self, step: usize, point: &Point, work: &mut Work) -> Answer<Interval> {
        let outcome = self.at_point(step, point, 1, work)?;
        match outcome.shape {
            Shape::Nowhere => Err(Failure::Undefined),
            Shape::MaybeUndefined => Err(Failure::PrecisionLost),
            _ => Ok(outcome.series.value()),
        }
    }
}
