//! The graph screen as plain data: its pixels, its window, and what can be shown on it.

mod conic;
mod curve;
mod figure;
mod picture;
mod screen;
mod stat_graph;
mod view;
mod viewport;
mod window;

pub(crate) use conic::{Conic, ConicForm, Feature, Finding};
pub(crate) use curve::{Curve, CurveKind, LONGEST_FORMULA, Selection, Side};
pub(crate) use figure::{Chart, Figure, Stop};
pub(crate) use picture::{COLUMNS, Color, Ink, Picture, Pixel, ROWS};
pub(crate) use screen::{GraphScreen, Stroke};
pub(crate) use stat_graph::{Mark, StatGraph, StatKind, StatLists};
pub(crate) use view::{Spot, View};
pub(crate) use viewport::{HALF_COLUMNS, Viewport};
pub(crate) use window::{Axis, Window};

/// An x and a y in the window's units.
pub(crate) type Point = [crate::number::Number; 2];
