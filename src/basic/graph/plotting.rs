//! Drawing curves, with no false line across a pole, a jump or a gap.

use super::{COLUMNS, Curve, CurveKind, Ink, Pixel, Point, ROWS, Spot, View, Window};
use crate::basic::expression::Evaluator;
use crate::basic::meter::Price;
use crate::basic::workspace::{FunctionSlot, Variable};
use crate::basic::{Error, Meter, Result, Value, Workspace};
use crate::number::{Number, Scalar, analysis};

/// The most points in the sweep of a polar or parametric curve.
const LONGEST_SWEEP: i64 = 100_000;
/// How often a suspicious step is halved before it counts as a jump.
const MOST_HALVINGS: usize = 24;

/// A formula with a list in it is a family of curves: one point for each cell, `None` where there is none.
fn points_on(eval: &mut Evaluator, curve: &Curve, at: Number) -> Result<Vec<Option<Point>>> {
    let mut value = |part: usize| eval.formula_at(&curve.formulas[part], curve.kind.variable(), at);
    let pair = value(0).and_then(|first| match curve.kind {
        CurveKind::Parametric => Ok([first, value(1)?]),
        CurveKind::X => Ok([first, at.into()]),
        _ => Ok([at.into(), first]),
    });
    let [first, second] = match pair {
        Err(Error::Ma) => return Ok(Vec::new()),
        Ok([Value::Matrix(_), _] | [_, Value::Matrix(_)]) => return Err(Error::Syn),
        pair => pair?,
    };
    let spread = |one: &Value, other: &Value| one.clone().zip(other.clone(), |own, _| Ok(own));
    let (firsts, seconds) = (spread(&first, &second)?, spread(&second, &first)?);
    let unit = eval.workspace.data.settings.angle;
    let point = |(first, second): (&Scalar, &Scalar)| {
        let (first, second) = (first.real().ok()?, second.real().ok()?);
        if curve.kind != CurveKind::Polar {
            return Some([first, second]);
        }
        Some([(second * unit.cos(first).ok()?).ok()?, (second * unit.sin(first).ok()?).ok()?])
    };
    Ok(firsts.cells().iter().zip(seconds.cells()).map(point).collect())
}

/// The point of a curve, or of the first of a family, where its variable is `at`.
pub(crate) fn point_on(
    workspace: &mut Workspace,
    meter: &mut Meter,
    curve: &Curve,
    at: Number,
) -> Result<Option<Point>> {
    let points = points_on(&mut Evaluator::new(&[], 0, workspace, meter), curve, at)?;
    Ok(points.first().copied().flatten())
}

/// One coordinate of a curve, in the form that the numerical methods take.
pub(super) fn coordinate(
    workspace: &mut Workspace,
    meter: &mut Meter,
    curve: &Curve,
    axis: usize,
    at: f64,
) -> Result<f64> {
    let Ok(at) = Number::from_f64(at) else { return Ok(f64::NAN) };
    Ok(point_on(workspace, meter, curve, at)?.map_or(f64::NAN, |point| point[axis].to_f64()))
}

pub(crate) fn slope_at(
    workspace: &mut Workspace,
    meter: &mut Meter,
    curve: &Curve,
    at: Number,
) -> Result<Option<Number>> {
    let mut rate = |axis| {
        analysis::derivative(
            &mut |at| coordinate(workspace, meter, curve, axis, at),
            at.to_f64(),
            false,
        )
    };
    Ok(Number::from_f64(rate(1)? / rate(0)?).ok())
}

/// The values that a curve's variable takes, in order.
pub(crate) fn sweep(kind: CurveKind, window: Window) -> Result<Vec<Number>> {
    let values = match kind.family() {
        CurveKind::Y => (1..=COLUMNS).map(|column| window.x_at(column)).collect(),
        CurveKind::X => Result::from_iter(
            (1..=ROWS).rev().map(|row| Ok(window.point_at(Pixel { row, column: 1 })?[1])),
        ),
        _ => {
            let (start, span) = (window.sweep.min, (window.sweep.max - window.sweep.min)?);
            let step =
                if span.is_negative() { -window.sweep.step.abs() } else { window.sweep.step.abs() };
            let last = (span / step)?
                .with_decimals(6)
                .floor()
                .to_integer()
                .filter(|&last| last < LONGEST_SWEEP);
            (0..=last.ok_or(Error::Ma)?).map(|index| start + (step * index.into())?).collect()
        }
    };
    Ok(values?)
}

/// The lowest and the highest point of some curves.
pub(crate) fn height_range(
    workspace: &mut Workspace,
    meter: &mut Meter,
    curves: &[Curve],
) -> Result<Option<[Number; 2]>> {
    let (mut heights, window) = (Vec::new(), workspace.data.settings.window);
    for curve in curves.iter().filter(|curve| curve.kind != CurveKind::X) {
        for at in sweep(curve.kind, window)? {
            let points = points_on(&mut Evaluator::new(&[], 0, workspace, meter), curve, at)?;
            heights.extend(points.into_iter().flatten().map(|[_, y]| y));
        }
    }
    Ok(heights.iter().min().zip(heights.iter().max()).map(|(&low, &high)| [low, high]))
}

/// Draws over what is there. As on the real unit, the last point is left in X and Y.
/// If the meter stops it, nothing is drawn.
pub(crate) fn draw_curves(
    workspace: &mut Workspace,
    meter: &mut Meter,
    curves: &[Curve],
) -> Result<()> {
    let before = workspace.graph.clone();
    let result = draw_each(workspace, meter, curves);
    if meter.was_cut_short() {
        workspace.graph = before;
    }
    result
}

fn draw_each(workspace: &mut Workspace, meter: &mut Meter, curves: &[Curve]) -> Result<()> {
    let view = workspace.data.settings.window.view()?;
    let mut last = None;
    for curve in curves {
        last = Plotter { eval: Evaluator::new(&[], 0, workspace, meter), curve, view }
            .draw()?
            .or(last);
        let shown = &mut workspace.graph.curves;
        if !shown.contains(curve) {
            shown.push(curve.clone());
            shown.drain(..shown.len().saturating_sub(FunctionSlot::COUNT));
        }
    }
    if let Some(point) = last {
        let variables = &mut workspace.data.variables;
        [variables[Variable::X], variables[Variable::Y]] = point.map(Into::into);
    }
    Ok(())
}

struct Plotter<'a> {
    eval: Evaluator<'a>,
    curve: &'a Curve,
    view: View,
}

/// A value of the curve's variable, and where that puts the curve.
type Sample = (Number, Spot);

impl Plotter<'_> {
    /// Returns the last point.
    fn draw(&mut self) -> Result<Option<Point>> {
        let settings = &self.eval.workspace.data.settings;
        let (window, connects) = (settings.window, settings.connects_points);
        let (mut previous, mut last) = (Vec::<Option<Sample>>::new(), None);
        for at in sweep(self.curve.kind, window)? {
            let points = points_on(&mut self.eval, self.curve, at)?;
            self.eval.meter.add(Price::SAMPLE, points.len());
            let samples =
                Vec::from_iter(points.iter().map(|point| Some((at, self.view.spot_of((*point)?)))));
            for (member, sample) in samples.iter().enumerate() {
                let Some(to) = *sample else { continue };
                self.shade_and_dot(to.1.nearest());
                if let Some(&Some(from)) =
                    previous.get(member).filter(|_| connects && self.has_edge())
                    && self.is_unbroken(member, from, to)?
                {
                    self.eval.workspace.graph.join(from.1, to.1, self.curve.color);
                }
            }
            (previous, last) = (samples, points.last().copied().flatten().or(last));
        }
        Ok(last)
    }

    fn has_edge(&self) -> bool {
        !matches!(self.curve.kind, CurveKind::Above | CurveKind::Below)
    }

    /// Each inequality shades another quarter of the pixels, so that overlaps show in one colour.
    fn shade_and_dot(&mut self, pixel: Pixel) {
        let is_upright = self.view.scale[1] > 0.0;
        let is_shaded = |row: i32| match self.curve.kind {
            CurveKind::Above | CurveKind::AtLeast => (row < pixel.row) == is_upright,
            _ => (row > pixel.row) == is_upright,
        };
        let graph = &mut self.eval.workspace.graph;
        if self.curve.kind != self.curve.kind.family() {
            let earlier =
                graph.curves.iter().filter(|curve| curve.kind != curve.kind.family()).count();
            let pattern = [(0, 0), (1, 1), (0, 1), (1, 0)][earlier % 4];
            let rows = (1..=ROWS)
                .filter(|&row| row != pixel.row && (row % 2, pixel.column % 2) == pattern);
            for row in rows.filter(|&row| is_shaded(row)) {
                graph.mark(Pixel { row, ..pixel }, self.curve.color, Ink::On);
            }
        }
        if !matches!(self.curve.kind, CurveKind::Above | CurveKind::Below) {
            graph.mark(pixel, self.curve.color, Ink::On);
        }
    }

    /// Halving a step on a continuous curve halves the distance. At a jump or a pole, one half keeps it.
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
            let Some(&Some(point)) = points_on(&mut self.eval, self.curve, at)?.get(member) else {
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
