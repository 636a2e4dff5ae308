//! What TABLE and RECUR keep, and the ranges that they and DYNA run through.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::data::Variables;
use super::{Color, Variable};
use crate::basic::matrix::{LONGEST_SIDE, MOST_CELLS};
use crate::basic::tokens::*;
use crate::basic::{Error, Matrix, Result};
use crate::memory::stored_as_text;
use crate::number::{Number, Scalar};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TableKind {
    Functions,
    Recursion,
}

/// A cell of a table, which is `None` where the value could not be worked out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct TableCell(pub Option<Number>);

impl fmt::Display for TableCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map_or("error".to_owned(), Number::in_full))
    }
}

impl FromStr for TableCell {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_error = text.trim().eq_ignore_ascii_case("error");
        (!is_error).then(|| text.parse()).transpose().map(Self)
    }
}

stored_as_text!(TableCell);

/// A table of values, row by row. The first column is the variable.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<TableCell>>")]
pub(crate) struct Table(Vec<Vec<TableCell>>);

impl Table {
    pub fn check_size(rows: usize, columns: usize) -> Result<()> {
        Error::Mem.unless(
            (1..=LONGEST_SIDE).contains(&rows) && (1..=MOST_CELLS).contains(&(rows * columns)),
        )
    }

    pub fn new(rows: Vec<Vec<TableCell>>) -> Result<Self> {
        Self::check_size(rows.len(), rows.first().map_or(0, Vec::len))?;
        Error::Dim.unless(rows.iter().all(|row| row.len() == rows[0].len())).map(|()| Self(rows))
    }

    pub fn rows(&self) -> &[Vec<TableCell>] {
        &self.0
    }

    /// Returns a column as a list. This fails if a cell is an error, which a list cannot hold.
    pub fn column(&self, column: usize) -> Result<Vec<Scalar>> {
        let cell = |row: &Vec<TableCell>| Some(row.get(column)?.0?.into());
        self.0.iter().map(|row| cell(row).ok_or(Error::Ma)).collect()
    }

    pub fn to_matrix(&self) -> Result<Matrix> {
        let columns =
            Result::<Vec<_>>::from_iter((0..self.0[0].len()).map(|column| self.column(column)))?;
        Matrix::from_rows(&columns)?.transposed()
    }

    /// Returns an edited copy. Fails if the edit leaves the table too large, or empty.
    pub fn edited(&self, edit: impl FnOnce(&mut Vec<Vec<TableCell>>)) -> Result<Self> {
        let mut rows = self.0.clone();
        edit(&mut rows);
        Self::new(rows)
    }
}

impl TryFrom<Vec<Vec<TableCell>>> for Table {
    type Error = String;

    fn try_from(rows: Vec<Vec<TableCell>>) -> Result<Self, String> {
        Self::new(rows).map_err(|_| {
            format!("a table needs 1 to {LONGEST_SIDE} rows of one length, and at most {MOST_CELLS} cells")
        })
    }
}

/// The variables for a start, an end and a pitch. RECUR has no pitch.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Range(pub &'static [Variable]);

impl Range {
    pub const TABLE: Self = Self(&[
        Variable::named(F_START),
        Variable::named(F_START.after(1)),
        Variable::named(F_PITCH),
    ]);
    pub const DYNA: Self = Self(&[
        Variable::named(D_START),
        Variable::named(D_START.after(1)),
        Variable::named(D_PITCH),
    ]);
    pub const RECUR: Self = Self(&[Variable::named(R_START), Variable::named(R_END)]);

    /// Makes an all-zero range run from 1 to 5. It starts as zeros, as programs expect of spare memory.
    pub fn fill_if_unset(self, variables: &mut Variables) {
        if self.0.iter().all(|&name| variables[name].is_zero()) {
            for (&name, value) in self.0.iter().zip([1, 5, 1]) {
                variables[name] = value.into();
            }
        }
    }

    /// Returns the values from the start to the end. The range must have a pitch.
    pub fn values(self, variables: &mut Variables) -> Result<Vec<Number>> {
        self.fill_if_unset(variables);
        let [start, end, pitch] = [0, 1, 2].map(|index| variables[self.0[index]].real());
        let (start, pitch) = (start?, pitch?);
        let last = ((end? - start)? / pitch)?.with_decimals(6).floor();
        Error::Ma.unless(!last.is_negative())?;
        let last =
            last.to_integer().filter(|&last| last < LONGEST_SIDE as i64).ok_or(Error::Mem)?;
        (0..=last).map(|index| Ok((start + (pitch * index.into())?)?)).collect()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Sequence {
    pub formula: Code,
    pub is_selected: bool,
    pub color: Color,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RecursionKind {
    General,
    #[default]
    TwoTerm,
    ThreeTerm,
}

impl RecursionKind {
    /// All kinds, in the order of their tokens.
    pub const ALL: [Self; 3] = [Self::General, Self::TwoTerm, Self::ThreeTerm];

    pub fn index_name(self) -> &'static str {
        ["n", "n+1", "n+2"][self.depth()]
    }

    /// How many earlier terms a formula may use.
    pub fn depth(self) -> usize {
        self as usize
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Recursion {
    pub kind: RecursionKind,
    /// Whether the first term is a₁, and not a₀.
    pub starts_at_one: bool,
    /// The sequences a and b.
    pub sequences: [Sequence; 2],
}

impl Recursion {
    /// The tokens aₙ and bₙ. Each is followed by the tokens for its next two terms.
    pub const TERMS: [Token; 2] = [RECUR_A, RECUR_B];

    /// The term that a formula gives, such as aₙ₊₁.
    pub fn target(&self, sequence: usize) -> Token {
        Self::TERMS[sequence].after(self.kind.depth())
    }

    /// The variables that a sequence starts from.
    pub fn first_terms(&self, sequence: usize) -> impl Iterator<Item = Variable> + use<> {
        let first = [RECUR_A0, RECUR_B0][sequence].after(self.starts_at_one.into());
        (0..self.kind.depth()).map(move |index| Variable::named(first.after(index)))
    }

    /// Changes the kind and clears the formulas, since those of one kind make no sense in another.
    pub fn set_kind(&mut self, kind: RecursionKind) {
        if kind != self.kind {
            (self.kind, self.sequences) = (kind, Default::default());
        }
    }

    /// Stores a formula and selects it. A listing's `an+1` may be aₙ₊₁ or aₙ plus 1; where the
    /// formula cannot use the former, it is the latter.
    pub fn store(&mut self, sequence: usize, formula: &[Token]) {
        let meant = |&token: &Token| {
            let term = Self::TERMS
                .into_iter()
                .find(|term| (term.after(1)..=term.after(2)).contains(&token));
            match term.filter(|&term| token.index_from(term) >= self.kind.depth()) {
                Some(term) => vec![term, PLUS, DIGIT_0.after(token.index_from(term))],
                None => vec![token],
            }
        };
        let formula = Code(formula.iter().flat_map(meant).collect());
        let sequence = &mut self.sequences[sequence];
        (sequence.is_selected, sequence.formula) = (!formula.is_empty(), formula);
    }

    pub fn selected(&self) -> Vec<usize> {
        let is_wanted = |sequence: &Sequence| sequence.is_selected && !sequence.formula.is_empty();
        (0..2).filter(|&index| is_wanted(&self.sequences[index])).collect()
    }

    /// Returns a sequence's formula as text, such as `aₙ₊₁=2aₙ`.
    pub fn equation(&self, sequence: usize) -> String {
        format!("{}={}", self.target(sequence).text(), text(&self.sequences[sequence].formula))
    }
}
