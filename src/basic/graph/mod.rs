//! The graph screen, and all that is drawn on it.

mod curve;
mod picture;
mod plotting;
mod screen;
mod shapes;
mod solving;
mod statistics;
mod view;
mod window;

pub(crate) use curve::{Curve, CurveKind, LONGEST_FORMULA};
pub(crate) use picture::{COLUMNS, Ink, Picture, Pixel, ROWS};
pub(crate) use plotting::{draw_curves, height_range, point_on, slope_at, sweep};
pub(crate) use screen::{GraphScreen, visible};
pub(crate) use shapes::{circle, join_plotted_points, line, mark, plot, rule};
pub(crate) use solving::{Goal, solve};
pub(crate) use statistics::{Mark, StatGraph, draw_statistics};
pub(crate) use window::{Axis, Window};

/// In the window's units.
pub(crate) type Point = [crate::number::Number; 2];
