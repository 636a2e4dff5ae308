//! A list, a matrix or a table as the result of a calculation.

use super::Grid;
use crate::basic::tables::Heading;
use crate::basic::workspace::{Data, TableCell};
use crate::basic::{Matrix, Value};
use crate::hardware::{Key, Press};
use crate::modes::Go;
use crate::system::System;
use crate::ui::{Cell, Cells, GridCursor, Layout};

pub(in crate::modes) fn matrix_cells<'a>(title: &str, matrix: &'a Matrix) -> Cells<'a> {
    let [rows, columns] = matrix.size();
    let headings = (1..=columns).map(|column| column.to_string());
    let cells = Cells::new(Layout::MATRIX, rows, headings, |row, column| {
        Cell::Number(matrix.at(row, column))
    });
    Cells { title: title.to_owned(), ..cells }
}

pub(super) fn table_cells<'a>(headings: &[Heading], rows: &'a [Vec<TableCell>]) -> Cells<'a> {
    let at = |row: usize, column: usize| match rows.get(row).and_then(|row| row.get(column)) {
        Some(cell) => cell.0.map_or(Cell::Error, |number| Cell::Number(number.into())),
        None => Cell::Empty,
    };
    let names = headings.iter().map(|heading| heading.name.clone());
    Cells {
        row_name: |_| String::new(),
        ..Cells::new(Layout::UNDER_A_TITLE, rows.len().max(1), names, at)
    }
}

/// What a key does on a result's screen, when it means nothing there. At a pause, EXE is for the program.
pub(in crate::modes) fn over_a_program(key: Key, is_at_a_pause: bool) -> Go {
    if matches!(key, Key::Exit | Key::Exe) && !is_at_a_pause { Go::Close } else { Go::PassDown }
}

#[derive(Clone)]
pub(in crate::modes) struct Shown {
    matrix: Matrix,
    is_at_a_pause: bool,
}

impl Shown {
    /// `None` for a plain number.
    pub fn of(value: &Value, is_at_a_pause: bool) -> Option<Self> {
        let matrix = match value {
            Value::Scalar(_) => return None,
            Value::List(list) => {
                Matrix::from_rows(&Vec::from_iter(list.iter().map(|&cell| vec![cell]))).ok()?
            }
            Value::Matrix(matrix) => matrix.clone(),
        };
        Some(Self { matrix, is_at_a_pause })
    }
}

impl Grid for Shown {
    type Command = ();

    fn cells<'a>(&'a self, _: GridCursor, _: &'a Data) -> Cells<'a> {
        matrix_cells("Ans", &self.matrix)
    }

    fn is_a_result(&self) -> bool {
        !self.is_at_a_pause
    }

    fn press(&self, press: Press, _: GridCursor, _: &mut System) -> Go {
        over_a_program(press.key, self.is_at_a_pause)
    }
}
