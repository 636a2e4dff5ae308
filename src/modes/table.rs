//! TABLE: the values of the selected functions.

use super::Go;
use super::shared::setup;
use super::shared::{
    Fields, FormulaCommand, FormulaList, FormulaMode, FormulaRow, Formulas, TableGrid, range_rows,
    set_variable,
};
use crate::app::{Start, Tile};
use crate::basic::Result;
use crate::basic::graph::Selection;
use crate::basic::tables::functions;
use crate::basic::workspace::{Data, Range, TableKind};
use crate::number::Number;
use crate::parts::editing::menus;
use crate::parts::{ErrorRow, Sheet};
use crate::system::System;
use crate::ui::{Menu, SoftKey, mapped};

pub(crate) const TILE: Tile = Tile {
    label: "TABLE",
    shortcut: '7',
    icon: "
        .#.#..g..#.#...
        ..#...g..#.#...
        .#.#..g...#....
        ggggggggggggggg
        ......g........
        .oo...g..oooo..
        ......g........
        .ooo..g..oo....",
    start: Start::Mode(
        |_| Go::open(FormulaList::<Tabulating>::default()),
        Some(|| setup::open(setup::TABLE)),
    ),
};

#[derive(Clone, Copy)]
enum Command {
    Range,
    Table,
}

#[derive(Default)]
struct Tabulating;

impl FormulaMode for Tabulating {
    type Command = Command;
    const FORMULAS: Formulas = Formulas::Functions(Selection::Table);
    const MAIN: (Command, usize) = (Command::Table, 5);

    fn title(data: &Data) -> String {
        format!("Table Func  :{}", data.settings.curve_kind.label())
    }

    fn soft_keys(_: &Data) -> Menu<FormulaCommand<Command>> {
        vec![
            FormulaCommand::select_key(),
            FormulaCommand::delete_key(),
            SoftKey::submenu("TYPE", mapped(menus::function_kinds(), FormulaCommand::Apply)),
            SoftKey::submenu("COLR", FormulaCommand::color_keys()),
            SoftKey::menu("RANG", FormulaCommand::Own(Command::Range)),
            SoftKey::action("TABL", FormulaCommand::Own(Command::Table)),
        ]
    }

    fn obey(&mut self, command: Command, _: &FormulaRow, system: &mut System) -> Go {
        let data = &mut system.workspace.data;
        match command {
            Command::Range => {
                Range::TABLE.fill_if_unset(&mut data.variables);
                TableRange.open()
            }
            Command::Table if functions::selected(data).is_empty() => {
                Go::open(ErrorRow::saying("No function"))
            }
            Command::Table => TableGrid::make(TableKind::Functions, system),
        }
    }
}

struct TableRange;

impl Fields for TableRange {
    type Command = ();

    fn sheet(&self, data: &Data) -> Sheet<()> {
        let kind =
            functions::selected(data).first().map_or(data.settings.curve_kind, |curve| curve.kind);
        let title = format!("Table Range {}", kind.key_variable().text());
        let warning = if data.settings.table_list.is_some() { "NOT IN USE" } else { "" };
        Sheet { warning, ..Sheet::new(&title, 5, range_rows(Range::TABLE, data)) }
    }

    fn set(&mut self, row: usize, number: Number, data: &mut Data) -> Result<()> {
        set_variable(Range::TABLE.0.get(row).copied(), number, data)
    }
}
