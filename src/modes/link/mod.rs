//! LINK. Without a cable, a folder stands in for the other calculator.

mod receiving;
mod sending;
mod transferring;

use itertools::Itertools;

pub(super) use receiving::receive_archive;

use super::Go;
use crate::app::{Start, Tile};
use crate::basic::files::Archive;
use crate::hardware::{Key, Pen, Press};
use crate::parts::{Notice, Screen};
use crate::support::text::printable;
use crate::system::System;
use crate::ui::{Canvas, Font, Rect, SoftKey, SoftKeys, Style};

pub(crate) const TILE: Tile = Tile {
    label: "LINK",
    shortcut: 'C',
    icon: "#####.....#####..... #...#.....#...#..... #####.....#####..... #g#g#o...o#g#g#..... \
           #####.o.o.#####..... #g#g#..o..#g#g#..... #####.....#####.....",
    start: Start::Mode(|system| Go::open(Link::new(system)), None),
};

struct Link {
    place: String,
}

impl Link {
    fn new(system: &System) -> Self {
        if let Some(port) = &system.socket.port {
            return Self { place: printable(port) };
        }
        let mut folder = system.services.memory.link_folder();
        // This makes the folder, so that files can be put into it.
        let place = match (folder.lock(), folder.describe("")) {
            (_, place) if place.is_empty() => "Nowhere, as this run saves nothing.".to_owned(),
            (Err(error), place) => format!("{place} ({error})"),
            (_, place) => place,
        };
        Self { place: printable(&place) }
    }

    fn soft_keys() -> SoftKeys<fn(&mut System) -> Go> {
        SoftKeys::from_left([
            SoftKey::menu("TRAN", sending::open as fn(&mut System) -> Go),
            SoftKey::menu("RECV", receiving::open),
        ])
    }
}

/// What has been sent or received, below what the user should know about it.
fn with_notes(notes: &[String], archive: &Archive) -> String {
    String::from_iter(notes.iter().map(|note| format!("Note: {note}.\n")))
        + &archive.items.iter().join(", ")
}

fn failure(cause: &str) -> Go {
    Go::open(Notice::of_an_error("Link ERROR", &printable(cause)))
}

impl Screen<System> for Link {
    fn press(&mut self, press: Press, system: &mut System) -> Go {
        let key = if press.key == Key::Exe { Key::F2 } else { press.key };
        Self::soft_keys().command(key).map_or(Go::Stay, |open| open(system))
    }

    fn draw(&self, canvas: &mut Canvas, system: &System) {
        const MOST_LINES: usize = 4;
        canvas.locate(0, 0, "Communication");
        canvas.text(1, 11, "TRAN sends to, and RECV receives", Style::SMALL);
        let place =
            if system.socket.port.is_some() { "the unit at this port" } else { "this folder" };
        canvas.text(1, 18, &format!("from, {place}:"), Style::SMALL);
        // The end of a path says the most.
        let lines = Font::Small.wrap(&self.place, 126);
        let shown = lines[lines.len().saturating_sub(MOST_LINES)..].join("\n");
        canvas.paragraph(Rect::new(1, 27, 126, 27), &shown, Style::SMALL.pen(Pen::Green));
        Self::soft_keys().draw(canvas);
    }
}
