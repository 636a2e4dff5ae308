//! PRGM: the list of programs, the editor, and a program on its own screen.

mod editor;
mod list;
mod naming;
mod opening;
mod running;
mod search;

pub(super) use editor::edit;

pub(crate) use opening::{Opened, Wanted, choose_program, start, take_in};

use super::Go;
use crate::app::{Start, Tile};

pub(crate) const TILE: Tile = Tile {
    label: "PRGM",
    shortcut: 'B',
    icon: "..ggggggggggg....... ..g.........g....... ..g.###.#...g....... ..g..##.###.g....... \
           ..g.........g....... ..ggggggggggg....... .................... .#.#.#.#.#.#.#...... \
           ###############.....",
    start: Start::Mode(|_| Go::open(list::ProgramList::default())),
};
