//! PRGM: the list of programs, the editor, and a program on its own screen.

mod editor;
mod list;
mod prompt;
mod running;

use std::sync::Arc;

pub(super) use editor::edit;

use super::stack::{Go, Mode};
use crate::app::{App, System, Tile};
use crate::basic::Program;

pub(crate) const TILE: Tile = Tile {
    label: "PRGM",
    shortcut: 'B',
    icon: "..ggggggggggg....... ..g.........g....... ..g.###.#...g....... ..g..##.###.g....... \
           ..g.........g....... ..ggggggggggg....... .................... .#.#.#.#.#.#.#...... \
           ###############.....",
    start: |_| Box::new(mode()),
};

fn mode() -> Mode {
    Mode::new(|_| Box::<list::ProgramList>::default())
}

/// PRGM, with `program` running.
pub(crate) fn running(program: Arc<Program>, system: &mut System) -> Box<dyn App> {
    let mut mode = mode();
    mode.enter(system);
    mode.follow(Go::open(running::Running::new(program, system)), system);
    mode.tick(system);
    Box::new(mode)
}
