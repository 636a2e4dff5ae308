//! The list of snakes, where they are made, copied, named and deleted.

use super::editor::Editor;
use super::naming::Naming;
use super::{Go, Screen, setup, short};
use crate::app::System;
use crate::hardware::{Key, Pen, Press};
use crate::snake::library::{Entry, Library};
use crate::snake::progress::Progress;
use crate::ui::{Canvas, Font, ListCursor, Notice, Question, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    Edit,
    New,
    Copy,
    Rename,
    Delete,
    Explain,
}

/// The broken files come first, where they are seen.
#[derive(Default)]
pub(super) struct SnakeList {
    library: Library,
    progress: Progress,
    cursor: ListCursor,
    /// The command whose question or notice is showing.
    asking: Option<Command>,
}

impl SnakeList {
    fn length(&self) -> usize {
        self.library.broken.len() + self.library.entries.len()
    }

    fn entry(&self, index: usize) -> Option<&Entry> {
        self.library.entries.get(index.checked_sub(self.library.broken.len())?)
    }

    fn soft_keys(&self) -> SoftKeys<Command> {
        let new = SoftKey::menu("NEW", Command::New);
        let Some(entry) = self.entry(self.cursor.selected()) else {
            return SoftKeys::from_left([SoftKey::menu("WHY", Command::Explain), new]);
        };
        SoftKeys::from_left([
            SoftKey::menu("EDIT", Command::Edit),
            new,
            SoftKey::menu("COPY", Command::Copy),
            SoftKey::menu("NAME", Command::Rename).filter(|_| entry.is_editable()),
            SoftKey::menu("DEL", Command::Delete).filter(|_| entry.source.is_some()),
        ])
    }

    fn carry_out(&mut self, command: Command, confirmed: bool, system: &mut System) -> Go {
        match (command, self.entry(self.cursor.selected()).cloned()) {
            (Command::New, _) => return Go::open(Naming::new_snake()),
            (Command::Edit, Some(entry)) if entry.is_editable() => {
                return Go::open(Editor::new(entry));
            }
            (Command::Edit, Some(entry)) if confirmed => return Go::open(Naming::copy(entry)),
            (Command::Copy, Some(entry)) => return Go::open(Naming::copy(entry)),
            (Command::Rename, Some(entry)) => return Go::open(Naming::rename(entry)),
            (Command::Delete, Some(entry)) if confirmed => {
                entry.delete(&mut system.memory);
                self.refresh(system);
                if self.library.find(&entry.snake.name).is_none() {
                    system
                        .memory
                        .update(|progress: &mut Progress| progress.rename(&entry.snake.name, None));
                }
            }
            _ => self.asking = Some(command),
        }
        Go::Stay
    }

    fn question(&self, command: Command) -> Question {
        let name = self.entry(self.cursor.selected()).map(|entry| short(&entry.snake.name));
        let text = match (command, name.unwrap_or_default()) {
            (Command::Delete, name) => format!("Delete {name} and its file?"),
            (_, name) => format!("{name} cannot be changed. Edit a copy of it?"),
        };
        Question { text, yes: "YES", no: "NO" }
    }
}

impl Screen for SnakeList {
    /// A snake that has just been made or renamed is selected.
    fn refresh(&mut self, system: &mut System) {
        let known = std::mem::replace(&mut self.library, Library::load(&mut system.memory));
        let is_new = |entry: &Entry| known.entries.iter().all(|old| old.id() != entry.id());
        let new =
            self.library.entries.iter().position(is_new).filter(|_| !known.entries.is_empty());
        let selected =
            new.map_or(self.cursor.selected(), |index| index + self.library.broken.len());
        self.cursor.select(selected.min(self.length() - 1));
        (self.progress, self.asking) = (system.memory.load().unwrap_or_default(), None);
    }

    fn press(&mut self, press: Press, system: &mut System) -> Go {
        match self.asking {
            Some(Command::Explain) => {
                self.asking = self.asking.filter(|_| !Notice::is_closed_by(press.key))
            }
            Some(command) => {
                if let Some(yes) = self.question(command).answer(press.key) {
                    self.asking = None;
                    return if yes { self.carry_out(command, true, system) } else { Go::Stay };
                }
            }
            None if press.key == Key::Exit => return Go::Back,
            None => {
                self.cursor.press(press.key, self.length());
                let key = if press.key == Key::Exe { Key::F1 } else { press.key };
                if let Some(command) = self.soft_keys().command(key) {
                    return self.carry_out(command, false, system);
                }
            }
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &System) {
        match (self.asking, self.library.broken.get(self.cursor.selected())) {
            (Some(_), Some(broken)) => {
                return Notice { heading: &broken.file_name, text: &broken.cause }.draw(canvas);
            }
            (Some(command), None) => return self.question(command).draw(canvas),
            (None, _) => {}
        }
        canvas.locate(0, 0, "Snakes");
        canvas.text(118, 1, "RATING", Style::SMALL.pen(Pen::Green).right());
        self.cursor.draw(canvas, self.length(), |canvas, index, row| {
            let y = Canvas::cell(0, row).y;
            let Some(entry) = self.entry(index) else {
                let file_name = Font::Small.fit(&self.library.broken[index].file_name, 84);
                canvas.text(1, y + 1, &file_name, Style::SMALL);
                canvas.text(118, y + 1, "BROKEN", Style::SMALL.pen(Pen::Orange).right());
                return;
            };
            canvas.locate(0, row, &short(&entry.snake.name));
            setup::draw_origin(canvas, entry, 80, row);
            canvas.number(118, y, self.progress.rating(&entry.snake).points, Style::LARGE);
        });
        self.soft_keys().draw(canvas);
    }
}
