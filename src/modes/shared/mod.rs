//! The screens that several modes are built from. A mode gives each of them its data and its keys.

mod copying;
mod fields;
mod formulas;
mod grid;
mod prompt;
pub(super) mod setup;
mod tables;
mod value;
mod waiting;

pub(super) use copying::copy_to_list;
pub(super) use fields::{Fields, FormScreen, number_row, set_variable};
pub(super) use formulas::{FormulaCommand, FormulaList, FormulaMode, FormulaRow, Formulas};
pub(super) use grid::Grid;
pub(super) use prompt::{Ask, Prompt};
pub(super) use tables::{check_room, choose_reading, fitting_readings};
pub(super) use value::{Shown, matrix_cells, over_a_program};
pub(super) use waiting::{or_error, try_to, work_out};
