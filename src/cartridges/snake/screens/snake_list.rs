//! The list of snakes, where they are made, copied, named and deleted.

use super::{Go, naming, setup, sharing, short};
use crate::hardware::{Key, Pen, Press};
use crate::parts::{Notice, Pasted, Screen, Services};
use crate::snake::collection;
use crate::snake::library::{Entry, Library};
use crate::snake::progress::Progress;
use crate::ui::{Canvas, Font, ListCursor, SoftKey, SoftKeys, Style};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    /// Opens the editor, or for a broken file shows why it cannot be read.
    Open,
    New,
    Copy,
    Rename,
    Delete,
    Code,
}

/// The screen that lists the snakes. Broken files come first, so that the player notices them.
#[derive(Default)]
pub(super) struct SnakeList {
    library: Library,
    progress: Progress,
    cursor: ListCursor,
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
            return SoftKeys::from_left([SoftKey::menu("WHY", Command::Open), new]);
        };
        SoftKeys::from_left([
            SoftKey::menu("EDIT", Command::Open),
            new,
            SoftKey::menu("COPY", Command::Copy),
            SoftKey::menu("NAME", Command::Rename).filter(|_| entry.is_editable()),
            SoftKey::menu("DEL", Command::Delete).filter(|_| entry.source.is_some()),
            SoftKey::menu("CODE", Command::Code),
        ])
    }

    fn obey(&self, command: Command, services: &mut Services) -> Go {
        let Some(entry) = self.entry(self.cursor.selected()).cloned() else {
            let broken = &self.library.broken[self.cursor.selected()];
            return match command {
                Command::New => naming::new_snake(services),
                _ => Go::open(Notice::new(&broken.file_name, &broken.cause)),
            };
        };
        let name = short(&entry.snake.name);
        match command {
            Command::New => naming::new_snake(services),
            Command::Open => naming::edit(entry, None, services),
            Command::Code => sharing::show_code(&entry.snake),
            Command::Copy => naming::copy(&entry.snake, services),
            Command::Rename => naming::rename(entry),
            Command::Delete => {
                Go::confirm(format!("Delete {name} and its file?"), move |services| {
                    collection::delete(&entry, &mut services.memory);
                })
            }
        }
    }
}

impl Screen<Services> for SnakeList {
    /// Reloads the list, and selects any snake that has just been made or renamed.
    fn show(&mut self, services: &mut Services) -> Go {
        let known = std::mem::replace(&mut self.library, Library::load(&mut services.memory));
        let is_new = |entry: &Entry| known.entries.iter().all(|old| old.id() != entry.id());
        let new =
            self.library.entries.iter().position(is_new).filter(|_| !known.entries.is_empty());
        let selected =
            new.map_or(self.cursor.selected(), |index| index + self.library.broken.len());
        self.cursor.select(selected.min(self.length() - 1));
        self.progress = services.memory.load().unwrap_or_default();
        Go::Stay
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Go {
        self.cursor.press(press.key, self.length());
        let command = match press.key {
            Key::Exit => return Go::Close,
            Key::Exe => Some(Command::Open),
            _ if let Some(go) = sharing::begin_code(press) => return go,
            key => self.soft_keys().command(key),
        };
        command.map_or(Go::Stay, |command| self.obey(command, services))
    }

    fn paste(&mut self, text: &str, _: &mut Services) -> Result<Pasted<Services>, String> {
        sharing::paste_code(text)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services) {
        canvas.locate(0, 0, "Snakes");

        canvas.text(118, 1, "STRENGTH (PAR 10)", Style::SMALL.pen(Pen::Green).right());
        self.cursor.draw(canvas, self.length(), Some(Key::Exe), |canvas, index, row| {
            let y = Canvas::cell(0, row).y;
            let Some(entry) = self.entry(index) else {
                let file_name = Font::Small.fit(&self.library.broken[index].file_name, 84);
                canvas.text(1, y + 1, &file_name, Style::SMALL);
                canvas.text(118, y + 1, "BROKEN", Style::SMALL.pen(Pen::Orange).right());
                return;
            };
            canvas.locate(0, row, &short(&entry.snake.name));
            canvas.text(74, y + 1, &setup::origin(entry), Style::SMALL.right());
            let rating = || format!("RATED {}", self.progress.rating(&entry.snake).points);
            match entry.strength() {
                Some(strength) => {
                    canvas.text(118, y, &format!("{strength:.1}"), Style::LARGE.right())
                }
                None => canvas.text(118, y + 1, &rating(), Style::SMALL.right()),
            };
        });
        self.soft_keys().draw(canvas);
    }

    fn follows_memory(&self) -> bool {
        true
    }
}
