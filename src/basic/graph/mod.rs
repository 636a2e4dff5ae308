//! Drawing on the workspace's graph screen, and solving what is drawn there.

mod dual;
mod dynamic;
mod outlines;
mod plotting;
mod points;
mod shapes;
mod sketches;
mod solving;
mod statistics;

pub(crate) use dual::{copy_to_the_right, draw_dual, on_the_right, swap_halves};
pub(crate) use dynamic::{Animation, coefficients, fit_range_to_window, recall_animation};
pub(crate) use outlines::stops;
pub(crate) use plotting::{draw_figures, redraw};
pub(crate) use points::{height_range, point_on, slope_at, sweep};
pub(crate) use shapes::{
    circle, join_plotted_points, line, mark, plot, remember, rule, sloping_line,
};
pub(crate) use sketches::{draw_inverse, draw_tangent, shade_integral};
pub(crate) use solving::{Goal, solve};
pub(crate) use statistics::{Bars, draw_statistics, window_for_points};

pub(crate) use super::graph_screen::*;
pub(crate) use super::workspace::{backdrop, visible};
