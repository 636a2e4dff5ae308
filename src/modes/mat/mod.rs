//! MAT: the list of matrices.

mod editor;

use editor::MatrixEditor;

use super::shared::{
    Ask, Grid, Prompt, check_room, choose_reading, fitting_readings, or_error, setup,
};
use super::{Go, Pasted};
use crate::app::{Start, Tile};
use crate::basic::files::table::Table;
use crate::basic::workspace::{Data, MatrixName};
use crate::basic::{Error, LONGEST_SIDE, Matrix};
use crate::hardware::{Key, Press};
use crate::parts::Screen;
use crate::system::System;
use crate::ui::{Canvas, ListCursor, SoftKey, SoftKeys, Style};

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
    start: Start::Mode(|_| Go::open(Matrices::default())),
};

#[derive(Clone, Copy)]
enum Command {
    Delete,
    DeleteAll,
}

#[derive(Default)]
struct Matrices {
    cursor: ListCursor,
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

impl Matrices {
    fn selected(&self) -> MatrixName {
        MatrixName::all().nth(self.cursor.selected()).unwrap_or(MatrixName::ANS)
    }

    fn soft_keys(&self, data: &Data) -> SoftKeys<Command> {
        SoftKeys::from_left([
            SoftKey::menu("DEL", Command::Delete)
                .filter(|_| data.matrices.contains_key(&self.selected())),
            SoftKey::menu("DEL·A", Command::DeleteAll).filter(|_| !data.matrices.is_empty()),
        ])
    }
}

impl Screen<System> for Matrices {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        self.cursor.press(press.key, MatrixName::all().count());
        let (name, data) = (self.selected(), &system.workspace.data);
        match (
            press.key,
            self.soft_keys(data).command(if press.key == Key::Del { Key::F1 } else { press.key }),
        ) {
            (_, Some(Command::Delete)) => {
                Go::confirm(format!("Delete {}?", title(name)), move |system| {
                    system.workspace.data.matrices.remove(&name);
                })
            }
            (_, Some(Command::DeleteAll)) => {
                Go::confirm("Delete all matrices?", |system| system.workspace.data.matrices.clear())
            }
            (Key::Menu, _) => Go::open(setup::screen(setup::MAT)),
            (Key::Exe, _) if data.matrices.contains_key(&name) => MatrixEditor(name).open(),
            (key, _) if key == Key::Exe || press.digit().is_some() => create(name, press),
            _ => Go::Stay,
        }
    }

    /// A table makes a new matrix of its own size.
    fn paste(&mut self, text: &str, system: &mut System) -> Result<Pasted, String> {
        let name = self.selected();
        if system.workspace.data.matrices.contains_key(&name) {
            return Err(format!("{} exists; open it with EXE, or choose a free one", title(name)));
        }
        let tables = fitting_readings(text, |table| {
            check_room(table, [LONGEST_SIDE; 2]).and_then(|()| table.check_is_full())
        })?;
        let create = move |_: &mut Self, table: Table, system: &mut System| {
            let row = |row: usize| Vec::from_iter(table.columns.iter().map(|column| column[row]));
            open_new(name, Matrix::from_rows(&Vec::from_iter((0..table.rows()).map(row))), system)
        };
        Ok(Pasted::All(choose_reading(self, tables, system, create)))
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let (names, data) = (Vec::from_iter(MatrixName::all()), &system.workspace.data);
        canvas.locate(0, 0, "Matrix");
        self.cursor.draw(canvas, names.len(), Some(Key::Exe), |canvas, index, row| {
            let size = data.matrices.get(&names[index]).map(Matrix::size);
            let size =
                size.map_or("None".to_owned(), |[rows, columns]| format!("{rows:>3}×{columns:>3}"));
            canvas.locate(0, row, &format!("{:<9}:{size}", title(names[index])));
        });
        self.soft_keys(data).draw(canvas);
        let hint =
            if data.matrices.contains_key(&self.selected()) { "EXE: EDIT" } else { "EXE: CREATE" };
        canvas.text(126, 58, hint, Style::SMALL.right());
    }

    fn has_set_up(&self) -> bool {
        true
    }

    fn follows_memory(&self) -> bool {
        true
    }
}
