//! The functions that open a bracket, as parts of a formula.

use std::ops::Add;

use super::meanings::binary_meaning;
use super::{Reader, Term, UNSUPPORTED, matrices};
use crate::basic::expression::calculus::Sequence;
use crate::basic::expression::{Evaluator, Level, literals};
use crate::basic::tokens::*;
use crate::basic::{Error, Result};
use crate::number::analysis::{Failure, Formula};

/// The most terms of a sum that is written out.
const MOST_TERMS: i64 = 1000;

impl Reader {
    /// Reads what follows the token. Returns `None` if the evaluator is to read it instead.
    pub(super) fn bracket(self, eval: &mut Evaluator, token: Token) -> Result<Option<Term>> {
        let term = match token {
            OPEN => self.above(eval, Level::Loosest)?,
            OPEN_CURLY if self.may_vary(&eval.tokens[eval.at..]) => {
                return self.cells(eval, CLOSE_CURLY).map(|cells| Some(Term::List(cells)));
            }
            OPEN_SQUARE if self.varies_ahead(eval) => return self.matrix(eval).map(Some),
            MIN | MAX | MOD | LOG_TO_BASE => {
                let (first, combine) =
                    (self.above(eval, Level::Loosest)?, binary_meaning(token).ok_or(Error::Syn)?);
                match eval.accept(COMMA) {
                    true => first.zip(self.above(eval, Level::Loosest)?, eval, combine)?,
                    false if matches!(token, MIN | MAX) => first.reduce(eval, combine)?.into(),
                    false => return Err(Error::Syn),
                }
            }
            MEAN if self.varies_ahead(eval) => {
                let list = self.above(eval, Level::Loosest)?;
                UNSUPPORTED.unless(eval.peek() != COMMA)?;
                let count = Formula::from(list.cells().len() as f64);
                (list.reduce(eval, Formula::add)? / count).into()
            }
            SIGMA | SEQ => return self.sequence(eval, token),
            INTEGRAL => {
                let (f, limits) = self.function_and_limits(eval)?;
                return eval
                    .meter
                    .analyse(|work| f.area(limits).settled(work))
                    .map(|area| Some(area.into()));
            }
            DERIVATIVE | SECOND_DERIVATIVE => return self.derivative(eval, token),
            _ if among!(token, AREA_BELOW..=STANDARDISED) && self.varies_ahead(eval) => {
                self.distribution(eval, token)?
            }
            _ => return Ok(None),
        };
        eval.close();
        Ok(Some(term))
    }

    pub fn limits(self, eval: &mut Evaluator) -> Result<[Formula; 2]> {
        let from = self.argument(eval)?;
        eval.expect(COMMA)?;
        Ok([from, self.argument(eval)?])
    }

    /// Reads the arguments of `∫(`, `FMin(` and `FMax(`.
    pub fn function_and_limits(self, eval: &mut Evaluator) -> Result<(Formula, [Formula; 2])> {
        let (tokens, limits) = (eval.formula_and_comma()?, self.limits(eval)?);
        eval.pass_over_tolerance()?;
        Ok((self.inner().formula(eval, &tokens)?, limits))
    }

    fn cells(self, eval: &mut Evaluator, closer: Token) -> Result<Vec<Formula>> {
        let mut cells = vec![self.argument(eval)?];
        while eval.accept(COMMA) {
            Error::Dim.unless(cells.len() < eval.meter.model.longest_list())?;
            cells.push(self.argument(eval)?);
        }
        eval.accept(closer);
        Ok(cells)
    }

    fn matrix(self, eval: &mut Evaluator) -> Result<Term> {
        Error::Syn.unless(eval.peek() == OPEN_SQUARE)?;
        let mut rows = Vec::new();
        while eval.accept(OPEN_SQUARE) {
            rows.push(self.cells(eval, CLOSE_SQUARE)?);
            literals::pass_comma_between_rows(eval);
        }
        eval.accept(CLOSE_SQUARE);
        matrices::from_rows(rows)
    }

    fn sequence(self, eval: &mut Evaluator, token: Token) -> Result<Option<Term>> {
        let start = eval.at;
        let formula = eval.unevaluated()?;
        eval.at = start;
        if !self.may_vary(formula) {
            return Ok(None);
        }
        let sequence = Sequence::read(eval, token)?;
        // After the formula come a comma and the name of its variable.
        let range =
            eval.tokens[start + formula.len()..eval.at].splitn(3, |&token| token == COMMA).last();
        UNSUPPORTED.unless(!self.may_vary(range.unwrap_or_default()))?;
        Error::from(Failure::GaveUp).unless(sequence.count <= MOST_TERMS)?;
        let (name, own) = (sequence.name, eval.workspace.data.variables[sequence.name]);
        let terms = Result::from_iter(sequence.values().map(|value| {
            eval.workspace.data.variables[name] = value?.into();
            self.without(name).formula(eval, formula)
        }));
        eval.workspace.data.variables[name] = own;
        let terms = Term::List(terms?);
        Ok(Some(if token == SIGMA { terms.reduce(eval, Formula::add)?.into() } else { terms }))
    }

    fn derivative(self, eval: &mut Evaluator, token: Token) -> Result<Option<Term>> {
        let (tokens, at) = (eval.formula_and_comma()?, self.argument(eval)?);
        let step = eval.accept(COMMA).then(|| self.argument(eval)).transpose()?;
        eval.close();
        let f = self.inner().formula(eval, &tokens)?;
        let derivative = match step {
            Some(step) if token == DERIVATIVE => {
                (f.at(&(at.clone() + step.clone())) - f.at(&(at - step.clone())))
                    / (step * 2.0.into())
            }
            Some(_) => return Ok(None),
            None if token == SECOND_DERIVATIVE => f.slope(Formula::variable()).slope(at),
            None => f.slope(at),
        };
        eval.meter.analyse(|work| derivative.settled(work)).map(|value| Some(value.into()))
    }

    /// Reads `P(`, `Q(`, `R(` or `t(`. The areas are not rounded to five digits, which would make steps.
    fn distribution(self, eval: &mut Evaluator, token: Token) -> Result<Term> {
        let argument = self.above(eval, Level::Loosest)?;
        match token {
            AREA_BELOW => argument.map(Formula::normal_area),
            AREA_ABOVE => argument.map(|t| (-t).normal_area()),
            AREA_FROM_ZERO => {
                argument.map(|t| Formula::variable().normal_density().area([0.0.into(), t.abs()]))
            }
            _ => {
                let normal = eval.workspace.data.statistics.normal.as_ref().ok_or(Error::Mem)?;
                argument.map(|x| normal.standardised_of(x))
            }
        }
    }
}
