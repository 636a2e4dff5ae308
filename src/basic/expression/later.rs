//! Later models' functions of numbers and lists.

use rand::RngExt;

use super::strings;
use crate::basic::expression::{Evaluator, Level, Role, each_pair, each_real};
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::{LONGEST_LIST, ListSlot};
use crate::basic::{Error, Result, Value};
use crate::number::{Computed, Scalar, Undefined};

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
