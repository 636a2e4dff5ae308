//! GRAPH: the list of functions, and the graph screen with its tools.

mod conics;
mod findings;
mod forms;
mod functions;
mod marks;
mod menus;
mod side_table;
mod sketching;
mod solving;
mod tool;
mod tracing;
mod view;
mod web;
mod zooming;

pub(super) use forms::window_form;
pub(super) use marks::{Marks, moved_pointer};
pub(super) use menus::ModeAction;
pub(super) use side_table::SideTable;
pub(super) use view::GraphView;

use super::Go;
use super::shared::FormulaList;
use crate::app::{Start, Tile};

pub(crate) const TILE: Tile = Tile {
    label: "GRAPH",
    shortcut: '5',
    icon: "..#....g....#....... ..#....g....#....... ...#...g...#........ ...#...g...#........ \
           gggg#ggggg#ggggggg.. .....#.g.#.......... ......###........... .......g............ \
           .......g............",
    start: Start::Mode(|_| Go::open(FormulaList::<functions::Graphing>::default())),
};
