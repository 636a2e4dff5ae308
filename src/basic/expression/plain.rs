//! A short cut for the expressions that programs mostly consist of: real numbers, variables, cells and
//! the commonest operators. It spares them the copying of `Value`s, which takes half their time.
//!
//! At anything else, including an error, the short cut gives up without changing anything, and the full
//! evaluator reads the same tokens. A test checks that the two agree.

use super::roles::Level;
use super::{Evaluator, MOST_PENDING_COMMANDS, MOST_PENDING_NUMBERS};
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::{Data, ListSlot, MatrixName, Variable};
use crate::number::{Number, Scalar};

/// The most digits that a number can have without needing to be rounded.
const MOST_DIGITS: usize = 15;

struct Reader<'a> {
    tokens: &'a [Token],
    at: usize,
    data: &'a Data,
    cells_read: usize,
}

impl Evaluator<'_> {
    /// Reads the next expression, if it is a plain one.
    #[inline]
    pub fn plain(&mut self) -> Option<Number> {
        // Each level puts at most one number and two commands on the stacks.
        let room = (MOST_PENDING_NUMBERS - self.pending_numbers)
            .min((MOST_PENDING_COMMANDS - self.pending_commands) / 2);
        let may_run = self.base.is_none() && !self.is_dry() && !self.meter.is_spent();
        let room = may_run.then_some(room)?;
        let mut reader =
            Reader { tokens: self.tokens, at: self.at, data: &self.workspace.data, cells_read: 0 };
        let number = reader.above(Level::Loosest, room)?;
        self.meter.add(Price::TOKEN, reader.at - self.at);
        self.meter.add(Price::SKIP, reader.cells_read);
        self.at = reader.at;
        Some(number)
    }
}

#[inline]
fn real(scalar: &Scalar) -> Option<Number> {
    if let Scalar::Real(number) = *scalar { Some(number) } else { None }
}

impl Reader<'_> {
    #[inline]
    fn peek(&self) -> Token {
        self.tokens.get(self.at).copied().unwrap_or(END)
    }

    #[inline]
    fn accept(&mut self, token: Token) -> bool {
        let is_there = self.peek() == token;
        self.at += usize::from(is_there);
        is_there
    }

    fn above(&mut self, floor: Level, room: u8) -> Option<Number> {
        let mut left = self.operand(room)?;
        loop {
            let token = self.peek();
            let level = match token {
                NEWLINE | COLON | DISPLAY | END | STORE | IMPLIES | COMMA | CLOSE
                | CLOSE_SQUARE | CLOSE_CURLY | TO | STEP => return Some(left),
                OR => Level::Or,
                AND => Level::And,
                EQUAL | UNEQUAL | LESS | GREATER | AT_MOST | AT_LEAST => Level::Comparison,
                PLUS | MINUS => Level::Sum,
                TIMES | DIVIDED => Level::Product,
                OPEN => Level::ProductWithBracket,
                _ if among!(token, LETTER_A..=LETTER_Z | LIST | MAT) => Level::ProductWithName,
                _ => return None,
            };
            if level <= floor {
                return Some(left);
            }
            self.at += usize::from(level <= Level::Product);
            let right = self.above(level, room.checked_sub(1)?)?;
            left = match token {
                OR => (!left.is_zero() || !right.is_zero()).into(),
                AND => (!left.is_zero() && !right.is_zero()).into(),
                EQUAL => (left == right).into(),
                UNEQUAL => (left != right).into(),
                LESS => (left < right).into(),
                GREATER => (left > right).into(),
                AT_MOST => (left <= right).into(),
                AT_LEAST => (left >= right).into(),
                PLUS => (left + right).ok()?,
                MINUS => (left - right).ok()?,
                DIVIDED => (left / right).ok()?,
                _ => (left * right).ok()?,
            };
        }
    }

    #[inline]
    fn operand(&mut self, room: u8) -> Option<Number> {
        let token = self.peek();
        if among!(token, DIGIT_0..=DIGIT_9) {
            return self.number();
        }
        self.at += 1;
        match Variable::of(token) {
            Some(name) => real(&self.data.variables[name]),
            None => self.nested(token, room.checked_sub(1)?),
        }
    }

    fn nested(&mut self, token: Token, room: u8) -> Option<Number> {
        let function: fn(Number) -> Number = match token {
            OPEN => return self.above(Level::Loosest, room).inspect(|_| _ = self.accept(CLOSE)),
            LIST | MAT => return self.cell(token, room),
            NEGATIVE | MINUS => |x| -x,
            NOT => |x| x.is_zero().into(),
            ABS => Number::abs,
            INT => Number::trunc,
            FRAC => Number::fract,
            _ => return None,
        };
        self.above(Level::Prefix, room).map(function)
    }

    /// Appends the next digits to `value`. Returns the result and the count of digits.
    #[inline]
    fn digits(&mut self, mut value: i64) -> (i64, usize) {
        let start = self.at;
        while let Some(digit) = self.peek().digit() {
            (value, self.at) = (value.wrapping_mul(10).wrapping_add(digit.into()), self.at + 1);
        }
        (value, self.at - start)
    }

    #[inline]
    fn number(&mut self) -> Option<Number> {
        let (whole, length) = self.digits(0);
        let (coefficient, decimals) =
            if self.accept(POINT) { self.digits(whole) } else { (whole, 0) };
        (length + decimals <= MOST_DIGITS).then(|| Number::literal(coefficient, -(decimals as i32)))
    }

    /// Reads the index that follows `opener`, and returns it counted from 0.
    fn index(&mut self, opener: Token, room: u8) -> Option<usize> {
        let number = self.accept(opener).then(|| self.above(Level::Loosest, room))??;
        usize::try_from(number.to_integer()?).ok()?.checked_sub(1)
    }

    fn cell(&mut self, token: Token, room: u8) -> Option<Number> {
        let cell = if token == LIST {
            let slot = Some(self.digits(0))
                .filter(|digits| digits.1 <= 2)
                .and_then(|digits| ListSlot::numbered(digits.0))?;
            self.data.list(self.data.list_name(slot)).get(self.index(OPEN_SQUARE, room)?)?
        } else {
            let matrix = self.data.matrices.get(&MatrixName::of(self.peek())?)?;
            self.at += 1;
            let place = [self.index(OPEN_SQUARE, room)?, self.index(COMMA, room)?];
            &matrix.cells()[super::places::cell_index(matrix, place).ok()?]
        };
        self.accept(CLOSE_SQUARE);
        self.cells_read += 1;
        real(cell)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::basic::files::{self, listing::tokens_of};
    use crate::basic::{Meter, Workspace};
    use crate::support::seeded::seeded;

    fn any_expression() -> impl Strategy<Value = String> {
        let words = |words: &'static str| {
            prop::sample::select(Vec::from_iter(words.split('|'))).prop_map(str::to_owned)
        };
        let operand = words("0|1|2|3.50|999999999999999|0.000000000000013|A|B|C|Ans|2A|AB");
        operand.prop_recursive(12, 24, 2, move |inner| {
            let operator = words("+|−|×|÷|=|≠|<|>|≤|≥| And | Or ||,");
            let around = words(
                "(#)|(#|-#|Not #|Abs #|Int #|Frac #|List 1[#]|List 1[#|Mat A[2,#]|#A|2(#)|#²",
            );
            prop_oneof![
                (inner.clone(), operator, inner.clone())
                    .prop_map(|(a, operator, b)| a + &operator + &b),
                (around, inner).prop_map(|(around, inner)| around.replace('#', &inner)),
            ]
        })
    }

    proptest! {
        #![proptest_config(seeded(11, 5000))]

        #[test]
        fn it_gives_what_the_evaluator_gives_at_the_same_price(expression in any_expression()) {
            let (mut workspace, tokens) = (Workspace::new(1), tokens_of(&expression).unwrap());
            let data = "@@ A\n2\n@@ B\n-1.25\n@@ C\n1/3\n@@ List 1\n2,1,0.5\n@@ Mat A\n1,2\n3,1";
            files::read("", data.as_bytes()).unwrap().items.iter().for_each(|item| item.store(&mut workspace).unwrap());
            let [mut quick, mut full] = [0; 2].map(|_| Meter::for_ticks(1));
            let mut eval = Evaluator::new(&tokens, 0, &mut workspace, &mut quick);
            if let (Some(number), end) = (eval.plain(), eval.at) {
                let mut eval = Evaluator::new(&tokens, 0, &mut workspace, &mut full);
                prop_assert_eq!((eval.above(Level::Loosest), eval.at), (Ok(number.into()), end));
                prop_assert_eq!((quick.micros, quick.effort), (full.micros, full.effort));
            }
        }
    }
}
