//! Complex arithmetic on formulas, as in `Abs (1÷(1+iX))`. Each is a real and an imaginary part.

use super::{Term, UNSUPPORTED};
use crate::basic::tokens::*;
use crate::basic::{Result, Value};
use crate::number::analysis::Formula;

pub(super) type Complex = [Formula; 2];

fn parts(term: Term) -> Result<Complex> {
    match term {
        Term::Complex(parts) => Ok(parts),
        Term::Single(real) => Ok([real, 0.0.into()]),
        Term::Other(Value::Scalar(z)) => {
            Ok([z.parts().re, z.parts().im].map(|part| Formula::stored(part.into())))
        }
        _ => Err(UNSUPPORTED),
    }
}

fn product([a, b]: Complex, [c, d]: Complex) -> Complex {
    [a.clone() * c.clone() - b.clone() * d.clone(), a * d + b * c]
}

fn squared_size([re, im]: Complex) -> Formula {
    re.clone() * re + im.clone() * im
}

fn power(z: Complex, exponent: i64) -> Complex {
    match exponent {
        ..0 => {
            let [re, im] = power(z, -exponent);
            let size = squared_size([re.clone(), im.clone()]);
            [re / size.clone(), -im / size]
        }
        0 => [1.0.into(), 0.0.into()],
        1 => z,
        _ if exponent % 2 == 0 => power(product(z.clone(), z), exponent / 2),
        _ => product(power(z.clone(), exponent - 1), z),
    }
}

pub(super) fn binary(token: Token, left: Term, right: Term) -> Result<Term> {
    if token == POWER {
        let exponent = right.into_value()?.real()?.to_integer().ok_or(UNSUPPORTED)?;
        return Ok(Term::Complex(power(parts(left)?, exponent)));
    }
    let ([a, b], [c, d]) = (parts(left)?, parts(right)?);
    Ok(Term::Complex(match token {
        PLUS => [a + c, b + d],
        MINUS => [a - c, b - d],
        TIMES => product([a, b], [c, d]),
        DIVIDED => product([a, b], power([c, d], -1)),
        _ => return Err(UNSUPPORTED),
    }))
}

/// Applies a function to a complex term. `unit` is one angle unit, in radians.
pub(super) fn unary(token: Token, z: Term, unit: Formula) -> Result<Term> {
    let [re, im] = parts(z)?;
    Ok(match token {
        NEGATIVE => Term::Complex([-re, -im]),
        CONJUGATE => Term::Complex([re, -im]),
        SQUARED => Term::Complex(power([re, im], 2)),
        INVERSE => Term::Complex(power([re, im], -1)),
        REAL_PART => re.wherever(im).into(),
        IMAGINARY_PART => im.wherever(re).into(),
        ABS => squared_size([re, im]).sqrt().into(),
        ARG => {
            // The angle from the nearer half of the real axis has no pole and loses no digits.
            let size = squared_size([re.clone(), im.clone()]).sqrt();
            let angle = (im.clone() / (size + re.clone().abs())).atan() * 2.0.into();
            let half_turn = Formula::pi() * im.step([-1, 1, 1]) * re.clone().step([1, 0, 0]);
            ((half_turn + angle * re.step([-1, 1, 1])) / unit).into()
        }
        _ => return Err(UNSUPPORTED),
    })
}
