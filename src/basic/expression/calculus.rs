//! The functions that take a formula: OPTN's CALC menu, and Seq.

use super::Evaluator;

use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::Variable;
use crate::basic::{Error, Result, Value};
use crate::number::analysis::{self, Function};
use crate::number::{Number, Scalar};

const MOST_TERMS: i64 = 1_000_000;
/// The range of `Solve(` when none is given.
const EVERYWHERE: [f64; 2] = [-9e99, 9e99];

impl Evaluator<'_> {
    /// The variable gets its own value back afterwards.
    pub fn formula_at(&mut self, formula: &[Token], name: Variable, x: Number) -> Result<Value> {
        self.meter.charge(Price::SAMPLE, 1)?;
        let own = std::mem::replace(&mut self.workspace.data.variables[name], x.into());
        let value = self.formula(formula);
        self.workspace.data.variables[name] = own;
        value
    }

    /// The formula as a function of X, in the form that the numerical methods take.
    fn function(&mut self, formula: &[Token]) -> impl Function<Error> {
        move |x| {
            let y = Number::from_f64(x).map_err(Error::from);
            match y.and_then(|x| self.formula_at(formula, Variable::X, x)?.real()) {
                Err(Error::Ma) => Ok(f64::NAN),
                y => y.map(Number::to_f64),
            }
        }
    }

    fn formula_and_comma(&mut self) -> Result<Vec<Token>> {
        let formula = self.unevaluated()?.to_vec();
        self.expect(COMMA).map(|()| formula)
    }

    /// The real unit lets the user choose a precision here. Our methods choose their own.
    fn pass_over_tolerance(&mut self) -> Result<()> {
        self.optional_real().map(|_| self.close())
    }
}

/// `Seq(f,V,from,to,step)` as a list, or `Σ(f,V,from,to,step)` as its sum.
pub(super) fn sequence(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let longest_list = eval.workspace.data.longest_list() as i64;
    let (formula, name) = (eval.formula_and_comma()?, eval.letter()?);
    eval.expect(COMMA)?;
    let ([from, to], step) = (eval.reals()?, eval.optional_real()?.unwrap_or(Number::ONE));
    eval.close();
    let last =
        ((to - from)? / step)?.floor().to_integer().filter(|last| (0..MOST_TERMS).contains(last));
    let terms = (0..=last.ok_or(Error::Ma)?)
        .map(|index| eval.formula_at(&formula, name, (from + (step * index.into())?)?)?.scalar());
    if token == SIGMA {
        return Scalar::sum(terms).map(Value::Scalar);
    }
    Error::Dim.unless(last < Some(longest_list))?;
    terms.collect::<Result<_>>().map(Value::List)
}

pub(super) fn derivative(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let (formula, x, third) = (eval.formula_and_comma()?, eval.real()?, eval.optional_real()?);
    eval.close();
    let is_second = token == SECOND_DERIVATIVE;
    let Some(third) = third else {
        let slope = analysis::derivative(&mut eval.function(&formula), x.to_f64(), is_second)?;
        return Ok(Number::from_f64(slope)?.into());
    };
    let mut f = |x| eval.formula_at(&formula, Variable::X, x)?.real();
    if !is_second {
        return analysis::central_difference(&mut f, x, third).map(Value::from);
    }
    let rounds = third.to_integer().filter(|rounds| (1..=15).contains(rounds)).ok_or(Error::Ma)?;
    analysis::second_difference(&mut f, x, rounds).map(Value::from)
}

pub(super) fn integral(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let (formula, [from, to]) = (eval.formula_and_comma()?, eval.reals()?.map(Number::to_f64));
    eval.pass_over_tolerance()?;
    Ok(Number::from_f64(analysis::integral(&mut eval.function(&formula), from, to)?)?.into())
}

/// `Solve(f,guess,from,to)`: the root that is nearest to the guess. `f` may be an equation.
pub(super) fn solve(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let (mut formula, guess) = (eval.formula_and_comma()?, eval.real()?.to_f64());
    let limits = eval.accept(COMMA).then(|| eval.reals::<2>()).transpose()?;
    eval.close();
    if let Some(sign) = formula.iter().position(|&token| token == EQUAL) {
        formula.splice(sign..=sign, [MINUS, OPEN]);
    }
    let [from, to] = limits.map_or(EVERYWHERE, |limits| limits.map(Number::to_f64));
    Error::Ma.unless(from <= to)?;
    let root = analysis::nearest_root(&mut eval.function(&formula), guess, [from, to])?;
    Ok(Number::from_f64(root)?.into())
}

/// `FMin(f,from,to)` and `FMax`: the place and the value, as a list.
pub(super) fn optimum(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let (formula, [from, to]) = (eval.formula_and_comma()?, eval.reals()?.map(Number::to_f64));
    eval.pass_over_tolerance()?;
    Error::Ma.unless(from < to)?;
    let sign = if token == F_MAX { 1.0 } else { -1.0 };
    let mut function = eval.function(&formula);
    let [x, y] = analysis::highest(&mut |x| function(x).map(|y| sign * y), from, to)?;
    Ok(Value::List(vec![Number::from_f64(x)?.into(), Number::from_f64(sign * y)?.into()]))
}
