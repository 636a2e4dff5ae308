//! The graph screen as plain data: its pixels, its window, and what can be shown on it.

mod curve;
mod picture;
mod screen;
mod stat_graph;
mod view;
mod window;

pub(crate) use curve::{Curve, CurveKind, LONGEST_FORMULA};
pub(crate) use picture::{COLUMNS, Color, Ink, Picture, Pixel, ROWS};
pub(crate) use screen::GraphScreen;
pub(crate) use stat_graph::{Mark, StatGraph};
pub(crate) use view::{Spot, View};
pub(crate) use window::{Axis, Window};

/// In the window's units.
pub(crate) type Point = [crate::number::Number; 2];
