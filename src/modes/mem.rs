//! MEM: what is stored, and erasing it. The games look after their own memory.

use itertools::Itertools;

use super::dialogs::{Confirm, Report};
use super::stack::{Go, Mode, Screen};
use crate::app::{System, Tile};
use crate::basic::graph::{Curve, Window};
use crate::basic::workspace::{CAPACITY, Data, Programs};
use crate::basic::{Workspace, tokens};
use crate::hardware::{Key, Press};
use crate::ui::{Canvas, ListCursor, SoftKey, SoftKeys, Style};

pub(crate) const TILE: Tile = Tile {
    label: "MEM",
    shortcut: 'E',
    icon: "..g.g.g.g.g.g....... .#############...... .#...........#...... .#.o.........#...... \
           .#...........#...... .#############...... ..g.g.g.g.g.g.......",
    start: |_| Box::new(Mode::new(|_| Box::<Mem>::default())),
};

/// Sizes are those of the real unit.
const NUMBER_BYTES: usize = 10;
const PICTURE_BYTES: usize = 4096;

struct Part {
    name: &'static str,
    /// A line about each thing in it, and its bytes.
    contents: fn(&Workspace) -> Vec<(String, usize)>,
    erase: fn(&mut Workspace),
}

const PARTS: [Part; 8] = [
    Part {
        name: "Programs",
        contents: |w| {
            w.programs
                .own()
                .iter()
                .map(|p| (format!("{}: {} bytes", p.title(), p.size()), p.size()))
                .collect()
        },
        erase: |w| w.programs = Programs::default(),
    },
    Part {
        name: "Variables",
        contents: |w| {
            let shown = w
                .data
                .variables
                .in_use()
                .map(|(name, value)| (name.token(), w.data.settings.format.show(value)));
            shown.map(|(name, value)| (format!("{}={value}", name.text()), NUMBER_BYTES)).collect()
        },
        erase: |w| w.data.variables = Default::default(),
    },
    Part {
        name: "Lists",
        contents: |w| {
            let lengths = w.data.lists.iter().map(|(name, cells)| (name.title(), cells.len()));
            lengths
                .map(|(name, length)| (format!("{name}: {length} cells"), NUMBER_BYTES * length))
                .collect()
        },
        erase: |w| w.data.lists.clear(),
    },
    Part {
        name: "Matrices",
        contents: |w| {
            let sizes =
                w.data.matrices.iter().map(|(name, matrix)| (name.token().text(), matrix.size()));
            sizes
                .map(|(name, [rows, columns])| {
                    (format!("Mat {name}: {rows}×{columns}"), NUMBER_BYTES * rows * columns)
                })
                .collect()
        },
        erase: |w| w.data.matrices.clear(),
    },
    Part {
        name: "Functions",
        contents: |w| {
            let curves = w
                .data
                .functions
                .iter()
                .map(|(&slot, curve)| Curve { slot: Some(slot), ..curve.clone() });
            curves
                .map(|curve| {
                    (curve.equation(), curve.formulas.iter().map(|part| tokens::size(part)).sum())
                })
                .collect()
        },
        erase: |w| w.data.functions.clear(),
    },
    Part {
        name: "F-Memory",
        contents: |w| {
            w.data
                .formulas
                .iter()
                .map(|(slot, f)| (format!("f{slot}={}", tokens::text(f)), tokens::size(f)))
                .collect()
        },
        erase: |w| w.data.formulas.clear(),
    },
    Part {
        name: "V-Windows",
        contents: |w| {
            let entry = |slot, window: &Window| {
                (format!("{slot}: {}", window.numbers()[..6].iter().join(", ")), 9 * NUMBER_BYTES)
            };
            w.data.windows.iter().map(|(slot, window)| entry(slot, window)).collect()
        },
        erase: |w| w.data.windows.clear(),
    },
    Part {
        name: "Pictures",
        contents: |w| {
            w.data.pictures.keys().map(|slot| (format!("Picture {slot}"), PICTURE_BYTES)).collect()
        },
        erase: |w| w.data.pictures.clear(),
    },
];

#[derive(Clone, Copy)]
enum Command {
    Erase,
    EraseAll,
    Show,
}

#[derive(Default)]
struct Mem {
    cursor: ListCursor,
}

impl Mem {
    fn soft_keys(&self, workspace: &Workspace) -> SoftKeys<Command> {
        let holds_something = !(PARTS[self.cursor.selected()].contents)(workspace).is_empty();
        SoftKeys([
            SoftKey::menu("DEL", Command::Erase).filter(|_| holds_something),
            SoftKey::menu("DEL·A", Command::EraseAll),
            None,
            None,
            None,
            SoftKey::menu("SEE", Command::Show).filter(|_| holds_something),
        ])
    }
}

fn erase_all(system: &mut System) {
    let workspace = &mut system.workspace;
    (workspace.data, workspace.programs) = (Data::default(), Programs::default());
    workspace.set_window(workspace.data.settings.window);
}

impl Screen for Mem {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        self.cursor.press(press.key, PARTS.len());
        let part = &PARTS[self.cursor.selected()];
        let key = match press.key {
            Key::Exe => Key::F6,
            Key::Del => Key::F1,
            key => key,
        };
        match self.soft_keys(&system.workspace).command(key) {
            Some(Command::Erase) => {
                Go::open(Confirm::deed(format!("Erase all {}?", part.name), |system| {
                    (part.erase)(&mut system.workspace)
                }))
            }
            Some(Command::EraseAll) => {
                let question =
                    "Erase all this and the settings? The games keep their scores and snakes.";
                Go::open(Confirm::deed(question.to_owned(), erase_all))
            }
            Some(Command::Show) => {
                let lines =
                    (part.contents)(&system.workspace).into_iter().map(|(line, _)| line).join("\n");
                Go::open(Report::new(part.name, &lines))
            }
            None => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let workspace = &system.workspace;
        canvas.locate(0, 0, "Memory Usage");
        let free = CAPACITY.saturating_sub(workspace.programs.size()) / 1024;
        canvas.text(127, 1, &format!("{free} KB free"), Style::SMALL.right());
        self.cursor.draw(canvas, PARTS.len(), |canvas, index, row| {
            let bytes: usize = (PARTS[index].contents)(workspace).iter().map(|entry| entry.1).sum();
            canvas.locate(0, row, &format!("{:<11}:{bytes:>7}", PARTS[index].name));
        });
        self.soft_keys(workspace).draw(canvas);
    }
}
