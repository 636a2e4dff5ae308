//! G-Solv: the special points of a curve, within the window.

use super::points::{coordinate, point_on, sweep};
use super::{CurveKind, Figure, Point};
use crate::basic::{Error, Meter, Result, Workspace};
use crate::number::{Number, analysis};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Goal {
    Root,
    Maximum,
    Minimum,
    /// The point with this x.
    AtX(Number),
    /// The points with this y.
    AtY(Number),
    Intersection(Figure),
}

/// From left to right.
pub(crate) fn solve(
    workspace: &mut Workspace,
    meter: &mut Meter,
    curve: &Figure,
    goal: &Goal,
) -> Result<Vec<Point>> {
    let window = workspace.data.settings.window;
    let mut samples =
        Vec::from_iter(sweep(CurveKind::Y, workspace.viewport())?.into_iter().map(Number::to_f64));
    samples.sort_by(f64::total_cmp);
    let mut height = |curve: &Figure, x| coordinate(workspace, meter, curve, 1, x);
    let places = match goal {
        Goal::Root => analysis::roots(&mut |x| height(curve, x), &samples)?,
        Goal::Maximum => analysis::peaks(&mut |x| height(curve, x), &samples)?,
        Goal::Minimum => analysis::peaks(&mut |x| height(curve, x).map(|y| -y), &samples)?,
        Goal::AtX(x) => vec![x.to_f64()],
        Goal::AtY(y) => {
            analysis::roots(&mut |x| height(curve, x).map(|height| height - y.to_f64()), &samples)?
        }
        Goal::Intersection(other) => analysis::roots(
            &mut |x| Ok::<_, Error>(height(curve, x)? - height(other, x)?),
            &samples,
        )?,
    };
    // What is left of a height of 0 by the last digits of x.
    let noise = 1e-11 * (window.y.max - window.y.min)?.abs().to_f64();
    let mut points = Vec::new();
    for x in places {
        let x = Number::from_f64(x)?;
        let y = point_on(workspace, meter, curve, x)?.map(|[_, y]| y);
        let y = match goal {
            Goal::Root => Some(Number::ZERO),
            Goal::AtY(y) => Some(*y),
            _ => y.map(|y| if y.abs().to_f64() < noise { Number::ZERO } else { y }),
        };
        points.extend(y.map(|y| [x, y]));
    }
    Ok(points)
}
