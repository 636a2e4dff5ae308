//! Reading an expression into a [`Formula`], which calculus can bound and differentiate.
//!
//! The grammar is the evaluator's, from the same table of roles, and a test checks that the two agree.
//! Whatever does not depend on the variable is left to the evaluator.

mod brackets;
mod complex;
mod matrices;
mod meanings;
mod term;

use super::{Evaluator, Level, Role, literals, places, role};
use crate::basic::tokens::*;
use crate::basic::workspace::Variable;
use crate::basic::{Error, Result};
use crate::number::analysis::{Failure, Formula};
use term::Term;

const UNSUPPORTED: Error = Error::Calculus(Failure::Unsupported);

#[derive(Clone, Copy)]
pub(in crate::basic) struct Reader {
    variable: Option<Variable>,
    /// The variable of an enclosing formula. A formula that uses both variables is unsupported.
    outer: Option<Variable>,
}

impl Reader {
    /// The reader for limits and guesses, in which π and √2 keep more than their 15 digits.
    pub const CONSTANTS: Self = Self { variable: None, outer: None };
    pub const IN_X: Self = Self::of(Variable::X);

    pub const fn of(variable: Variable) -> Self {
        Self { variable: Some(variable), outer: None }
    }

    pub fn formula(self, eval: &mut Evaluator, tokens: &[Token]) -> Result<Formula> {
        self.stored(eval, tokens)?.single()
    }

    /// Reads the formula of a curve, or of the first of a family.
    pub fn first_of(self, eval: &mut Evaluator, tokens: &[Token]) -> Result<Formula> {
        self.stored(eval, tokens)?.first()
    }

    /// Reads a formula, or the difference of an equation's two sides.
    pub fn equation(self, eval: &mut Evaluator, tokens: &[Token]) -> Result<Formula> {
        eval.read_all(tokens, |eval| {
            let left = self.above(eval, Level::Comparison)?;
            if eval.accept(EQUAL) {
                return Ok(left.single()? - self.argument(eval)?);
            }
            self.go_on(eval, left, Level::Loosest)?.single()
        })
    }

    /// Reads the expression that comes next.
    pub fn argument(self, eval: &mut Evaluator) -> Result<Formula> {
        self.above(eval, Level::Loosest)?.single()
    }

    fn stored(self, eval: &mut Evaluator, tokens: &[Token]) -> Result<Term> {
        eval.read_all(tokens, |eval| self.above(eval, Level::Loosest))
    }

    fn above(self, eval: &mut Evaluator, floor: Level) -> Result<Term> {
        let left = self.operand(eval)?;
        self.go_on(eval, left, floor)
    }

    /// Reads on for as long as operators bind tighter than `floor`.
    fn go_on(self, eval: &mut Evaluator, mut left: Term, floor: Level) -> Result<Term> {
        loop {
            left.pay(eval)?;
            let next = eval.peek();
            let (token, level) = match role(next) {
                Some(Role::Postfix(_)) => {
                    eval.advance();
                    left = meanings::unary(eval, next, left)?;
                    continue;
                }
                Some(Role::Infix(level, _)) => (next, level),
                Some(Role::Name(_)) => (TIMES, Level::ProductWithName),
                Some(_) if next != EXPONENT => (TIMES, Level::ProductWithBracket),
                _ => return Ok(left),
            };
            if level <= floor {
                return Ok(left);
            } else if token == next {
                eval.advance();
            }
            let right = eval.pending(1, 1, |eval| self.above(eval, level))?;
            left = if token == FRACTION && eval.accept(FRACTION) {
                let third = eval.pending(2, 2, |eval| self.above(eval, level))?;
                Error::Syn.unless(eval.peek() != FRACTION)?;
                meanings::mixed_number(eval, [left, right, third])?
            } else {
                meanings::binary(eval, token, left, right)?
            };
        }
    }

    fn operand(self, eval: &mut Evaluator) -> Result<Term> {
        while eval.accept(PLUS) {}
        let (start, token) = (eval.at, if eval.peek() == MINUS { NEGATIVE } else { eval.peek() });
        let term = match role(token) {
            Some(Role::Number) => Some(Formula::typed(literals::number(eval)?).into()),
            Some(Role::Name(_)) => self.name(eval, token)?,
            Some(Role::Bracket(_)) => eval.pending(0, token.size() as u8, |eval| {
                eval.advance();
                self.bracket(eval, token)
            })?,
            Some(Role::Prefix(_)) => {
                let argument = eval.pending(0, token.size() as u8, |eval| {
                    eval.advance();
                    self.above(eval, Level::Prefix)
                })?;
                Some(meanings::unary(eval, token, argument)?)
            }
            _ => return Err(Error::Syn),
        };
        term.map_or_else(|| self.constant(eval, start), Ok)
    }

    /// Reads a name. Returns `None` if the evaluator is to read it instead.
    fn name(self, eval: &mut Evaluator, token: Token) -> Result<Option<Term>> {
        if places::names_a_formula(token) {
            let formula = places::named_formula(eval, token)?;
            let Some(name) = places::opens_an_argument(eval, token) else {
                return self.stored(eval, &formula).map(Some);
            };
            let argument = eval.pending(0, 1, |eval| self.above(eval, Level::Loosest))?;
            eval.close();
            let outer = self.variable.filter(|&own| own != name).or(self.outer);
            let function = Self { outer, ..Self::of(name) }.formula(eval, &formula)?;
            return argument.map(|place| function.at(&place)).map(Some);
        } else if among!(token, LIST | LIST_1..=LIST_6) {
            return self.list_cell(eval);
        } else if token == PI {
            eval.advance();
            return Ok(Some(Formula::pi().into()));
        }
        let is_the_variable = self.variable.is_some_and(|name| eval.accept(name.token()));
        Ok(is_the_variable.then(|| Formula::variable().into()))
    }

    /// Reads a list cell whose index varies, as in `List 1[Int X]`.
    fn list_cell(self, eval: &mut Evaluator) -> Result<Option<Term>> {
        let name = eval.list_name()?;
        if !eval.accept(OPEN_SQUARE) || !self.varies_ahead(eval) {
            return Ok(None);
        }
        let index = eval.pending(0, 1, |eval| self.argument(eval))?;
        eval.accept(CLOSE_SQUARE);
        if !index.varies() {
            return Ok(None);
        }
        Ok(Some(
            meanings::cell_of(eval.workspace.data.lists.get(&name).ok_or(Error::Mem)?, index)
                .into(),
        ))
    }

    /// Has the evaluator read the operand at `start`, which must not depend on the variable.
    fn constant(self, eval: &mut Evaluator, start: usize) -> Result<Term> {
        eval.at = start;
        let value = eval.operand();
        let mut tokens = &eval.tokens[start..eval.at.min(eval.tokens.len())];
        // These have an X of their own in their formula.
        if let [SOLVE | F_MIN | F_MAX | SECOND_DERIVATIVE, rest @ ..] = tokens {
            let formula = Evaluator::new(rest, 0, eval.workspace, eval.meter).unevaluated()?;
            UNSUPPORTED.unless(!self.inner().without(Variable::X).may_vary(formula))?;
            tokens = &rest[formula.len()..];
        }
        if eval.meter.was_cut_short() || !self.may_vary(tokens) {
            return value.map(Term::from);
        }
        Err(if value == Err(Error::Syn) { Error::Syn } else { UNSUPPORTED })
    }

    /// Whether a variable, or a formula that may have one, is among some tokens.
    fn may_vary(self, tokens: &[Token]) -> bool {
        [self.variable, self.outer].into_iter().flatten().any(|name| {
            let is_suspect = |&token: &Token| {
                token == name.token() || token == STR_VALUE || places::names_a_formula(token)
            };
            tokens.iter().any(is_suspect)
        })
    }

    /// Whether the next argument may vary. The argument stays unread.
    fn varies_ahead(self, eval: &mut Evaluator) -> bool {
        let start = eval.at;
        let varies = eval.unevaluated().is_ok_and(|tokens| self.may_vary(tokens));
        eval.at = start;
        varies
    }

    /// The reader for a formula in X within this one.
    fn inner(self) -> Self {
        Self {
            outer: self.variable.filter(|&name| name != Variable::X).or(self.outer),
            ..Self::IN_X
        }
    }

    /// The reader for a formula in which `name` has a fixed value.
    fn without(self, name: Variable) -> Self {
        let [variable, outer] =
            [self.variable, self.outer].map(|own| own.filter(|&own| own != name));
        Self { variable, outer }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::basic::files::listing::tokens_of;
    use crate::basic::{Meter, Workspace};
    use crate::number::{Angle, Number, analysis};
    use crate::support::seeded::seeded;

    fn any_expression() -> impl Strategy<Value = String> {
        let words = |words: &'static str| {
            prop::sample::select(Vec::from_iter(words.split('|'))).prop_map(str::to_owned)
        };
        words("X|X|X|2|3|0.7|π|2X|1⌟2⌟3").prop_recursive(3, 8, 2, move |inner| {
            let operator = words("+|−|×|÷|⌟|=|≠|<|>|≤|≥| And | Or | nCr |");
            let around = words(
                "(#)|-#|Not #|Abs #|Int #|Intg #|Frac #|√Abs #|³√#|ln #|log #|exp #|sin #|cos #\
                |tan #|asin #|acos #|atan #|sinh #|cosh #|tanh #|asinh #|acosh #|atanh #|#²|#⁻¹\
                |(#)!|2(#)|2^#|#^3|(#)^1.5|(#)^(1÷5)|5ˣ√(#)|(#)^(Int X)|(Abs (#))^X|(-2)^(Int #)\
                |Max(#,1)|Min({#,X})|Sum ({1,2}(#))|Σ(K#,K,1,3)|Det [[#,1][2,X]]\
                |Abs ((#)+{i})|Arg ((#)−{i})",
            );
            prop_oneof![
                (inner.clone(), operator, inner.clone())
                    .prop_map(|(a, operator, b)| format!("{a}{operator}({b})")),
                (around, inner).prop_map(|(around, inner)| around.replace('#', &inner)),
            ]
        })
    }

    proptest! {
        #![proptest_config(seeded(26, 2000))]

        #[test]
        fn a_formula_has_the_value_that_the_evaluator_gives(
            expression in any_expression(),
            tenths in -30..30_i64,
            unit in prop::sample::select(&[Angle::Rad, Angle::Deg][..]),
        ) {
            let (mut workspace, mut meter) = (Workspace::new(1), Meter::for_ticks(100));
            workspace.data.settings.set_angle(unit);
            let (tokens, x) = (tokens_of(&expression).unwrap(), Number::literal(tenths, -1));
            let mut eval = Evaluator::new(&[], 0, &mut workspace, &mut meter);
            let expected = eval.formula_at(&tokens, Variable::X, x).and_then(|value| value.real());
            let actual = Reader::IN_X
                .formula(&mut eval, &tokens)
                .and_then(|f| eval.meter.analyse(|work| analysis::value(&f, &Formula::typed(x), work)));
            // The evaluator has narrower ranges, so it may fail where the formula has a value.
            if let Ok(expected) = expected.map(Number::to_f64) {
                let error = actual.map(|actual| (actual.to_f64() - expected).abs());
                let is_near = error.is_ok_and(|error| error <= 1e-9 * (1.0 + expected.abs()));
                prop_assert!(is_near, "{expression} at {x}: {actual:?}, not {expected}");
            }
        }
    }
}
