//! The points of a curve.

use super::{Curve, CurveKind, Figure, Point, ROWS, Viewport, stops};
use crate::basic::expression::{Evaluator, Reader};
use crate::basic::meter::Price;
use crate::basic::{Error, Meter, Result, Value, Workspace};
use crate::number::analysis::{self, Formula};
use crate::number::{Number, Scalar};

/// The most points in the sweep of a polar or parametric curve.
const LONGEST_SWEEP: i64 = 100_000;

/// Returns the point at `at` of each curve in a family (a formula with a list). `None` is a gap.
pub(super) fn points_on(
    eval: &mut Evaluator,
    figure: &Figure,
    at: Number,
) -> Result<Vec<Option<Point>>> {
    let height = match figure {
        Figure::Curve(curve) => return points_of_formulas(eval, curve, at),
        Figure::Mirrored(figure, _) => {
            let mirrored = |point: Option<Point>| point.map(|[x, y]| [y, x]);
            return Ok(points_on(eval, figure, at)?.into_iter().map(mirrored).collect());
        }
        Figure::Fit(fit, _) => fit.y_at(at),
        Figure::Bell(normal, _) => normal.density(at),
        Figure::Conic(_) | Figure::Chart(_) => return Ok(Vec::new()),
    };
    eval.meter.charge(Price::LOGARITHM, 1).map(|()| vec![height.ok().map(|y| [at, y])])
}

fn points_of_formulas(
    eval: &mut Evaluator,
    curve: &Curve,
    at: Number,
) -> Result<Vec<Option<Point>>> {
    let mut value = |part: usize| eval.formula_at(&curve.formulas[part], curve.kind.variable(), at);
    let pair = value(0).and_then(|first| match curve.kind {
        CurveKind::Parametric => Ok([first, value(1)?]),
        CurveKind::X => Ok([first, at.into()]),
        _ => Ok([at.into(), first]),
    });
    let [first, second] = match pair {
        Err(error) if error.is_gap() => return Ok(Vec::new()),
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
    figure: &Figure,
    at: Number,
) -> Result<Option<Point>> {
    let points = points_on(&mut Evaluator::new(&[], 0, workspace, meter), figure, at)?;
    Ok(points.first().copied().flatten())
}

/// The x and the y of a curve, or of the first of a family, as formulas in its variable.
pub(super) fn formulas_of(
    workspace: &mut Workspace,
    meter: &mut Meter,
    figure: &Figure,
) -> Result<[Formula; 2]> {
    let at = Formula::variable();
    let curve = match figure {
        Figure::Curve(curve) => curve,
        Figure::Mirrored(figure, _) => {
            return formulas_of(workspace, meter, figure).map(|[x, y]| [y, x]);
        }
        Figure::Fit(fit, _) => return Ok([at.clone(), fit.y_of(at)]),
        Figure::Bell(normal, _) => return Ok([at.clone(), normal.density_of(at)]),
        Figure::Conic(_) | Figure::Chart(_) => return Err(Error::Ma),
    };
    let angle = at.clone() * Formula::radians_in(workspace.data.settings.angle);
    let mut eval = Evaluator::new(&[], 0, workspace, meter);
    let mut part =
        |part: usize| Reader::of(curve.kind.variable()).first_of(&mut eval, &curve.formulas[part]);
    let first = part(0)?;
    Ok(match curve.kind {
        CurveKind::Parametric => [first, part(1)?],
        CurveKind::Polar => [first.clone() * angle.clone().cos(), first * angle.sin()],
        CurveKind::X => [first, at],
        _ => [at, first],
    })
}

/// The slope of a curve where its variable is `at`, or `None` if it is vertical there.
pub(super) fn direction_at(
    workspace: &mut Workspace,
    meter: &mut Meter,
    figure: &Figure,
    at: Number,
) -> Result<Option<Number>> {
    let (formulas, at) = (formulas_of(workspace, meter, figure)?, Formula::stored(at.into()));
    meter.analyse(|work| analysis::direction(&formulas, &at, work))
}

/// Returns a curve's slope at `at`, or `None` if it has none or that cannot be worked out.
pub(crate) fn slope_at(
    workspace: &mut Workspace,
    meter: &mut Meter,
    figure: &Figure,
    at: Number,
) -> Result<Option<Number>> {
    match direction_at(workspace, meter, figure, at) {
        Err(Error::Ma | Error::Calculus(_)) => Ok(None),
        slope => slope,
    }
}

/// The values that a curve's variable takes, in order.
pub(crate) fn sweep(kind: CurveKind, viewport: Viewport) -> Result<Vec<Number>> {
    let window = viewport.window;
    let values = match kind.family() {
        CurveKind::Y => (1..=viewport.columns).map(|column| viewport.x_at(column)).collect(),
        CurveKind::X => Result::from_iter((1..=ROWS).rev().map(|row| viewport.y_at(row))),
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

/// Returns the lowest and the highest y of the figures.
pub(crate) fn height_range(
    workspace: &mut Workspace,
    meter: &mut Meter,
    figures: &[Figure],
) -> Result<Option<[Number; 2]>> {
    let (mut heights, viewport) = (Vec::new(), workspace.viewport());
    for figure in figures {
        heights.extend(stops(figure, viewport)?.iter().map(|stop| stop.point[1]));
        let Some(kind) = figure.kind().filter(|&kind| kind != CurveKind::X) else { continue };
        for at in sweep(kind, viewport)? {
            let points = points_on(&mut Evaluator::new(&[], 0, workspace, meter), figure, at)?;
            heights.extend(points.into_iter().flatten().map(|[_, y]| y));
        }
    }
    Ok(heights.iter().min().zip(heights.iter().max()).map(|(&low, &high)| [low, high]))
}
