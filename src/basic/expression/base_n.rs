//! Expressions in base-n: whole numbers, the four operations, comparisons and bitwise logic.

use super::{Evaluator, Level};
use crate::basic::tokens::*;
use crate::basic::workspace::Variable;
use crate::basic::{Error, Result, Value};
use crate::number::Base;

/// The prefixes that give the next number its own base, in the order of [`Base::ALL`].
pub(crate) const PREFIXES: [Token; 4] = [IN_DEC, IN_HEX, IN_BIN, IN_OCT];

type Operator = fn(i64, i64) -> Option<i64>;

/// Looks up an operator. Comp's And, Or and Not are bitwise here, since typing the words gives those.
fn infix(token: Token) -> Option<(Level, Operator)> {
    Some(match token {
        BIT_OR | OR => (Level::Or, |a, b| Some(a | b)),
        BIT_XOR | XOR => (Level::Or, |a, b| Some(a ^ b)),
        BIT_XNOR => (Level::Or, |a, b| Some(!(a ^ b))),
        BIT_AND | AND => (Level::And, |a, b| Some(a & b)),
        EQUAL => (Level::Comparison, |a, b| Some((a == b).into())),
        UNEQUAL => (Level::Comparison, |a, b| Some((a != b).into())),
        LESS => (Level::Comparison, |a, b| Some((a < b).into())),
        GREATER => (Level::Comparison, |a, b| Some((a > b).into())),
        AT_MOST => (Level::Comparison, |a, b| Some((a <= b).into())),
        AT_LEAST => (Level::Comparison, |a, b| Some((a >= b).into())),
        PLUS => (Level::Sum, i64::checked_add),
        MINUS => (Level::Sum, i64::checked_sub),
        TIMES => (Level::Product, i64::checked_mul),
        DIVIDED => (Level::Product, i64::checked_div),
        _ => return None,
    })
}

pub(super) fn is_operator(token: Token) -> bool {
    infix(token).is_some()
}

pub(super) fn is_part_of_expressions(token: Token) -> bool {
    is_operator(token)
        || PREFIXES.contains(&token)
        || among!(token, HEX_A..=HEX_F | BIT_NEG | BIT_NOT)
}

fn digit(token: Token) -> Option<i64> {
    let letter = || among!(token, HEX_A..=HEX_F).then(|| 10 + token.index_from(HEX_A) as i64);
    token.digit().map(i64::from).or_else(letter)
}

#[cold]
pub(super) fn expression(eval: &mut Evaluator, base: Base) -> Result<Value> {
    Ok(base.checked(above(eval, base, Level::Loosest)?)?.into())
}

/// Reads on while operators bind tighter than `floor`. Interim values may be as large as Dec allows.
fn above(eval: &mut Evaluator, base: Base, floor: Level) -> Result<i64> {
    let mut left = operand(eval, base)?;
    loop {
        let token = eval.peek();
        let is_product = token == OPEN || Variable::of(token).is_some();
        let operator = infix(if is_product { TIMES } else { token });
        let Some((level, apply)) = operator.filter(|&(level, _)| level > floor) else {
            return Ok(left);
        };
        if !is_product {
            eval.advance();
        }
        let right = eval.pending(1, 1, |eval| above(eval, base, level))?;
        left = Base::Dec.checked(apply(left, right).ok_or(Error::Ma)?)?;
    }
}

fn operand(eval: &mut Evaluator, base: Base) -> Result<i64> {
    let inner = |eval: &mut Evaluator, level| {
        eval.advance();
        eval.pending(0, 1, |eval| above(eval, base, level))
    };
    while eval.accept(PLUS) {}
    match eval.peek() {
        BIT_NEG | NEGATIVE | MINUS => Ok(-inner(eval, Level::Prefix)?),
        BIT_NOT | NOT => Ok(!inner(eval, Level::Prefix)?),
        OPEN => inner(eval, Level::Loosest).inspect(|_| eval.close()),
        token if let Some(name) = Variable::of(token) => {
            eval.advance();
            Ok(Base::Dec.whole(eval.workspace.data.variables[name].real()?)?)
        }
        _ => {
            let own = eval.take(|token| PREFIXES.iter().position(|&prefix| prefix == token));
            number(eval, own.map_or(base, |index| Base::ALL[index]))
        }
    }
}

/// Reads a number in `base`. Digits after a point are dropped.
fn number(eval: &mut Evaluator, base: Base) -> Result<i64> {
    let digit = |token| digit(token).filter(|&digit| digit < base.radix());
    let mut digits = eval.take(digit)?;
    while let Ok(next) = eval.take(digit) {
        digits = digits.saturating_mul(base.radix()).saturating_add(next);
    }
    if eval.accept(POINT) {
        while eval.take(digit).is_ok() {}
    }
    Ok(base.signed(digits)?)
}
