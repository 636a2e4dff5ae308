//! What Sketch and G-Solv add to a curve. These sketches vanish when the graph is drawn again.

use super::points::{direction_at, formulas_of};
use super::{Color, Figure, Spot, draw_figures, point_on, sloping_line};
use crate::basic::{Error, Meter, Result, Workspace};
use crate::number::Number;
use crate::number::analysis::{self, Formula};

/// Draws the tangent or the normal. Returns the line's slope, or `None` if it is vertical.
pub(crate) fn draw_tangent(
    workspace: &mut Workspace,
    meter: &mut Meter,
    (figure, at): (&Figure, Number),
    is_normal: bool,
    color: Color,
) -> Result<Option<Number>> {
    let point = point_on(workspace, meter, figure, at)?.ok_or(Error::Ma)?;
    let slope = match (direction_at(workspace, meter, figure, at)?, is_normal) {
        (slope, false) => slope,
        (Some(slope), true) => (-Number::ONE / slope).ok(),
        (None, true) => Some(Number::ZERO),
    };
    sloping_line(workspace, point, slope.map_or([0.0, 1.0], |slope| [1.0, slope.to_f64()]), color)?;
    Ok(slope)
}

pub(crate) fn draw_inverse(
    workspace: &mut Workspace,
    meter: &mut Meter,
    function: &Figure,
    color: Color,
) -> Result<()> {
    let figures = workspace.graph.figures.clone();
    let result =
        draw_figures(workspace, meter, &[Figure::Mirrored(Box::new(function.clone()), color)]);
    workspace.graph.figures = figures;
    result
}

/// Fills the area between a function and the x axis, and returns the integral.
pub(crate) fn shade_integral(
    workspace: &mut Workspace,
    meter: &mut Meter,
    function: &Figure,
    limits: [Number; 2],
    color: Color,
) -> Result<Number> {
    let (viewport, view) = (workspace.viewport(), workspace.viewport().view()?);
    let [_, f] = formulas_of(workspace, meter, function)?;
    let places = limits.map(|x| Formula::stored(x.into()));
    let area = meter.analyse(|work| analysis::integral(&f, &places, work))?;
    let ends = limits.map(|x| view.spot([x.to_f64(), 0.0]).nearest().column);
    let mut spots = Vec::new();
    for column in ends[0].min(ends[1]).max(1)..=ends[0].max(ends[1]).min(viewport.columns) {
        spots.extend(
            point_on(workspace, meter, function, viewport.x_at(column)?)?
                .map(|point| view.spot_of(point)),
        );
    }
    for spot in spots {
        workspace.graph.join(Spot { row: view.spot([0.0; 2]).row, ..spot }, spot, color);
    }
    Ok(area)
}
