//! GRAPH: the list of functions, and the graph screen with its tools.

mod form;
mod functions;
mod marks;
mod menus;
mod sketching;
mod solving;
mod tracing;
mod view;
mod zooming;

pub(super) use form::NumberForm;
pub(super) use marks::{Marks, moved_pointer};
pub(super) use view::GraphView;

use super::Go;
use crate::app::{Start, Tile};

pub(crate) const TILE: Tile = Tile {
    label: "GRAPH",
    shortcut: '5',
    icon: "..#....g....#....... ..#....g....#....... ...#...g...#........ ...#...g...#........ \
           gggg#ggggg#ggggggg.. .....#.g.#.......... ......###........... .......g............ \
           .......g............",
    start: Start::Mode(|_| Go::open(functions::FunctionList::default())),
};
