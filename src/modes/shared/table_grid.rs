//! The table of TABLE or of RECUR, as its mode or a program shows it.

use crate::basic::graph::redraw;
use crate::basic::tables::{self, functions, recursions};
use crate::basic::workspace::{
    Data, DualScreen, RecursionKind, RightHalf, Slot, TableCell, TableKind,
};
use crate::basic::{Meter, Result, Value, Workspace};
use crate::hardware::{Key, Press};
use crate::modes::Go;
use crate::modes::shared::graph::{GraphView, SideTable, window_form};
use crate::modes::shared::value::table_cells;
use crate::modes::shared::{Grid, copy_to_list, or_error, over_a_program, try_to};
use crate::parts::Confirm;
use crate::system::System;
use crate::ui::{Cells, GridCursor, Menu, SoftKey};

#[derive(Clone, Copy)]
pub(in crate::modes) enum Command {
    Formulas,
    Delete,
    DeleteRow,
    CopyRow,
    Draw { is_joined: bool },
    DrawSequences { of_sums: bool, is_joined: bool },
    DrawWeb,
    CopyToList(Slot),
}

/// The table exists for as long as this is open.
#[derive(Clone, Copy)]
pub(in crate::modes) struct TableGrid {
    kind: TableKind,
    /// `None` in its mode. Over a program, whether that is at a pause.
    over_a_program: Option<bool>,
}

impl TableGrid {
    pub fn make(kind: TableKind, system: &mut System) -> Go {
        try_to(
            system,
            move |workspace, meter| tables::make(kind, workspace, meter),
            move |(), _| Self { kind, over_a_program: None }.open(),
        )
    }

    pub fn of_a_program(kind: TableKind, is_at_a_pause: bool) -> Self {
        Self { kind, over_a_program: Some(is_at_a_pause) }
    }

    fn edit(self, data: &mut Data, edit: impl FnOnce(&mut Vec<Vec<TableCell>>)) -> Result<()> {
        data.tables.insert(self.kind, data.tables[&self.kind].edited(edit)?);
        Ok(())
    }
}

fn draw(is_joined: bool, system: &mut System) -> Go {
    let data = &system.workspace.data;
    let (table, is_dual) = (
        data.tables[&TableKind::Functions].clone(),
        data.settings.dual_screen == DualScreen::TableAndGraph,
    );
    let mut view = GraphView::default().sweeping_in(&data.settings);
    if is_dual {
        view = view.beside(SideTable::new(functions::selected(data), table.rows().to_vec(), data));
    }
    let work = move |workspace: &mut Workspace, meter: &mut Meter| {
        workspace.right_half = is_dual.then_some(RightHalf::Table);
        let figures = functions::figures(&table, is_joined, workspace, meter)?;
        redraw(workspace, meter, &figures)
    };
    try_to(system, work, |(), _| Go::open(view))
}

/// Returns the keys of RECUR's table from F3 on. With Σ Display on, a graph is of the terms or of their sums.
fn sequence_keys(data: &Data) -> Menu<Command> {
    let graph = |label, is_joined| {
        let key =
            |label, of_sums| SoftKey::action(label, Command::DrawSequences { of_sums, is_joined });
        match data.settings.shows_sums {
            true => SoftKey::submenu(
                label,
                vec![key("aₙ", false), None, None, None, None, key("Σaₙ", true)],
            ),
            false => key(label, false),
        }
    };
    let web = SoftKey::action("WEB", Command::DrawWeb)
        .filter(|_| data.recursion.kind == RecursionKind::TwoTerm);
    vec![None, web, graph("G·CN", true), graph("G·PL", false)]
}

impl Grid for TableGrid {
    type Command = Command;

    fn cells<'a>(&'a self, at: GridCursor, data: &'a Data) -> Cells<'a> {
        let headings = tables::headings(self.kind, data);
        let title =
            headings.get(at.column).map(|heading| heading.formula.clone()).unwrap_or_default();
        Cells { title, ..table_cells(&headings, data.tables[&self.kind].rows()) }
    }

    fn is_editable(&self, at: GridCursor) -> bool {
        self.kind == TableKind::Functions && self.over_a_program.is_none() && at.column == 0
    }

    fn set(
        &self,
        at: GridCursor,
        value: Value,
        workspace: &mut Workspace,
        meter: &mut Meter,
    ) -> Result<()> {
        let row =
            functions::row(&functions::selected(&workspace.data), value.real()?, workspace, meter)?;
        self.edit(&mut workspace.data, |rows| rows[at.row] = row)
    }

    fn advanced(&self, at: GridCursor, cells: &Cells) -> GridCursor {
        at.moved(Key::Down, cells)
    }

    fn soft_keys(&self, _: GridCursor, data: &Data) -> Menu<Command> {
        let mut keys =
            vec![SoftKey::action("FRM", Command::Formulas), SoftKey::menu("DEL", Command::Delete)];
        match self.kind {
            _ if self.over_a_program.is_some() => keys.clear(),
            TableKind::Recursion => keys.extend(sequence_keys(data)),
            TableKind::Functions => {
                // A new row is a copy, so above and below come to the same.
                let rows = [
                    ("DEL", Command::DeleteRow),
                    ("INS", Command::CopyRow),
                    ("ADD", Command::CopyRow),
                ];
                keys.extend([
                    SoftKey::submenu(
                        "ROW",
                        rows.map(|(label, command)| SoftKey::action(label, command)).to_vec(),
                    ),
                    None,
                    SoftKey::action("G·CN", Command::Draw { is_joined: true }),
                    SoftKey::action("G·PL", Command::Draw { is_joined: false }),
                ]);
            }
        }
        keys
    }

    fn options(&self) -> Menu<Command> {
        let lists = Slot::all()
            .map(|slot| SoftKey::action(&format!("List{slot}"), Command::CopyToList(slot)));
        let menu = SoftKey::submenu("LIST", vec![None, SoftKey::submenu("LMEM", lists.collect())]);
        if self.over_a_program.is_some() { Menu::new() } else { vec![menu] }
    }

    fn obey(&self, command: Command, at: GridCursor, system: &mut System) -> Go {
        let (kind, data) = (self.kind, &mut system.workspace.data);
        match command {
            Command::Formulas => Go::Close,
            Command::Delete => Go::ask(Confirm::from("Delete the table?"), move |(), system| {
                system.workspace.data.tables.remove(&kind);
                Go::Close
            }),
            Command::DeleteRow => or_error(self.edit(data, |rows| drop(rows.remove(at.row)))),
            Command::CopyRow => {
                or_error(self.edit(data, |rows| rows.insert(at.row, rows[at.row].clone())))
            }
            Command::Draw { is_joined } => draw(is_joined, system),
            Command::DrawSequences { of_sums, is_joined } => {
                let work = move |workspace: &mut Workspace, meter: &mut Meter| {
                    let figures = recursions::figures(of_sums, is_joined, workspace, meter)?;
                    redraw(workspace, meter, &figures)
                };
                try_to(system, work, |(), _| Go::open(GraphView::default()))
            }
            Command::DrawWeb => Go::open(GraphView::of_a_web(data.recursion.selected()[0])),
            Command::CopyToList(list) => {
                copy_to_list(data.tables[&kind].column(at.column), list, system)
            }
        }
    }

    fn press(&self, press: Press, _: GridCursor, system: &mut System) -> Go {
        match self.over_a_program {
            Some(is_at_a_pause) => over_a_program(press.key, is_at_a_pause),
            None if press.key == Key::Exit => Go::Close,
            None if press.is_shifted(Key::F3) => Go::open(window_form(system)),
            None => Go::Stay,
        }
    }

    fn has_set_up(&self) -> bool {
        self.over_a_program.is_none()
    }

    fn is_outdated(&self, data: &Data) -> bool {
        let columns = tables::headings(self.kind, data).len();
        data.tables.get(&self.kind).is_none_or(|table| table.rows()[0].len() != columns)
    }
}
