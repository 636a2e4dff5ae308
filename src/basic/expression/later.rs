//! Later models' functions of numbers and lists.

use rand::RngExt;

use super::distributions::distribution;
use super::formulas::Reader;
use super::strings;
use crate::basic::expression::{Evaluator, Level, Role, each_pair, each_real};
use crate::basic::graph_screen::COLUMNS;
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::{LONGEST_LIST, ListSlot, Variable};
use crate::basic::{Error, Matrix, Result, Value, lists};
use crate::number::analysis::{self, Continuous, Discrete, Tail};
use crate::number::statistics::Sample;
use crate::number::{Computed, Eliminated, Exact, Number, Scalar, Undefined};

pub(super) fn role(token: Token) -> Option<Role> {
    use Role::{Bracket, Infix, Prefix};
    Some(match token {
        XOR => Infix(Level::Or, |e, a, b| {
            each_pair(e, a, b, |a, b| Ok((a.is_zero() != b.is_zero()).into()))
        }),
        QUOTIENT => Infix(Level::Product, |e, a, b| of_integers(e, a, b, i64::checked_div)),
        REMAINDER => Infix(Level::Product, |e, a, b| of_integers(e, a, b, i64::checked_rem)),
        MOD | GCD | LCM | LOG_TO_BASE => Bracket(of_two_arguments),
        ROUND_TO => Bracket(rounded),
        RANDOM_INTEGER => Bracket(random_integers),
        RANDOM_LIST => Bracket(random_list),
        RANDOM_BINOMIAL | RANDOM_NORMAL => Bracket(random_sample),
        _ if among!(token, NORMAL_DENSITY..=HYPERGEOMETRIC_LIMIT) => Bracket(distribution),
        SOLVE_ALL => Bracket(all_roots),
        POWER_MOD => Bracket(power_mod),
        DEVIATION | VARIANCE => Bracket(spread),
        ECHELON_FORM => Prefix(echelon_form),
        X_DOT => Role::Name(dot_width),
        DIFFERENCES => Prefix(differences),
        STR_LEN | STR_COMPARE | STR_SEARCH | STR_VALUE => Bracket(strings::number_from),
        _ => return None,
    })
}

fn whole(scalar: Scalar) -> Computed<i64> {
    scalar.real()?.to_integer().ok_or(Undefined)
}

fn of_integers(
    eval: &mut Evaluator,
    left: Value,
    right: Value,
    combine: fn(i64, i64) -> Option<i64>,
) -> Result<Value> {
    each_pair(eval, left, right, |a, b| Ok(combine(whole(a)?, whole(b)?).ok_or(Undefined)?.into()))
}

fn greatest_common_divisor(a: i64, b: i64) -> Option<i64> {
    if b == 0 { a.checked_abs() } else { greatest_common_divisor(b, a.checked_rem(b)?) }
}

fn least_common_multiple(a: i64, b: i64) -> Option<i64> {
    a.checked_div(greatest_common_divisor(a, b)?).unwrap_or(0).checked_mul(b)?.checked_abs()
}

fn of_two_arguments(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let (first, second) = (eval.expression()?, eval.optional()?.ok_or(Error::Syn)?);
    eval.close();
    match token {
        MOD => of_integers(eval, first, second, i64::checked_rem_euclid),
        GCD => of_integers(eval, first, second, greatest_common_divisor),
        LCM => of_integers(eval, first, second, least_common_multiple),
        _ => {
            let base = first.real()?.ln()?;
            each_real(eval, second, Price::LOGARITHM, |x| x.ln()? / base)
        }
    }
}

fn rounded(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let value = eval.expression()?;
    eval.expect(COMMA)?;
    let decimals = eval.integer(0..=9)? as i32;
    eval.close();
    each_real(eval, value, Price::FREE, |x| Ok(x.with_decimals(decimals)))
}

/// Evaluates `RanInt#(least,most)`. With a count as a third argument, it gives a list.
fn random_integers(eval: &mut Evaluator, _: Token) -> Result<Value> {
    const LARGEST: i64 = 9_999_999_999;
    let least = eval.integer(-LARGEST..=LARGEST)?;
    eval.expect(COMMA)?;
    let most = eval.integer(least..=LARGEST)?;
    let count = eval.accept(COMMA).then(|| list_length(eval)).transpose()?;
    eval.close();
    let mut draw = || Scalar::from(eval.workspace.rng.random_range(least..=most));
    Ok(match count {
        Some(count) => Value::List((0..count).map(|_| draw()).collect()),
        None => draw().into(),
    })
}

fn random_list(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let count = list_length(eval)?;
    eval.close();
    Ok(Value::List((0..count).map(|_| eval.workspace.random().into()).collect()))
}

/// Evaluates `RanBin#(n,p)` or `RanNorm#(σ,μ)`. With a count as a third argument, it gives a list.
fn random_sample(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let [first, second] = eval.reals()?;
    let count = eval.accept(COMMA).then(|| list_length(eval)).transpose()?;
    eval.close();
    // Each number is the limit of a random area, which is never 0 or 1.
    let mut area = || Number::literal(eval.workspace.rng.random_range(1..10_i64.pow(14)), -14);
    let areas = Vec::from_iter((0..count.unwrap_or(1)).map(|_| area())).into_iter();
    let sample: Vec<_> = eval.meter.analyse(|work| {
        if token == RANDOM_BINOMIAL {
            let chances = Discrete::binomial(first, second, work)?;
            return areas.map(|p| chances.limit(p, work).map(Scalar::from)).collect();
        }
        let curve = Continuous::normal(first, second)?;
        areas.map(|p| Ok(curve.limit(Tail::Left, p, work)?.with_digits(10).into())).collect()
    })?;
    Ok(if count.is_some() { Value::List(sample) } else { sample[0].into() })
}

fn list_length(eval: &mut Evaluator) -> Result<usize> {
    let length = eval.integer(1..=LONGEST_LIST as i64)? as usize;
    eval.meter.charge(Price::CELL, length).map(|()| length)
}

/// Evaluates `ΔList 1`, which names its list by the number alone.
fn differences(eval: &mut Evaluator, number: Value, _: Token) -> Result<Value> {
    let slot = ListSlot::numbered(whole(number.scalar()?)?).ok_or(Error::Arg)?;
    let list = eval.workspace.data.list(eval.workspace.data.list_name(slot));
    Error::Dim.unless(list.len() > 1)?;
    eval.meter.charge(Price::CELL, list.len())?;
    Ok(Value::List(list.array_windows().map(|&[a, b]| b - a).collect::<Computed<_>>()?))
}

/// Evaluates `SolveN(equation,variable,from,to)` to a list of all roots. Only the equation is required.
fn all_roots(eval: &mut Evaluator, _: Token) -> Result<Value> {
    const FARTHEST: Number = Number::literal(9_999_999_990, 90);
    let (equation, mut arguments) = (eval.unevaluated()?, Vec::new());
    while eval.accept(COMMA) {
        arguments.push(eval.unevaluated()?);
    }
    eval.close();
    let (name, limits) = match arguments[..] {
        [&[name], ref limits @ ..] if limits.len() != 1 => (Variable::of(name), limits),
        ref limits => (Some(Variable::X), limits),
    };
    let range = match *limits {
        [] => [-FARTHEST, FARTHEST],
        [from, to] => [eval.formula(from)?.real()?, eval.formula(to)?.real()?],
        _ => return Err(Error::Syn),
    };
    Error::Arg.unless(range[0] < range[1])?;
    let f = Reader::of(name.ok_or(Error::Syn)?).equation(eval, equation)?;
    let roots = eval.meter.analyse(|work| analysis::all_roots(&f, range, work))?;
    Error::Dim.unless(roots.len() <= eval.meter.model.longest_list())?;
    Ok(Value::List(roots.into_iter().map(Scalar::from).collect()))
}

/// Evaluates `MOD_Exp(base,power,divisor)`.
fn power_mod(eval: &mut Evaluator, _: Token) -> Result<Value> {
    let [base, power, divisor] = eval.reals()?.map(|number| whole(number.into()).map(i128::from));
    eval.close();
    let (base, power, divisor) = (base?, power?, divisor?);
    Error::Ma.unless(power >= 0 && divisor > 0 && (base, power) != (0, 0))?;
    let step = |rest: i128, bit: u32| {
        (rest * rest % divisor * if power >> bit & 1 == 1 { base } else { 1 }).rem_euclid(divisor)
    };
    Ok(Number::new((0..i64::BITS).rev().fold(1, step), 0)?.into())
}

/// Evaluates `StdDev(` or `Variance(`, which divide by n−1. A second list holds frequencies.
fn spread(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let list = eval.expression()?.into_list()?;
    let frequencies = eval.optional()?.map(Value::into_list).transpose()?;
    eval.close();
    eval.meter.charge(Price::OBSERVATION, list.len())?;
    let sample = Sample::new(lists::observations(&list, None, frequencies.as_deref())?)?;
    let deviation = sample.estimated_deviation()?;
    if token == DEVIATION {
        return Ok(deviation.into());
    }
    let (count, sum) = (sample.count(), sample.sum(|x, _| x));
    let squares = &count * &sample.sum(|x, _| &x * &x) - &sum * &sum;
    Ok(squares.over(&(&count * &(&count - &Exact::from(1))))?.rounded()?.into())
}

/// Evaluates `Rref`.
fn echelon_form(eval: &mut Evaluator, value: Value, _: Token) -> Result<Value> {
    let matrix = value.into_matrix()?;
    let [rows, columns] = matrix.size();
    eval.meter.charge(Price::ROOT, matrix.cells().len() * rows.min(columns))?;
    Matrix::from_rows(&Eliminated::echelon_form(matrix.rows())?).map(Value::Matrix)
}

/// Reads `Xdot`, the step in x from one column of pixels to the next.
fn dot_width(eval: &mut Evaluator, _: Token) -> Result<Value> {
    eval.advance();
    let x = eval.workspace.data.settings.window.x;
    Ok(((x.max - x.min)? / (COLUMNS - 1).into())?.into())
}
