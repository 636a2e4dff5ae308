//! What each token does in an expression.

use std::cmp::Ordering;
use std::sync::LazyLock;

use super::operators::{self, compare, each, each_pair, each_real, each_real_pair, in_angle_unit};
use super::places::right_window_index;
use super::{Evaluator, base_n, calculus, lists, literals, places, results};
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::{Statistic, Variable, visible};
use crate::basic::{Result, Value};
use crate::number::{Angle, Number, Scalar};

/// Priorities, from the loosest. Postfix functions bind tighter than all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::basic) enum Level {
    Loosest,
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Choice,
    /// An implied product before a function or a bracket, as in `2√3` and `2(1+2)`.
    ProductWithBracket,
    Prefix,
    /// An implied product before a name, as in `2π` and `5A`.
    ProductWithName,
    Fraction,
    Power,
}

type Reader = fn(&mut Evaluator, Token) -> Result<Value>;
type Unary = fn(&mut Evaluator, Value, Token) -> Result<Value>;
pub(super) type Binary = fn(&mut Evaluator, Value, Value) -> Result<Value>;

#[derive(Clone, Copy)]
pub(in crate::basic) enum Role {
    /// The start of a number.
    Number,
    /// A variable or a constant. Its reader takes the token itself.
    Name(Reader),
    /// A token that opens a bracket. Its reader takes what follows.
    Bracket(Reader),
    Prefix(Unary),
    Postfix(Unary),
    Infix(Level, Binary),
}

pub(in crate::basic) fn is_part_of_expressions(token: Token) -> bool {
    role(token).is_some()
        || base_n::is_part_of_expressions(token)
        || matches!(token, CLOSE | CLOSE_SQUARE | CLOSE_CURLY | COMMA | SPACE)
}

pub(in crate::basic) fn ends_an_operand(token: Token) -> bool {
    among!(token, CLOSE | CLOSE_SQUARE | CLOSE_CURLY | DIGIT_0..=DIGIT_9 | HEX_A..=HEX_F | POINT)
        || matches!(role(token), Some(Role::Name(_) | Role::Postfix(_)))
}

pub(in crate::basic) fn is_infix(token: Token) -> bool {
    matches!(role(token), Some(Role::Infix(..)))
}

pub(in crate::basic) fn is_prefix(token: Token) -> bool {
    matches!(role(token), Some(Role::Prefix(_)))
}

/// Whether the token is a power or a product that belongs to the argument of a function before it.
pub(in crate::basic) fn extends_an_argument(token: Token) -> bool {
    match role(token) {
        Some(Role::Name(_)) => true,
        Some(Role::Infix(level, _)) => level > Level::Prefix,
        _ => matches!(token, SQUARED | INVERSE | FACTORIAL),
    }
}

/// Whether the token needs an operand on its left.
pub(crate) fn continues_an_operand(token: Token) -> bool {
    token == STORE
        || base_n::is_operator(token)
        || matches!(role(token), Some(Role::Infix(..) | Role::Postfix(_)))
}

#[inline]
pub(super) fn role(token: Token) -> Option<Role> {
    static ROLES: LazyLock<TokenMap<Role>> = LazyLock::new(|| {
        TokenMap::new(|token| infix(token).or_else(|| function(token)).or_else(|| operand(token)))
    });
    ROLES.get(token)
}

fn infix(token: Token) -> Option<Role> {
    let (level, apply): (Level, Binary) = match token {
        OR => (Level::Or, |e, a, b| {
            each_pair(e, a, b, |a, b| Ok((!a.is_zero() || !b.is_zero()).into()))
        }),
        AND => (Level::And, |e, a, b| {
            each_pair(e, a, b, |a, b| Ok((!a.is_zero() && !b.is_zero()).into()))
        }),
        EQUAL => (Level::Comparison, |e, a, b| operators::equal(e, a, b, true)),
        UNEQUAL => (Level::Comparison, |e, a, b| operators::equal(e, a, b, false)),
        LESS => (Level::Comparison, |e, a, b| compare(e, a, b, Ordering::is_lt)),
        GREATER => (Level::Comparison, |e, a, b| compare(e, a, b, Ordering::is_gt)),
        AT_MOST => (Level::Comparison, |e, a, b| compare(e, a, b, Ordering::is_le)),
        AT_LEAST => (Level::Comparison, |e, a, b| compare(e, a, b, Ordering::is_ge)),
        PLUS => (Level::Sum, |e, a, b| each_pair(e, a, b, |a, b| a + b)),
        MINUS => (Level::Sum, |e, a, b| each_pair(e, a, b, |a, b| a - b)),
        TIMES => (Level::Product, operators::multiply),
        DIVIDED => (Level::Product, operators::divide),
        PERMUTATIONS => (Level::Choice, |e, n, r| each_real_pair(e, n, r, Number::permutations)),
        COMBINATIONS => (Level::Choice, |e, n, r| each_real_pair(e, n, r, Number::combinations)),
        FRACTION => (Level::Fraction, operators::fraction),
        POWER => (Level::Power, operators::power),
        ROOT => (Level::Power, |e, degree, x| each_real_pair(e, x, degree, Number::root)),
        _ => return None,
    };
    Some(Role::Infix(level, apply))
}

fn function(token: Token) -> Option<Role> {
    use Role::{Postfix, Prefix};
    Some(match token {
        SQUARED => Postfix(|e, x, _| operators::multiply(e, x.clone(), x)),
        INVERSE => Postfix(|e, x, _| operators::power(e, x, (-1).into())),
        FACTORIAL => Postfix(|e, x, _| each_real(e, x, Price::ROOT, Number::factorial)),
        IN_DEGREES => {
            Postfix(|e, x, _| in_angle_unit(e, x, Price::CELL, |to, x| Angle::Deg.convert(x, to)))
        }
        IN_RADIANS => {
            Postfix(|e, x, _| in_angle_unit(e, x, Price::CELL, |to, x| Angle::Rad.convert(x, to)))
        }
        IN_GRADS => {
            Postfix(|e, x, _| in_angle_unit(e, x, Price::CELL, |to, x| Angle::Gra.convert(x, to)))
        }
        ESTIMATE_X | ESTIMATE_Y => Postfix(results::estimate),
        SEXAGESIMAL => Postfix(literals::sexagesimal),
        _ if among!(token, FEMTO..=EXA) => Postfix(literals::with_engineering_symbol),

        NEGATIVE => Prefix(|e, x, _| each(e, x, Price::FREE, |x| Ok(-x))),
        // Later models have one Not for both uses.
        NOT | BIT_NOT => Prefix(|e, x, _| each(e, x, Price::FREE, |x| Ok(x.is_zero().into()))),
        ABS => Prefix(|e, x, _| each(e, x, Price::FREE, Scalar::abs)),
        INT => Prefix(|e, x, _| each(e, x, Price::FREE, |x| Ok(x.map_parts(Number::trunc)))),
        INTG => Prefix(|e, x, _| each(e, x, Price::FREE, |x| Ok(x.map_parts(Number::floor)))),
        FRAC => Prefix(|e, x, _| each(e, x, Price::FREE, |x| Ok(x.map_parts(Number::fract)))),
        SQRT => Prefix(|e, x, _| each(e, x, Price::ROOT, Scalar::sqrt)),
        CUBE_ROOT => Prefix(|e, x, _| each_real(e, x, Price::LIBRARY, |x| x.root(3.into()))),
        LOG => Prefix(|e, x, _| each_real(e, x, Price::LOGARITHM, Number::log)),
        LN => Prefix(|e, x, _| each_real(e, x, Price::LOGARITHM, Number::ln)),
        TEN_TO => Prefix(|e, x, _| operators::power(e, 10.into(), x)),
        E_TO => Prefix(|e, x, _| each_real(e, x, Price::LOGARITHM, Number::exp)),
        SIN => Prefix(|e, x, _| in_angle_unit(e, x, Price::SERIES, Angle::sin)),
        COS => Prefix(|e, x, _| in_angle_unit(e, x, Price::SERIES, Angle::cos)),
        TAN => Prefix(|e, x, _| in_angle_unit(e, x, Price::SERIES, Angle::tan)),
        ASIN => Prefix(|e, x, _| in_angle_unit(e, x, Price::LIBRARY, Angle::asin)),
        ACOS => Prefix(|e, x, _| in_angle_unit(e, x, Price::LIBRARY, Angle::acos)),
        ATAN => Prefix(|e, x, _| in_angle_unit(e, x, Price::LIBRARY, Angle::atan)),
        SINH => Prefix(|e, x, _| each_real(e, x, Price::LIBRARY, Number::sinh)),
        COSH => Prefix(|e, x, _| each_real(e, x, Price::LIBRARY, Number::cosh)),
        TANH => Prefix(|e, x, _| each_real(e, x, Price::LIBRARY, Number::tanh)),
        ASINH => Prefix(|e, x, _| each_real(e, x, Price::LIBRARY, Number::asinh)),
        ACOSH => Prefix(|e, x, _| each_real(e, x, Price::LIBRARY, Number::acosh)),
        ATANH => Prefix(|e, x, _| each_real(e, x, Price::LIBRARY, Number::atanh)),

        REAL_PART => Prefix(|e, z, _| each(e, z, Price::FREE, |z| Ok(z.parts().re.into()))),
        IMAGINARY_PART => Prefix(|e, z, _| each(e, z, Price::FREE, |z| Ok(z.parts().im.into()))),
        CONJUGATE => Prefix(|e, z, _| each(e, z, Price::FREE, operators::conjugate)),
        ARG => Prefix(operators::argument),

        DIM => Prefix(lists::dimensions),
        SUM | PROD | CUML | PERCENT => Prefix(lists::of_a_list),
        DET => Prefix(operators::determinant),
        TRANSPOSE => Prefix(|_, x, _| x.into_matrix()?.transposed().map(Value::Matrix)),
        IDENTITY => Prefix(lists::identity),
        _ => return None,
    })
}

fn operand(token: Token) -> Option<Role> {
    use Role::{Bracket, Name};
    Some(match token {
        _ if among!(token, DIGIT_0..=DIGIT_9 | POINT | EXPONENT) => Role::Number,
        PI | IMAGINARY | RANDOM | GETKEY | RND => Name(literals::constant),
        _ if among!(token, LIST | LIST_1..=LIST_6 | MAT) => Name(places::stored),
        _ if among!(token, X_MIN..=X_SCALE | Y_MIN..=Y_SCALE | T_MIN..=Y_FACTOR) => {
            Name(places::stored)
        }
        _ if places::names_a_formula(token) => Name(places::formula),

        _ if right_window_index(token).is_some() => Name(places::stored),
        _ if among!(token, RECUR_A..=RECUR_N) || (RECUR_B..=RECUR_B.after(2)).contains(&token) => {
            Name(results::term)
        }
        _ if among!(token, SIM_COEF..=PLY_RESULT | SIM_X..=SIM_V | PLY_X1..=PLY_X3 | F_RESULT | R_RESULT) => {
            Name(results::matrix)
        }
        _ if among!(token, AREA_BELOW..=STANDARDISED) => Bracket(results::distribution),
        OPEN => Bracket(|eval, _| eval.expression().inspect(|_| _ = eval.accept(CLOSE))),
        OPEN_CURLY => Bracket(literals::list),
        OPEN_SQUARE => Bracket(literals::matrix),
        POL | REC => Bracket(operators::other_coordinates),
        MIN | MAX => Bracket(lists::extreme),
        MEAN | MEDIAN => Bracket(lists::average),
        AUGMENT => Bracket(lists::augment),
        LIST_TO_MAT => Bracket(lists::lists_to_matrix),
        MAT_TO_LIST => Bracket(lists::matrix_to_list),
        SEQ | SIGMA => Bracket(calculus::sequence),
        DERIVATIVE | SECOND_DERIVATIVE => Bracket(calculus::derivative),
        INTEGRAL => Bracket(calculus::integral),
        SOLVE => Bracket(calculus::solve),
        F_MIN | F_MAX => Bracket(calculus::optimum),
        PIXEL_TEST => Bracket(|eval, _| {
            let pixel = eval.pixel()?;
            // Later models give it brackets.
            eval.accept(CLOSE);
            eval.meter.add(Price::PIXEL, 1);
            Ok(visible(eval.workspace).is_set(pixel).into())
        }),
        _ if Variable::of(token).is_some() => Name(places::variable),
        _ if Statistic::of(token).is_some() => Name(results::statistic),
        _ => return super::later::role(token),
    })
}
