//! One matrix: its cells, and the operations on its rows and columns.

use crate::basic::workspace::{Data, MatrixName};
use crate::basic::{Error, Matrix, Meter, Result, RowOperation, Value, Workspace};
use crate::modes::Go;
use crate::modes::shared::{Ask, Grid, Prompt, matrix_cells, or_error};
use crate::number::Scalar;
use crate::system::System;
use crate::ui::{Cells, GridCursor, Menu, SoftKey};

/// An axis is 0 for rows and 1 for columns.
#[derive(Clone, Copy)]
pub(super) enum Command {
    Operate(RowOperation),
    Remove { axis: usize },
    Insert { axis: usize, is_after: bool },
}

/// The matrix exists for as long as this is open.
#[derive(Clone, Copy)]
pub(super) struct MatrixEditor(pub MatrixName);

impl MatrixEditor {
    fn change(self, data: &mut Data, change: impl FnOnce(&Matrix) -> Result<Matrix>) -> Go {
        or_error(
            change(&data.matrices[&self.0]).and_then(|changed| data.set_matrix(self.0, changed)),
        )
    }

    fn operate(self, operation: RowOperation, data: &Data) -> Go {
        let heading = match operation {
            RowOperation::Swap => "Swap Row m and Row n",
            RowOperation::Scale => "k×Row m→Row m",
            RowOperation::AddScaled => "k×Row m+Row n→Row n",
            RowOperation::Add => "Row m+Row n→Row n",
        };
        let row =
            |label| Ask::number(heading, label).up_to(data.matrices[&self.0].size()[0], Error::Arg);
        let factor = operation.has_factor().then(|| Ask::number(heading, "k?"));
        let questions = factor
            .into_iter()
            .chain([row("m?"), row("n?")].into_iter().take(operation.row_count()));
        Go::ask(Prompt::new(questions), move |mut answers, system| {
            let factor = if operation.has_factor() { answers.remove(0) } else { Scalar::ONE };
            let rows = Vec::from_iter(answers.into_iter().map(|answer| Prompt::count(answer) - 1));
            self.change(&mut system.workspace.data, |matrix| {
                matrix.with_row_operation(operation, factor, &rows)
            })
        })
    }
}

impl Grid for MatrixEditor {
    type Command = Command;

    fn cells<'a>(&'a self, _: GridCursor, data: &'a Data) -> Cells<'a> {
        matrix_cells(self.0.token().text(), &data.matrices[&self.0])
    }

    fn is_editable(&self, _: GridCursor) -> bool {
        true
    }

    fn set(
        &self,
        at: GridCursor,
        value: Value,
        workspace: &mut Workspace,
        _: &mut Meter,
    ) -> Result<()> {
        workspace.data.matrices.get_mut(&self.0).ok_or(Error::Mem)?.set(
            at.row,
            at.column,
            value.scalar()?,
        );
        Ok(())
    }

    fn soft_keys(&self, _: GridCursor, _: &Data) -> Menu<Command> {
        let operate = |label, operation| SoftKey::menu(label, Command::Operate(operation));
        let lines = |axis| {
            let insert =
                |label, is_after| SoftKey::action(label, Command::Insert { axis, is_after });
            vec![
                SoftKey::action("DEL", Command::Remove { axis }),
                insert("INS", false),
                insert("ADD", true),
            ]
        };
        let operations = vec![
            operate("Swap", RowOperation::Swap),
            operate("×Rw", RowOperation::Scale),
            operate("×R+", RowOperation::AddScaled),
            operate("Rw+", RowOperation::Add),
        ];
        vec![
            SoftKey::submenu("R·OP", operations),
            SoftKey::submenu("ROW", lines(0)),
            SoftKey::submenu("COL", lines(1)),
        ]
    }

    fn obey(&self, command: Command, at: GridCursor, system: &mut System) -> Go {
        let (data, place) = (&mut system.workspace.data, [at.row, at.column]);
        match command {
            Command::Operate(operation) => self.operate(operation, data),
            Command::Remove { axis } => {
                self.change(data, |matrix| matrix.with_line_removed(axis, place[axis]))
            }
            Command::Insert { axis, is_after } => self.change(data, |matrix| {
                matrix.with_line_inserted(axis, place[axis] + usize::from(is_after))
            }),
        }
    }

    fn has_set_up(&self) -> bool {
        true
    }

    fn is_outdated(&self, data: &Data) -> bool {
        !data.matrices.contains_key(&self.0)
    }
}
