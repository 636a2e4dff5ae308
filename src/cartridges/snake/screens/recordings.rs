//! The original's recordings in the data folder.

use super::contest::Contest;
use super::{Go, Screen, Watch};
use crate::app::System;
use crate::hardware::{Key, Press};
use crate::snake::battle::Battle;
use crate::snake::files::{Format, Recording};
use crate::ui::{Canvas, Font, ListCursor, Notice, SoftKey, SoftKeys};

#[derive(Default)]
pub(super) struct Recordings {
    file_names: Vec<String>,
    cursor: ListCursor,
    /// Why the selected file cannot be watched.
    trouble: Option<String>,
}

impl Recordings {
    fn soft_keys() -> SoftKeys<()> {
        SoftKeys::from_left([SoftKey::action("PLAY", ())])
    }

    fn watch(&mut self, system: &System) -> Go {
        let bytes = system.memory.read_file(&self.file_names[self.cursor.selected()]);
        let read = |bytes: Vec<u8>| Recording::read(&bytes).map_err(|error| error.to_string());
        match bytes.map_err(|error| error.to_string()).and_then(read) {
            Ok(recording) => {
                return Go::open(Watch::new(Battle::recorded(recording), Contest::Show));
            }
            Err(cause) => self.trouble = Some(cause),
        }
        Go::Stay
    }
}

impl Screen for Recordings {
    fn refresh(&mut self, system: &mut System) {
        self.file_names = system.memory.file_names();
        self.file_names.retain(|name| Format::of(name) == Some(Format::Recording));
        self.cursor.select(self.cursor.selected().min(self.file_names.len().saturating_sub(1)));
        self.trouble = None;
    }

    fn press(&mut self, press: Press, system: &mut System) -> Go {
        match press.key {
            key if self.file_names.is_empty() && Notice::is_closed_by(key) => return Go::Back,
            _ if self.file_names.is_empty() => {}
            key if self.trouble.is_some() => {
                _ = self.trouble.take_if(|_| Notice::is_closed_by(key))
            }
            Key::Exit => return Go::Back,
            key if key == Key::Exe || Self::soft_keys().command(key).is_some() => {
                return self.watch(system);
            }
            key => self.cursor.press(key, self.file_names.len()),
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &System) {
        let Some(selected) = self.file_names.get(self.cursor.selected()) else {
            let text = "TO WATCH A .REC FILE OF THE 1992 GAME, PUT IT IN THE DATA FOLDER. \
                        THE COMMAND \"cfx snake list\" NAMES THAT FOLDER.";
            return Notice { heading: "No recordings", text }.draw(canvas);
        };
        if let Some(text) = &self.trouble {
            return Notice { heading: selected, text }.draw(canvas);
        }
        canvas.locate(0, 0, "Recordings");
        self.cursor.draw(canvas, self.file_names.len(), |canvas, index, row| {
            canvas.locate(1, row, &Font::Large.fit(&self.file_names[index], 108));
        });
        Self::soft_keys().draw(canvas);
    }
}
