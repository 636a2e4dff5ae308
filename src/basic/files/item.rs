//! One thing that a file can hold, and its way into and out of memory.

use std::fmt;
use std::sync::Arc;

use crate::basic::expression::LONGEST_STRING;
use crate::basic::graph::Picture;
use crate::basic::matrix::LONGEST_SIDE;
use crate::basic::tokens::*;
use crate::basic::workspace::{LONGEST_LIST, ListSlot, MatrixName, MemorySlot, Slot, Variable};
use crate::basic::{Code, Matrix, Program, Workspace};
use crate::number::Scalar;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Item {
    Program(Arc<Program>),
    Variable(Variable, Scalar),
    /// A list of the list file that is in use.
    List(ListSlot, Vec<Scalar>),
    Matrix(MatrixName, Matrix),
    Picture(MemorySlot, Box<Picture>),
    Capture(MemorySlot, Box<Picture>),
    String(MemorySlot, Code),
}

impl Item {
    /// Makes the variable, list or matrix that `name` stands for: `A`, `List 1` or `Mat A`.
    pub(super) fn of_numbers(name: &[Token], rows: &[Vec<Scalar>]) -> Result<Self, String> {
        let name = Vec::from_iter(name.iter().copied().filter(|&token| token != SPACE));
        let (cells, shown) = (rows.concat(), crate::support::text::quoted(&text(&name)));
        let misfit =
            || format!("{shown} needs even rows, and 1 to {LONGEST_SIDE} of them and of columns");
        let list = |slot| match cells.len() {
            1..=LONGEST_LIST => Ok(Self::List(slot, cells.clone())),
            _ => Err(format!("{shown} needs 1 to {LONGEST_LIST} numbers")),
        };
        match name[..] {
            [MAT, letter] if let Some(name) = MatrixName::of(letter) => {
                Ok(Self::Matrix(name, Matrix::from_rows(rows).map_err(|_| misfit())?))
            }
            [token] if among!(token, LIST_1..=LIST_6) => list(Slot::at(token.index_from(LIST_1))),
            [LIST, ref digits @ ..] if let Ok(slot) = text(digits).parse() => list(slot),
            [token] if let Some(name) = Variable::of(token) => match cells[..] {
                [] | [_] => Ok(Self::Variable(name, cells.first().copied().unwrap_or_default())),
                _ => Err(format!("{shown} takes one number")),
            },
            _ => Err(format!("{shown} is no variable, list or matrix of this calculator")),
        }
    }

    pub(super) fn of_a_string(slot: MemorySlot, text: Vec<Token>) -> Result<Self, String> {
        match text.len() {
            ..=LONGEST_STRING => Ok(Self::String(slot, Code(text))),
            _ => Err(format!("Str {slot} has more than {LONGEST_STRING} characters")),
        }
    }

    /// Returns the item's numbers, row by row. A list counts as one column.
    pub(super) fn rows(&self) -> Vec<&[Scalar]> {
        match self {
            Self::Program(_) | Self::Picture(..) | Self::Capture(..) | Self::String(..) => {
                Vec::new()
            }
            Self::Variable(_, value) => vec![std::slice::from_ref(value)],
            Self::List(_, cells) => cells.chunks(1).collect(),
            Self::Matrix(_, matrix) => matrix.rows().collect(),
        }
    }

    /// The user's own programs, and all else in memory that a file can hold.
    pub fn all_in(workspace: &Workspace) -> Vec<Self> {
        let data = &workspace.data;
        let programs = workspace.programs.own().iter().cloned().map(Self::Program);
        let matrices = data.matrices.iter().filter(|(name, _)| **name != MatrixName::ANS);
        let list = |slot| Some(Self::List(slot, data.lists.get(&data.list_name(slot))?.clone()));
        let variables = data.variables.in_use().filter(|(name, _)| name.is_letter());
        programs
            .chain(matrices.map(|(name, matrix)| Self::Matrix(*name, matrix.clone())))
            .chain(Slot::all().filter_map(list))
            .chain(variables.map(|(name, value)| Self::Variable(name, value)))
            .chain(
                data.pictures
                    .iter()
                    .map(|(&slot, picture)| Self::Picture(slot, Box::new(picture.clone()))),
            )
            .chain(
                data.captures
                    .iter()
                    .map(|(&slot, picture)| Self::Capture(slot, Box::new(picture.clone()))),
            )
            .chain(data.strings.iter().map(|(&slot, text)| Self::String(slot, text.clone())))
            .collect()
    }

    /// Whether storing the item would overwrite something different.
    pub fn would_overwrite(&self, workspace: &Workspace) -> bool {
        let data = &workspace.data;
        match self {
            Self::Program(new) => {
                workspace.programs.own().iter().any(|old| old.title() == new.title() && old != new)
            }
            Self::Variable(name, new) => ![Scalar::ZERO, *new].contains(&data.variables[*name]),
            Self::List(slot, new) => {
                data.lists.get(&data.list_name(*slot)).is_some_and(|old| old != new)
            }
            Self::Matrix(name, new) => data.matrices.get(name).is_some_and(|old| old != new),
            Self::Picture(slot, new) => data.pictures.get(slot).is_some_and(|old| *old != **new),
            Self::Capture(slot, new) => data.captures.get(slot).is_some_and(|old| *old != **new),
            Self::String(slot, new) => data.strings.get(slot).is_some_and(|old| old != new),
        }
    }

    pub fn store(&self, workspace: &mut Workspace) -> Result<(), String> {
        let data = &mut workspace.data;
        let no_room = |_| format!("there is no room in memory for {self}");
        match self.clone() {
            Self::Program(program) => workspace.programs.store(program).map_err(no_room)?,
            Self::Variable(name, value) => data.variables[name] = value,
            Self::List(slot, cells) => {
                data.set_list(data.list_name(slot), cells).map_err(no_room)?
            }
            Self::Matrix(name, matrix) => data.set_matrix(name, matrix).map_err(no_room)?,
            Self::Picture(slot, picture) => drop(data.pictures.insert(slot, *picture)),
            Self::Capture(slot, picture) => drop(data.captures.insert(slot, *picture)),
            Self::String(slot, text) => data.set_string(slot, text),
        }
        Ok(())
    }
}

/// An item prints as its name.
impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Program(program) => f.write_str(&program.title()),
            Self::Variable(name, _) => f.write_str(name.token().text()),
            Self::Picture(slot, _) => write!(f, "Picture {slot}"),
            Self::Capture(slot, _) => write!(f, "Capture {slot}"),
            Self::String(slot, _) => write!(f, "Str {slot}"),
            Self::List(slot, _) => write!(f, "List {slot}"),
            Self::Matrix(name, _) => write!(f, "Mat {}", name.token().text()),
        }
    }
}
