//! LIST: the six lists of a file, side by side. STAT edits them in the same way.

use super::Go;
use super::shared::graph::window_form;
use super::shared::setup;
use super::shared::{Ask, Grid, ModeAction, Prompt, check_room, or_error};
use crate::app::{Start, Tile};
use crate::basic::files::table::Table;
use crate::basic::workspace::{Data, ListName, Slot};
use crate::basic::{Error, LONGEST_SIDE, Meter, Model, Result, Value, Workspace};
use crate::hardware::{Key, Press};
use crate::number::Scalar;
use crate::system::System;
use crate::ui::{Cell, Cells, GridCursor, Layout, Menu, SoftKey, mapped};
use itertools::Itertools;

pub(crate) const TILE: Tile = Tile {
    label: "LIST",
    shortcut: '4',
    icon: "
        ###############
        ...............
        .gg.#######....
        ...............
        .gg.#####......
        ...............
        .gg.#########..
        ...............",
    start: Start::Mode(|_| Lists { first_page: None }.open(), Some(|| setup::open(setup::LIST))),
};

const ORDINALS: [&str; 6] = ["Base", "Second", "Third", "Fourth", "Fifth", "Sixth"];

#[derive(Clone)]
pub(super) enum Command {
    Sort { is_ascending: bool },
    Delete,
    DeleteAll,
    Insert,
    Statistics(ModeAction),
}

#[derive(Clone)]
pub(super) struct Lists {
    /// Makes STAT's soft keys, which come before those for editing.
    pub first_page: Option<fn() -> Menu<ModeAction>>,
}

fn name_at(at: GridCursor, data: &Data) -> ListName {
    data.list_name(Slot::<6>::at(at.column))
}

/// Asks how many lists, and then which.
fn sort(is_ascending: bool) -> Go {
    let how_many = Ask::number("How Many Lists?(H)", "H?").up_to(Slot::<6>::COUNT, Error::Arg);
    Go::ask(Prompt::new([how_many]), move |answers, _| {
        let questions = match Prompt::count(answers[0]) {
            1 => vec![Ask::number("Select List(L)", "L?")],
            count => (ORDINALS[..count].iter().zip("BLLLLL".chars()))
                .map(|(which, letter)| {
                    Ask::number(&format!("Select {which} List({letter})"), &format!("{letter}?"))
                })
                .collect(),
        };
        let questions =
            questions.into_iter().map(|question| question.up_to(Slot::<6>::COUNT, Error::Arg));
        Go::ask(Prompt::new(questions), move |answers, system| {
            let data = &mut system.workspace.data;
            let names = Vec::from_iter(
                answers
                    .into_iter()
                    .map(|answer| data.list_name(Slot::<6>::at(Prompt::count(answer) - 1))),
            );
            let has_twins = names.iter().array_combinations().any(|[one, other]| one == other);
            or_error(if has_twins { Err(Error::Ma) } else { data.sort_lists(&names, is_ascending) })
        })
    })
}

impl Grid for Lists {
    type Command = Command;

    fn cells<'a>(&'a self, _: GridCursor, data: &'a Data) -> Cells<'a> {
        let list = |column| data.list(data.list_name(Slot::<6>::at(column)));
        let at =
            move |row, column| list(column).get(row).copied().map_or(Cell::Empty, Cell::Number);
        let file = Some(data.settings.list_file).filter(|file| file.index() > 0);
        Cells {
            title: file.map(|file| format!("F{file}")).unwrap_or_default(),
            // The cursor can go one cell past the end.
            columns: Slot::<6>::all()
                .map(|slot| (format!("List {slot}"), list(slot.index()).len() + 1))
                .collect(),
            ..Cells::new(Layout::LISTS, 0, [], at)
        }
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
        let (name, data) = (name_at(at, &workspace.data), &mut workspace.data);
        match at.is_on_heading {
            true => value.into_list().map(|list| drop(data.lists.insert(name, list))),
            false => data.set_list_cell(name, at.row, value.scalar()?, Model::Cfx9850g),
        }
    }

    fn check_table(&self, at: GridCursor, table: &Table, data: &Data) -> Result<(), String> {
        check_room(table, [LONGEST_SIDE.saturating_sub(at.row), Slot::<6>::COUNT - at.column])?;
        let mut columns = (at.column..).take(table.columns.len());
        match columns.find(|&column| data.list(name_at(at.in_cell(0, column), data)).len() < at.row)
        {
            Some(column) => Err(format!("List {} ends above row {}", column + 1, at.row)),
            None => Ok(()),
        }
    }

    fn hint(&self, at: GridCursor, data: &Data) -> &'static str {
        match at.row < data.list(name_at(at, data)).len() {
            _ if at.is_on_heading => "A whole list: {1,2} or 2×List 1",
            true => "",
            false => "Type a number, then EXE",
        }
    }

    fn soft_keys(&self, _: GridCursor, _: &Data) -> Menu<Command> {
        let editing = vec![
            SoftKey::menu("Srt·A", Command::Sort { is_ascending: true }),
            SoftKey::menu("Srt·D", Command::Sort { is_ascending: false }),
            SoftKey::action("DEL", Command::Delete),
            SoftKey::menu("DEL·A", Command::DeleteAll),
            SoftKey::action("INS", Command::Insert),
        ];
        let first_page = self.first_page.map(|keys| keys()).unwrap_or_default();
        [mapped(first_page, Command::Statistics), editing].concat()
    }

    fn obey(&self, command: Command, at: GridCursor, system: &mut System) -> Go {
        let (name, data) = (name_at(at, &system.workspace.data), &mut system.workspace.data);
        match command {
            Command::Statistics(action) => action.0(system),
            Command::Sort { is_ascending } => sort(is_ascending),
            Command::Insert => {
                or_error(data.insert_list_cell(name, at.row, Scalar::ZERO, Model::Cfx9850g))
            }
            _ if data.list(name).is_empty() => Go::Stay,
            Command::Delete if !at.is_on_heading => {
                data.remove_list_cell(name, at.row);
                Go::Stay
            }
            Command::Delete | Command::DeleteAll => {
                Go::confirm(format!("Empty List {}?", at.column + 1), move |system| {
                    system.workspace.data.lists.remove(&name);
                })
            }
        }
    }

    fn press(&self, press: Press, at: GridCursor, system: &mut System) -> Go {
        match press.key {
            Key::Del if press.is_shifted(Key::Del) => self.obey(Command::Insert, at, system),
            Key::Del => self.obey(Command::Delete, at, system),
            _ if press.is_shifted(Key::F3) && self.first_page.is_some() => {
                Go::open(window_form(system))
            }
            _ => Go::Stay,
        }
    }

    fn has_set_up(&self) -> bool {
        true
    }
}
