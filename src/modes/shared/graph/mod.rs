//! The graph screen with its tools, which every mode that draws opens.

mod conics;
mod findings;
mod forms;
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

pub(in crate::modes) use forms::window_form;
pub(in crate::modes) use marks::{Marks, moved_pointer};
pub(in crate::modes) use side_table::SideTable;
pub(in crate::modes) use tool::{Tool, Work};
pub(in crate::modes) use view::GraphView;
