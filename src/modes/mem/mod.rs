//! MEM: what is stored, erasing it, and going back. The games look after their own memory.

mod areas;
mod going_back;

use areas::AREAS;
use itertools::Itertools;

use super::Go;
use crate::app::{Start, Tile};
use crate::basic::Workspace;
use crate::basic::workspace::{CAPACITY, Data};
use crate::hardware::{Key, Press};
use crate::parts::{Notice, Screen};
use crate::system::System;
use crate::ui::{Canvas, ListCursor, SoftKey, SoftKeys, Style};

pub(crate) const TILE: Tile = Tile {
    label: "MEM",
    shortcut: 'E',
    icon: "..g.g.g.g.g.g....... .#############...... .#...........#...... .#.o.........#...... \
           .#...........#...... .#############...... ..g.g.g.g.g.g.......",
    start: Start::Mode(|_| Go::open(Mem::default())),
};

#[derive(Clone, Copy)]
enum Command {
    Erase,
    EraseAll,
    Show,
    GoBack,
}

#[derive(Default)]
struct Mem {
    cursor: ListCursor,
}

impl Mem {
    fn soft_keys(&self, workspace: &Workspace) -> SoftKeys<Command> {
        let holds_something = !(AREAS[self.cursor.selected()].contents)(workspace).is_empty();
        SoftKeys([
            SoftKey::menu("DEL", Command::Erase).filter(|_| holds_something),
            SoftKey::menu("DEL·A", Command::EraseAll),
            None,
            SoftKey::menu("UNDO", Command::GoBack),
            None,
            SoftKey::menu("SEE", Command::Show).filter(|_| holds_something),
        ])
    }
}

fn erase_all(system: &mut System) {
    system.begin_named_step("Erase all".to_owned());
    let workspace = &mut system.workspace;
    workspace.data = Data::default();
    workspace.programs.remove_all();
    workspace.set_window(workspace.data.settings.window);
}

impl Screen<System> for Mem {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        self.cursor.press(press.key, AREAS.len());
        let area = &AREAS[self.cursor.selected()];
        let key = match press.key {
            Key::Exe => Key::F6,
            Key::Del => Key::F1,
            key => key,
        };
        match self.soft_keys(&system.workspace).command(key) {
            Some(Command::Erase) => {
                Go::confirm(format!("Erase all {}?", area.name.to_lowercase()), |system| {
                    system.begin_named_step(format!("Erase {}", area.name));
                    (area.erase)(&mut system.workspace)
                })
            }
            Some(Command::EraseAll) => {
                let question =
                    "Erase all this and the settings? The games keep their scores and snakes.";
                Go::confirm(question, erase_all)
            }
            Some(Command::Show) => {
                let lines =
                    (area.contents)(&system.workspace).into_iter().map(|(line, _)| line).join("\n");
                Go::open(Notice::new(area.name, &lines))
            }
            Some(Command::GoBack) => going_back::open(system),
            None => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        let workspace = &system.workspace;
        canvas.locate(0, 0, "Memory Usage");
        let free = CAPACITY.saturating_sub(workspace.programs.size()) / 1024;
        canvas.text(127, 1, &format!("{free} KB free"), Style::SMALL.right());
        self.cursor.draw(canvas, AREAS.len(), Some(Key::Exe), |canvas, index, row| {
            let bytes: usize = (AREAS[index].contents)(workspace).iter().map(|entry| entry.1).sum();
            canvas.locate(0, row, &format!("{:<11}:{bytes:>7}", AREAS[index].name));
        });
        self.soft_keys(workspace).draw(canvas);
    }

    fn follows_memory(&self) -> bool {
        true
    }
}
