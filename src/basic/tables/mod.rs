//! Making the tables of TABLE and RECUR, and their graphs.

pub(crate) mod functions;
pub(crate) mod recursions;

use super::workspace::{Data, TableCell, TableKind};
use super::{Meter, Result, Value, Workspace};

pub(crate) struct Heading {
    pub name: String,
    /// The formula that is shown while the cursor is in the column.
    pub formula: String,
}

/// Returns the headings for the present formulas and settings, which fit a table that was just made.
pub(crate) fn headings(kind: TableKind, data: &Data) -> Vec<Heading> {
    match kind {
        TableKind::Functions => functions::headings(&functions::selected(data), data),
        TableKind::Recursion => recursions::headings(data),
    }
}

pub(crate) fn make(kind: TableKind, workspace: &mut Workspace, meter: &mut Meter) -> Result<()> {
    let table = match kind {
        TableKind::Functions => functions::table(workspace, meter)?,
        TableKind::Recursion => recursions::table(workspace, meter)?,
    };
    workspace.data.tables.insert(kind, table);
    Ok(())
}

/// Turns a result into a cell. An error spoils only that cell, unless the meter stopped the work.
fn cell(value: Result<Value>, meter: &Meter) -> Result<TableCell> {
    match value.and_then(|value| value.real()) {
        Err(error) if meter.was_cut_short() => Err(error),
        number => Ok(TableCell(number.ok())),
    }
}
