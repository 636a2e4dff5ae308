//! The arguments of later models' distributions, from `NormPD(` to `InvHypergeoCD(`.

use super::Evaluator;
use crate::basic::tokens::*;
use crate::basic::{Error, Result, Value};
use crate::number::analysis::{Continuous, Discrete, Tail};
use crate::number::{Number, Scalar};

/// What a function gives. Each distribution has three tokens, in this order.
#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Density,
    Area,
    Limit,
}

pub(super) fn distribution(eval: &mut Evaluator, token: Token) -> Result<Value> {
    let index = token.index_from(NORMAL_DENSITY) % 3;
    let asked = [Asked::Density, Asked::Area, Asked::Limit][index];
    let family = Token(token.0 - index as u16);
    let names_a_tail = token == NORMAL_LIMIT && eval.peek() == QUOTE;
    let mut arguments = vec![if names_a_tail { named_tail(eval) } else { eval.expression() }?];
    while let Some(argument) = eval.optional()? {
        arguments.push(argument);
    }
    eval.close();
    match family < BINOMIAL_DENSITY {
        true => continuous(eval, family, asked, arguments),
        false => discrete(eval, family, asked, arguments),
    }
}

/// Reads "L", "C" or "R" as the number that may stand in its place.
fn named_tail(eval: &mut Evaluator) -> Result<Value> {
    let name = text(eval.string()?);
    let index = ["L", "C", "R"].iter().position(|&tail| tail == name).ok_or(Error::Arg)?;
    Ok((index as i32 - 1).into())
}

/// Takes the last arguments, which describe the distribution.
fn parameters<const COUNT: usize>(arguments: &mut Vec<Value>) -> Result<[Number; COUNT]> {
    let first = arguments.len().checked_sub(COUNT).ok_or(Error::Syn)?;
    let numbers = arguments.drain(first..).map(|value| value.real()).collect::<Result<Vec<_>>>()?;
    numbers.try_into().map_err(|_| Error::Syn)
}

/// Applies a function to two numbers, or to each pair where there are lists.
fn each(
    [first, second]: [&Value; 2],
    mut function: impl FnMut(Number, Number) -> Result<Number>,
) -> Result<Value> {
    Error::Syn.unless(![first, second].iter().any(|value| matches!(value, Value::Matrix(_))))?;
    let firsts = first.clone().zip(second.clone(), |a, _| Ok(a))?;
    let seconds = first.clone().zip(second.clone(), |_, b| Ok(b))?;
    let results = (firsts.cells().iter().zip(seconds.cells()))
        .map(|(a, b)| function(a.real()?, b.real()?).map(Scalar::from))
        .collect::<Result<Vec<_>>>()?;
    Ok(if matches!(firsts, Value::List(_)) { Value::List(results) } else { results[0].into() })
}

fn continuous(
    eval: &mut Evaluator,
    family: Token,
    asked: Asked,
    mut arguments: Vec<Value>,
) -> Result<Value> {
    let (rest, mut tail) = (&mut arguments, Tail::Right);
    let curve = match family {
        NORMAL_DENSITY => {
            if asked == Asked::Limit {
                let side = (rest.len() % 2 == 0).then(|| rest.remove(0).real()).transpose()?;
                tail = match side.map_or(Some(-1), Number::to_integer) {
                    Some(-1) => Tail::Left,
                    Some(0) => Tail::Centre,
                    Some(1) => Tail::Right,
                    _ => return Err(Error::Arg),
                };
            }
            let [deviation, mean] =
                if rest.len() > 2 { parameters(rest)? } else { [Number::ONE, Number::ZERO] };
            Continuous::normal(deviation, mean)
        }
        T_DENSITY => parameters(rest).map(|[degrees]| Continuous::t(degrees))?,
        CHI_DENSITY => parameters(rest).map(|[degrees]| Continuous::chi_square(degrees))?,
        _ => parameters(rest).map(|[above, below]| Continuous::f(above, below))?,
    }?;
    let values = match (asked, &arguments[..]) {
        (Asked::Area, [from, to]) => [from, to],
        (Asked::Density | Asked::Limit, [only]) => [only; 2],
        _ => return Err(Error::Syn),
    };
    each(values, |x, to| {
        eval.meter.analyse(|work| match asked {
            Asked::Density => curve.density(x, work),
            Asked::Area => curve.area(x, to, work),
            Asked::Limit => curve.limit(tail, x, work),
        })
    })
}

fn discrete(
    eval: &mut Evaluator,
    family: Token,
    asked: Asked,
    mut arguments: Vec<Value>,
) -> Result<Value> {
    let rest = &mut arguments;
    let chances = match family {
        BINOMIAL_DENSITY => {
            let [trials, p] = parameters(rest)?;
            // Without an outcome, the result is a list for all of them.
            if rest.is_empty() && asked != Asked::Limit {
                let last = trials.to_integer().filter(|&last| last >= 0).ok_or(Error::Ma)?;
                Error::Dim.unless(last < eval.meter.model.longest_list() as i64)?;
                rest.push(Value::List((0..=last).map(Scalar::from).collect()));
            }
            eval.meter.analyse(|work| Discrete::binomial(trials, p, work))
        }
        POISSON_DENSITY => {
            let [mean] = parameters(rest)?;
            eval.meter.analyse(|work| Discrete::poisson(mean, work))
        }
        GEOMETRIC_DENSITY => Ok(parameters(rest).map(|[p]| Discrete::geometric(p))??),
        _ => {
            let sizes = parameters(rest)?;
            eval.meter.analyse(|work| Discrete::hypergeometric(sizes, work))
        }
    }?;
    let (values, is_from_the_start) = match (asked, &arguments[..]) {
        (Asked::Area, [from, to]) => ([from, to], false),
        (_, [only]) => ([only; 2], asked == Asked::Area),
        _ => return Err(Error::Syn),
    };
    each(values, |x, to| {
        let from = if is_from_the_start { to.min(Number::ZERO) } else { x };
        eval.meter.analyse(|work| match asked {
            Asked::Limit => chances.limit(x, work),
            _ => chances.chance(from, to, work),
        })
    })
}
