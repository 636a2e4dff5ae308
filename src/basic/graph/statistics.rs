//! The scatter and line plots of two lists, which games draw with because they are fast.

use crate::basic::graph_screen::{Axis, Ink, Point, StatGraph, Window};
use crate::basic::meter::Price;
use crate::basic::workspace::Data;
use crate::basic::{Error, Meter, Result, Workspace};
use crate::number::{Computed, Number};

fn points(graph: StatGraph, data: &Data) -> Result<Vec<Point>> {
    let [xs, ys] = graph.lists.map(|list| data.lists.get(&data.list_name(list)).ok_or(Error::Dim));
    let (xs, ys) = (xs?, ys?);
    Error::Dim.unless(xs.len() == ys.len())?;
    xs.iter().zip(ys).map(|(x, y)| Ok([x.real()?, y.real()?])).collect()
}

/// The range of `values`, with a margin.
fn fitted(axis: Axis, values: impl Iterator<Item = Number> + Clone) -> Computed<Axis> {
    let Some((low, high)) = values.clone().min().zip(values.max()) else { return Ok(axis) };
    let margin = if low == high { Number::ONE } else { (high - low)?.shifted(-1)? };
    Ok(Axis { min: (low - margin)?, max: (high + margin)?, ..axis })
}

pub(crate) fn draw_statistics(workspace: &mut Workspace, meter: &mut Meter) -> Result<()> {
    let settings = &workspace.data.settings;
    let graphs = settings.stat_graphs.into_iter().filter(|graph| graph.is_drawn);
    let graphs = Result::<Vec<_>>::from_iter(
        graphs.map(|graph| Ok((graph, points(graph, &workspace.data)?))),
    )?;
    if settings.fits_window_to_statistics {
        let values = |axis: usize| {
            graphs.iter().flat_map(move |(_, points)| points.iter().map(move |point| point[axis]))
        };
        let (x, y) = (fitted(settings.window.x, values(0))?, fitted(settings.window.y, values(1))?);
        workspace.set_window(Window { x, y, ..settings.window });
    }
    let view = workspace.data.settings.window.view()?;
    for (graph, points) in graphs {
        meter.add(Price::SAMPLE, 2 * points.len());
        let spots = Vec::from_iter(points.into_iter().map(|point| view.spot_of(point)));
        for centre in spots.iter().map(|spot| spot.nearest()).filter(|pixel| pixel.is_on_screen()) {
            let offsets = (0..9).map(|index| (index % 3 - 1, index / 3 - 1));
            for (right, down) in offsets.filter(|&(right, down)| graph.mark.has_pixel(right, down))
            {
                workspace.graph.mark(centre.moved(right, down), graph.color, Ink::On);
            }
        }
        for pair in spots.windows(2).filter(|_| graph.is_joined) {
            workspace.graph.join(pair[0], pair[1], graph.color);
        }
    }
    Ok(())
}
