//! The functions that take a formula: OPTN's CALC menu, and Seq.

use super::Evaluator;
use super::formulas::Reader;
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::Variable;
use crate::basic::{Error, Result, Value};
use crate::number::analysis;
use crate::number::{Computed, Number, Scalar};

const MOST_TERMS: i64 = 1_000_000;

impl Evaluator<'_> {
    /// Evaluates a formula with the variable `name` set to `x`, and then restores the variable.
    pub fn formula_at(&mut self, formula: &[Token], name: Variable, x: Number) -> Result<Value> {
        self.meter.charge(Price::SAMPLE, 1)?;
        let own = std::mem::replace(&mut self.workspace.data.variables[name], x.into());
        let value = self.formula(formula);
        self.workspace.data.variables[name] = own;
        value
    }

    pub(super) fn formula_and_comma(&mut self) -> Result<Vec<Token>> {
        let formula = self.unevaluated()?.to_vec();
        self.expect(COMMA).map(|()| formula)
    }

    /// Skips the real unit's optional precision argument, since our methods choose their own.
    pub(super) fn pass_over_tolerance(&mut self) -> Result<()> {
        self.optional_real().map(|_| self.close())
    }
}

/// The arguments of `Σ(` or `Seq(`.
pub(super) struct Sequence {
    pub formula: Vec<Token>,
    pub name: Variable,
    pub count: i64,
    from: Number,
    step: Number,
}

impl Sequence {
    pub fn read(eval: &mut Evaluator, token: Token) -> Result<Self> {
        let (formula, name) = (eval.formula_and_comma()?, eval.letter()?);
        eval.expect(COMMA)?;
        let ([from, to], step) = (eval.reals()?, eval.optional_real()?.unwrap_or(Number::ONE));
        eval.close();
        let last = ((to - from)? / step)?.floor().to_integer();
        let count = last.filter(|last| (0..MOST_TERMS).contains(last)).ok_or(Error::Ma)? + 1;
        Error::Dim.unless(token == SIGMA || count <= eval.meter.model.longest_list() as i64)?;
        Ok(Self { formula, name, count, from, step })
    }

    /// Returns the values that the sequence's variable takes.
    pub fn values(&self) -> impl Iterator<Item = Computed> {
        (0..self.count).map(|index| self.from + (self.step * index.into())?)
    }
}

/// Evaluates `Seq(f,V,from,to,step)` to a list, or `Σ(f,V,from,to,step)` to its sum.
pub(super) fn sequence(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let sequence = Sequence::read(eval, token)?;
    let terms =
        sequence.values().map(|x| eval.formula_at(&sequence.formula, sequence.name, x?)?.scalar());
    if token == SIGMA {
        return Scalar::sum(terms).map(Value::Scalar);
    }
    terms.collect::<Result<_>>().map(Value::List)
}

pub(super) fn derivative(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let (formula, x) = (eval.formula_and_comma()?, Reader::CONSTANTS.argument(eval)?);
    let third = eval.optional_real()?;
    eval.close();
    let is_second = token == SECOND_DERIVATIVE;
    let Some(third) = third else {
        let (f, order) = (Reader::IN_X.formula(eval, &formula)?, 1 + u8::from(is_second));
        return eval
            .meter
            .analyse(|work| analysis::derivative(&f, &x, order, work))
            .map(Value::from);
    };
    let (x, mut f) = (x.to_number()?, |x| eval.formula_at(&formula, Variable::X, x)?.real());
    if !is_second {
        return analysis::central_difference(&mut f, x, third).map(Value::from);
    }
    let rounds = third.to_integer().filter(|rounds| (1..=15).contains(rounds)).ok_or(Error::Ma)?;
    analysis::second_difference(&mut f, x, rounds).map(Value::from)
}

pub(super) fn integral(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let (f, limits) = Reader::CONSTANTS.function_and_limits(eval)?;
    eval.meter.analyse(|work| analysis::integral(&f, &limits, work)).map(Value::from)
}

/// `Solve(f,guess,from,to)`: the root that is nearest to the guess. `f` may be an equation.
pub(super) fn solve(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let (formula, guess) = (eval.formula_and_comma()?, Reader::CONSTANTS.argument(eval)?);
    let limits = eval.accept(COMMA).then(|| Reader::CONSTANTS.limits(eval)).transpose()?;
    eval.close();
    let f = Reader::IN_X.equation(eval, &formula)?;
    eval.meter
        .analyse(|work| analysis::nearest_root(&f, &guess, limits.as_ref(), work))
        .map(Value::from)
}

/// `FMin(f,from,to)` and `FMax`: the place and the value, as a list.
pub(super) fn optimum(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let (f, limits) = Reader::CONSTANTS.function_and_limits(eval)?;
    let f = if token == F_MAX { -f } else { f };
    let [x, y] = eval.meter.analyse(|work| analysis::lowest(&f, &limits, work))?;
    Ok(Value::List(vec![x.into(), (if token == F_MAX { -y } else { y }).into()]))
}
