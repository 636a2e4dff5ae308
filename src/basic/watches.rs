//! The variables, lists, matrices and strings that a program names, for the debugger.

use itertools::Itertools;

use super::Value;
use super::tokens::*;
use super::workspace::{Data, ListSlot, MatrixName, MemorySlot, Slot, Variable};
use crate::number::Format;

/// Only the start of a list or a matrix fits on a row.
const MOST_CELLS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Watch {
    Variable(Variable),
    List(ListSlot),
    Matrix(MatrixName),
    String(MemorySlot),
}

impl Watch {
    /// Returns all that `code` names, each once and in order.
    pub fn all_in(code: &[Token]) -> Vec<Self> {
        let number = |at: usize| {
            let digits = code[at + 1..].iter().take(2).map_while(|token| token.digit());
            digits.fold(0, |number, digit| 10 * number + i64::from(digit))
        };
        let named = |(at, token): (usize, Token)| match token {
            LIST => Slot::numbered(number(at)).map(Self::List),
            STR => Slot::numbered(number(at)).map(Self::String),
            MAT => MatrixName::of(*code.get(at + 1)?).map(Self::Matrix),
            _ if among!(token, LIST_1..=LIST_6) => {
                Some(Self::List(Slot::at(token.index_from(LIST_1))))
            }
            _ if matches!(code[..at], [.., LBL | GOTO | MAT | PROG]) => None,
            _ => Variable::of(token).map(Self::Variable),
        };
        outside_strings(code, 0).filter_map(named).sorted().dedup().collect()
    }

    /// Returns the name and the value, such as `A=5`. Fix and Sci do not apply, as they would hide digits.
    pub fn shown(self, data: &Data) -> String {
        let show = |value: Value| value.show(Format::default());
        match self {
            Self::Variable(name) => {
                format!("{}={}", name.token().text(), show(data.variables[name].into()))
            }
            Self::List(slot) => {
                let name = data.list_name(slot);
                let cells = data.list(name).iter().take(MOST_CELLS).copied().collect();
                format!("{}={}", name.in_a_program(), show(Value::List(cells)))
            }
            Self::Matrix(name) => match data.matrices.get(&name) {
                Some(matrix) => {
                    let mut rows = matrix.rows().take(MOST_CELLS).map(|row| {
                        row.iter().take(MOST_CELLS).map(|&cell| show(cell.into())).join(",")
                    });
                    format!("{}=[[{}]]", name.title(), rows.join("]["))
                }
                None => format!("{}: none", name.title()),
            },
            Self::String(slot) => {
                format!(
                    "Str {slot}=\"{}\"",
                    data.strings.get(&slot).map_or(String::new(), |own| text(own))
                )
            }
        }
    }
}
