//! What Sketch and G-Solv add to a curve. It goes when the graph is drawn again.

use super::points::coordinate;
use super::{Color, Figure, Spot, draw_figures, point_on, sloping_line};
use crate::basic::{Error, Meter, Result, Workspace};
use crate::number::{Number, analysis};

/// The tangent or the normal. It returns the line's slope, unless it is vertical.
pub(crate) fn draw_tangent(
    workspace: &mut Workspace,
    meter: &mut Meter,
    (figure, at): (&Figure, Number),
    is_normal: bool,
    color: Color,
) -> Result<Option<Number>> {
    let point = point_on(workspace, meter, figure, at)?.ok_or(Error::Ma)?;
    let mut rate = |axis| {
        analysis::derivative(
            &mut |at| coordinate(workspace, meter, figure, axis, at),
            at.to_f64(),
            false,
        )
    };
    let [run, rise] = [rate(0)?, rate(1)?];
    Error::Ma.unless(run.abs() + rise.abs() > 0.0)?;
    let direction = if is_normal { [-rise, run] } else { [run, rise] };
    sloping_line(workspace, point, direction, color)?;
    Ok(Number::from_f64(direction[1] / direction[0]).ok())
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
    let [from, to] = limits.map(Number::to_f64);
    let area = Number::from_f64(analysis::integral(
        &mut |x| coordinate(workspace, meter, function, 1, x),
        from,
        to,
    )?)?;
    let ends = [from, to].map(|x| view.spot([x, 0.0]).nearest().column);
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
