//! PRGM: the list of programs, the editor, and a program on its own screen.

mod editor;
mod list;
mod naming;
mod opening;
mod reloading;
mod running;
mod search;
mod sharing;
mod trial;

pub(super) use editor::edit;

pub(crate) use opening::{Opened, Wanted, choose_program, start, take_in};
pub(crate) use reloading::reload;
pub(crate) use sharing::code_of_files;
pub(crate) use trial::Offer;

use super::Go;
use super::shared::setup;
use crate::app::{Start, Tile};
use crate::parts::Picker;

pub(crate) const TILE: Tile = Tile {
    label: "PRGM",
    shortcut: 'B',
    icon: "..ggggggggggg....... ..g.........g....... ..g.###.#...g....... ..g..##.###.g....... \
           ..g.........g....... ..ggggggggggg....... .................... .#.#.#.#.#.#.#...... \
           ###############.....",
    start: Start::Mode(
        |_| Go::open(Picker::new(list::ProgramList::default())),
        Some(|| setup::open(setup::RUN)),
    ),
};
