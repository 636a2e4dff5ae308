//! Choosing what to send, and writing it as a file.

use super::failure;
use crate::app::System;
use crate::basic::files::{Archive, Format, Item};
use crate::hardware::{Key, Press};
use crate::memory::file_stem;
use crate::modes::dialogs::{Confirm, Report};
use crate::modes::stack::{Go, Screen};
use crate::text::printable;
use crate::ui::{Canvas, Font, ListCursor, SoftKey, SoftKeys};

const EVERYTHING: &str = "All these";

struct ItemList {
    /// `None` stands for all of the user's own.
    choices: Vec<Option<Item>>,
    cursor: ListCursor,
}

pub(super) fn open(system: &System) -> Go {
    let (programs, own) = (system.workspace.programs.all(), Item::all_in(&system.workspace));
    let everything = (!own.is_empty()).then_some(None);
    let numbers = own.into_iter().filter(|item| !matches!(item, Item::Program(_)));
    let items = programs.cloned().map(Item::Program).chain(numbers);
    Go::open(ItemList {
        choices: items.map(Some).chain(everything).collect(),
        cursor: ListCursor::default(),
    })
}

fn label(choice: Option<&Item>) -> String {
    match choice {
        Some(variable @ Item::Variable(..)) => format!("Variable {variable}"),
        _ => choice.map_or(EVERYTHING.to_owned(), Item::to_string),
    }
}

fn send(choice: Option<&Item>, format: Format, system: &System) -> Go {
    let archive = Archive::of(match choice {
        Some(Item::Program(main)) => system
            .workspace
            .programs
            .with_subprograms(main)
            .into_iter()
            .map(Item::Program)
            .collect(),
        Some(item) => vec![item.clone()],
        None => Item::all_in(&system.workspace),
    });
    let name = format!("{}.{}", file_stem(&label(choice)), format.extension());
    // Some file systems ignore letter case.
    let names = system.memory.link_folder().names().unwrap_or_default();
    let Some(name) = names.into_iter().find(|there| there.eq_ignore_ascii_case(&name)) else {
        return Go::open(write(&name, &archive, format, system));
    };
    Go::open(Confirm::new(
        format!("{name} is in the folder. Overwrite it?"),
        move |overwrites, system| {
            if overwrites { Go::replace(write(&name, &archive, format, system)) } else { Go::Close }
        },
    ))
}

fn write(name: &str, archive: &Archive, format: Format, system: &System) -> Report {
    let mut folder = system.memory.link_folder();
    match folder.lock().and_then(|_lock| folder.write(name, &archive.write(format))) {
        Ok(()) => {
            let items = Vec::from_iter(archive.items.iter().map(Item::to_string)).join(", ");
            Report::new("Sent", &format!("{}\n{items}", printable(&folder.describe(name))))
        }
        Err(error) => failure(&format!("Cannot write {}: {error}.", folder.describe(name))),
    }
}

fn soft_keys() -> SoftKeys<Format> {
    SoftKeys::from_left([
        SoftKey::action("CAT", Format::Cat),
        SoftKey::action("TEXT", Format::Text),
    ])
}

impl Screen for ItemList {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        self.cursor.press(press.key, self.choices.len());
        let format = match press.key {
            Key::Exit | Key::Ac => return Go::Close,
            Key::Exe => Some(Format::Cat),
            key => soft_keys().command(key),
        };
        format.map_or(Go::Stay, |format| {
            send(self.choices[self.cursor.selected()].as_ref(), format, system)
        })
    }

    fn draw(&self, canvas: &mut Canvas, _: &System) {
        canvas.locate(0, 0, "Transmit");
        self.cursor.draw(canvas, self.choices.len(), |canvas, index, row| {
            canvas.locate(1, row, &Font::Large.fit(&label(self.choices[index].as_ref()), 113));
        });
        soft_keys().draw(canvas);
    }
}
