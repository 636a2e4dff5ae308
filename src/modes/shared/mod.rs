//! The screens that several modes are built from. A mode gives each of them its data and its keys.

mod copying;
mod fields;
mod formulas;
pub(super) mod graph;
mod grid;
mod pasted_tables;
mod prompt;
pub(super) mod setup;
mod table_grid;
mod value;
mod waiting;

use std::rc::Rc;

pub(super) use copying::copy_to_list;
pub(super) use fields::{Fields, FormScreen, number_row, range_rows, set_variable};
pub(super) use formulas::{FormulaCommand, FormulaList, FormulaMode, FormulaRow, Formulas};
pub(super) use grid::Grid;
pub(super) use pasted_tables::{check_room, choose_reading, fitting_readings};
pub(super) use prompt::{Ask, Prompt};
pub(super) use table_grid::TableGrid;
pub(super) use value::{Shown, matrix_cells, over_a_program};
pub(super) use waiting::{or_error, try_to, work_out};

use super::Go;
use crate::system::System;

/// The command of a soft key that a mode adds to a shared screen.
#[derive(Clone)]
pub(super) struct ModeAction(pub Rc<dyn Fn(&mut System) -> Go>);

impl ModeAction {
    pub fn new(action: impl Fn(&mut System) -> Go + 'static) -> Self {
        Self(Rc::new(action))
    }
}
