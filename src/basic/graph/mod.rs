//! Drawing on the workspace's graph screen, and solving what is drawn there.

mod plotting;
mod shapes;
mod solving;
mod statistics;

pub(crate) use plotting::{draw_curves, height_range, point_on, slope_at, sweep};
pub(crate) use shapes::{circle, join_plotted_points, line, mark, plot, rule};
pub(crate) use solving::{Goal, solve};
pub(crate) use statistics::draw_statistics;

pub(crate) use super::graph_screen::*;
pub(crate) use super::workspace::visible;
