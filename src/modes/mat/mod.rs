//! MAT: the list of matrices.

mod editor;

use editor::MatrixEditor;

use super::shared::{
    Ask, Grid, Prompt, check_room, choose_reading, fitting_readings, or_error, setup,
};
use super::{Go, Pasted};
use crate::app::{Start, Tile};
use crate::basic::files::table::Table;
use crate::basic::workspace::MatrixName;
use crate::basic::{Error, LONGEST_SIDE, Matrix};
use crate::hardware::{Key, Press};
use crate::parts::{List, Picker, SetUpKey};
use crate::system::System;
use crate::ui::{Canvas, ListCursor, Menu, SoftKey, Style};

pub(crate) const TILE: Tile = Tile {
    label: "MAT",
    shortcut: '3',
    icon: "
        gg..........gg
        g...#...###..g
        g...#...#.#..g
        g...#...###..g
        g............g
        g..###...#...g
        g..#.#...#...g
        g..###...#...g
        gg..........gg",
    start: Start::Mode(|_| Go::open(Picker::new(Matrices)), Some(|| setup::open(setup::MAT))),
};

#[derive(Clone, Copy)]
enum Command {
    Delete,
    DeleteAll,
    Edit,
    /// The key may be the first digit of the size.
    Create(Press),
}

struct Matrices;

fn name_at(index: usize) -> MatrixName {
    MatrixName::all().nth(index).unwrap_or(MatrixName::ANS)
}

fn title(name: MatrixName) -> String {
    format!("Mat {}", name.token().text())
}

/// Asks for a size, and opens a matrix of zeros. `press` may be the first digit.
fn create(name: MatrixName, press: Press) -> Go {
    let side = |label| {
        Ask::number(&format!("Size of {}", title(name)), label).up_to(LONGEST_SIDE, Error::Dim)
    };
    Go::ask(
        Prompt::new([side("Rows?"), side("Columns?")]).begun_with(press),
        move |sides, system| {
            let zeros = Matrix::zeros(Prompt::count(sides[0]), Prompt::count(sides[1]));
            let has_numbers =
                system.workspace.data.matrices.get(&name).is_some_and(|old| !old.is_zero());
            let question = (has_numbers && zeros.is_ok())
                .then(|| format!("Replace {} by zeros?", title(name)));
            Go::confirm_if(question, system, move |system| open_new(name, zeros, system))
        },
    )
}

fn open_new(name: MatrixName, matrix: Result<Matrix, Error>, system: &mut System) -> Go {
    match matrix.and_then(|matrix| system.workspace.data.set_matrix(name, matrix)) {
        Ok(()) => MatrixEditor(name).open(),
        refusal => or_error(refusal),
    }
}

impl List<System> for Matrices {
    type Command = Command;
    const CLOSES: bool = false;

    fn count(&self, _: &System) -> usize {
        MatrixName::all().count()
    }

    fn soft_keys(&self, index: usize, system: &System) -> Menu<Command> {
        let matrices = &system.workspace.data.matrices;
        vec![
            SoftKey::menu("DEL", Command::Delete)
                .filter(|_| matrices.contains_key(&name_at(index))),
            SoftKey::menu("DEL·A", Command::DeleteAll).filter(|_| !matrices.is_empty()),
        ]
    }

    fn command(&self, press: Press, index: usize, system: &System) -> Option<Command> {
        match press.key {
            Key::Exe if system.workspace.data.matrices.contains_key(&name_at(index)) => {
                Some(Command::Edit)
            }
            key => (key == Key::Exe || press.digit().is_some()).then_some(Command::Create(press)),
        }
    }

    fn obey(&mut self, command: Command, index: usize, _: &mut System) -> Go {
        let name = name_at(index);
        match command {
            Command::Delete => Go::confirm(format!("Delete {}?", title(name)), move |system| {
                system.workspace.data.matrices.remove(&name);
            }),
            Command::DeleteAll => {
                Go::confirm("Delete all matrices?", |system| system.workspace.data.matrices.clear())
            }
            Command::Edit => MatrixEditor(name).open(),
            Command::Create(press) => create(name, press),
        }
    }

    /// A pasted table makes a new matrix of its own size.
    fn paste(picker: &mut Picker<Self>, text: &str, system: &mut System) -> Result<Pasted, String> {
        let name = name_at(picker.selected());
        if system.workspace.data.matrices.contains_key(&name) {
            return Err(format!("{} exists; open it with EXE, or choose a free one", title(name)));
        }
        let tables = fitting_readings(text, |table| {
            check_room(table, [LONGEST_SIDE; 2]).and_then(|()| table.check_is_full())
        })?;
        let create = move |_: &mut Picker<Self>, table: Table, system: &mut System| {
            let row = |row: usize| Vec::from_iter(table.columns.iter().map(|column| column[row]));
            open_new(name, Matrix::from_rows(&Vec::from_iter((0..table.rows()).map(row))), system)
        };
        Ok(Pasted::All(choose_reading(picker, tables, system, create)))
    }

    fn draw_entry(&self, canvas: &mut Canvas, index: usize, row: i32, system: &System) {
        let size = system.workspace.data.matrices.get(&name_at(index)).map(Matrix::size);
        let size =
            size.map_or("None".to_owned(), |[rows, columns]| format!("{rows:>3}×{columns:>3}"));
        canvas.locate(0, row, &format!("{:<9}:{size}", title(name_at(index))));
    }

    fn draw_frame(&self, canvas: &mut Canvas, cursor: ListCursor, system: &System) {
        canvas.locate(0, 0, "Matrix");
        let exists = system.workspace.data.matrices.contains_key(&name_at(cursor.selected()));
        canvas.text(
            126,
            58,
            if exists { "EXE: EDIT" } else { "EXE: CREATE" },
            Style::SMALL.right(),
        );
    }

    fn set_up_key(&self) -> SetUpKey {
        SetUpKey::Opens
    }
}
