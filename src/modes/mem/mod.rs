//! MEM: what is stored, erasing it, and going back. The games look after their own memory.

mod areas;
mod going_back;

use areas::AREAS;
use itertools::Itertools;

use super::Go;
use crate::app::{Start, Tile};
use crate::basic::workspace::{CAPACITY, Data};
use crate::hardware::{Key, Press};
use crate::parts::{List, Notice, Picker};
use crate::system::System;
use crate::ui::{Canvas, ListCursor, Menu, SoftKey, Style};

pub(crate) const TILE: Tile = Tile {
    label: "MEM",
    shortcut: 'E',
    icon: "..g.g.g.g.g.g....... .#############...... .#...........#...... .#.o.........#...... \
           .#...........#...... .#############...... ..g.g.g.g.g.g.......",
    start: Start::Mode(|_| Go::open(Picker::new(Mem)), None),
};

#[derive(Clone, Copy)]
enum Command {
    Erase,
    EraseAll,
    Show,
    GoBack,
}

struct Mem;

fn erase_all(system: &mut System) {
    system.begin_named_step("Erase all".to_owned());
    let workspace = &mut system.workspace;
    workspace.data = Data::default();
    workspace.programs.remove_all();
    workspace.set_window(workspace.data.settings.window);
}

impl List<System> for Mem {
    type Command = Command;
    const CLOSES: bool = false;

    fn count(&self, _: &System) -> usize {
        AREAS.len()
    }

    fn soft_keys(&self, index: usize, system: &System) -> Menu<Command> {
        let holds_something = !(AREAS[index].contents)(&system.workspace).is_empty();
        vec![
            SoftKey::menu("DEL", Command::Erase).filter(|_| holds_something),
            SoftKey::menu("DEL·A", Command::EraseAll),
            None,
            SoftKey::menu("UNDO", Command::GoBack),
            None,
            SoftKey::menu("SEE", Command::Show).filter(|_| holds_something),
        ]
    }

    fn command(&self, press: Press, index: usize, system: &System) -> Option<Command> {
        let can_show =
            press.key == Key::Exe && !(AREAS[index].contents)(&system.workspace).is_empty();
        can_show.then_some(Command::Show)
    }

    fn obey(&mut self, command: Command, index: usize, system: &mut System) -> Go {
        let area = &AREAS[index];
        match command {
            Command::Erase => {
                Go::confirm(format!("Erase all {}?", area.name.to_lowercase()), |system| {
                    system.begin_named_step(format!("Erase {}", area.name));
                    (area.erase)(&mut system.workspace)
                })
            }
            Command::EraseAll => {
                let question =
                    "Erase all this and the settings? The games keep their scores and snakes.";
                Go::confirm(question, erase_all)
            }
            Command::Show => {
                let lines =
                    (area.contents)(&system.workspace).into_iter().map(|(line, _)| line).join("\n");
                Go::open(Notice::new(area.name, &lines))
            }
            Command::GoBack => going_back::open(system),
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, index: usize, row: i32, system: &System) {
        let bytes: usize =
            (AREAS[index].contents)(&system.workspace).iter().map(|entry| entry.1).sum();
        canvas.locate(0, row, &format!("{:<11}:{bytes:>7}", AREAS[index].name));
    }

    fn draw_frame(&self, canvas: &mut Canvas, _: ListCursor, system: &System) {
        canvas.locate(0, 0, "Memory Usage");
        let free = CAPACITY.saturating_sub(system.workspace.programs.size()) / 1024;
        canvas.text(127, 1, &format!("{free} KB free"), Style::SMALL.right());
    }
}
