//! Later models' strings. A string is not a `Value`: each command or function reads its own.

use std::borrow::Cow;

use crate::basic::expression::Evaluator;
use crate::basic::graph_screen::CurveKind;
use crate::basic::meter::Price;
use crate::basic::tokens::*;
use crate::basic::workspace::{FunctionSlot, ListSlot, MemorySlot};
use crate::basic::{Error, LONGEST_NAME, Result, Value};
use crate::number::Scalar;

/// The most tokens in a string that is stored or joined.
pub(in crate::basic) const LONGEST_STRING: usize = 255;

pub(in crate::basic) fn starts_a_string(token: Token) -> bool {
    among!(token, QUOTE | STR | STR_JOIN | STR_LEFT..=STR_MID | STR_UPPER..=STR_ROTATE)
}

impl<'a> Evaluator<'a> {
    /// Reads one string, or several with `+` between them.
    pub fn text(&mut self) -> Result<Cow<'a, [Token]>> {
        let mut text = self.piece_of_text()?;
        while self.accept(PLUS) {
            text = joined(&text, &self.piece_of_text()?)?.into();
        }
        Ok(text)
    }

    fn piece_of_text(&mut self) -> Result<Cow<'a, [Token]>> {
        if self.peek() == QUOTE {
            return self.string().map(unescaped);
        }
        let first = self.take(|token| Some(token).filter(|&token| starts_a_string(token)));
        let text = match first.map_err(|_| self.lacks("a text"))? {
            STR => {
                let slot = self.slot_in_a_name()?;
                self.workspace.data.strings.get(&slot).map(|text| text.to_vec()).unwrap_or_default()
            }
            function => self.pending(0, 1, |eval| changed_text(eval, function))?,
        };
        self.meter.charge(Price::SKIP, text.len()).map(|()| text.into())
    }

    /// Reads the `Str n` after an arrow, and stores `text` there.
    pub fn store_string(&mut self, text: &[Token], is_in_brackets: bool) -> Result<()> {
        self.expect(STR)?;
        let slot: MemorySlot = self.slot_in_a_name()?;
        Error::Mem.unless(text.len() <= LONGEST_STRING)?;
        if is_in_brackets {
            self.close();
        }
        Error::Syn.unless(self.is_at_statement_end())?;
        self.workspace.data.set_string(slot, Code(text.to_vec()));
        Ok(())
    }

    /// Names a list, as `"NAME"→List 1` or `→List 1[0]` does, and creates the list if it is missing.
    pub fn name_list(&mut self, title: &[Token]) -> Result<()> {
        let slot = self.list_slot()?;
        if self.accept(OPEN_SQUARE) {
            self.integer(0..=0)?;
            self.accept(CLOSE_SQUARE);
        }
        Error::Syn.unless(self.is_at_statement_end())?;
        let data = &mut self.workspace.data;
        let name = data.list_name(slot);
        data.list_titles.insert(name, Code(title.iter().copied().take(LONGEST_NAME).collect()));
        if data.list(name).is_empty() { data.set_list(name, vec![Scalar::ZERO]) } else { Ok(()) }
    }

    /// Reads the name in `List "NAME"`, after `List`, and finds the list that has it.
    pub fn named_list(&mut self) -> Result<ListSlot> {
        let (title, data) = (self.string()?, &self.workspace.data);
        let has_it = |&slot: &ListSlot| {
            data.list_titles.get(&data.list_name(slot)).is_some_and(|own| **own == *title)
        };
        ListSlot::all().find(has_it).ok_or(Error::Arg)
    }

    /// `Exp▶Str(Y1,Str 1)` copies a function's formula.
    pub fn store_formula_as_string(&mut self) -> Result<()> {
        let token = self.take(|token| among!(token, FUNCTION_Y..=FUNCTION_X).then_some(token))?;
        let slot = FunctionSlot::numbered(self.digits()?).ok_or(Error::Arg)?;
        let curve = self
            .workspace
            .data
            .functions
            .get(&slot)
            .filter(|curve| curve.kind.family() == CurveKind::named_by(token));
        let formula = curve.map(|curve| curve.formulas[usize::from(token == FUNCTION_YT)].clone());
        self.expect(COMMA)?;
        self.store_string(&formula.unwrap_or_default(), true)
    }

    /// Reads the next argument, if there is one, as a count of characters.
    fn count_from(&mut self, least: i64) -> Result<Option<i64>> {
        self.accept(COMMA).then(|| self.integer(least..=i64::from(i32::MAX))).transpose()
    }
}

/// Resolves a string's escapes: `\"` is a quote, and `\\` a backslash.
fn unescaped(mut literal: &[Token]) -> Cow<'_, [Token]> {
    if !literal.contains(&BACKSLASH) {
        return literal.into();
    }
    let token = || {
        let (token, length) = match literal {
            [BACKSLASH, QUOTE, ..] => (QUOTE, 2),
            [BACKSLASH, BACKSLASH, ..] => (REAL_BACKSLASH, 2),
            _ => (*literal.first()?, 1),
        };
        literal = &literal[length..];
        Some(token)
    };
    std::iter::from_fn(token).collect()
}

fn joined(first: &[Token], second: &[Token]) -> Result<Vec<Token>> {
    Error::Mem
        .unless(first.len() + second.len() <= LONGEST_STRING)
        .map(|()| [first, second].concat())
}

/// Evaluates a function that gives a string. A count past the end takes what there is.
fn changed_text(eval: &mut Evaluator, function: Token) -> Result<Vec<Token>> {
    let mut text = eval.text()?.into_owned();
    let length = text.len();
    let within = |count: i64| length.min(count.unsigned_abs() as usize);
    match function {
        STR_JOIN => text = joined(&text, &eval.expect(COMMA).and_then(|()| eval.text())?)?,
        STR_LEFT => text.truncate(within(eval.count_from(0)?.ok_or(Error::Syn)?)),
        STR_RIGHT => drop(text.drain(..length - within(eval.count_from(0)?.ok_or(Error::Syn)?))),
        STR_MID => {
            text.drain(..within(eval.count_from(1)?.ok_or(Error::Syn)? - 1));
            text.truncate(eval.count_from(0)?.map_or(length, within));
        }
        STR_REVERSE => text.reverse(),
        // A positive count shifts to the left. The default is one to the right.
        STR_SHIFT => match eval.count_from(i32::MIN.into())?.unwrap_or(-1) {
            count @ 0.. => drop(text.drain(..within(count))),
            count => text.truncate(length - within(count)),
        },
        STR_ROTATE => {
            let count = eval.count_from(i32::MIN.into())?.unwrap_or(-1);
            text.rotate_left(count.checked_rem_euclid(length as i64).unwrap_or(0) as usize);
        }
        _ => {
            let change =
                if function == STR_UPPER { u8::to_ascii_uppercase } else { u8::to_ascii_lowercase };
            for token in &mut text {
                token.0 = u8::try_from(token.0).map_or(token.0, |byte| change(&byte).into());
            }
        }
    }
    eval.close();
    Ok(text)
}

pub(super) fn number_from(eval: &mut Evaluator, function: Token) -> Result<Value> {
    let text = eval.text()?;
    let value = match function {
        STR_LEN => text.len().into(),
        STR_VALUE => eval.formula(&text)?,
        _ => {
            let other = eval.expect(COMMA).and_then(|()| eval.text())?;
            if function == STR_COMPARE {
                (text.cmp(&other) as i32).into()
            } else {
                let start = eval.count_from(1)?.unwrap_or(1) as usize - 1;
                eval.meter.charge(Price::SEARCH, text.len() * (1 + other.len() / 16))?;
                (start..text.len())
                    .find(|&at| text[at..].starts_with(&other))
                    .map_or(0, |at| at + 1)
                    .into()
            }
        }
    };
    eval.close();
    Ok(value)
}
