//! Drawing and tracing the figures that have no running variable: charts and conics.

use super::{Chart, Conic, CurveKind, Figure, GraphScreen, Ink, Stop, View, Viewport, sweep};
use crate::basic::{Result, Workspace};

pub(super) fn draw_chart(graph: &mut GraphScreen, view: View, chart: &Chart) {
    let spots = Vec::from_iter(chart.stops.iter().map(|stop| view.spot_of(stop.point)));
    let offsets = (0..9).map(|index| (index % 3 - 1, index / 3 - 1));
    let offsets =
        offsets.filter(|&(right, down)| chart.mark.is_some_and(|mark| mark.has_pixel(right, down)));
    for (right, down) in offsets {
        for centre in spots.iter().map(|spot| spot.nearest()).filter(|pixel| pixel.is_on_screen()) {
            graph.mark(centre.moved(right, down), chart.color, Ink::On);
        }
    }
    for pair in spots.windows(2).filter(|_| chart.is_joined) {
        graph.join(pair[0], pair[1], chart.color);
    }
    for &[from, to] in &chart.lines {
        graph.join(view.spot_of(from), view.spot_of(to), chart.color);
    }
}

/// The sweeps that run along the x axis and along the y axis.
const ALONG: [CurveKind; 2] = [CurveKind::Y, CurveKind::X];

/// Marks the conic wherever it crosses a column or a row, so that steep parts have no gaps either.
pub(super) fn draw_conic(workspace: &mut Workspace, conic: &Conic) -> Result<()> {
    let (viewport, view) = (workspace.viewport(), workspace.viewport().view()?);
    for (axis, kind) in ALONG.into_iter().enumerate() {
        for point in sweep(kind, viewport)?.into_iter().flat_map(|at| conic.crossings(axis, at)) {
            workspace.graph.mark(view.spot_of(point).nearest(), conic.color, Ink::On);
        }
    }
    Ok(())
}

/// Returns the places where Trace halts, in order. A curve has none, as Trace follows its variable.
pub(crate) fn stops(figure: &Figure, viewport: Viewport) -> Result<Vec<Stop>> {
    let conic = match figure {
        Figure::Chart(chart) => return Ok(chart.stops.clone()),
        Figure::Conic(conic) => conic,
        _ => return Ok(Vec::new()),
    };
    let (axis, view) =
        (if conic.is_closed() { 0 } else { 1 - conic.main_axis() }, viewport.view()?);
    // Out along the higher branch, and back along the lower.
    let (mut out, mut back) = (Vec::new(), Vec::new());
    for at in sweep(ALONG[axis], viewport)? {
        let mut crossings = conic.crossings(axis, at);
        out.extend(crossings.pop());
        back.extend(crossings.pop());
    }
    let points = out.into_iter().chain(back.into_iter().rev());
    Ok(points.filter(|&point| view.pixel(point).is_some()).map(Stop::at).collect())
}
