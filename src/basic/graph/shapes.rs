//! Points, lines and circles in the window's units. What falls off the screen is dropped.

use super::{COLUMNS, Ink, Point, ROWS, Spot};
use crate::basic::workspace::{Color, Variable};
use crate::basic::{Result, Workspace};
use crate::number::Number;

pub(crate) fn mark(workspace: &mut Workspace, point: Point, color: Color, ink: Ink) -> Result<()> {
    let pixel = workspace.viewport().view()?.spot_of(point).nearest();
    workspace.graph.mark(pixel, color, ink);
    Ok(())
}

/// Stores the point in X and Y, so that the user can calculate with it.
pub(crate) fn remember(point: Point, workspace: &mut Workspace) {
    let variables = &mut workspace.data.variables;
    [variables[Variable::X], variables[Variable::Y]] = point.map(Into::into);
}

/// Draws the point of `Plot`, and keeps it in X and Y and for `Line`.
pub(crate) fn plot(workspace: &mut Workspace, point: Point, color: Color) -> Result<()> {
    if let Some(pixel) = workspace.viewport().view()?.pixel(point) {
        workspace.graph.mark(pixel, color, Ink::On);
        workspace.graph.plotted = [workspace.graph.plotted[1], Some(point)];
        remember(point, workspace);
    }
    Ok(())
}

pub(crate) fn join_plotted_points(workspace: &mut Workspace, color: Color) -> Result<()> {
    match workspace.graph.plotted {
        [Some(from), Some(to)] => line(workspace, from, to, color),
        _ => Ok(()),
    }
}

pub(crate) fn line(workspace: &mut Workspace, from: Point, to: Point, color: Color) -> Result<()> {
    let view = workspace.viewport().view()?;
    workspace.graph.join_ends(view.spot_of(from), view.spot_of(to), color);
    Ok(())
}

/// Draws a horizontal or vertical line across the whole screen.
pub(crate) fn rule(
    workspace: &mut Workspace,
    at: Number,
    is_vertical: bool,
    color: Color,
) -> Result<()> {
    let window = workspace.data.settings.window;
    match is_vertical {
        true => line(workspace, [at, window.y.min], [at, window.y.max], color),
        false => line(workspace, [window.x.max, at], [window.x.min, at], color),
    }
}

/// Draws a line across the whole screen, through a point and in a direction.
pub(crate) fn sloping_line(
    workspace: &mut Workspace,
    through: Point,
    direction: [f64; 2],
    color: Color,
) -> Result<()> {
    let (view, centre) = (workspace.viewport().view()?, workspace.viewport().middle());
    let (start, [right, down]) =
        (view.spot_of(through), [direction[0] * view.scale[0], -direction[1] * view.scale[1]]);
    // The line is followed from where it is nearest to the middle, by a screen's width each way.
    let nearest = ((f64::from(centre.column) - start.column) * right
        + (f64::from(centre.row) - start.row) * down)
        / (right * right + down * down);
    let reach = f64::from(COLUMNS) / right.abs().max(down.abs());
    let spot =
        |along: f64| Spot { column: start.column + along * right, row: start.row + along * down };
    workspace.graph.join(spot(nearest - reach), spot(nearest + reach), color);
    Ok(())
}

/// Draws a circle, which looks like an ellipse unless the window is square.
pub(crate) fn circle(
    workspace: &mut Workspace,
    centre: Point,
    radius: Number,
    color: Color,
) -> Result<()> {
    let view = workspace.viewport().view()?;
    let Spot { column, row } = view.spot_of(centre);
    let (centre, radii) = ([column, row], view.scale.map(|scale| (scale * radius.to_f64()).abs()));
    if radius.is_zero() {
        workspace.graph.mark(Spot { column, row }.nearest(), color, Ink::On);
    }
    // By columns where it runs flat, and by rows where it runs steep.
    for (along, across, last) in [(0, 1, COLUMNS), (1, 0, ROWS)] {
        let flat =
            radii[along] / (radii[0] * radii[0] + radii[1] * radii[1]).sqrt() + 0.5 / radii[along];
        for place in (1..=last).map(f64::from) {
            let offset = (place - centre[along]) / radii[along];
            for side in [-1.0, 1.0].into_iter().filter(|_| offset.abs() <= flat.min(1.0)) {
                let mut spot = [place; 2];
                spot[across] =
                    centre[across] + side * radii[across] * (1.0 - offset * offset).sqrt();
                workspace.graph.mark_in_stroke(
                    Spot { column: spot[0], row: spot[1] }.nearest(),
                    along == 0,
                    color,
                );
            }
        }
    }
    Ok(())
}
