//! Drawing figures. A curve gets no false line across a pole, a jump or a gap.

use super::outlines::{draw_chart, draw_conic};
use super::points::points_on;
use super::{CurveKind, Figure, GraphScreen, Pixel, Point, ROWS, Spot, View, remember, sweep};
use crate::basic::expression::Evaluator;
use crate::basic::meter::Price;
use crate::basic::workspace::FunctionSlot;
use crate::basic::{Error, Meter, Result, Workspace};
use crate::number::Number;

/// How often a suspicious step is halved before it counts as a jump.
const MOST_HALVINGS: usize = 24;

/// Programs lift the pen with a point that is more pixels away than this.
const PEN_LIFT: f64 = 1e4;

/// Clears the graph screen and draws the figures.
pub(crate) fn redraw(
    workspace: &mut Workspace,
    meter: &mut Meter,
    figures: &[Figure],
) -> Result<()> {
    let before = std::mem::take::<GraphScreen>(&mut workspace.graph);
    let result = draw_figures(workspace, meter, figures);
    if meter.was_cut_short() {
        workspace.graph = before;
    }
    result
}

/// Draws over what is there. As on the real unit, a curve's last point is left in X and Y.
/// If the meter stops it, nothing is drawn.
pub(crate) fn draw_figures(
    workspace: &mut Workspace,
    meter: &mut Meter,
    figures: &[Figure],
) -> Result<()> {
    let before = workspace.graph.clone();
    let result = draw_each(workspace, meter, figures);
    if meter.was_cut_short() {
        workspace.graph = before;
    }
    result
}

fn draw_each(workspace: &mut Workspace, meter: &mut Meter, figures: &[Figure]) -> Result<()> {
    let (view, mut last) = (workspace.viewport().view()?, None);
    for figure in figures {
        match (figure, figure.kind()) {
            (Figure::Conic(conic), _) => draw_conic(workspace, conic)?,
            (Figure::Chart(chart), _) => draw_chart(&mut workspace.graph, view, chart),
            (_, kind) => {
                let eval = Evaluator::new(&[], 0, workspace, meter);
                last =
                    Plotter { eval, figure, kind: kind.unwrap_or_default(), view }.draw()?.or(last);
            }
        }
        let shown = &mut workspace.graph.figures;
        if !shown.contains(figure) {
            shown.push(figure.clone());
            shown.drain(..shown.len().saturating_sub(FunctionSlot::COUNT));
        }
    }
    if let Some(point) = last {
        remember(point, workspace);
    }
    Ok(())
}

struct Plotter<'a> {
    eval: Evaluator<'a>,
    figure: &'a Figure,
    kind: CurveKind,
    view: View,
}

/// A value of the curve's variable, and where that puts the curve.
type Sample = (Number, Spot);

impl Plotter<'_> {
    /// Draws the curve, and returns its last point.
    fn draw(&mut self) -> Result<Option<Point>> {
        let settings = &self.eval.workspace.data.settings;
        let (viewport, connects) = (self.eval.workspace.viewport(), settings.connects_points);
        let (mut previous, mut last) = (Vec::<Option<Sample>>::new(), None);
        let mut area = Vec::new();
        for at in sweep(self.kind, viewport)? {
            let points = points_on(&mut self.eval, self.figure, at)?;
            self.eval.meter.add(Price::SAMPLE, points.len());
            let samples =
                Vec::from_iter(points.iter().map(|point| Some((at, self.view.spot_of((*point)?)))));
            for (member, sample) in samples.iter().enumerate() {
                let Some(to) = *sample else { continue };
                if self.figure.is_inequality() {
                    area.extend(self.column_shaded_from(to.1.nearest()));
                    continue;
                }
                self.eval.workspace.graph.mark_in_stroke(to.1.nearest(), true, self.figure.color());
                if let Some(&Some(from)) = previous.get(member).filter(|_| connects)
                    && self.is_unbroken(member, from, to)?
                {
                    self.eval.workspace.graph.join(from.1, to.1, self.figure.color());
                }
            }
            (previous, last) = (samples, points.last().copied().flatten().or(last));
        }
        if self.figure.is_inequality() {
            self.eval.workspace.graph.shade(area, self.figure.color());
        }
        Ok(last)
    }

    /// Returns the pixels where the inequality holds, in the column of the pixel `edge`.
    fn column_shaded_from(&self, edge: Pixel) -> impl Iterator<Item = Pixel> + use<> {
        let is_upwards = matches!(self.kind, CurveKind::Above | CurveKind::AtLeast)
            == (self.view.scale[1] > 0.0);
        let has_edge = matches!(self.kind, CurveKind::AtLeast | CurveKind::AtMost);
        let holds = move |&row: &i32| {
            if row == edge.row { has_edge } else { (row < edge.row) == is_upwards }
        };
        (1..=ROWS).filter(holds).map(move |row| Pixel { row, ..edge })
    }

    /// Whether a curve is continuous between two samples. Halving the step then halves the distance,
    /// while at a jump or a pole one half keeps it.
    fn is_unbroken(&mut self, member: usize, mut from: Sample, mut to: Sample) -> Result<bool> {
        if from.1.are_out_of_sight(to.1) {
            return Ok(false);
        }
        for _ in 0..MOST_HALVINGS {
            let whole = from.1.distance(to.1);
            if whole <= 1.5 {
                return Ok(true);
            }
            let at = ((from.0 + to.0)? / 2.into())?;
            let points = match points_on(&mut self.eval, self.figure, at) {
                // A curve through the cells of a list has nothing between them.
                Err(Error::Dim) => return Ok(whole < PEN_LIFT),
                points => points?,
            };
            let Some(&Some(point)) = points.get(member) else {
                return Ok(false);
            };
            let middle = (at, self.view.spot_of(point));
            let (first, second) = (from.1.distance(middle.1), middle.1.distance(to.1));
            if first.max(second) <= 0.6 * whole && first + second <= 1.1 * whole {
                return Ok(true);
            }
            *if first > second { &mut to } else { &mut from } = middle;
        }
        Ok(false)
    }
}
