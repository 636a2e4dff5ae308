//! Choosing a file, and taking what it holds into memory.

use itertools::Itertools;

use super::failure;
use crate::app::System;
use crate::basic::files::{self, Archive};
use crate::basic::{Needs, review};
use crate::hardware::{Key, Press};
use crate::modes::dialogs::{Confirm, Report};
use crate::modes::stack::{Go, Screen};
use crate::text::{printable, shortened};
use crate::ui::{Canvas, Font, ListCursor, SoftKey, SoftKeys};

struct FileList {
    names: Vec<String>,
    cursor: ListCursor,
}

pub(super) fn open(system: &System) -> Go {
    let folder = system.memory.link_folder();
    match folder.names() {
        Ok(names) if names.is_empty() => {
            let advice =
                format!("Put a CAT, CAS, G1M or text file into the folder {}", folder.describe(""));
            Go::open(Report::new("No files", &printable(&advice)))
        }
        Ok(mut names) => {
            names.sort_by_key(|name| (name.to_lowercase(), name.clone()));
            Go::open(FileList { names, cursor: ListCursor::default() })
        }
        Err(error) => Go::open(failure(&format!("Cannot list the folder: {error}."))),
    }
}

fn receive(name: &str, system: &mut System) -> Box<dyn Screen> {
    let bytes = system.memory.link_folder().read(name).map_err(|error| error.to_string());
    let archive = match bytes.and_then(|bytes| files::read(name, &bytes.ok_or("it is gone")?)) {
        Ok(archive) => archive,
        Err(cause) => return Box::new(failure(&format!("{name}: {cause}."))),
    };
    system.saver.refresh(&mut system.workspace, &mut system.memory);
    let in_the_way =
        Vec::from_iter(archive.items.iter().filter(|item| item.would_overwrite(&system.workspace)));
    let question = match &in_the_way[..] {
        [] => return Box::new(store(&archive, system)),
        [only] => format!("{} is in memory. Overwrite it?", shortened(&only.to_string(), 12)),
        [first, others @ ..] => {
            format!(
                "{} and {} more are in memory. Overwrite them?",
                shortened(&first.to_string(), 12),
                others.len()
            )
        }
    };
    Box::new(Confirm::new(question, move |overwrites, system| match overwrites {
        true => Go::replace(store(&archive, system)),
        // Half of a game would not run, so nothing is taken.
        false => Go::Close,
    }))
}

/// All of it, or nothing if it does not fit.
fn store(archive: &Archive, system: &mut System) -> Report {
    let mut filled = system.workspace.clone();
    if let Err(cause) = archive.items.iter().try_for_each(|item| item.store(&mut filled)) {
        return failure(&format!("Nothing was received: {cause}."));
    }
    system.workspace = filled;
    system.saver.save(&system.workspace, &mut system.memory);
    let mut notes = review::notes(archive);
    notes.extend(review::note_on_skipped(archive));
    for main in review::entry_points(archive) {
        notes.extend(Needs::of(main, &system.workspace).unmet(&system.workspace));
    }
    let notes = String::from_iter(notes.iter().map(|note| format!("Note: {note}.\n")));
    Report::new("Received", &(notes + &archive.items.iter().join(", ")))
}

fn soft_keys() -> SoftKeys<()> {
    SoftKeys::from_left([SoftKey::action("RECV", ())])
}

impl Screen for FileList {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        self.cursor.press(press.key, self.names.len());
        match press.key {
            Key::Exit | Key::Ac => Go::Close,
            key if key == Key::Exe || soft_keys().command(key).is_some() => {
                Go::Open(receive(&self.names[self.cursor.selected()], system))
            }
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &System) {
        canvas.locate(0, 0, "Receive");
        self.cursor.draw(canvas, self.names.len(), |canvas, index, row| {
            canvas.locate(1, row, &Font::Large.abbreviate(&self.names[index], 113));
        });
        soft_keys().draw(canvas);
    }
}
