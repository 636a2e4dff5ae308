//! The table on the right of a dual screen.

use super::menus::TableCommand;
use crate::basic::LONGEST_SIDE;
use crate::basic::graph::{Curve, CurveKind};
use crate::basic::tables::{Heading, functions};
use crate::basic::workspace::{Data, Table, TableCell};
use crate::hardware::{Key, Pen};
use crate::modes::Go;
use crate::modes::shared::copy_to_list;
use crate::modes::shared::value::table_cells;
use crate::system::System;
use crate::ui::{Canvas, Cells, GridCursor, Layout, Rect, Style};

pub(in crate::modes) struct SideTable {
    headings: Vec<Heading>,
    rows: Vec<Vec<TableCell>>,
    /// The functions that a traced point adds a row for.
    pub(super) curves: Vec<Curve>,
    cursor: GridCursor,
    pub(super) has_the_cursor: bool,
}

impl SideTable {
    pub fn new(curves: Vec<Curve>, rows: Vec<Vec<TableCell>>, data: &Data) -> Self {
        let headings = functions::headings(&curves, data);
        Self { headings, rows, curves, cursor: GridCursor::default(), has_the_cursor: false }
    }

    pub fn of_traced_points(mut curves: Vec<Curve>, data: &Data) -> Self {
        curves.retain(|curve| curve.kind != CurveKind::X);
        Self::new(curves, Vec::new(), data)
    }

    fn cells(&self) -> Cells<'_> {
        Cells { layout: Layout::RIGHT_HALF, ..table_cells(&self.headings, &self.rows) }
    }

    pub(super) fn add(&mut self, row: Vec<TableCell>) {
        if self.rows.len() < LONGEST_SIDE {
            self.cursor.row = self.rows.len();
            self.rows.push(row);
            self.press(Key::Exe);
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        let moved = self.cursor.moved(key, &self.cells());
        self.cursor = moved;
    }

    pub(super) fn obey(&mut self, command: TableCommand, system: &mut System) -> Go {
        match command {
            TableCommand::ChangeHalves => self.has_the_cursor ^= true,
            TableCommand::CopyToList(list) => {
                let column = Table::new(self.rows.clone())
                    .and_then(|table| table.column(self.cursor.column));
                return copy_to_list(column, list, system);
            }
            TableCommand::DeleteRow if self.rows.is_empty() => {}
            TableCommand::DeleteRow => drop(self.rows.remove(self.cursor.row)),
        }
        self.press(Key::Exe);
        Go::Stay
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, data: &Data) {
        let (cells, format) = (self.cells(), data.settings.format);
        self.cursor.draw_cells(canvas, &cells, format);
        if self.rows.is_empty() {
            canvas.paragraph(
                Rect::new(72, 27, 56, 21),
                "Trace (F1), and EXE adds a row",
                Style::SMALL.pen(Pen::Green),
            );
        }
        if self.has_the_cursor {
            self.cursor.draw(canvas, &cells);
            self.cursor.draw_value(canvas, &cells, format);
        }
    }
}
