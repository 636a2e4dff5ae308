//! The list of snakes, where they are made, copied, named and deleted.

use super::{Go, naming, setup, sharing, short};
use crate::hardware::{Key, Pen, Press};
use crate::parts::{List, Notice, Pasted, Picker, Services};
use crate::snake::collection;
use crate::snake::library::{Entry, Library};
use crate::snake::progress::Progress;
use crate::ui::{Canvas, Font, ListCursor, Menu, SoftKey, Style};

#[derive(Clone, Copy)]
pub(super) enum Command {
    /// Opens the editor, or for a broken file shows why it cannot be read.
    Open,
    New,
    Copy,
    Rename,
    Delete,
    Code,
    /// Any other key, which may be the first of a typed code.
    Other(Press),
}

/// The screen that lists the snakes. Broken files come first, so that the player notices them.
#[derive(Default)]
pub(super) struct SnakeList {
    library: Library,
    progress: Progress,
}

impl SnakeList {
    fn entry(&self, index: usize) -> Option<&Entry> {
        self.library.entries.get(index.checked_sub(self.library.broken.len())?)
    }
}

impl List<Services> for SnakeList {
    type Command = Command;

    fn count(&self, _: &Services) -> usize {
        self.library.broken.len() + self.library.entries.len()
    }

    fn soft_keys(&self, index: usize, _: &Services) -> Menu<Command> {
        let new = SoftKey::menu("NEW", Command::New);
        let Some(entry) = self.entry(index) else {
            return vec![SoftKey::menu("WHY", Command::Open), new];
        };
        vec![
            SoftKey::menu("EDIT", Command::Open),
            new,
            SoftKey::menu("COPY", Command::Copy),
            SoftKey::menu("NAME", Command::Rename).filter(|_| entry.can_be_renamed()),
            SoftKey::menu("DEL", Command::Delete).filter(|_| entry.source.is_some()),
            SoftKey::menu("CODE", Command::Code),
        ]
    }

    fn command(&self, press: Press, _: usize, _: &Services) -> Option<Command> {
        Some(if press.key == Key::Exe { Command::Open } else { Command::Other(press) })
    }

    fn obey(&mut self, command: Command, index: usize, services: &mut Services) -> Go {
        let Some(entry) = self.entry(index).cloned() else {
            let broken = &self.library.broken[index];
            return match command {
                Command::New => naming::new_snake(services),
                Command::Other(press) => sharing::begin_code(press).unwrap_or(Go::Stay),
                _ => Go::open(Notice::new(&broken.file_name, &broken.cause)),
            };
        };
        let name = short(&entry.snake.name);
        match command {
            Command::New => naming::new_snake(services),
            Command::Other(press) => sharing::begin_code(press).unwrap_or(Go::Stay),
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

    /// Reloads the list, and selects any snake that has just been made or renamed.
    fn show(&mut self, cursor: &mut ListCursor, services: &mut Services) -> Go {
        let known = std::mem::replace(&mut self.library, Library::load(&mut services.memory));
        let is_new = |entry: &Entry| known.entries.iter().all(|old| old.id() != entry.id());
        let new =
            self.library.entries.iter().position(is_new).filter(|_| !known.entries.is_empty());
        cursor.select(new.map_or(cursor.selected(), |index| index + self.library.broken.len()));
        self.progress = services.memory.load().unwrap_or_default();
        Go::Stay
    }

    fn paste(
        _: &mut Picker<Self>,
        text: &str,
        _: &mut Services,
    ) -> Result<Pasted<Services>, String> {
        sharing::paste_code(text)
    }

    fn draw_frame(&self, canvas: &mut Canvas, _: ListCursor, _: &Services) {
        canvas.locate(0, 0, "Snakes");
        canvas.text(118, 1, "STRENGTH (AVG 10)", Style::SMALL.pen(Pen::Green).right());
    }

    fn draw_entry(&self, canvas: &mut Canvas, index: usize, row: i32, _: &Services) {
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
            Some(strength) => canvas.text(118, y, &format!("{strength:.1}"), Style::LARGE.right()),
            None => canvas.text(118, y + 1, &rating(), Style::SMALL.right()),
        };
    }
}
