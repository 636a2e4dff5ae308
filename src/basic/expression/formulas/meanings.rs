//! What operators and functions make of formulas. Those that are not listed take only constants.

use std::ops::{Add, Div, Mul, Sub};

use super::{Term, complex, matrices};
use crate::basic::expression::{Evaluator, Role, role};
use crate::basic::tokens::*;
use crate::basic::{Error, Result};
use crate::number::analysis::Formula;
use crate::number::{Angle, Number, Scalar, Undefined};

/// Returns a formula that is 0 where `x` is 0, and 1 elsewhere.
fn truth(x: Formula) -> Formula {
    x.step([1, 0, 1])
}

pub(super) fn binary_meaning(token: Token) -> Option<fn(Formula, Formula) -> Formula> {
    Some(match token {
        PLUS => Formula::add,
        MINUS => Formula::sub,
        TIMES => Formula::mul,
        DIVIDED | FRACTION => Formula::div,
        POWER => Formula::pow,
        ROOT => |degree, x| x.pow(Formula::from(1.0) / degree),
        EQUAL => |a, b| (a - b).step([0, 1, 0]),
        UNEQUAL => |a, b| truth(a - b),
        LESS => |a, b| (a - b).step([1, 0, 0]),
        GREATER => |a, b| (a - b).step([0, 0, 1]),
        AT_MOST => |a, b| (a - b).step([1, 1, 0]),
        AT_LEAST => |a, b| (a - b).step([0, 1, 1]),
        AND => |a, b| truth(a) * truth(b),
        OR => |a, b| truth(truth(a) + truth(b)),
        XOR => |a, b| truth(truth(a) - truth(b)),
        PERMUTATIONS => |n, r| Formula::of_whole_numbers([n, r], Number::permutations),
        COMBINATIONS => |n, r| Formula::of_whole_numbers([n, r], Number::combinations),
        MAX => Formula::max,
        MIN => |a, b| -(-a).max(-b),
        LOG_TO_BASE => |base, x| x.ln() / base.ln(),
        MOD => |a, b| {
            Formula::of_whole_numbers([a, b], |a, b| {
                let pair = a.to_integer().zip(b.to_integer());
                pair.and_then(|(a, b)| a.checked_rem_euclid(b)).map(Number::from).ok_or(Undefined)
            })
        },
        _ => return None,
    })
}

pub(super) fn binary(eval: &mut Evaluator, token: Token, left: Term, right: Term) -> Result<Term> {
    let are_real = !left.cells().is_empty() && !right.cells().is_empty();
    match (binary_meaning(token), role(token)) {
        (Some(combine), _) if are_real => left.zip(right, eval, combine),
        (_, Some(Role::Infix(_, apply))) if !left.varies() && !right.varies() => {
            apply(eval, left.into_value()?, right.into_value()?).map(Term::from)
        }
        _ if left.is_matrix() || right.is_matrix() => matrices::binary(token, left, right),
        _ => complex::binary(token, left, right),
    }
}

/// Builds the mixed number `a⌟b⌟c`.
pub(super) fn mixed_number(eval: &mut Evaluator, [whole, above, below]: [Term; 3]) -> Result<Term> {
    let part = above.zip(below, eval, Formula::div)?;
    whole.zip(part, eval, |whole, part| whole.clone() + whole.step([-1, 1, 1]) * part)
}

/// Looks up what a function does to a formula. Its second argument is one angle unit, in radians.
fn unary_meaning(token: Token) -> Option<fn(Formula, Formula) -> Formula> {
    Some(match token {
        NEGATIVE => |x, _| -x,
        SQUARED => |x, _| x.pow(2.0.into()),
        INVERSE => |x, _| x.pow((-1.0).into()),
        FACTORIAL => |x, _| Formula::of_whole_numbers([x.clone(), x], Number::permutations),
        IN_DEGREES => |x, unit| x * (Formula::radians_in(Angle::Deg) / unit),
        IN_RADIANS => |x, unit| x / unit,
        IN_GRADS => |x, unit| x * (Formula::radians_in(Angle::Gra) / unit),
        NOT | BIT_NOT => |x, _| x.step([0, 1, 0]),
        ABS => |x, _| x.abs(),
        INT => |x, _| x.trunc(),
        INTG => |x, _| x.floor(),
        FRAC => |x, _| x.clone() - x.trunc(),
        SQRT => |x, _| x.sqrt(),
        CUBE_ROOT => |x, _| x.pow(Formula::from(1.0) / 3.0.into()),
        LOG => |x, _| x.ln() / Formula::from(10.0).ln(),
        LN => |x, _| x.ln(),
        TEN_TO => |x, _| Formula::from(10.0).pow(x),
        E_TO => |x, _| x.exp(),
        SIN => |x, unit| (x * unit).sin(),
        COS => |x, unit| (x * unit).cos(),
        TAN => |x, unit| (x * unit).tan(),
        ASIN => |x, unit| x.asin() / unit,
        ACOS => |x, unit| x.acos() / unit,
        ATAN => |x, unit| x.atan() / unit,
        SINH => |x, _| x.sinh(),
        COSH => |x, _| x.cosh(),
        TANH => |x, _| x.tanh(),
        ASINH => |x, _| x.asinh(),
        ACOSH => |x, _| x.acosh(),
        ATANH => |x, _| x.atanh(),
        _ => return None,
    })
}

pub(super) fn unary(eval: &mut Evaluator, token: Token, argument: Term) -> Result<Term> {
    let Some(Role::Prefix(apply) | Role::Postfix(apply)) = role(token) else {
        return Err(Error::Syn);
    };
    let unit = Formula::radians_in(eval.workspace.data.settings.angle);
    match (unary_meaning(token), token) {
        _ if let Term::Matrix(rows) = argument => matrices::unary(token, rows),
        _ if let Term::Complex(_) = argument => complex::unary(token, argument, unit),
        _ if let Term::Other(value) = argument => apply(eval, value, token).map(Term::from),
        (Some(function), _) => argument.map(|x| function(x, unit.clone())),
        (_, REAL_PART | IMAGINARY_PART | CONJUGATE | ARG) if argument.varies() => {
            complex::unary(token, argument, unit)
        }
        (_, SUM) => argument.reduce(eval, Formula::add).map(Term::from),
        (_, PROD) => argument.reduce(eval, Formula::mul).map(Term::from),
        (_, ESTIMATE_Y) => {
            let fit = eval.workspace.data.statistics.fit.as_ref().ok_or(Error::Mem)?;
            argument.map(|x| fit.y_of(x))
        }
        _ if among!(token, FEMTO..=EXA) => {
            let factor = apply(eval, Number::ONE.into(), token)?;
            argument.zip(factor.into(), eval, Formula::mul)
        }
        _ => apply(eval, argument.into_value()?, token).map(Term::from),
    }
}

pub(super) fn cell_of(list: &[Scalar], index: Formula) -> Formula {
    let list = list.to_vec();
    Formula::of_whole_numbers([index, 0.0.into()], move |index, _| {
        let index = index.to_integer().and_then(|index| usize::try_from(index - 1).ok());
        index.and_then(|index| list.get(index)).ok_or(Undefined)?.real()
    })
}
