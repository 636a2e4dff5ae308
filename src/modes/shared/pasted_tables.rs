//! Pasting a spreadsheet's table into a grid.

use super::Grid;
use crate::basic::files::table::{self, Table};
use crate::basic::{Meter, Result, Value, Workspace};
use crate::modes::Go;
use crate::parts::{LabelPicker, Question, Screen};
use crate::support::text::quoted;
use crate::system::System;
use crate::ui::{GridCursor, SoftKey};

/// `room` is in rows and columns.
pub(in crate::modes) fn check_room(table: &Table, room: [usize; 2]) -> Result<(), String> {
    let size = [table.rows(), table.columns.len()];
    match (0..2).find(|&axis| size[axis] > room[axis]) {
        Some(axis) => {
            let lines = ["rows", "columns"][axis];
            Err(format!(
                "it has {} {lines}, and from the cursor on there is room for {}",
                size[axis], room[axis]
            ))
        }
        None => Ok(()),
    }
}

/// The ways to read `text`, but for those that do not fit. There is at least one.
pub(in crate::modes) fn fitting_readings(
    text: &str,
    check: impl Fn(&Table) -> Result<(), String>,
) -> Result<Vec<Table>, String> {
    let mut tables = table::readings(text)?;
    if !tables.iter().any(|table| check(table).is_ok()) {
        check(&tables[0])?;
    }
    tables.retain(|table| check(table).is_ok());
    Ok(tables)
}

/// Goes on with the only reading, or with the one that the user picks.
pub(in crate::modes) fn choose_reading<S: Screen<System>>(
    screen: &mut S,
    tables: Vec<Table>,
    system: &mut System,
    then: impl FnOnce(&mut S, Table, &mut System) -> Go + 'static,
) -> Go {
    let other = |index: usize| &tables[usize::from(index == 0)];
    let labels = Vec::from_iter(
        (0..tables.len())
            .filter(|_| tables.len() > 1)
            .map(|index| tables[index].difference_from(other(index))),
    );
    let go_on = move |screen: &mut S, index: usize, system: &mut System| {
        let table = tables[index].clone();
        let note = |title: &String| format!("The title {} is left out", quoted(title));
        system.advice.extend(table.title.as_ref().map(note));
        then(screen, table, system)
    };
    if labels.is_empty() {
        return go_on(screen, 0, system);
    }
    system.advice.push("It can be read in two ways, so choose one".to_owned());
    type Choice = LabelPicker<System, (), usize>;
    let mut choice = Choice::of_labels(
        "Which is meant?",
        labels,
        vec![SoftKey::action("EXE", ())],
        |index, (), _| Choice::answer(index),
    );
    choice.list.shrinks_labels = true;
    S::ask(choice, go_on)
}

/// On a heading, each column takes the place of a whole list.
pub(super) fn store_table(
    grid: &impl Grid,
    at: GridCursor,
    table: &Table,
    workspace: &mut Workspace,
    meter: &mut Meter,
) -> Result<()> {
    for (cells, column) in table.columns.iter().zip(at.column..) {
        if at.is_on_heading {
            grid.set(at.in_cell(0, column), Value::List(cells.clone()), workspace, meter)?;
            continue;
        }
        for (&cell, row) in cells.iter().zip(at.row..) {
            grid.set(at.in_cell(row, column), cell.into(), workspace, meter)?;
        }
    }
    Ok(())
}
